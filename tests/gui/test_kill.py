"""Kills the real program in the middle of demo games.

For a long run: python -m tests.gui.test_kill 200
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from maumau_qt.storage.archive import Archive
from maumau_qt.storage.archive_file import FILE_NAME, connect_untouched

# The program as it is, but saying which moves it has come to before it shows one.
TELLTALE = """
import sys
from maumau_qt.__main__ import main
from maumau_qt.table.host import Link
from maumau_qt.table.record import Record

records = []

def noting(*arguments, new=Record.new):
    records.append(new(*arguments))
    return records[-1]

def telling(link, receive, listen=Link.listen, **more):
    def tell(update):
        record = records[-1]
        print(record.number, record.position.round, *record.rounds[-1].moves, flush=True)
        receive(update)

    listen(link, lambda update: tell(update) if update.events else receive(update), **more)

Record.new, Link.listen = noting, telling
main(sys.argv[1:])
"""


def shown_before_the_kill(folder, chance):
    """The moves of each round, by the game's number and the round's index."""
    flags = ["--demo", "--speed", "instant", "--opponents", "greedy", "--data-dir", str(folder)]
    flags += ["--deal", str(chance.randrange(10**9)), "--rules", chance.choice(["prsi", "pub"])]
    flags += ["--skin", chance.choice(["pv", "modern"])]
    with subprocess.Popen(
        [sys.executable, "-c", TELLTALE, *flags],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"},
    ) as game:
        lines = [game.stdout.readline() for _ in range(chance.randint(1, 80))]
        time.sleep(chance.random() / 50)
        assert game.poll() is None and all(lines)
        game.kill()
        lines += game.stdout.readlines()
    told = (line.split() for line in lines if line.endswith("\n"))
    return {(int(number), int(index)): moves for number, index, *moves in told}


def kill_and_look(folder, kills):
    chance = random.Random(5)
    for _ in range(kills):
        shown = shown_before_the_kill(folder, chance)
        with closing(connect_untouched(folder / FILE_NAME)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        with closing(Archive.to_read(folder / FILE_NAME)) as archive:
            for (number, index), moves in shown.items():
                stored = archive.load(archive.latest(number)).rounds[index].moves
                assert list(map(str, stored[: len(moves)])) == moves
    assert not list(folder.glob("*damaged*"))


def test_the_archive_holds_every_move_that_was_shown(tmp_path):
    kill_and_look(tmp_path, kills=3)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        kill_and_look(Path(scratch), kills=int(sys.argv[1]))
    print("Every move that was shown is in the archive.")
