"""The level *Good*: rules of thumb about its own hand and the others' sizes, and no memory."""

from maumau_qt.engine.cards import Card
from maumau_qt.engine.moves import Move
from maumau_qt.engine.rules import Effect
from maumau_qt.engine.view import SeatView
from maumau_qt.players.cardsets import pack_of
from maumau_qt.players.turns import called, next_to_move, rivals_of

# What each thing is worth to it, where shedding the points of a classic jack is about 1.
_CAN_FOLLOW = 0.4
_CARD_TO_FOLLOW = 0.1
_SUIT_HELD = -0.45
_WILD_SPENT = {1: 0.35, 2: 0.1}  # by the smallest hand among the others
_WILD_SPENT_EARLY = -0.55
_LAST_WILD_SPENT = -0.5  # when it could have been the last card
_DEFENCE_SPENT = -0.3
_LEADER_STOPPED = 0.25
_SKIP = 0.1
_MOVING_AGAIN = 0.4


def choose(view: SeatView) -> Move:
    def liking(move: Move) -> float:
        card = move.card
        return _hand_left(view, move, card) + _effect(view, move, card) if card else -float("inf")

    return called(view, max(view.legal, key=liking))


def _hand_left(view: SeatView, move: Move, card: Card) -> float:
    """Few suits are good, and the demanded one should be among them."""
    wild, worth = view.rules.wild_rank, pack_of(view.rules).worth
    rest = [each for each in view.hand if each != card and each.rank != wild]
    following = [each for each in rest if each.suit == (move.wish or card.suit)]
    return (
        _CAN_FOLLOW * bool(following)
        + _CARD_TO_FOLLOW * sum(1 + 2 * worth[each] for each in following)
        + _SUIT_HELD * len({each.suit for each in rest})
    )


def _effect(view: SeatView, move: Move, card: Card) -> float:
    sizes = [view.hand_sizes[seat] for seat in rivals_of(view)]
    effect, shed = view.rules.effects.get(card.rank), pack_of(view.rules).worth[card]
    if effect is Effect.WILD:
        spent = _WILD_SPENT.get(min(sizes), _WILD_SPENT_EARLY)
        return spent + _LAST_WILD_SPENT * (len(view.hand) == 2)
    if effect is Effect.DRAW:
        return shed + _DEFENCE_SPENT + _LEADER_STOPPED * (sizes[0] <= 2)
    if next_to_move(view, move) == view.seat:
        return shed + _MOVING_AGAIN
    return shed + _SKIP * (effect is Effect.SKIP)
