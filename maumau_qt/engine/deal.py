"""Numbered deals."""

from typing import NamedTuple

from maumau_qt.engine.cards import Cards
from maumau_qt.engine.chance import Chance
from maumau_qt.engine.rules import Rules


class Deal(NamedTuple):
    """The cards as they lie before ``first_card`` applies."""

    hands: tuple[Cards, ...]
    discard: Cards  # the top card last
    stock: Cards  # the next card first
    starter: int


def deal(rules: Rules, game_number: int, round_number: int, starter: int) -> Deal:
    cards = Chance(game_number, round_number, 0).shuffled(rules.deck_cards)
    dealt = rules.players * rules.hand_size
    hands = tuple(cards[seat : dealt : rules.players] for seat in range(rules.players))
    return Deal(hands, cards[dealt : dealt + 1], cards[dealt + 1 :], starter)
