"""Names several cards briefly: "the nines", and not each of the four."""

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from maumau_qt.engine.cards import SUITS, Card, Cards, Rank
from maumau_qt.engine.effects import Effects

if TYPE_CHECKING:
    from maumau_qt.engine.rules import Rules

T = TypeVar("T", bound=Hashable)


class CardGroup(NamedTuple):
    """A whole rank, or one card that differs from its rank."""

    name: Rank | Card
    cards: Cards
    effects: Effects


def special_cards(rules: "Rules") -> list[CardGroup]:
    """The crib: every special card of the deck once, from low to high."""
    groups = [
        CardGroup(name, tuple(card for card in cards if _is_named(card, name)), effects)
        for effects, cards in grouped(rules.distinct_cards, rules.effects_of).items()
        if effects
        for name in names_of(cards)
    ]
    return sorted(groups, key=lambda group: _by_rank(group.cards[0]))


def names_of(cards: Iterable[Card]) -> list[Rank | Card]:
    """The rank where all its cards are among these, else the single cards; from low to high."""
    names: list[Rank | Card] = []
    for rank, same in grouped(sorted(set(cards), key=_by_rank), lambda card: card.rank).items():
        names += [rank] if len(same) == len(SUITS) or rank is Rank.JOKER else same
    return names


def grouped(cards: Iterable[Card], feature: Callable[[Card], T]) -> dict[T, list[Card]]:
    groups: dict[T, list[Card]] = {}
    for card in cards:
        groups.setdefault(feature(card), []).append(card)
    return groups


def _is_named(card: Card, name: Rank | Card) -> bool:
    return name in (card, card.rank)


def _by_rank(card: Card) -> tuple[int, int]:
    return list(Rank).index(card.rank), card
