"""What the next card has to go with: now, after a card, or at some time in the past."""

from collections.abc import Iterator
from typing import NamedTuple

from maumau_qt.engine import events
from maumau_qt.engine.cards import Card, Rank, Suit
from maumau_qt.engine.rules import Rules
from maumau_qt.engine.view import SeatView


class Lead(NamedTuple):
    follow: Card
    suit: Suit | None
    rank: Rank | None = None

    @classmethod
    def of(cls, view: SeatView) -> "Lead":
        return cls(view.follow, view.suit, view.rank)

    def after(self, rules: Rules, card: Card, wish: Suit | None = None) -> "Lead":
        does = rules.effects_of(card)
        if does.clear:
            return self
        return Lead(card, None if does.open else wish or card.suit, self.rank)


def with_leads(view: SeatView) -> Iterator[tuple[events.Event, Lead]]:
    """Each event of the round, and the lead just before it."""
    rules, lead = view.rules, Lead.of(view)
    for event in view.history:
        yield event, lead
        if isinstance(event, events.Played):
            lead = lead.after(rules, event.card)
        elif isinstance(event, events.Wished):
            lead = lead._replace(suit=event.suit)
        elif isinstance(event, events.Demanded):
            lead = lead._replace(rank=event.rank)
        elif isinstance(event, events.DemandEnded):
            lead = lead._replace(rank=None)
        elif isinstance(event, events.Dealt):
            does = rules.effects_of(event.top)
            free = rules.first_card in ("acts", "dealer") and (does.wild or does.open or does.clear)
            lead = Lead(event.top, None if free else event.top.suit)
