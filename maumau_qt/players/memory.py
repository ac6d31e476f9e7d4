"""What an attentive onlooker remembers of a round: facts and clues about each face-down card."""

from dataclasses import dataclass

from maumau_qt.engine import events
from maumau_qt.engine.cards import FULL_DECK, Card, Suit
from maumau_qt.engine.events import Cause
from maumau_qt.engine.view import SeatView
from maumau_qt.players.cardsets import CardSet, pack_of


@dataclass(slots=True)
class Back:
    """A card of which only the back was seen.

    The deal is batch 0 and each refill of the stock is a new batch. Everyone saw which cards went
    into a refill, so a back is certain to be one of its batch. The other two fields are clues only.
    """

    batch: int
    lacks: CardSet = 0  # its holder drew or passed when one of these would have done
    doubts: CardSet = 0  # its holder played something cheaper, or a wild card, instead of these


class Memory:
    def __init__(self, view: SeatView) -> None:
        self._rules, self._pack, self._viewer = view.rules, pack_of(view.rules), view.seat
        seats = range(len(view.hand_sizes))
        sizes, stock_size = _sizes_at_deal(view)
        self.hands = [[Back(0) for _ in range(size)] for size in sizes]  # the oldest card first
        self.hands[view.seat] = []
        self.stock = [0] * stock_size  # the batch of each card, the next first
        self.batch_of = [0] * len(FULL_DECK)
        self.wishes: list[Suit | None] = [None for _ in seats]
        # Who has played a card that a clue spoke against; their clues then count for less.
        self.belied_lack = [False for _ in seats]
        self.belied_doubt = [False for _ in seats]
        self._batches = 0
        self._pile: list[Card] = []
        self._fitting: CardSet = 0
        self._charged = False
        for event in view.history:
            self._note(event)

    def _note(self, event: events.Event) -> None:
        if isinstance(event, events.Played):
            if event.seat != self._viewer:
                self._played(event.seat, event.card)
            self._lay(event.card, event.card.suit)
        elif isinstance(event, events.Drew):
            self._drew(event)
        elif isinstance(event, events.Charged):
            self._charged = True
        elif isinstance(event, events.Wished):
            self.wishes[event.seat] = event.suit
            self._fitting = self._pack.fitting(self._pile[-1], event.suit)
        elif isinstance(event, events.Passed):
            _lack(self.hands[event.seat], self._fitting)
        elif isinstance(event, events.Skipped) and self._rules.skip_counter:
            _lack(self.hands[event.seat], self._pack.skip)
        elif isinstance(event, events.Refilled):
            self._refilled(event)
        elif isinstance(event, events.Dealt):
            free = self._rules.first_card == "acts" and event.top.rank == self._rules.wild_rank
            self._lay(event.top, None if free else event.top.suit)

    def _lay(self, card: Card, suit: Suit | None) -> None:
        self._pile.append(card)
        self._fitting, self._charged = self._pack.fitting(card, suit), False

    def _played(self, seat: int, card: Card) -> None:
        hand, batch = self.hands[seat], self.batch_of[card]
        # Of the backs it may have been, take the oldest: the clues on the others then stay true.
        _, lacked, doubted, place = min(
            [
                (back.batch != batch, back.lacks >> card & 1, back.doubts >> card & 1, place)
                for place, back in enumerate(hand)
            ]
        )
        del hand[place]
        self.belied_lack[seat] |= bool(lacked)
        self.belied_doubt[seat] |= bool(doubted)
        answered = card.rank == self._pile[-1].rank and card.rank in self._rules.effects
        if not answered:
            passed_over = self._fitting & self._pack.sooner[card]
            for back in hand:
                back.doubts |= passed_over

    def _drew(self, event: events.Drew) -> None:
        charged, self._charged = self._charged, False
        drawn, self.stock = self.stock[: event.count], self.stock[event.count :]
        if event.seat == self._viewer:
            return
        hand = self.hands[event.seat]
        if charged:
            _lack(hand, self._pack.answers & self._pack.draw)
        hand += map(Back, drawn)
        if event.cause is Cause.TURN:
            _lack(hand[:-1] if drawn else hand, self._fitting)

    def _refilled(self, event: events.Refilled) -> None:
        cards, self._pile = self._pile[:-1], self._pile[-1:]
        self.stock = []
        if len(cards) < event.count:
            # A scenario began with discards that the history does not name.
            for card in cards:
                self.batch_of[card] = 0
            self.stock = [0] * event.count
            return
        for place, card in enumerate(cards):
            # A pile that is only turned over keeps its order: each card is a batch of its own.
            self._batches += place == 0 or not event.shuffled
            self.batch_of[card] = self._batches
            self.stock.append(self._batches)


def _lack(backs: list[Back], cards: CardSet) -> None:
    for back in backs:
        back.lacks |= cards


def _sizes_at_deal(view: SeatView) -> tuple[list[int], int]:
    """Counted backwards from now, because a scenario may deal any number of cards."""
    sizes, stock = list(view.hand_sizes), view.stock_size
    for event in view.history:
        if isinstance(event, events.Played):
            sizes[event.seat] += 1
        elif isinstance(event, events.Drew):
            sizes[event.seat] -= event.count
            stock += event.count
        elif isinstance(event, events.Refilled):
            stock -= event.count
    return sizes, stock
