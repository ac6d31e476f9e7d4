"""The archive's tables, version by version. ``docs/formats.md`` explains the columns."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"MauM")

# Step n leads from version n to n + 1. A released step never changes: append a new one, and add a
# sample of the new version to the tests.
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
)


def current_version() -> int:
    return len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """All steps or none."""
    if version_of(connection) >= current_version():
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again, as another window may have been quicker.
        for version in range(version_of(connection), current_version()):
            for statement in MIGRATIONS[version]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {version + 1}")
