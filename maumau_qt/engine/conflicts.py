"""Rules that are each allowed, but cannot be played together."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from maumau_qt.engine.card_table import TABLE_KEYS
from maumau_qt.engine.cards import Card, Rank, ranks_of_deck
from maumau_qt.engine.rules import RULES, TABLES, RankKey, Rules
from maumau_qt.engine.text import Text


class Conflict(NamedTuple):
    keys: tuple[str, ...]
    reason: Text


def conflicts(rules: Rules) -> list[Conflict]:
    return [
        *_shared_ranks(rules),
        *_missing_ranks(rules),
        *_missing_cards(rules),
        *_no_stock(rules),
    ]


def largest_hand(rules: Rules) -> int:
    """The most cards each can be dealt so that one can be turned up and a stock remains."""
    return (len(rules.deck_cards) - 2) // rules.players


def _shared_ranks(rules: Rules) -> Iterator[Conflict]:
    for one, other in combinations(RankKey, 2):
        rank = rules.rank_of(one)
        if rank and rank == rules.rank_of(other):
            reason = Text(
                "rules", "One card has one effect: {rank:the} cannot be both “{one}” and “{other}”."
            )
            yield Conflict(
                (one.value, other.value),
                reason.fill(rank=rank, one=RULES[one].label, other=RULES[other].label),
            )


def _missing_ranks(rules: Rules) -> Iterator[Conflict]:
    for effect in RankKey:
        rank = rules.rank_of(effect)
        if rank and rank not in ranks_of_deck(rules.deck):
            reason = Text("rules", "A deck of {size} cards has no {rank:plural}.")
            yield Conflict((effect.value, "deck"), reason.fill(size=rules.deck, rank=rank))


def _missing_cards(rules: Rules) -> Iterator[Conflict]:
    for key in TABLES:
        for entry in getattr(rules, key):
            named = TABLE_KEYS[entry]
            rank = named.rank if isinstance(named, Card) else named
            if rank is Rank.JOKER and not rules.jokers:
                reason = Text("rules", "X stands for a joker, but the deck has no jokers.")
                yield Conflict((key, "jokers"), reason)
            elif rank not in (*ranks_of_deck(rules.deck), Rank.JOKER):
                reason = Text("rules", "{entry}: a deck of {size} cards has no {rank:plural}.")
                yield Conflict((key, "deck"), reason.fill(entry=entry, size=rules.deck, rank=rank))


def _no_stock(rules: Rules) -> Iterator[Conflict]:
    if rules.hand_size > largest_hand(rules):
        reason = Text(
            "rules",
            "{players} hands of {hand} leave no stock: with {size} cards, deal at most {most}.",
        )
        yield Conflict(
            ("hand_size", "players", "deck"),
            reason.fill(
                players=rules.players,
                hand=rules.hand_size,
                size=len(rules.deck_cards),
                most=largest_hand(rules),
            ),
        )
