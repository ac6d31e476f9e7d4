"""Describes a position and each move in it as numbers for the expert's network.

The numbers speak of what cards do, never of their names, so one network serves all house rules.
``training/simulator/features.c`` computes the same, and the weights depend on their order.
"""

from collections import Counter

from maumau_qt.engine.cards import SUITS, Card, Suit
from maumau_qt.engine.moves import Move
from maumau_qt.engine.round import Phase
from maumau_qt.engine.rules import Effect, Rules
from maumau_qt.engine.view import SeatView
from maumau_qt.players.belief import Belief
from maumau_qt.players.cardsets import OF_RANK, OF_SUIT, CardSet, pack_of, set_of
from maumau_qt.players.stakes import Stakes
from maumau_qt.players.turns import next_to_move, rivals_of

POSITION_SIZE = 126
MOVE_SIZE = 93

_MOST_RIVALS = 3


def candidates(view: SeatView) -> list[Move]:
    """The legal moves in a fixed order, with only one of several wild cards: they do the same."""
    wilds = [move.card for move in view.legal if move.card and move.wish]
    moves = [move for move in view.legal if not move.wish or move.card == min(wilds)]
    return sorted(moves, key=lambda move: -1 if move.card is None else move.card)


class Features:
    def __init__(self, view: SeatView) -> None:
        self._view, self._pack = view, pack_of(view.rules)
        self._belief = Belief(view)
        self._rivals = rivals_of(view)
        self._hand = set_of(view.hand)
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
            len(self._rivals) == 3,
            *rule_features(view.rules),
        ]

    def of_move(self, move: Move) -> list[float]:
        view, pack, card = self._view, self._pack, move.card
        bit = 0 if card is None else 1 << card
        top, suit = (card, move.wish or card.suit) if card else (view.top, view.suit)
        rest, fitting = self._hand & ~bit, pack.fitting(top, suit)
        plain = [each for each in view.hand if (rest & pack.plain) >> each & 1]
        return [
            card is None,
            *[bool(bit & cards) for cards in pack.having.values()],
            pack.worth[card] if card else 0,
            not rest,
            suit != view.suit,
            *self._rest(rest, plain, top, fitting),
            *self._suits(rest, plain, top, suit),
            *self._replies(plain, suit, fitting),
            *self._next_move(move, bit, fitting),
        ]

    # The position

    def _own_hand(self) -> list[float]:
        hand, pack = self._view.hand, self._pack
        held = {effect: (self._hand & cards).bit_count() for effect, cards in pack.having.items()}
        main, minor = list(held.values())[:3], list(held.values())[3:]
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
        for seat in self._rivals:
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
        return numbers + [0] * 18 * (_MOST_RIVALS - len(self._rivals))

    def _table(self) -> list[float]:
        view, pack, coming = self._view, self._pack, self._belief.next_card
        return [
            min(view.stock_size / 10, 2),
            *[view.stock_size <= most for most in (0, 2, 5)],
            min(len(view.discard) / 10, 2),
            view.stock_size + len(view.discard) <= 3,
            *[coming.count(cards) for cards in (pack.wild, pack.draw, pack.skip)],
            coming.total(pack.worth),
            coming.count(pack.fitting(view.top, view.suit)),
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
            rest.bit_count() == 1 and not plain,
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
        held: dict[Suit, list[int]] = {suit: [] for suit in SUITS}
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
        for seat in self._rivals:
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
        return numbers + [0] * 7 * (_MOST_RIVALS - len(self._rivals))

    def _next_move(self, move: Move, bit: CardSet, fitting: CardSet) -> list[float]:
        view, pack = self._view, self._pack
        seat = next_to_move(view, move)
        if seat == view.seat:
            return [1, 0, 0]
        if bit & pack.draw:
            fitting &= pack.answers
        elif bit & pack.skip and view.rules.skip_counter:
            fitting = pack.skip
        guess = self._belief.hands[seat]
        plays = guess.any_of(fitting)
        return [0, plays, plays * (guess.size == 1)]


def rule_features(rules: Rules) -> list[float]:
    """All 0 under the classic rules."""
    effects = rules.effects.values()
    return [
        (rules.deck - 32) / 20,
        *[effect not in effects for effect in (Effect.DRAW, Effect.SKIP, Effect.WILD)],
        *[effect in effects for effect in (Effect.REVERSE, Effect.AGAIN, Effect.ANYTIME)],
        (rules.draw_count - 2) / 2,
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
