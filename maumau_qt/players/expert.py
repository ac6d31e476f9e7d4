"""The level *Expert*: a network, trained by play, scores each legal move."""

from functools import cache

from maumau_qt.engine.moves import Move
from maumau_qt.engine.view import SeatView
from maumau_qt.paths import RESOURCES
from maumau_qt.players import good
from maumau_qt.players.endgame import going_out_loses
from maumau_qt.players.features import Features, candidates
from maumau_qt.players.network import Network
from maumau_qt.players.turns import called

WEIGHTS = RESOURCES / "weights" / "expert.bin"

# Experts who know each other's cards can block each other for ever. After this many moves of a
# round they play as Good does, which gets on with it.
_PATIENCE = 150


@cache
def _network() -> Network:
    return Network(WEIGHTS.read_bytes())


def ranked(view: SeatView) -> list[Move]:
    """The moves worth telling apart, the best first."""
    moves = candidates(view)
    if len(moves) == 1:
        return moves
    if view.moves >= _PATIENCE:
        brisk = good.choose(view).with_call(False)
        return [brisk, *[move for move in moves if move != brisk]]
    features = Features(view)
    scores = _network().scores(features.of_position(), map(features.of_move, moves))
    order = sorted(moves, key=dict(zip(moves, scores, strict=True)).__getitem__, reverse=True)
    if going_out_loses(view):
        order.sort(key=lambda move: move.card is not None)
    return order


def choose(view: SeatView) -> Move:
    return called(view, ranked(view)[0])
