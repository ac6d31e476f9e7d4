"""What a player can do."""

from enum import StrEnum
from typing import NamedTuple

from maumau_qt.engine.cards import Card, Suit


class Action(StrEnum):
    PLAY = "play"
    DRAW = "draw"
    PASS = "pass"


class Move(NamedTuple):
    action: Action
    card: Card | None = None
    wish: Suit | None = None
    call: bool = False

    def with_call(self, call: bool = True) -> "Move":
        return Move(self.action, self.card, self.wish, call and self.card is not None)

    def __repr__(self) -> str:
        if self.card is None:
            return str(self.action)
        return f"{self.card}{f':{self.wish}' if self.wish else ''}{'!' if self.call else ''}"


DRAW = Move(Action.DRAW)
PASS = Move(Action.PASS)


def play_of(card: Card, wish: Suit | None = None) -> Move:
    return Move(Action.PLAY, card, wish)
