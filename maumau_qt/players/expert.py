"""The level *Expert*: a network, trained by play, scores each legal move."""

from functools import cache
from pathlib import Path

from maumau_qt.engine.moves import Move
from maumau_qt.engine.view import SeatView
from maumau_qt.paths import RESOURCES
from maumau_qt.players import good
from maumau_qt.players.endgame import going_out_loses
from maumau_qt.players.features import Features
from maumau_qt.players.more_features import MoreFeatures, are_extended
from maumau_qt.players.network import Network
from maumau_qt.players.plays import Play, candidates
from maumau_qt.players.turns import called

WEIGHTS = RESOURCES / "weights" / "expert.bin"
EXTENDED_WEIGHTS = RESOURCES / "weights" / "expert-extended.bin"

# Experts who know each other's cards can block each other for ever. After this many moves of a
# round, by the number of players, they play as Good does, which gets on with it.
_PATIENCE = {2: 150, 3: 150, 4: 150, 5: 200, 6: 250}


@cache
def _network(weights: Path) -> Network:
    return Network(weights.read_bytes())


def ranked(view: SeatView) -> list[Move]:
    """The moves worth telling apart, the best first."""
    plays = candidates(view)
    if len(plays) == 1:
        return [plays[0].move]
    if view.moves >= _PATIENCE[view.rules.players]:
        order = [good.choose(view).with_call(False), *[play.move for play in plays]]
    else:
        scored = sorted(zip(_scores(view, plays), plays, strict=True), key=lambda each: -each[0])
        order = [play.move for _, play in scored]
        if going_out_loses(view):
            order.sort(key=lambda move: move.card is not None)
    return list(dict.fromkeys(order))


def choose(view: SeatView) -> Move:
    return called(view, ranked(view)[0])


def regret(view: SeatView, move: Move) -> float:
    """By how much the network scores the move below its best; 0 for one that it never weighs."""
    plays = candidates(view)
    scores = dict(zip([play.move for play in plays], _scores(view, plays), strict=True))
    best = max(scores.values())
    return best - scores.get(move.with_call(False), best)


def _scores(view: SeatView, plays: list[Play]) -> list[float]:
    extended = are_extended(view.rules)
    features = MoreFeatures(view) if extended else Features(view)
    network = _network(EXTENDED_WEIGHTS if extended else WEIGHTS)
    return network.scores(features.of_position(), map(features.of_play, plays))
