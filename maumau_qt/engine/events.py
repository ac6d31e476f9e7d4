"""What happens at the table, in the order in which an onlooker would see it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import dataclass_transform

from maumau_qt.engine.cards import Card, Cards, Suit
from maumau_qt.engine.scoring import Result


@dataclass_transform(frozen_default=True)
class Event:
    """Each kind lists its fields, and becomes a dataclass.

    It is frozen for mypy alone, and shares the methods below: a fully equipped dataclass takes
    three times as long to import, and to make.
    """

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or ``dataclass`` would work one out, slowly
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"

    def seen_by(self, viewer: int | None) -> "Event":
        """This event without what the viewer may not know; ``None`` is an onlooker."""
        return self


class Cause(StrEnum):
    TURN = "turn"
    DEBT = "debt"
    MISSED_CALL = "missed_call"


class Dealt(Event):
    starter: int
    top: Card


class Played(Event):
    seat: int
    card: Card


class Wished(Event):
    seat: int
    suit: Suit


class Called(Event):
    seat: int
    last: bool  # with the last card, not the one before


class CallMissed(Event):
    seat: int
    last: bool


class Drew(Event):
    """A draw that a refill interrupts is two of these. One that yields nothing has count 0."""

    seat: int
    cause: Cause
    count: int
    cards: Cards = ()  # only for the seat itself

    def seen_by(self, viewer: int | None) -> "Drew":
        return self if viewer == self.seat else Drew(self.seat, self.cause, self.count)


class Refilled(Event):
    count: int
    shuffled: bool


class Charged(Event):
    """The seat now faces a debt."""

    seat: int
    owed: int


class Skipped(Event):
    seat: int


class Passed(Event):
    seat: int


class Reversed(Event):
    direction: int


class WentOut(Event):
    seat: int
    place: int  # from 1


class RoundEnded(Event):
    result: Result


Events = tuple[Event, ...]
