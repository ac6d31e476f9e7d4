"""Finds the moves where the expert would have done better, from what the player could know."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from maumau_qt.analysis.review_trials import Work, played_out, standard_error
from maumau_qt.engine.chance import Chance
from maumau_qt.engine.game import Game
from maumau_qt.engine.moves import Move
from maumau_qt.engine.text import Text
from maumau_qt.players import expert
from maumau_qt.players.hints import reason_for
from maumau_qt.players.imagination import Imagination
from maumau_qt.players.roster import Player
from maumau_qt.players.stakes import Stakes, margin

# After so many trials the comparison is given up, unless the expert's move leads by so many
# standard errors.
_HURDLES = {30: 0.0, 60: 0.7, 120: 1.3, 200: 2.0, 300: 3.0}
# A lead that settles it. It is high because a review takes many looks at many moves.
_PROOF = 3.0


class Difference(NamedTuple):
    game: Game  # before the move
    played: Move
    better: Move


class Finding(NamedTuple):
    moves: int  # of the round, before this one
    played: Move
    better: Move
    reason: Text | None
    gain: float  # on the scale of ``Stakes.payoff``
    points: float  # the same, in points against the average of the others


def difference_at(game: Game, played: Move) -> Difference | None:
    """None if the expert makes this move too, or one that does the same."""
    view = game.view(game.round.turn)
    better = expert.choose(view)
    same = played.wish == better.wish if played.wish else played.card == better.card
    return None if same and played.call >= better.call else Difference(game, played, better)


def compared(difference: Difference, players: Sequence[Player]) -> Work[Finding | None]:
    """Play both moves out, again and again, each time with the same newly dealt hidden cards."""
    game, played, better = difference
    view = game.view(game.round.turn)
    imagination, stakes, chance = Imagination(view), Stakes(view), Chance(view.moves)
    gains: list[float] = []
    points: list[float] = []
    for trials, hurdle in _HURDLES.items():
        while len(gains) < trials:
            imagined = game._replace(round=imagination.round(chance))
            progress = len(gains) / max(_HURDLES)
            theirs = yield from played_out(imagined.play(better)[0], players, progress)
            ours = yield from played_out(imagined.play(played)[0], players, progress)
            gains.append(stakes.payoff(theirs.points) - stakes.payoff(ours.points))
            points.append(margin(view, theirs.points) - margin(view, ours.points))
            yield progress
        gain, error = fmean(gains), standard_error(gains)
        if gain > _PROOF * error:
            reason = reason_for(view, better, [played])
            return Finding(view.moves, played, better, reason, gain, fmean(points))
        if gain <= hurdle * error:
            break
    return None
