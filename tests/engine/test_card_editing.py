from dataclasses import replace
from random import Random

import pytest

from maumau_qt.engine import card_editing as editing
from maumau_qt.engine.cards import JOKER, Rank
from maumau_qt.engine.conflicts import conflicts
from maumau_qt.engine.effects import PLAIN, parse_effects
from maumau_qt.engine.presets import PRESETS
from maumau_qt.engine.rules import Rules

SOME_EFFECTS = ("plain", "draw 2", "draw 7", "skip", "wild", "again, reverse", "demand", "next 1")


@pytest.mark.parametrize("preset", ["classic", "pesten", "makao", "hundred_one"])
def test_an_edit_changes_the_cards_that_it_names_and_no_others(preset):
    dice, rules = Random(1), PRESETS[preset].rules
    names = [*editing.ranks_in(rules) * 4, *(c for c in rules.distinct_cards if c != JOKER)]
    for _ in range(60):
        name, does = dice.choice(names), parse_effects(dice.choice(SOME_EFFECTS))
        before, rules = rules, editing.with_effects(rules, name, does)
        assert editing.effects_of(rules, name) == does
        others = [card for card in rules.distinct_cards if card not in editing.cards_of(name)]
        assert list(map(rules.effects_of, others)) == list(map(before.effects_of, others))
        assert not conflicts(rules)


def test_a_rank_key_is_used_where_it_can_say_the_same():
    rules = editing.with_effects(Rules(), Rank.TEN, parse_effects("draw 3"))
    assert rules == Rules(cards={"10": "draw 3"})
    assert editing.with_effects(rules, Rank.SEVEN, PLAIN) == Rules(draw_rank="10", draw_count=3)


def test_four_cards_that_do_the_same_become_their_rank():
    rules = Rules()
    for card in editing.cards_of(Rank.NINE):
        rules = editing.with_effects(rules, card, parse_effects("reverse"))
    assert rules == replace(Rules(), reverse_rank="9")
