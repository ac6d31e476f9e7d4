"""Luck or skill? How the expert fares with the hands that were dealt, and with any hands."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import chain, islice
from math import hypot
from statistics import fmean
from typing import NamedTuple

from maumau_qt.analysis.review_trials import Work, played_out, standard_error
from maumau_qt.engine.chance import Chance
from maumau_qt.engine.deal import Deal
from maumau_qt.engine.game import LARGEST_NUMBER, Game
from maumau_qt.engine.scoring import Result
from maumau_qt.players.roster import Player
from maumau_qt.players.stakes import margin

TRIALS = 120

_FEWEST_TRIALS = 10
_CLEAR = 2.5  # standard errors


class Cards(Enum):
    POOR = auto()
    ORDINARY = auto()
    GOOD = auto()


class Average(NamedTuple):
    points: float
    wins: float  # the share of rounds


class Luck(NamedTuple):
    same_cards: Average
    any_cards: Average
    cards: Cards
    # The shares of the expert's trials with the same cards that went worse and better than yours.
    worse: float
    better: float
    trials: int  # of each kind


class LuckTrials:
    """The round played by the expert, in turns with the same hands and with any deal."""

    def __init__(self, start: Game, seat: int, players: Sequence[Player]) -> None:
        self._start, self._seat, self._players = start, seat, players
        self._same: list[Result] = []
        self._others: list[Result] = []

    def play(self) -> Work[None]:
        for trial in range(TRIALS):
            same = yield from self._trial(trial, _with_new_stock)
            other = yield from self._trial(trial, _dealt_anew)
            self._same.append(same)
            self._others.append(other)

    def luck(self, result: Result) -> Luck | None:
        """What the trials so far say of this result; nothing if they are too few."""
        same, others, view = self._same, self._others, self._start.view(self._seat)
        if len(same) < _FEWEST_TRIALS:
            return None
        actual = margin(view, result.points)
        margins, usual = ([margin(view, each.points) for each in kind] for kind in (same, others))
        lead = fmean(margins) - fmean(usual)
        clear = abs(lead) > _CLEAR * hypot(standard_error(margins), standard_error(usual))
        return Luck(
            _average(same, self._seat),
            _average(others, self._seat),
            Cards.ORDINARY if not clear else Cards.GOOD if lead > 0 else Cards.POOR,
            worse=fmean([each < actual for each in margins]),
            better=fmean([each > actual for each in margins]),
            trials=len(same),
        )

    def _trial(self, trial: int, vary: Callable[[Deal, Chance], Deal]) -> Work[Result]:
        start, chance = self._start, Chance(trial)
        deal = vary(start.deal, chance)
        earlier = start.results[: start.round_number - 1]
        game = Game.at(start.rules, chance.below(LARGEST_NUMBER), deal, earlier)
        return played_out(game, self._players, trial / TRIALS)


def _with_new_stock(deal: Deal, chance: Chance) -> Deal:
    return deal._replace(stock=chance.shuffled(deal.stock))


def _dealt_anew(deal: Deal, chance: Chance) -> Deal:
    piles = (*deal.hands, deal.discard, deal.stock)
    cards = iter(chance.shuffled(chain(*piles)))
    *hands, discard, stock = [tuple(islice(cards, len(pile))) for pile in piles]
    return Deal(tuple(hands), discard, stock, deal.starter)


def _average(results: list[Result], seat: int) -> Average:
    return Average(
        fmean([result.points[seat] for result in results]),
        fmean([seat in result.winners for result in results]),
    )
