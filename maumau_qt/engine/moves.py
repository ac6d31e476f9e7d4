"""What a player can do."""

from enum import StrEnum
from typing import NamedTuple

from maumau_qt.engine.cards import Card, Rank, Suit


class Action(StrEnum):
    PLAY = "play"
    DRAW = "draw"
    PASS = "pass"
    WISH = "wish"  # the dealer names the suit for a turned-up wild card


class Move(NamedTuple):
    action: Action
    card: Card | None = None
    wish: Suit | None = None
    call: bool = False
    demand: Rank | None = None
    more: bool = False  # another card follows in this turn

    def with_call(self, call: bool = True) -> "Move":
        call = call and self.card is not None
        return Move(self.action, self.card, self.wish, call, self.demand, self.more)

    def __repr__(self) -> str:
        if self.card is None:
            return f":{self.wish}" if self.wish else str(self.action)
        named = self.wish or self.demand
        return f"{self.card}{f':{named}' if named else ''}{'+' * self.more}{'!' * self.call}"


DRAW = Move(Action.DRAW)
PASS = Move(Action.PASS)


def play_of(
    card: Card, wish: Suit | None = None, demand: Rank | None = None, more: bool = False
) -> Move:
    return Move(Action.PLAY, card, wish, False, demand, more)


def wish_of(suit: Suit) -> Move:
    return Move(Action.WISH, None, suit)
