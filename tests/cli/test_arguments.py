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
