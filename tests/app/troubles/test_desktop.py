import sys

import pytest

from tests.app.troubles.program import run

OPENED_BY_MACOS = """
from PySide6.QtGui import QFileOpenEvent
from maumau_qt.app import desktop
desktop.SENDS_FILES = True
def meanwhile(window):
    assert not window.view.icon().pixmap(48).isNull()
    QCoreApplication.sendEvent(QCoreApplication.instance(), QFileOpenEvent({path!r}))
"""


def test_a_file_that_the_system_sends_comes_to_the_table(tmp_path):
    path = tmp_path / "Spiel für Oma.maumau"
    path.write_text('{"hands": [["KH"], ["KS"]], "discard": ["9H"]}', encoding="utf-8")
    outcome = run(tmp_path, "--deal", "5", fault=OPENED_BY_MACOS.format(path=str(path)))
    assert (outcome.number, outcome.told) == (0, [])


@pytest.mark.skipif(sys.platform != "linux", reason="HOME names the user's folders only there")
def test_with_a_data_folder_the_home_stays_empty(tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    unset = dict.fromkeys(("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"))
    assert run(tmp_path / "stick", "--deal", "5", HOME=home, **unset).status == 0
    assert list(home.iterdir()) == []
    assert list((tmp_path / "stick").rglob("*.qmlc"))


WATCH_THE_ENVIRONMENT = """
def watch(event, arguments):
    if event in ("os.putenv", "os.unsetenv"):
        assert QCoreApplication.instance() is None, arguments
sys.addaudithook(watch)
def meanwhile(window):
    assert os.environ["QT_QPA_UPDATE_IDLE_TIME"] == "0"
"""


def test_the_environment_is_set_before_qt_has_threads_that_read_it(tmp_path):
    flags = ("--skin", "modern", "--deal", "5")
    outcome = run(tmp_path, *flags, fault=WATCH_THE_ENVIRONMENT, QT_QUICK_BACKEND="software")
    assert (outcome.status, outcome.told) == (0, [])
