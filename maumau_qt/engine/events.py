"""What happens at the table, in the order in which an onlooker would see it."""

from enum import StrEnum
from typing import ClassVar, NoReturn, dataclass_transform

from maumau_qt.engine.cards import Card, Cards, Suit
from maumau_qt.engine.scoring import Result


@dataclass_transform(frozen_default=True)
class Event:
    """Each kind lists its fields, as a frozen dataclass would, and takes them by position.

    They share these methods, because having ``dataclass`` write them for each kind slows the start.
    """

    __match_args__: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        cls.__match_args__ = tuple(cls.__annotations__)  # type: ignore[misc]

    def __init__(self, *values: object) -> None:
        self.__dict__.update(zip(self.__match_args__, values))  # noqa: B905 (mypy counts them)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{self!r} has happened, and cannot be changed")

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
    cards: Cards  # empty for all but the seat itself

    def seen_by(self, viewer: int | None) -> "Drew":
        return self if viewer == self.seat else Drew(self.seat, self.cause, self.count, ())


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
