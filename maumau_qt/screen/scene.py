"""The table as the viewer sees it right now, which may be a few beats behind the game."""

from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from maumau_qt.engine import events
from maumau_qt.engine.cards import Card, Suit
from maumau_qt.engine.events import Event
from maumau_qt.engine.round import Phase
from maumau_qt.engine.rules import Rules
from maumau_qt.engine.scoring import Result
from maumau_qt.engine.view import SeatView
from maumau_qt.table.seating import place_of

STOCK = "stock"

_serials = count()


class Lying(NamedTuple):
    """A card in a hand or on the discard pile."""

    key: str
    card: Card | None  # None while it is face down
    origin: str = ""  # the stock or a seat's place, if it is to be seen coming from there

    @classmethod
    def of(cls, card: Card | None, origin: str = "") -> "Lying":
        return cls(f"back{next(_serials)}" if card is None else str(card), card, origin)


@dataclass(eq=False, repr=False)
class Scene:
    """Beats change it step by step, and the table's lists are made from it."""

    rules: Rules = field(default_factory=Rules)
    viewer: int = 0
    round_number: int = 0
    totals: tuple[int, ...] = (0, 0, 0)
    hands: list[list[Lying]] = field(default_factory=lambda: [[], [], []])
    discard: list[Lying] = field(default_factory=list)
    stock: int = 0
    turn: int | None = None
    suit: Suit | None = None
    wished: bool = False  # a wild lies on top, so the top card does not show the suit
    owed: int = 0
    direction: int = 1
    out: tuple[int, ...] = ()
    result: Result | None = None
    log: list[Event] = field(default_factory=list)
    # What is worth a glance for a while
    skipped: int | None = None
    wishing: events.Wished | None = None
    calls: dict[int, bool] = field(default_factory=dict)  # by seat: whether it was the last call
    fresh: set[Card] = field(default_factory=set)

    @classmethod
    def before_deal(cls, view: SeatView) -> "Scene":
        hands: list[list[Lying]] = [[] for _ in view.hand_sizes]
        return cls(
            view.rules, view.seat, view.round_number, view.totals, hands, [], view.rules.deck
        )

    @classmethod
    def of(cls, view: SeatView) -> "Scene":
        scene = cls.before_deal(view)
        scene.hands = [[Lying.of(None) for _ in range(size)] for size in view.hand_sizes]
        scene.hands[view.seat] = [Lying.of(card) for card in view.hand]
        scene.discard = [Lying.of(card) for card in view.discard]
        for event in view.history:
            scene.note(event)
        if view.phase is Phase.DRAWN and view.turn == view.seat:
            scene.fresh = {view.hand[-1]}
        scene.settle(view)
        return scene

    def settle(self, view: SeatView) -> None:
        """Catch up on all that moves no card."""
        self.stock, self.suit, self.owed = view.stock_size, view.suit, view.owed
        self.wished = view.top.rank == view.rules.wild_rank and bool(view.suit) and not view.result
        self.turn = None if view.result else view.turn
        self.totals, self.result, self.wishing = view.totals, view.result, None
        for seat, cards in enumerate(view.open_hands or ()):
            held = zip(self.hands[seat], cards, strict=True)
            self.hands[seat] = [lying._replace(card=card) for lying, card in held]

    def note(self, event: Event) -> None:
        """Log an event, and follow it in everything but the cards."""
        self.log.append(event)
        match event:
            case events.Played(seat) | events.Drew(seat):
                self.skipped = None
                self.calls.pop(seat, None)
            case events.Called(seat, last):
                self.calls[seat] = last
            case events.Charged(owed=owed):
                self.owed = owed
            case events.Skipped(seat):
                self.skipped = seat
            case events.Reversed(direction):
                self.direction = direction
            case events.WentOut(seat):
                self.out += (seat,)

    def draw(self, seat: int, card: Card | None) -> None:
        self.stock -= 1
        self.hands[seat].append(Lying.of(card, STOCK))

    def turn_up(self, card: Card) -> None:
        self.stock -= 1
        self.discard.append(Lying.of(card, STOCK))

    def lay_down(self, seat: int, card: Card) -> None:
        hand = self.hands[seat]
        # Which of the backs goes must not depend on where the card really was.
        del hand[[each.card for each in hand].index(card) if seat == self.viewer else -1]
        self.discard.append(Lying.of(card, self.place(seat)))
        self.wished = False

    def refill(self) -> None:
        self.stock += len(self.discard) - 1
        del self.discard[:-1]

    def place(self, seat: int) -> str:
        return place_of(self.rules, self.viewer, seat)
