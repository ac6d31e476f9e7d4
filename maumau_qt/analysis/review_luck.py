"""Luck or skill? How the expert fares with the hands that were dealt, and with any hands."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import chain, islice
from math import hypot
from statistics import fmean
from typing import NamedTuple

from maumau_qt.analysis.review_trials import Work, part_of, played_out, standard_error
from maumau_qt.engine.chance import Chance
from maumau_qt.engine.deal import Deal
from maumau_qt.engine.game import LARGEST_NUMBER, Game
from maumau_qt.engine.scoring import Result
from maumau_qt.players.roster import Player
from maumau_qt.players.stakes import margin

TRIALS = 120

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


def luck_of(start: Game, result: Result, seat: int, players: Sequence[Player]) -> Work[Luck]:
    same = yield from part_of(_trials(start, players, _with_new_stock), 0, 0.5)
    others = yield from part_of(_trials(start, players, _dealt_anew), 0.5, 0.5)
    view = start.view(seat)
    actual = margin(view, result.points)
    margins, usual = ([margin(view, each.points) for each in trials] for trials in (same, others))
    lead = fmean(margins) - fmean(usual)
    clear = abs(lead) > _CLEAR * hypot(standard_error(margins), standard_error(usual))
    return Luck(
        _average(same, seat),
        _average(others, seat),
        Cards.ORDINARY if not clear else Cards.GOOD if lead > 0 else Cards.POOR,
        worse=fmean([each < actual for each in margins]),
        better=fmean([each > actual for each in margins]),
    )


def _trials(
    start: Game, players: Sequence[Player], vary: Callable[[Deal, Chance], Deal]
) -> Work[list[Result]]:
    results = []
    for trial in range(TRIALS):
        chance = Chance(trial)
        deal = vary(start.deal, chance)
        game = Game.at(start.rules, chance.below(LARGEST_NUMBER), deal, start.results)
        results.append((yield from played_out(game, players, trial / TRIALS)))
    return results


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
