"""When not to go out. The network cannot tell: in training it never tries keeping its last card."""

from maumau_qt.engine.legal import ends_round
from maumau_qt.engine.view import SeatView
from maumau_qt.players.belief import Belief
from maumau_qt.players.cardsets import pack_of
from maumau_qt.players.turns import rivals_of

# What a rival holds is taken to lie between these multiples of what is expected.
_AT_LEAST, _AT_MOST = 0.6, 1.5
# A lead of more average cards than this will not be made up in one round.
_WITHIN_REACH = 10


def going_out_loses(view: SeatView) -> bool:
    """Whether the last card would probably end the game with a rival ahead, but within reach."""
    rules, totals = view.rules, view.totals
    if len(view.hand) != 1 or rules.scoring != "penalty" or rules.game_end != "points":
        return False
    (card,) = view.hand
    # Where the round is played on, who stays in takes all its points.
    if rules.plays_on or not (any(move.card for move in view.legal) and ends_round(view, card)):
        return False
    if rules.effects_of(card).makes_draw:
        return False  # the penalty may change the order
    factor = 2 if rules.finish_doubles(card) else 1
    guesses = Belief(view).hands
    rivals = [
        (totals[seat], factor * guesses[seat].total(rules.points)) for seat in rivals_of(view)
    ]
    ends = any(total + _AT_LEAST * held >= rules.point_limit for total, held in rivals)
    best = min(total + _AT_MOST * held for total, held in rivals)
    behind = totals[view.seat] + rules.finish_bonus(card) - best
    return ends and 0 < behind <= _WITHIN_REACH * pack_of(rules).mean_points
