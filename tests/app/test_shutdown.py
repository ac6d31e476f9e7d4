"""A signal ends the real program with one file for an archive."""

import signal
import sys

import pytest

from tests.app.troubles.program import run

# From outside, and while Qt waits: the program reports nothing, and so does not quit by itself.
SIGNALLED = """
import subprocess
def report(window):
    assert (window.session.data_dir / "archive.sqlite-wal").exists()
    subprocess.Popen(["/bin/sh", "-c", f"kill -{number} {{os.getpid()}}"])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_closes_the_archive(tmp_path, name):
    number = int(signal.Signals[name])
    as_in_a_terminal = f"import signal; signal.signal({number}, signal.SIG_DFL)"
    fault = as_in_a_terminal + SIGNALLED.format(number=number)
    outcome = run(tmp_path, "--deal", "1", fault=fault)
    assert (outcome.status, outcome.complaints) == (-number, "")
    left = [path.name for path in tmp_path.iterdir() if path.name.startswith(("archive", "game"))]
    assert left == ["archive.sqlite"]
