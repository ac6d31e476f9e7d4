"""A game is its record. Undo, resume, replay, export and review all read this."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from maumau_qt.engine.deal import Deal
from maumau_qt.engine.game import Game, game_winners, totals_of
from maumau_qt.engine.legal import forced_move
from maumau_qt.engine.moves import Move
from maumau_qt.engine.presets import RuleSet
from maumau_qt.engine.scoring import Result


class Purpose(StrEnum):
    PLAYED = "played"
    PRACTICE = "practice"  # opened from a file, taken over or repeated
    DEMO = "demo"


class Seat(NamedTuple):
    name: str = ""  # empty: the seat's usual name, in the player's language
    level: str | None = None  # which computer player sits here; None for a person
    person: str = ""  # their id
    picture: str = ""  # one of the portraits; empty: the seat's usual one
    guest: bool = False  # played on a phone; with a level too, a computer stands in

    @property
    def human(self) -> bool:
        return self.level is None


def is_shared(seats: Sequence[Seat]) -> bool:
    """Whether it is more than one person's game at this screen."""
    return any(seat.guest for seat in seats) or sum(seat.human for seat in seats) > 1


class Position(NamedTuple):
    """A point in a game: an index into its rounds, and how many moves of that round are made."""

    round: int = 0
    moves: int = 0


class Entry(NamedTuple):
    """Where a game stands in the archive."""

    id: int
    changed: int  # when it was last stored; if the archive says otherwise, someone else has written


@dataclass
class RoundRecord:
    """A deal, and the moves made from it."""

    deal: Deal
    moves: list[Move] = field(default_factory=list)
    result: Result | None = None  # as it was scored then, whatever a later engine would say


@dataclass
class Record:
    """A whole game, as it is stored."""

    number: int
    rule_set: RuleSet
    seats: tuple[Seat, ...]
    rounds: list[RoundRecord]
    purpose: Purpose = Purpose.PLAYED
    # Where play stands. What lies beyond was undone; at a round's end its score table is open.
    position: Position = field(default_factory=Position)
    closed: bool = False  # the game is over, and its last score table was confirmed
    assisted: bool = False  # undo or a hint was used
    started: int = field(default_factory=lambda: int(time.time()))
    entry: Entry | None = field(default=None, compare=False)  # None until it is stored
    help_allowed: bool = True  # hints and undo
    open_hands: bool = False  # everybody sees all cards
    day: date | None = None  # whose deal it is; such a game is not kept in the archive

    @classmethod
    def new(
        cls,
        rule_set: RuleSet,
        number: int,
        seats: Sequence[Seat],
        purpose: Purpose = Purpose.PLAYED,
    ) -> "Record":
        first = RoundRecord(Game.new(rule_set.rules, number).deal)
        return cls(number, rule_set, tuple(seats), [first], purpose)

    @property
    def viewer(self) -> int:
        """The seat whose cards are shown, and whose luck the statistics follow."""
        return next((index for index, seat in enumerate(self.seats) if seat.human), 0)

    @property
    def has_guests(self) -> bool:
        return any(seat.guest for seat in self.seats)

    @property
    def shared(self) -> bool:
        return is_shared(self.seats)

    @property
    def secret(self) -> bool:
        """Whether its number and its deals are to be kept from those who play it."""
        first_try = self.day is not None and self.purpose is Purpose.PLAYED
        return (self.shared or first_try) and not self.winners

    @property
    def results(self) -> tuple[Result, ...]:
        """Of the rounds that are finished, and not undone."""
        index, moves = self.position
        finished = index + (moves == len(self.rounds[index].moves))
        return tuple(each.result for each in self.rounds[:finished] if each.result)

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""
        return game_winners(self.rule_set.rules, self.results)

    @property
    def begun(self) -> bool:
        """Whether it is more than a deal that was looked at: in a played game, a person chose."""
        first = self.rounds[0]
        if first.result or self.purpose is not Purpose.PLAYED:
            return bool(first.moves)
        return any(
            self.seats[game.round.turn].human and not forced_move(game.round)
            for _, game in zip(first.moves, self.states(0), strict=False)
        )

    def states(self, index: int) -> Iterator[Game]:
        """The game before the first move of a round, and after each. Raises IllegalMoveError."""
        rules, played = self.rule_set.rules, self.rounds[index]
        earlier = tuple(each.result for each in self.rounds[:index] if each.result)
        game = Game.at(rules, self.number, played.deal, earlier)
        yield game
        for move in played.moves:
            game, _ = game.play(move)
            if game.round.result and played.result:
                results = (*earlier, played.result)
                round_ = game.round._replace(result=played.result)
                game = Game(round_, game.deal, results, totals_of(rules, results))
            yield game

    def game_at(self, position: Position) -> Game:
        for moves, game in enumerate(self.states(position.round)):
            if moves == position.moves:
                return game
        raise IndexError(position)

    def practice_from(self, position: Position) -> "Record":
        """A new game that is this one up to the position, with a person in the viewer's seat.

        Guests play it at this screen.
        """
        seats = [seat._replace(guest=False) for seat in self.seats]
        seats[self.viewer] = seats[self.viewer]._replace(level=None)
        rounds = self.copy_up_to(position).rounds
        game = Record(self.number, self.rule_set, tuple(seats), rounds, Purpose.PRACTICE, position)
        return replace(game, open_hands=self.open_hands)

    def copy_up_to(self, position: Position) -> "Record":
        rounds = [RoundRecord(r.deal, [*r.moves], r.result) for r in self.rounds]
        copy = replace(self, rounds=rounds, position=position, entry=None)
        copy.drop_undone()
        return copy

    def drop_undone(self) -> None:
        del self.rounds[self.position.round + 1 :]
        last = self.rounds[-1]
        if self.position.moves < len(last.moves):
            del last.moves[self.position.moves :]
            last.result = None
