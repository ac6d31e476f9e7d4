"""Writes the sample of the archive's newest version: python -m tests.storage.make_sample

Only until that version is released. It is the sample before it, migrated and played on.
"""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from maumau_qt.storage.archive_file import FILE_NAME
from maumau_qt.storage.archive_schema import current_version
from maumau_qt.storage.autosave import Autosave
from maumau_qt.table.people import Person
from maumau_qt.table.record import Seat
from tests.games import finish_game, new_record, steps, table_with

SAMPLES = Path(__file__).parents[1] / "samples"


def play_on(autosave):
    """Something of all that version 2 adds. ``test_archive.py`` looks for it."""
    undone = finish_game(table_with(autosave, new_record(21, point_limit=30)))
    undone.undo()
    bare = finish_game(table_with(autosave, new_record(22, point_limit=30))).record.entry.id
    steps(table_with(autosave, new_record(23)), 4)
    family = new_record(2**53 - 24, point_limit=30)
    anna, opa = Person("anna-1", "Anna", "girl"), Person("opa-1", "Opa", "grandpa")
    family.seats, family.help_allowed = (Seat(), anna.seat(), opa.seat(guest=True)), False
    finish_game(table_with(autosave, family))
    autosave.archive.connection.execute("DELETE FROM rounds WHERE game = ?", [bare])
    autosave.archive.connection.execute("UPDATE games SET result_only = 1 WHERE id = ?", [bare])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, FILE_NAME)
        shutil.copy(SAMPLES / f"archive-{current_version() - 1}.sqlite", path)
        with closing(Autosave(Path(folder), print)) as autosave:
            play_on(autosave)
        shutil.copy(path, SAMPLES / f"archive-{current_version()}.sqlite")
