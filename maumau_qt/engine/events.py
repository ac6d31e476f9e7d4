"""What happens at the table, in the order in which an onlooker would see it."""

from dataclasses import dataclass
from enum import StrEnum

from maumau_qt.engine.cards import Card, Cards, Rank, Suit
from maumau_qt.engine.scoring import Result


class Event:
    def seen_by(self, viewer: int | None) -> "Event":
        """This event without what the viewer may not know; ``None`` is an onlooker."""
        return self


class Cause(StrEnum):
    TURN = "turn"
    DEBT = "debt"
    MISSED_CALL = "missed_call"
    AT_ONCE = "at_once"  # another player's card makes the seat draw, with no answer
    BANNED_FINISH = "banned_finish"  # has played a card last that nobody may go out with


@dataclass(frozen=True)
class Dealt(Event):
    """A round begins, with the card that was turned up."""

    starter: int
    top: Card


@dataclass(frozen=True)
class Played(Event):
    """One card has come onto the discard pile."""

    seat: int
    card: Card
    more: bool = False  # another follows in this turn


@dataclass(frozen=True)
class Wished(Event):
    """The seat has named the suit to follow."""

    seat: int
    suit: Suit


@dataclass(frozen=True)
class Demanded(Event):
    """The seat has named the rank to follow, for so many turns."""

    seat: int
    rank: Rank
    turns: int


@dataclass(frozen=True)
class DemandEnded(Event):
    """The demand has run out, or a demand card that names nothing has lifted it."""

    rank: Rank


@dataclass(frozen=True)
class Called(Event):
    """The seat has said "Mau" or "Mau-Mau"."""

    seat: int
    last: bool  # with the last card, not the one before


@dataclass(frozen=True)
class CallMissed(Event):
    """A call was due and not made. Its penalty is a ``Drew``."""

    seat: int
    last: bool


@dataclass(frozen=True)
class Drew(Event):
    """A draw that a refill interrupts is two of these. One that yields nothing has count 0."""

    seat: int
    cause: Cause
    count: int
    cards: Cards  # empty for all but the seat itself
    because: Card | None = None  # the card behind AT_ONCE or BANNED_FINISH

    def seen_by(self, viewer: int | None) -> "Drew":
        if viewer == self.seat:
            return self
        return Drew(self.seat, self.cause, self.count, (), self.because)


@dataclass(frozen=True)
class Refilled(Event):
    """The discard pile has become the stock."""

    count: int
    shuffled: bool


@dataclass(frozen=True)
class Charged(Event):
    """The seat now faces a debt."""

    seat: int
    owed: int


@dataclass(frozen=True)
class Warded(Event):
    """The seat's card has made its debt lapse."""

    seat: int
    owed: int


@dataclass(frozen=True)
class GoesAgain(Event):
    """The seat's own card gives it the next turn."""

    seat: int


@dataclass(frozen=True)
class Skipped(Event):
    """The seat misses its turn."""

    seat: int


@dataclass(frozen=True)
class Passed(Event):
    """The seat has ended its turn without a card."""

    seat: int


@dataclass(frozen=True)
class Reversed(Event):
    """Play now goes the other way round."""

    direction: int


@dataclass(frozen=True)
class WentOut(Event):
    """The seat holds no more cards."""

    seat: int
    place: int  # from 1
    card: Card | None = None


@dataclass(frozen=True)
class RoundEnded(Event):
    """The round is scored."""

    result: Result
    card: Card | None = None  # the one that ended it, if any did


@dataclass(frozen=True)
class TotalReset(Event):
    """The seat's total has hit the limit exactly, and is 0 again. It follows ``RoundEnded``."""

    seat: int


Events = tuple[Event, ...]
