"""What happens at the table, in the order in which an onlooker would see it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar, dataclass_transform

from maumau_qt.engine.cards import Card, Cards, Suit
from maumau_qt.engine.scoring import Result


class Event:
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"

    def seen_by(self, viewer: int | None) -> "Event":
        """This event without what the viewer may not know; ``None`` is an onlooker."""
        return self


E = TypeVar("E", bound=Event)


@dataclass_transform(frozen_default=True)
def _event(kind: type[E]) -> type[E]:
    """Having ``dataclass`` write those three methods for each kind would double their import."""
    kind.__doc__ = kind.__doc__ or kind.__name__  # or it would work one out, just as slowly
    return dataclass(frozen=True, eq=False, repr=False)(kind)


class Cause(StrEnum):
    TURN = "turn"
    DEBT = "debt"
    MISSED_CALL = "missed_call"


@_event
class Dealt(Event):
    starter: int
    top: Card


@_event
class Played(Event):
    seat: int
    card: Card


@_event
class Wished(Event):
    seat: int
    suit: Suit


@_event
class Called(Event):
    seat: int
    last: bool  # with the last card, not the one before


@_event
class CallMissed(Event):
    seat: int
    last: bool


@_event
class Drew(Event):
    """A draw that a refill interrupts is two of these. One that yields nothing has count 0."""

    seat: int
    cause: Cause
    count: int
    cards: Cards = ()  # only for the seat itself

    def seen_by(self, viewer: int | None) -> "Drew":
        return self if viewer == self.seat else Drew(self.seat, self.cause, self.count)


@_event
class Refilled(Event):
    count: int
    shuffled: bool


@_event
class Charged(Event):
    """The seat now faces a debt."""

    seat: int
    owed: int


@_event
class Skipped(Event):
    seat: int


@_event
class Passed(Event):
    seat: int


@_event
class Reversed(Event):
    direction: int


@_event
class WentOut(Event):
    seat: int
    place: int  # from 1


@_event
class RoundEnded(Event):
    result: Result


Events = tuple[Event, ...]
