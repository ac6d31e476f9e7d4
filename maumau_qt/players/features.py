"""Describes a position and each move in it as numbers for the expert's network.

The numbers speak of what cards do, never of their names, so one network serves all house rules.
``training/simulator/features.c`` computes the same, and the weights depend on their order.
"""

from collections import Counter
from functools import lru_cache
from statistics import mode

from maumau_qt.engine.cards import SUITS, Card, Suit
from maumau_qt.engine.effects import Effect
from maumau_qt.engine.round import Phase
from maumau_qt.engine.rules import Rules
from maumau_qt.engine.view import SeatView
from maumau_qt.players.belief import Belief
from maumau_qt.players.cardsets import OF_RANK, OF_SUIT, CardSet, count_in, pack_of, set_of
from maumau_qt.players.leads import Lead
from maumau_qt.players.plays import Play
from maumau_qt.players.stakes import Stakes
from maumau_qt.players.turns import next_to_move, rivals_of

POSITION_SIZE = 126
MOVE_SIZE = 93
EFFECTS = (Effect.DRAW, Effect.SKIP, Effect.WILD, Effect.REVERSE, Effect.AGAIN, Effect.ANYTIME)

_MOST_RIVALS = 3


class Features:
    def __init__(self, view: SeatView) -> None:
        self._view, self._pack = view, pack_of(view.rules)
        self._belief = Belief(view)
        self._rivals = self._shown = rivals_of(view)
        if len(self._rivals) > _MOST_RIVALS:
            # There is room for both neighbours, and for whichever other holds the fewest cards.
            first, *between, last = self._rivals
            self._shown = [first, min(between, key=view.hand_sizes.__getitem__), last]
        self._neighbours = [self._belief.hands[self._rivals[end]] for end in (0, -1)]
        self._neighbours_suits = {
            suit: [
                number
                for guess in self._neighbours
                for number in (
                    min(guess.count(cards & self._pack.plain) / 2, 3),
                    guess.count(cards & self._pack.draw),
                )
            ]
            for suit, cards in OF_SUIT.items()
        }

    def of_position(self) -> list[float]:
        view = self._view
        return [
            *self._own_hand(),
            *self._seats(),
            *self._table(),
            len(self._rivals) == 1,
            len(self._shown) == _MOST_RIVALS,
            *rule_features(view.rules),
        ]

    def of_play(self, play: Play) -> list[float]:
        view, pack, card = self._view, self._pack, play.last
        rest, lead = play.rest(view), play.lead(view)
        held, fitting = set_of(rest), pack.fitting(lead)
        plain = [each for each in rest if pack.plain >> each & 1]
        return [
            card is None,
            *[pack.having[effect] >> card & 1 if card else 0 for effect in EFFECTS],
            pack.worth[card] if card and play.cards else 0,
            not rest,
            lead.suit != view.suit,
            len(rest) == 1 and not plain,
            *self._rest(held, plain, lead.follow, fitting),
            *self._suits(held, plain, lead.follow, lead.suit),
            *self._replies(plain, lead.suit, fitting),
            *self._next_move(card, lead),
        ]

    # The position

    def _own_hand(self) -> list[float]:
        hand, pack = self._view.hand, self._pack
        held = [count_in(hand, pack.having[effect]) for effect in EFFECTS]
        main, minor = held[:3], held[3:]
        return [
            *[len(hand) == size for size in range(1, 7)],
            min(len(hand) / 8, 2),
            *[count >= least for count in main for least in (1, 2, 3)],
            *[count / 2 for count in minor],
            min(sum([pack.worth[card] for card in hand]) / 3, 3),
        ]

    def _seats(self) -> list[float]:
        view, pack, memory = self._view, self._pack, self._belief.memory
        stakes, points = Stakes(view), view.rules.points
        held = [guess.total(points) for guess in self._belief.hands]
        held[view.seat] = sum([points[card] for card in view.hand])

        def standing(seat: int) -> list[float]:
            payoffs = [stakes.if_out(seat, held, doubled) for doubled in (False, True)]
            return [stakes.nearness(seat), *map(_bounded, payoffs)]

        numbers = [stakes.chance, 1 / stakes.horizon, *standing(view.seat)]
        for seat in self._shown:
            guess = self._belief.hands[seat]
            numbers += [
                *[guess.size == size for size in range(1, 6)],
                min(guess.size / 8, 2),
                min(guess.total(pack.worth) / 3, 3),
                guess.any_of(pack.wild),
                guess.count(pack.wild) / 2,
                guess.any_of(pack.draw),
                guess.count(pack.draw) / 2,
                guess.any_of(pack.skip),
                memory.belied_lack[seat],
                memory.belied_doubt[seat],
                _bounded(stakes.lead_over(seat)),
                *standing(seat),
            ]
        return numbers + [0] * 18 * (_MOST_RIVALS - len(self._shown))

    def _table(self) -> list[float]:
        view, pack, coming = self._view, self._pack, self._belief.next_card
        return [
            min(view.stock_size / 10, 2),
            *[view.stock_size <= most for most in (0, 2, 5)],
            min(len(view.discard) / 10, 2),
            view.stock_size + len(view.discard) <= 3,
            *[coming.count(cards) for cards in (pack.wild, pack.draw, pack.skip)],
            coming.total(pack.worth),
            coming.count(pack.fitting(Lead.of(view))),
            *[view.phase is phase for phase in (Phase.DEBT, Phase.SKIP, Phase.DRAWN)],
            min(view.owed / 4, 3),
            view.empty_draws / 2,
            min(view.moves / 100, 2),
        ]

    # A move, by what it leaves behind

    def _rest(self, rest: CardSet, plain: list[Card], top: Card, fitting: CardSet) -> list[float]:
        pack = self._pack
        suits, ranks = Counter([c.suit for c in plain]), Counter([c.rank for c in plain])
        loners = sum([suits[card.suit] == ranks[card.rank] == 1 for card in plain])
        following = [pack.worth[card] for card in plain if fitting >> card & 1]
        return [
            bool(rest) and not plain,
            bool(rest) and not rest & ~pack.banned_last,
            loners / 2,
            len(suits) / 4,
            min((len(plain) - len(ranks)) / 2, 3),
            max([pack.worth[card] for card in plain], default=0),
            min(len(following) / 3, 3),
            bool(rest & fitting),
            max(following, default=0),
            ranks[top.rank] / 2,
        ]

    def _suits(
        self, rest: CardSet, plain: list[Card], top: Card, demanded: Suit | None
    ) -> list[float]:
        """Suit by suit: the demanded one first, then the longest and dearest in the hand."""
        pack, points = self._pack, self._view.rules.points
        held: dict[Suit | None, list[int]] = {suit: [] for suit in SUITS}
        for card in plain:
            held[card.suit].append(points[card])
        bridges = OF_RANK[top.rank] & pack.plain
        numbers: list[float] = []
        for suit in sorted(SUITS, key=lambda s: (s != demanded, -len(held[s]), -sum(held[s]))):
            own, bridge = rest & OF_SUIT[suit], bridges & OF_SUIT[suit]
            numbers += [
                min(len(held[suit]) / 3, 2),
                bool(held[suit]),
                pack.points_count * sum(held[suit]) / (3 * pack.mean_points),
                bool(own & pack.draw),
                bool(own & pack.skip),
                bool(own & bridge),
                *self._neighbours_suits[suit],
                *[guess.chance_of(bridge) for guess in self._neighbours],
            ]
        return numbers

    def _replies(self, plain: list[Card], suit: Suit | None, fitting: CardSet) -> list[float]:
        pack, followed = self._pack, 0
        for card in plain:
            followed |= OF_SUIT[card.suit] | OF_RANK[card.rank]
        numbers: list[float] = []
        for seat in self._shown:
            guess = self._belief.hands[seat]
            numbers += [
                guess.any_of(fitting & pack.plain),
                guess.any_of(fitting),
                guess.count(fitting & pack.draw),
                guess.count(fitting & pack.skip),
                min(guess.total(pack.worth, fitting & pack.plain), 3),
                guess.count(followed & pack.plain) / guess.size,
                suit is not None and self._belief.memory.wishes[seat] == suit,
            ]
        return numbers + [0] * 7 * (_MOST_RIVALS - len(self._shown))

    def _next_move(self, card: Card | None, lead: Lead) -> list[float]:
        view, pack = self._view, self._pack
        seat, fitting = next_to_move(view, card), pack.fitting(lead)
        if seat == view.seat:
            return [1, 0, 0]
        if card and pack.draw >> card & 1:
            fitting = pack.answering(card, lead)
        elif card and pack.skip >> card & 1 and view.rules.skip_counter:
            fitting = pack.skip
        guess = self._belief.hands[seat]
        plays = guess.any_of(fitting)
        return [0, plays, plays * (guess.size == 1)]


@lru_cache(maxsize=8)
def rule_features(rules: Rules) -> list[float]:
    """All 0 under the classic rules."""
    having = pack_of(rules).having
    debts = [rules.effects_of(card).draw for card in rules.cards_with(Effect.DRAW)]
    return [
        (rules.deck - 32) / 20,
        *[not having[effect] for effect in (Effect.DRAW, Effect.SKIP, Effect.WILD)],
        *[bool(having[effect]) for effect in (Effect.REVERSE, Effect.AGAIN, Effect.ANYTIME)],
        (min(mode(debts or [rules.draw_count]), 5) - 2) / 2,
        rules.draw_stacking == "off",
        rules.draw_stacking == "double",
        rules.wild_answers_draw,
        rules.after_penalty == "may_play",
        rules.skip_counter,
        rules.wild_on_wild,
        rules.wild_must_match,
        rules.must_play,
        rules.after_draw != "turn_ends",
        rules.after_draw == "any_card",
        rules.draw_until_playable,
        rules.empty_stock == "end_round",
        rules.finish_ban in ("wild", "special"),
        rules.finish_ban in ("again", "special"),
        rules.finish_ban == "special",
        rules.last_draw == "ignored",
        not rules.wild_finish_doubles,
        *[rules.scoring == kind for kind in ("collect", "wins", "places")],
    ]


def _bounded(number: float) -> float:
    return max(-3, min(3, number))
