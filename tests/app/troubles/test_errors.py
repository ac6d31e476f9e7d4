import shutil

from maumau_qt.app.troubles.error_log import FILE_NAME, LARGEST, log_error
from maumau_qt.engine.wording import Wording
from maumau_qt.paths import RESOURCES
from tests.app.troubles.program import run

FAULTS = """
import threading
def meanwhile(window):
    thread = threading.Thread(target=lambda: {}["in a thread"])
    thread.start()
    thread.join()
    raise ValueError("in a slot")
"""


def test_errors_during_play_are_all_logged_and_told_once(tmp_path):
    outcome = run(tmp_path, "--deal", "5", fault=FAULTS)
    log = tmp_path / FILE_NAME
    assert (outcome.status, outcome.number) == (0, 5)
    assert [str(log) in words for words in outcome.told] == [True]
    assert "KeyError: 'in a thread'" in log.read_text(encoding="utf-8")
    assert "ValueError: in a slot" in log.read_text(encoding="utf-8")


def test_an_error_before_the_window_opens_says_where_the_log_is(tmp_path):
    outcome = run(tmp_path, "--lang", "de", fault="window.Window.show = lambda self: 1 / 0")
    log = tmp_path / FILE_NAME
    assert outcome.status == 1
    assert outcome.complaints.endswith(f"Die Einzelheiten stehen in {log}.\n")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")


def test_the_log_stays_small_and_keeps_the_latest(tmp_path):
    for count in range(30):
        log_error(ValueError("x" * 1000 * count, f"für 100%s \udcff {count}"), tmp_path)
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 2 * LARGEST
    assert (tmp_path / FILE_NAME).read_text(encoding="utf-8").rstrip().endswith("29')")


def test_a_log_that_cannot_be_written_is_not_pointed_to(tmp_path, capsys):
    (tmp_path / "file").touch()
    words = Wording()(log_error(KeyError("7H"), tmp_path / "file"))
    assert "KeyError" in words
    assert FILE_NAME not in words
    assert "7H" in capsys.readouterr().err


def test_a_skin_that_cannot_load_is_an_error_and_no_blank_window(tmp_path):
    shutil.copytree(RESOURCES / "qml", tmp_path / "qml")
    (tmp_path / "qml/pv/Case.qml").write_text("import Gone\nItem {}", encoding="utf-8")
    elsewhere = f"from maumau_qt.app import stage\nstage.RESOURCES /= {str(tmp_path)!r}"
    assert run(tmp_path, fault=elsewhere).status == 1
    assert '"Gone" is not installed' in (tmp_path / FILE_NAME).read_text(encoding="utf-8")
