"""The house rules, each declared once. Dialogs, files, rule book and tests derive from this.

The declarations stand in this package's modules, in the order in which the rule book tells them.
"""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property

from maumau_qt.engine.cards import FULL_DECK, Rank
from maumau_qt.engine.declaration import NO_RANK, Rule, Value
from maumau_qt.engine.rules.dealing import DealingRules
from maumau_qt.engine.rules.going_out import GoingOutRules
from maumau_qt.engine.rules.points import PointRules
from maumau_qt.engine.rules.special_cards import SpecialCardRules
from maumau_qt.engine.rules.turns import TurnRules
from maumau_qt.engine.values import card_value


class Effect(StrEnum):
    """What a special card does. The value is the key of the rule that gives it a rank."""

    DRAW = "draw_rank"
    SKIP = "skip_rank"
    WILD = "wild_rank"
    REVERSE = "reverse_rank"
    AGAIN = "again_rank"
    ANYTIME = "anytime_rank"


# A dataclass takes its fields from the last base first.
@dataclass(frozen=True)
class Rules(PointRules, GoingOutRules, SpecialCardRules, TurnRules, DealingRules):
    """A value for every house rule, spelt as in files. ``Rules()`` are the classic rules."""

    def rank_of(self, effect: Effect) -> Rank | None:
        written = getattr(self, effect)
        return None if written == NO_RANK else Rank(written)

    @cached_property
    def effects(self) -> dict[Rank, Effect]:
        """The special ranks, and what each does."""
        return {rank: effect for effect in Effect if (rank := self.rank_of(effect))}

    @cached_property
    def points(self) -> tuple[int, ...]:
        """What each card is worth; index it with the card."""
        return tuple(card_value(self.card_values, card.rank, self.wild_rank) for card in FULL_DECK)

    @property
    def values(self) -> dict[str, Value]:
        """Every rule's value, by key."""
        return {key: getattr(self, key) for key in RULES}

    @property
    def lowest_wins(self) -> bool:
        return self.scoring in ("penalty", "places")

    def call_is_due(self, cards_left: int) -> bool:
        """Whether the play that leaves this many cards needs a call."""
        if cards_left == 1:
            return self.mau_call in ("mau", "mau_mau")
        return cards_left == 0 and self.mau_call in ("last", "mau_mau")


RULES: dict[str, Rule] = {each.name: each.metadata["rule"] for each in fields(Rules)}
