"""What the points of a round mean for the game, by a rough model of the rounds still to come."""

from collections.abc import Sequence
from math import exp, sqrt

from maumau_qt.engine.rules import Rules
from maumau_qt.engine.view import SeatView
from maumau_qt.players.cardsets import pack_of

# A good player expects to gain this many swings on the others in each round.
_EDGE = 0.15
_STEEPNESS = 1.4
# Points count a little for themselves, so that a game that is won or lost is still played well.
_PRIDE = 0.1


def pace_and_swing(rules: Rules) -> tuple[float, float]:
    """About how much a round adds to the highest total, and how much it varies for one seat."""
    others, card = rules.players - 1, pack_of(rules).mean_points
    return {
        # Where the round is played on, only the last player scores.
        "penalty": (3.3 * card / (others if rules.play_on else 1), 3.5 * card),
        "collect": (4 * card * others / rules.players, 2.2 * card * others),
        "wins": (1.3 / rules.players, 0.6),
        "places": (0.55 * others, 0.4 * others),
    }[rules.scoring]


def resets(rules: Rules) -> bool:
    """Whether a total that hits the limit becomes 0."""
    return rules.limit_reset and rules.scoring == "penalty" and rules.game_end == "points"


class Stakes:
    def __init__(self, view: SeatView) -> None:
        self._view, self._rules = view, view.rules
        self._pace, self._swing = pace_and_swing(view.rules)
        self._sign = -1 if view.rules.lowest_wins else 1
        self.horizon = sqrt(self._rounds_left(max(view.totals), view.round_number - 1))
        self.chance = self._chance(view.totals, view.round_number - 1)

    def lead_over(self, seat: int) -> float:
        totals = self._view.totals
        return self._sign * (totals[self._view.seat] - totals[seat]) / self._swing / self.horizon

    def nearness(self, seat: int) -> float:
        """From 0 to 1: how soon this seat's total ends the game."""
        return 0.5 / self._rounds_left(self._view.totals[seat], self._view.round_number - 1)

    def payoff(self, points: Sequence[float]) -> float:
        """How good a round with these points is. The scale suits short and long games alike."""
        view = self._view
        totals = [total + more for total, more in zip(view.totals, points, strict=True)]
        if resets(self._rules):
            totals = [0 if total == self._rules.point_limit else total for total in totals]
        gain = self._chance(totals, view.round_number) - self.chance
        return 2 * self.horizon * gain + _PRIDE * margin(view, points) / self._swing

    def if_out(self, winner: int, held: Sequence[float], doubled: bool) -> float:
        """The payoff if this seat goes out next, and the others hold these points."""
        seats, out = range(len(held)), self._view.out
        points: list[float]
        if self._rules.scoring == "places":
            behind = (len(out) + len(held)) / 2
            points = [out.index(seat) if seat in out else behind for seat in seats]
            points[winner] = len(out)
            return self.payoff(points)
        factor: float = 2 if doubled and self._rules.wild_finish_doubles else 1
        if self._rules.plays_on:
            factor /= len(held) - len(out) - 1
        if self._rules.scoring == "penalty":
            return self.payoff([0 if seat == winner else factor * held[seat] for seat in seats])
        prize = 1 if self._rules.scoring == "wins" else sum(held) - held[winner]
        return self.payoff([factor * prize if seat == winner else 0 for seat in seats])

    def _rounds_left(self, highest: float, played: int) -> float:
        rules = self._rules
        if rules.game_end == "rounds":
            return max(0, rules.round_limit - played)
        if highest >= rules.point_limit:
            return 0
        return min(50, (rules.point_limit - highest) / self._pace + 0.5)

    def _chance(self, totals: Sequence[float], played: int) -> float:
        """The viewer's chance of winning the game."""
        left, seat = self._rounds_left(max(totals), played), self._view.seat
        scores = [self._sign * total / self._swing for total in totals]
        scores[seat] += _EDGE * left
        best = max(scores)
        if not left:
            return (scores[seat] == best) / scores.count(best)
        odds = [exp(_STEEPNESS * (score - best) / sqrt(left)) for score in scores]
        return odds[seat] / sum(odds)


def margin(view: SeatView, points: Sequence[float]) -> float:
    """By how many points a round left the viewer better off than the others are on average."""
    own = points[view.seat]
    ahead = own - (sum(points) - own) / (len(points) - 1)
    return -ahead if view.rules.lowest_wins else ahead
