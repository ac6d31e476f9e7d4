"""The archive's tables, version by version. ``docs/formats.md`` explains the columns."""

import sqlite3

from maumau_qt.storage.archive_sql import select

APPLICATION_ID = int.from_bytes(b"MauM")

# Step n leads from version n to n + 1. A released step never changes: append a new one, and add a
# sample of the new version with ``python -m tests.storage.make_sample``.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        # Each game carries its own rules, so that one damaged page cannot cost them all.
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            number INTEGER NOT NULL,
            purpose TEXT NOT NULL,
            rule_set TEXT NOT NULL,
            seats TEXT NOT NULL,
            started INTEGER NOT NULL,
            changed INTEGER NOT NULL,
            at_round INTEGER NOT NULL,
            at_move INTEGER NOT NULL,
            closed INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            on_table INTEGER NOT NULL,
            counted INTEGER NOT NULL DEFAULT 1,
            begun INTEGER NOT NULL,
            won INTEGER,
            rounds INTEGER NOT NULL,
            rounds_won INTEGER NOT NULL,
            wild_finishes INTEGER NOT NULL,
            points INTEGER NOT NULL,
            fewest_points INTEGER NOT NULL,
            most_points INTEGER NOT NULL
        )""",
        "CREATE INDEX games_by_change ON games (changed, begun)",
        "CREATE INDEX games_on_table ON games (id) WHERE on_table",
        """CREATE TABLE rounds (
            game INTEGER NOT NULL REFERENCES games,
            round INTEGER NOT NULL,
            deal TEXT NOT NULL,
            moves TEXT NOT NULL,
            result TEXT,
            PRIMARY KEY (game, round)
        ) WITHOUT ROWID""",
    ),
    (
        "ALTER TABLE games ADD result_at INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD result_assisted INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD result_only INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD help_allowed INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD open_hands INTEGER NOT NULL DEFAULT 0",
        "UPDATE games SET result_at = changed, result_assisted = assisted",
        "CREATE INDEX games_by_result ON games (result_at)",
        "ALTER TABLE games ADD outcomes TEXT",
        """CREATE TABLE people (
            id TEXT PRIMARY KEY NOT NULL,
            name TEXT NOT NULL,
            picture TEXT NOT NULL,
            removed INTEGER NOT NULL DEFAULT 0
        )""",
    ),
)


def current_version() -> int:
    return len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(select(connection, "PRAGMA user_version")[0][0])


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """All steps or none, to the current version unless another is named."""
    to = to or current_version()
    if version_of(connection) >= to:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again, as another window may have been quicker.
        for version in range(version_of(connection), to):
            for statement in MIGRATIONS[version]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {version + 1}")
