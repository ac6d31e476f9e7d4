"""The real program with ``--host``: killed in the middle of a game, and started again."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

from tests.guests.phone import Phone


@contextmanager
def hosting(folder, *flags):
    """Gives the first line that it prints, and ends with a kill."""
    flags = [*flags, "--speed", "instant", "--lang", "en", "--data-dir", str(folder)]
    with subprocess.Popen(
        [sys.executable, "-m", "maumau_qt", *flags],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"},
    ) as game:
        try:
            yield game.stdout.readline().strip()
            assert game.poll() is None
        finally:
            game.kill()


def seen(table):
    return [table[part] for part in ("seat", "hand", "piles", "log", "asks")]


def draw_in_turn(anna, ben):
    """Until Anna is asked again."""
    assert anna.move("draw") is None
    ben.hear("table", lambda table: table["asks"])
    assert ben.move("draw") is None
    serial = anna.table["serial"]
    return anna.hear("table", lambda table: table["asks"] and table["serial"] > serial)


def test_after_a_kill_the_phones_are_back_in_their_seats(tmp_path):
    game = ("--guests", "2", "--rules", "classic", "--deal", "3")
    with hosting(tmp_path, "--host", "127.0.0.1:0", *game) as link:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#\d{6}", link)
        anna, ben = Phone(link).sit("Anna"), Phone(link).sit("Ben")
        before = anna.hear("table", lambda table: table["asks"])
    # First before any move and with the same command, then with no more than the address.
    for flags in (game, ()):
        with hosting(tmp_path, "--host", f"127.0.0.1:{anna.port}", *flags) as again:
            assert again == link
            assert seen(anna.listen().hear("table")) == seen(before)
            assert ben.listen().hear("table")["seat"] == 1
            assert "moved on" in anna.move("draw", before["serial"]), "a tap from before the kill"
            before = draw_in_turn(anna, ben)
    for phone in (anna, ben):
        phone.hang_up()
