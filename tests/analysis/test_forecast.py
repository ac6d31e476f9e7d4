from dataclasses import replace
from statistics import fmean
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from maumau_qt.analysis.forecast import Trial
from maumau_qt.engine.game import Game
from maumau_qt.engine.presets import PRESETS
from maumau_qt.engine.rules import Rules
from maumau_qt.players.reference import greedy
from tests.rounds import any_card_rule_sets, played_out


def trial_of(rules):
    trial = Trial(rules)
    while not trial.done:
        trial.play_a_move()
    return trial


def rounds_of_a_game(rules, number):
    *_, game = played_out(Game.new(rules, number), greedy)
    while not game.over:
        *_, game = played_out(game.next_round(), greedy)
    return game.round_number


def test_the_forecast_is_near_the_length_of_real_games():
    real = fmean(rounds_of_a_game(Rules(), number) for number in range(1000, 1025))
    assert trial_of(Rules()).forecast(Rules()).rounds == pytest.approx(real, rel=0.2)


@pytest.mark.parametrize("preset", PRESETS)
def test_no_preset_gets_a_warning_or_another_limit(preset):
    rules = PRESETS[preset].rules
    assert trial_of(rules).forecast(rules)[1:] == (None, (), ())


@pytest.mark.parametrize(
    ("rules", "rounds"),
    [
        (Rules(card_values="count"), 65),
        (Rules(scoring="wins", wild_finish_doubles=False), 700),
        (Rules(scoring="wins"), 550),  # three rounds in ten end on a jack, and count as two wins
    ],
)
def test_a_long_game_gets_a_warning_and_a_limit_that_mends_it(rules, rounds):
    trial = trial_of(rules)
    long = trial.forecast(rules)
    assert long.rounds == pytest.approx(rounds, rel=0.1) and long.warnings
    mended = replace(rules, point_limit=long.better_limit)
    assert trial.holds_for(mended)
    assert trial.forecast(mended) == (pytest.approx(10, abs=3), None, (), ())


def test_a_stock_that_ends_most_rounds_gets_a_warning():
    rules = Rules(empty_stock="end_round", players=4)
    [warning] = trial_of(rules).forecast(rules).warnings
    assert "stock runs out" in warning.source


@settings(max_examples=10)
@given(any_card_rule_sets())
def test_any_rules_get_a_forecast(rules):
    with patch("maumau_qt.analysis.forecast._TRIAL_ROUNDS", 3):
        assert trial_of(rules).forecast(rules).rounds >= 1


def test_a_round_that_the_turned_up_card_ends_is_counted():
    cards = dict.fromkeys(("7", "8", "9", "10", "J", "Q", "K", "A"), "others 5")
    rules = Rules(players=4, first_card="dealer", empty_stock="end_round", cards=cards)
    assert "stock runs out" in trial_of(rules).forecast(rules).warnings[0].source
