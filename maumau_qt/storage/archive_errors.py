"""Tells apart what can be wrong with an archive."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.storage.text_file import cause_of

_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # a table or a column is gone
    sqlite3.SQLITE_CONSTRAINT,
)
# What reading a garbled value raises.
_GARBLED = (RefusalError, ValueError, TypeError, LookupError, AttributeError, OverflowError)


class ArchiveError(RefusalError):
    """Unless it is one of the kinds below, the disk is at fault: full, read-only or gone."""


class DamagedError(ArchiveError):
    pass


class LockedError(ArchiveError):
    pass


class NewerError(ArchiveError):
    pass


class UnplayableError(ArchiveError):
    """One game cannot be opened by this release, or has lost its rounds. The archive is sound."""


@contextmanager
def diagnosed(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong inside into an ``ArchiveError``."""
    try:
        yield
    except ArchiveError:
        raise
    except (sqlite3.Error, OSError) as error:
        # Without a code it is Python's own complaint about text that is not UTF-8.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if isinstance(error, sqlite3.Error) and code in _SIGNS_OF_DAMAGE:
            raise damaged(path) from error
        if code == sqlite3.SQLITE_BUSY:
            raise locked(path) from error
        reason = Text("archive", "The archive {path} cannot be used: {cause}")
        raise ArchiveError(reason.fill(path=str(path), cause=cause_of(error))) from error
    except _GARBLED as error:
        raise damaged(path) from error


def damaged(path: Path) -> DamagedError:
    reason = Text(
        "archive",
        "The archive {path} is damaged. Look in the game's window instead, which rescues it.",
    )
    return DamagedError(reason.fill(path=str(path)))


def locked(path: Path) -> LockedError:
    reason = Text("archive", "Another program is using the archive {path}. Try again in a moment.")
    return LockedError(reason.fill(path=str(path)))
