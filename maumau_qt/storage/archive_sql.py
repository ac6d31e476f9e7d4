"""Connections to an archive's file, and questions that leave no cursor behind."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

AS_IT_LIES = "mode=ro&immutable=1"  # without its log, and without creating one
WITH_LOG = "mode=ro"
PATIENCE = 0.5  # seconds, with another window that is writing

Row = tuple[Any, ...]


def connect(path: Path, options: str, patience: float = PATIENCE) -> sqlite3.Connection:
    # SQLite takes the host of a network path only as a part of the path.
    address = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    return sqlite3.connect(f"{address}?{options}", uri=True, timeout=patience, isolation_level=None)


def select(connection: sqlite3.Connection, statement: str, *values: object) -> list[Row]:
    """All rows at once. An unfinished cursor keeps the file open, and Windows cannot move it."""
    with closing(connection.cursor()) as cursor:
        return cursor.execute(statement, values).fetchall()


def insert(connection: sqlite3.Connection, table: str, rows: list[Row]) -> None:
    """Whole rows. Those that do not fit in are passed over."""
    for row in rows:
        marks = ", ".join("?" * len(row))
        select(connection, f"INSERT OR IGNORE INTO {table} VALUES ({marks})", *row)


def side_tables(connection: sqlite3.Connection) -> list[str]:
    """Any beside ``games`` and ``rounds``. A rescue and a restore copy them row by row."""
    tables = select(connection, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return [name for (name,) in tables if name not in ("games", "rounds")]


def is_sound(connection: sqlite3.Connection) -> bool:
    return select(connection, "PRAGMA integrity_check(1)") == [("ok",)]
