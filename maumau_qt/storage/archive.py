"""Every game ever played, in one SQLite file. Whatever goes wrong is an ``ArchiveError``."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from maumau_qt.engine.presets import RuleSet
from maumau_qt.engine.text import Text
from maumau_qt.storage import archive_file
from maumau_qt.storage import archive_rows as rows
from maumau_qt.storage.archive_file import UnplayableError, diagnosed
from maumau_qt.storage.archive_rows import Outcome
from maumau_qt.storage.soundness import UnsoundError, check_moves, check_shape
from maumau_qt.table.record import Entry, Position, Purpose, Record, Seat


class Summary(NamedTuple):
    """What lists and statistics need of a game."""

    id: int
    number: int
    purpose: Purpose
    rule_set: RuleSet
    seats: tuple[Seat, ...]
    started: int
    assisted: bool
    on_table: bool  # it is being played, or will be resumed
    outcome: Outcome


_SUMMARIES = f"""
    SELECT id, number, purpose, rule_set, seats, started, assisted, on_table,
        {", ".join(Outcome._fields)}
    FROM games"""
_purpose = cache(Purpose)  # calling an enum is slow enough to show in a large archive
_LAST_SECOND = 2**35  # any date up to here can be shown


class Archive:
    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self._connection = connection

    @classmethod
    def to_write(cls, path: Path) -> "Archive":
        with diagnosed(path):
            return cls(path, archive_file.connect_to_write(path))

    @classmethod
    def to_read(cls, path: Path) -> "Archive":
        with diagnosed(path):
            return cls(path, archive_file.connect_to_read(path))

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, kind: str = "IMMEDIATE") -> Iterator[None]:
        """All that is done inside, or nothing. An inner one is a part of the outer."""
        with diagnosed(self.path):
            if self._connection.in_transaction:
                yield
            else:
                with self._connection:
                    self._connection.execute(f"BEGIN {kind}")
                    yield

    # Writing

    def add(self, record: Record) -> Entry:
        """Store a game as a new one."""
        with self.transaction():
            changed = self._now()
            columns = _changing_columns(record) | {
                "number": record.number,
                "purpose": record.purpose.value,
                "rule_set": rows.write_rule_set(record.rule_set),
                "started": record.started,
                "changed": changed,
            }
            marks = ", ".join("?" * len(columns))
            self._run(
                f"INSERT INTO games ({', '.join(columns)}) VALUES ({marks})", *columns.values()
            )
            game = self._one("SELECT last_insert_rowid()")
            self._write_rounds(game, record, range(len(record.rounds)))
            return Entry(game, changed)

    def update(self, record: Record, whole: bool = False) -> Entry | None:
        """Store the round in play, or all. ``None`` if its entry is gone or has moved on."""
        if record.entry is None:
            return None
        with self.transaction():
            entry = Entry(record.entry.id, self._now())
            columns = _changing_columns(record) | {"changed": entry.changed}
            found = self._run(
                # A game from before a reset of the statistics counts again once it goes on.
                f"""UPDATE games SET {" = ?, ".join(columns)} = ?, counted = counted OR rounds < ?
                WHERE id = ? AND changed = ?""",
                *columns.values(),
                columns["rounds"],
                *record.entry,
            )
            if not found.rowcount:
                return None
            count = len(record.rounds)
            self._run("DELETE FROM rounds WHERE game = ? AND round >= ?", entry.id, count)
            self._write_rounds(entry.id, record, range(count) if whole else [record.position.round])
            return entry

    def put_away(self, game: int) -> None:
        """Take a game off the table. One that was never begun leaves no trace."""
        with self.transaction():
            if self._run("DELETE FROM games WHERE id = ? AND NOT begun", game).rowcount:
                self._run("DELETE FROM rounds WHERE game = ?", game)
            self._run("UPDATE games SET on_table = 0 WHERE id = ?", game)

    def reset_statistics(self) -> None:
        with self.transaction():
            self._run("UPDATE games SET counted = 0 WHERE counted")

    def copy_from(self, other: "Archive", game: int) -> None:
        """Copy a game's rows as they are. Raises ``DamagedError`` if they cannot be read."""
        with other.transaction("DEFERRED"), self.transaction():
            if not list(other._summaries("WHERE id = ?", game)):
                return
            with suppress(UnplayableError):
                other.load(game, quickly=True)
            for table, key in (("games", "id"), ("rounds", "game")):
                for row in other._run(f"SELECT * FROM {table} WHERE {key} = ?", game).fetchall():
                    self._run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)

    # Reading

    def load(self, game: int, quickly: bool = False) -> Record | None:
        """A game, checked by replaying it; ``quickly`` leaves out the rounds long past."""
        with self.transaction("DEFERRED"):
            row = self._run(
                """SELECT number, rule_set, seats, purpose, at_round, at_move, closed, assisted,
                    started, changed FROM games WHERE id = ?""",
                game,
            ).fetchone()
            if row is None:
                return None
            number, rule_set, seats, purpose, index, move, closed, assisted, started, changed = row
            with _playable(game):
                rules = rows.read_rule_set(rule_set)
            played = self._run(
                "SELECT deal, moves, result FROM rounds WHERE game = ? ORDER BY round", game
            )
            record = Record(
                int(number),
                rules,
                rows.read_seats(seats),
                [rows.read_round(*each) for each in played],
                Purpose(purpose),
                Position(int(index), int(move)),
                bool(closed),
                bool(assisted),
                int(started) % _LAST_SECOND,
                Entry(game, int(changed)),
            )
            check_shape(record)
            with _playable(game):
                check_moves(record, max(index - 1, 0) if quickly else 0)
            return record

    def on_table(self) -> list[int]:
        """The games that windows have or had open, the likeliest to be wanted back first."""
        with diagnosed(self.path):
            found = self._run(
                """SELECT id FROM games INDEXED BY games_on_table WHERE on_table
                ORDER BY begun DESC, changed DESC"""
            )
            return [game for (game,) in found]

    def latest(self, number: int | None = None) -> int | None:
        """The game played last, of all or of those with this number; else an untouched deal."""
        game: int | None = self._one(
            """SELECT id FROM games WHERE ? IS NULL OR number = ?
            ORDER BY begun DESC, changed DESC LIMIT 1""",
            number,
            number,
        )
        return game

    def following(self, game: int) -> int | None:
        found: int | None = self._one("SELECT min(id) FROM games WHERE id > ?", game)
        return found

    def count(self, purpose: Purpose | None = None) -> int:
        return int(self._one(f"SELECT count(*) FROM games WHERE {_listed(purpose)}"))

    def page(self, skipped: int, size: int, purpose: Purpose | None = None) -> list[Summary]:
        """A part of the list of past games, which starts with the latest."""
        clause = f"WHERE {_listed(purpose)} ORDER BY changed DESC LIMIT ? OFFSET ?"
        return list(self._summaries(clause, size, skipped))

    def counted(self) -> Iterator[Summary]:
        """The games that the statistics cover, the earliest first."""
        return self._summaries(f"WHERE counted AND {_listed(Purpose.PLAYED)} ORDER BY changed")

    def _summaries(self, clause: str, *values: int) -> Iterator[Summary]:
        with diagnosed(self.path):
            for row in self._run(f"{_SUMMARIES} {clause}", *values):
                game, number, purpose, rule_set, seats, started, assisted, on_table, won = row[:9]
                yield Summary(
                    game,
                    int(number),
                    _purpose(purpose),
                    rows.skim_rule_set(rule_set),
                    rows.read_seats(seats),
                    int(started) % _LAST_SECOND,
                    bool(assisted),
                    bool(on_table),
                    Outcome(None if won is None else bool(won), *map(int, row[9:])),
                )

    def _write_rounds(self, game: int, record: Record, indexes: range | list[int]) -> None:
        self._connection.executemany(
            "REPLACE INTO rounds (game, round, deal, moves, result) VALUES (?, ?, ?, ?, ?)",
            ((game, index, *rows.write_round(record.rounds[index])) for index in indexes),
        )

    def _now(self) -> int:
        """In microseconds, and later than every change so far, even if the clock was set back."""
        return max(
            time.time_ns() // 1000, int(self._one("SELECT max(changed) FROM games") or 0) + 1
        )

    def _run(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(statement, values)

    def _one(self, statement: str, *values: object) -> Any:
        with diagnosed(self.path):
            row = self._run(statement, *values).fetchone()
        return row[0] if row else None


@contextmanager
def _playable(game: int) -> Iterator[None]:
    try:
        yield
    except UnsoundError as error:
        reason = Text("archive", "Game #{entry} stays stored, but cannot be opened. {reason}")
        raise UnplayableError(reason.fill(entry=game, reason=error.reason)) from None


def _listed(purpose: Purpose | None) -> str:
    return f"begun AND purpose = '{purpose}'" if purpose else "begun"


def _changing_columns(record: Record) -> dict[str, object]:
    return Outcome.of(record)._asdict() | {
        "seats": rows.write_seats(record.seats),
        "at_round": record.position.round,
        "at_move": record.position.moves,
        "closed": record.closed,
        "assisted": record.assisted,
        "on_table": record.purpose is not Purpose.DEMO and not record.closed,
        "begun": record.begun,
    }
