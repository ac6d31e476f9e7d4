"""Opens the archive's file, and tells apart what can be wrong with it."""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.storage.archive_schema import APPLICATION_ID, current_version, migrate
from maumau_qt.storage.text_file import cause_of

FILE_NAME = "archive.sqlite"

_PATIENCE_SECONDS = 2  # with another window that is writing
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


class NewerError(ArchiveError):
    pass


class UnplayableError(ArchiveError):
    """One game has a rule or a move that this release does not allow. The archive is sound."""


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


def connect_to_write(path: Path) -> sqlite3.Connection:
    """Creates or migrates the archive, but leaves a newer or foreign file as it is."""
    if path.exists():
        with closing(connect_untouched(path)) as look:
            _check_version(look, path)
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = _connect(path, "mode=rwc")
    try:
        # With a write-ahead log a commit is one append, which no crash of ours can tear. It waits
        # for the disk only in a checkpoint, and ``flush`` is there to make those in good time.
        _start_log(connection)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA wal_autocheckpoint = 4000")
        migrate(connection)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Creates and changes nothing. An archive that is not there is an empty one."""
    if not path.exists():
        return connect_to_nothing()
    connection = connect_untouched(path)
    try:
        if _check_version(connection, path) == current_version():
            return connection
        with closing(connection):
            return connect_to_nothing(connection)
    except (ArchiveError, sqlite3.Error):
        connection.close()
        raise


def connect_to_nothing(older: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A read-only archive in memory: empty, or an older one brought up to date."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    if older:
        older.backup(connection)
    migrate(connection)
    connection.execute("PRAGMA query_only = ON")
    return connection


def connect_untouched(path: Path) -> sqlite3.Connection:
    # Even a read-only connection would create a log; without one, the file is complete.
    try:
        logged = log_of(path).stat().st_size > 0  # a full disk leaves an empty one
    except FileNotFoundError:
        logged = False
    return _connect(path, "mode=ro" if logged else "mode=ro&immutable=1")


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def flush(path: Path) -> None:
    """Bring the log safely to the disk. This waits for it, so it is a job for another thread."""
    with diagnosed(path), closing(_connect(path, "mode=rw")) as connection:
        _, logged, copied = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        if logged == copied:
            # The next write starts the log afresh, and waits for the disk too. Let it be this one.
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _connect(path: Path, options: str) -> sqlite3.Connection:
    # SQLite takes the host of a network path only as a part of the path.
    address = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    return sqlite3.connect(
        f"{address}?{options}", uri=True, timeout=_PATIENCE_SECONDS, isolation_level=None
    )


def _start_log(connection: sqlite3.Connection) -> None:
    """If two windows create the archive at once, SQLite turns one away without waiting."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def _check_version(connection: sqlite3.Connection, path: Path) -> int:
    # In one statement, as another window may be creating the archive at this moment.
    version, owner, tables = connection.execute(
        """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
        FROM pragma_user_version, pragma_application_id"""
    ).fetchone()
    if tables and (owner != APPLICATION_ID or version < 1):
        raise damaged(path)
    if version > current_version():
        reason = Text("archive", "The archive {path} is from a newer version of Mau-Mau.")
        raise NewerError(reason.fill(path=str(path)))
    return int(version)
