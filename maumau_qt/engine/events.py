"""What happens at the table, in the order in which an onlooker would see it."""

from dataclasses import dataclass
from enum import StrEnum

from maumau_qt.engine.cards import Card, Cards, Suit
from maumau_qt.engine.scoring import Result


class Event:
    __slots__ = ()

    def seen_by(self, viewer: int | None) -> "Event":
        """This event without what the viewer may not know; ``None`` is an onlooker."""
        return self


class Cause(StrEnum):
    TURN = "turn"
    DEBT = "debt"
    MISSED_CALL = "missed_call"


@dataclass(frozen=True)
class Dealt(Event):
    starter: int
    top: Card


@dataclass(frozen=True)
class Played(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class Wished(Event):
    seat: int
    suit: Suit


@dataclass(frozen=True)
class Called(Event):
    seat: int
    last: bool  # with the last card, not the one before


@dataclass(frozen=True)
class CallMissed(Event):
    seat: int
    last: bool


@dataclass(frozen=True)
class Drew(Event):
    """A draw that a refill interrupts is two of these. One that yields nothing has count 0."""

    seat: int
    cause: Cause
    count: int
    cards: Cards = ()  # only for the seat itself

    def seen_by(self, viewer: int | None) -> "Drew":
        return self if viewer == self.seat else Drew(self.seat, self.cause, self.count)


@dataclass(frozen=True)
class Refilled(Event):
    count: int
    shuffled: bool


@dataclass(frozen=True)
class Charged(Event):
    """The seat now faces a debt."""

    seat: int
    owed: int


@dataclass(frozen=True)
class Skipped(Event):
    seat: int


@dataclass(frozen=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True)
class Reversed(Event):
    direction: int


@dataclass(frozen=True)
class WentOut(Event):
    seat: int
    place: int  # from 1


@dataclass(frozen=True)
class RoundEnded(Event):
    result: Result


Events = tuple[Event, ...]
