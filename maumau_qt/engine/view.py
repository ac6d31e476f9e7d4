"""What one seat knows. Opponents, hints and the screen get this and nothing else."""

from typing import NamedTuple

from maumau_qt.engine.cards import Card, Cards, Suit
from maumau_qt.engine.events import Events
from maumau_qt.engine.moves import Move
from maumau_qt.engine.round import Phase
from maumau_qt.engine.rules import Rules
from maumau_qt.engine.scoring import Result

ONLOOKER = -1  # in place of a seat


class SeatView(NamedTuple):
    """The fields that ``Round`` has too mean the same here."""

    rules: Rules
    seat: int
    hand: Cards
    legal: tuple[Move, ...]  # empty unless it is this seat's turn
    hand_sizes: tuple[int, ...]
    stock_size: int
    discard: Cards
    turn: int
    suit: Suit | None
    phase: Phase
    owed: int
    direction: int
    out: tuple[int, ...]
    moves: int
    empty_draws: int
    history: Events
    round_number: int
    totals: tuple[int, ...]
    result: Result | None
    open_hands: tuple[Cards, ...] | None  # once the round is over, or if all play openly

    @property
    def top(self) -> Card:
        return self.discard[-1]

    @property
    def call_is_due(self) -> bool:
        """Whether this seat's next card needs a call."""
        return self.rules.call_is_due(len(self.hand) - 1)
