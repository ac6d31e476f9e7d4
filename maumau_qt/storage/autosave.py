"""Keeps the game on the table in the archive, whatever the disk or another window does."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import TypeVar

from maumau_qt.engine.text import Text
from maumau_qt.storage.archive import Archive
from maumau_qt.storage.archive_file import (
    FILE_NAME,
    ArchiveError,
    DamagedError,
    NewerError,
    UnplayableError,
    connect_to_nothing,
    flush,
)
from maumau_qt.storage.game_locks import GameLocks, lock_file
from maumau_qt.table.record import Purpose, Record

T = TypeVar("T")

_CANNOT_SAVE = Text(
    "archive",
    "Your game cannot be saved: the disk is full, or the folder {folder} cannot be written to. "
    "You can play on.",
)
_NEWER = Text(
    "archive",
    "Your saved games are from a newer version of Mau-Mau, and stay as they are. "
    "You can play, but nothing is saved.",
)
_OPEN_ELSEWHERE = Text(
    "archive", "Your game is open in another window. Go on with it there, or play another one here."
)


def _matters(record: Record) -> bool:
    return record.purpose is not Purpose.DEMO and record.begun


class Autosave:
    """No method raises: ``warn`` tells the player of each kind of trouble once."""

    def __init__(self, data_dir: Path, warn: Callable[[Text], None]) -> None:
        self._path = data_dir / FILE_NAME
        self._warn = warn
        self._said: list[Text] = []
        self._kept: Record | None = None  # the archive has all of it but the latest change
        self._unsaved: list[Record] = []
        self._locks = GameLocks(data_dir)
        self._flusher: Thread | None = None
        self._file: int | None = None  # which file is open for writing, if any
        self._open()

    def resumable(self) -> Record | None:
        """The game that was on the table last, unless another window has it: the player is told."""

        def find(archive: Archive) -> Record | None:
            waiting = archive.on_table()
            game = next(filter(self.claim, waiting), None)
            if waiting and game != waiting[0]:
                self._say(_OPEN_ELSEWHERE)
            try:
                return None if game is None else archive.load(game, quickly=True)
            except UnplayableError as error:
                self._say(error.reason)
                return None

        return self.consult(find)

    def keep(self, record: Record) -> None:
        """Store a game that comes to the table, and after that every change to it."""
        if self._replaced() or (self._file is None and record.position.moves == 0):
            self._reopen()  # with each new round, see whether the disk is back
        # Games that were displaced while the disk failed go first, so that this one is the latest.
        self._unsaved = [*(r for r in self._unsaved if r is not record and _matters(r)), record]
        while self._unsaved and self._file is not None and self._stored(self._unsaved[0]):
            del self._unsaved[0]
        if not self._unsaved and record.rounds[record.position.round].result:
            self._flush()

    def claim(self, game: int) -> bool:
        """Guard a stored game against other windows. False if one of them has it."""
        return self._file is None or self._locks.claim(game)

    def consult(self, question: Callable[[Archive], T], writes: bool = False) -> T | None:
        """Ask the archive, and rescue it if that shows damage. ``None`` if there is no answer."""
        try:
            try:
                return question(self.archive)
            except DamagedError:
                self._reopen(damaged=True)
                return question(self.archive)
        except ArchiveError:
            if writes:
                self._say(_CANNOT_SAVE)
            return None

    def close(self) -> None:
        if self._unsaved:
            self._reopen()  # the player may have made room since the last move
            self.keep(self._unsaved[-1])
            self._unsaved = []
        self._close_archive()
        self._locks.release()

    # Storing

    def _stored(self, record: Record) -> bool:
        kept, self._kept = self._kept, None
        if self.consult(lambda _: self._store(record, kept), writes=True):
            self._kept = record
        return self._kept is record

    def _store(self, record: Record, kept: Record | None) -> bool:
        archive = self.archive
        with archive.transaction():
            entry = archive.update(record) if record is kept else None
            if entry is None:
                # Should another window have it, or have played on in it, ours becomes a copy.
                if record.entry and self.claim(record.entry.id):
                    entry = archive.update(record, whole=True)
                if record.purpose is not Purpose.DEMO:
                    self._clear_table(but=entry.id if entry else None)
                entry = entry or archive.add(record)
                self._locks.release(but=entry.id)
                if record.purpose is not Purpose.DEMO:
                    self.claim(entry.id)
        record.entry = entry
        return True

    def _clear_table(self, but: int | None) -> None:
        for game in self.archive.on_table():
            if game != but and self.claim(game):
                self.archive.put_away(game)

    def _flush(self) -> None:
        def run() -> None:
            with suppress(ArchiveError):  # the next move will meet the same trouble, and tell
                flush(self._path)

        if not (self._flusher and self._flusher.is_alive()):
            self._flusher = Thread(target=run, name="archive")
            self._flusher.start()

    # Opening

    def _open(self, damaged: bool = False) -> None:
        try:
            self.archive = self._rescued() if damaged else Archive.to_write(self._path)
            self._file = self._file_there()
        except ArchiveError as error:
            if isinstance(error, DamagedError) and not damaged:
                self._open(damaged=True)
                return
            self._say(_NEWER if isinstance(error, NewerError) else _CANNOT_SAVE)
            try:
                self.archive = Archive.to_read(self._path)
            except ArchiveError:
                self.archive = Archive(self._path, connect_to_nothing())

    def _reopen(self, damaged: bool = False) -> None:
        replaced = self._replaced()
        if self._kept and not self._unsaved:
            self._unsaved = [self._kept]  # it may be among the games that are lost
        self._close_archive()
        self._open(damaged and not replaced)

    def _rescued(self) -> Archive:
        from maumau_qt.storage.archive_rescue import rescue

        lock = lock_file(self._path.parent, "rescue")
        if not lock.tryLock(0):
            raise ArchiveError(_CANNOT_SAVE)
        try:
            aside, games = rescue(self._path)
        finally:
            lock.unlock()
        news = Text(
            "archive",
            "Your saved games were damaged; %n game(s) could be rescued. "
            "The damaged file is kept as {name}.",
            None,
            games,
        )
        self._say(news.fill(name=aside.name))
        return Archive.to_write(self._path)

    def _close_archive(self) -> None:
        if self._flusher:
            self._flusher.join()
        self.archive.close()
        self._file = self._kept = None

    def _replaced(self) -> bool:
        """Whether another window has rescued the archive, or someone has deleted it."""
        return self._file is not None and self._file != self._file_there()

    def _file_there(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except OSError:
            return None

    def _say(self, warning: Text) -> None:
        if warning not in self._said:
            self._said.append(warning)
            self._warn(warning.fill(folder=str(self._path.parent)))
