import time
from contextlib import closing
from pathlib import Path

from maumau_qt.storage.archive_access import ArchiveAccess
from tests.games import new_record


def test_a_checkpoint_that_overtakes_a_move_is_not_taken_for_a_strangers(folder, monkeypatch):
    def look_and_be_overtaken(path):
        monkeypatch.undo()
        before = path.stat()
        access.flush(back_up=False)
        time.sleep(0.2)  # for the other thread to get as far as it may
        return before

    with closing(ArchiveAccess(folder)) as access:
        access.open()
        access.archive.add(new_record())
        size = access.path.stat().st_size
        monkeypatch.setattr(Path, "stat", look_and_be_overtaken)
        access.note_own_write()
        access.wait()
        assert access.path.stat().st_size > size
        assert not access.replaced()
