import subprocess
import sys
from pathlib import Path

import pytest

from maumau_qt import __version__
from maumau_qt.__main__ import main


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--skin gold", "invalid choice"),
        ("--deal -1", "no whole number"),
        ("--deal 99999999999999999999999", "no whole number"),
        ("--opponents genius", "is no player"),
        ("--lang de stats", "the command comes first"),
        ("stat", "maumau stats"),
        ("replay", "FILE"),
        ("simulate --players expert", "two to four"),
    ],
)
def test_wrong_usage_is_named_and_gives_status_2(words, complaint, capsys):
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    assert stop.value.code == 2
    assert complaint in capsys.readouterr().err


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"maumau {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_a_full_disk_gives_one_line():
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "maumau_qt", "rules", "pub", "--json"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
