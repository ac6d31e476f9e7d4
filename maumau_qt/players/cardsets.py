"""Sets of cards as the bits of a number, and the sets that matter under some rules."""

from collections.abc import Iterable
from functools import lru_cache

from maumau_qt.engine.cards import FULL_DECK, RANKS, SUITS, Card, Suit, deck
from maumau_qt.engine.legal import answers_debt
from maumau_qt.engine.rules import Effect, Rules

CardSet = int


def set_of(cards: Iterable[Card]) -> CardSet:
    return sum([1 << card for card in cards])


OF_SUIT = {suit: set_of(card for card in FULL_DECK if card.suit == suit) for suit in SUITS}
OF_RANK = {rank: set_of(card for card in FULL_DECK if card.rank == rank) for rank in RANKS}


class Pack:
    """The deck as these rules see it. "Plain" cards are all but the wild ones."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cards = deck(rules.deck)
        self.having = dict.fromkeys(Effect, 0) | {
            effect: OF_RANK[rank] for rank, effect in rules.effects.items()
        }
        self.wild = self.having[Effect.WILD]
        self.draw = self.having[Effect.DRAW]
        self.skip = self.having[Effect.SKIP]
        self.anytime = self.having[Effect.ANYTIME]
        self.plain = set_of(self.cards) & ~self.wild
        self.answers = sum(self.having[effect] for effect in answers_debt(rules))
        self.banned_last = {
            "wild": self.wild,
            "again": self.having[Effect.AGAIN],
            "special": sum(self.having.values()),
        }.get(rules.finish_ban, 0)

        points = rules.points
        self.mean_points = sum(points[card] for card in self.cards) / len(self.cards)
        self.points_count = rules.scoring in ("penalty", "collect")
        # Points on a scale that all rules share: a classic jack is worth about 1.
        self.worth = [self.points_count * each / (3 * self.mean_points) for each in points]
        dearer = {
            least: self.plain & set_of(card for card in self.cards if points[card] > least)
            for least in set(points)
        }
        # What a player who sheds points and saves wild cards would sooner play than each card.
        self.sooner = [
            self.plain if self.wild >> card & 1 else dearer[points[card]] for card in FULL_DECK
        ]

    def fitting(self, top: Card, suit: Suit | None) -> CardSet:
        """What may be played in an ordinary turn."""
        following = OF_SUIT[suit] if suit else -1
        plain = self.plain & (following | OF_RANK[top.rank] | self.anytime)
        if self.wild >> top & 1:
            return plain | self.wild if self.rules.wild_on_wild else plain
        return plain | (self.wild & following if self.rules.wild_must_match else self.wild)


pack_of = lru_cache(maxsize=8)(Pack)
