"""The yardsticks ``random``, ``greedy`` and ``classic``.

Strength figures are measured against these, so their way of playing is fixed. All of them draw or
pass only when they must, and always call.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar
from zlib import crc32

from maumau_qt.engine.cards import SUIT_ORDER, SUITS, Card, Rank, Suit
from maumau_qt.engine.chance import Chance
from maumau_qt.engine.moves import Action, Move, play_of
from maumau_qt.engine.view import SeatView

T = TypeVar("T")

_CLASSIC_WEIGHTS = {
    Rank.SEVEN: 6,
    Rank.EIGHT: 1,
    Rank.NINE: 2,
    Rank.JACK: 3,
    Rank.QUEEN: 4,
    Rank.KING: 5,
}


def chance_of(view: SeatView) -> Chance:
    """Dice that depend on the view alone, so that the same view gets the same move."""
    cards = crc32(bytes(view.hand + view.discard))
    return Chance(cards << 32 | sum(view.totals) << 16 | view.moves << 2 | view.seat)


def playable_cards(view: SeatView) -> list[Card]:
    return list({move.card: None for move in view.legal if move.card is not None})


def random(view: SeatView) -> Move:
    cards = playable_cards(view)
    if not cards:
        return view.legal[0]
    chance = chance_of(view)
    return _called_play(view, chance.choice(cards), lambda: chance.choice(SUITS))


def greedy(view: SeatView) -> Move:
    cards = playable_cards(view)
    if not cards:
        return view.legal[0]
    chance, points, wild = chance_of(view), view.rules.points, view.rules.wild_rank

    def strength(suit: Suit) -> tuple[int, int]:
        held = [points[card] for card in view.hand if card.suit == suit and card.rank != wild]
        return len(held), sum(held)

    card = chance.choice(_best(cards, lambda card: (card.rank != wild, points[card])))
    return _called_play(view, card, lambda: chance.choice(_best(SUITS, strength)))


def classic(view: SeatView) -> Move:
    cards = classic_cards(view)
    if not cards:
        return view.legal[0]
    card = chance_of(view).choice(cards)
    return _called_play(view, card, lambda: classic_wish(view, card))


def classic_cards(view: SeatView) -> list[Card]:
    """The cards that the opponents of agMauMau 1.01 like equally well."""

    def liking(card: Card) -> tuple[int]:
        return (-_CLASSIC_WEIGHTS.get(card.rank, 0) * _points_in(view, view.hand, card.suit),)

    return _best(playable_cards(view), liking)


def classic_wish(view: SeatView, played: Card) -> Suit:
    rest = [card for card in view.hand if card != played]
    return max(SUIT_ORDER, key=lambda suit: _points_in(view, rest, suit))


def _points_in(view: SeatView, cards: Iterable[Card], suit: Suit) -> int:
    return sum(view.rules.points[card] for card in cards if card.suit == suit)


def _best(options: Iterable[T], worth: Callable[[T], tuple[int, ...]]) -> list[T]:
    rated = [(worth(option), option) for option in options]
    most = max((value for value, _ in rated), default=None)
    return [option for value, option in rated if value == most]


def _called_play(view: SeatView, card: Card, wish: Callable[[], Suit]) -> Move:
    names_suit = card.rank == view.rules.wild_rank and play_of(card) not in view.legal
    return Move(Action.PLAY, card, wish() if names_suit else None, view.call_is_due)
