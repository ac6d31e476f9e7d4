"""Sets a damaged archive aside, and copies the games that can still be read into a new one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from maumau_qt.storage.archive import Archive
from maumau_qt.storage.archive_file import DamagedError, connect_untouched, diagnosed, log_of

_SMALLEST_GAME = 100  # bytes; bounds how many games a file can have held


class Rescue(NamedTuple):
    set_aside: Path
    games: int


def rescue(path: Path) -> Rescue:
    """The damaged file moves only once the new one is complete. Raises ``ArchiveError``."""
    fresh = path.with_name(f"{path.name}.new")
    with diagnosed(path):
        _remove(fresh)
        try:
            games = _copy_games(path, fresh)
            names = (path.with_stem(f"{path.stem}-damaged-{n}") for n in count(1))
            aside = next(name for name in names if not name.exists() and not log_of(name).exists())
            path.rename(aside)
            if log_of(path).exists():
                log_of(path).rename(log_of(aside))
            _remove(path)
            fresh.rename(path)
        finally:
            _remove(fresh)
    return Rescue(aside, games)


def _copy_games(path: Path, fresh: Path) -> int:
    with closing(connect_untouched(path)) as connection, closing(Archive.to_write(fresh)) as new:
        with suppress(sqlite3.Error):
            # Without this, SQLite reads nothing at all of a file that is cut short.
            connection.execute("PRAGMA writable_schema = ON")
        old = Archive(path, connection)
        with new.transaction():
            for game in _games_to_try(old):
                with suppress(DamagedError):
                    new.copy_from(old, game)
        return new.count()


def _games_to_try(archive: Archive) -> Iterator[int]:
    """Every id in the file, stepping one by one over stretches that cannot be searched."""
    game, patience = 0, archive.path.stat().st_size // _SMALLEST_GAME
    while patience:
        try:
            following = archive.following(game)
        except DamagedError:
            following, patience = game + 1, patience - 1
        if following is None or following <= game:
            return
        game = following
        yield game


def _remove(path: Path) -> None:
    for ending in ("", "-wal", "-shm"):
        path.with_name(path.name + ending).unlink(missing_ok=True)
