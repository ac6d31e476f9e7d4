from dataclasses import replace

import pytest

from maumau_qt.engine.conflicts import conflicts
from maumau_qt.engine.presets import PRESETS, RuleSet
from maumau_qt.engine.rules import RULES
from maumau_qt.engine.wording import Wording


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_can_be_played(preset):
    rules = PRESETS[preset].rules
    assert not conflicts(rules)
    assert [key for key, rule in RULES.items() if not rule.allows(getattr(rules, key))] == []


@pytest.mark.parametrize(
    ("changes", "title"),
    [
        ({"players": 2}, "Family"),
        ({"game_end": "rounds", "round_limit": 1}, "Family"),
        ({"game_end": "rounds", "round_limit": 2}, "Family, changed"),
        ({"hand_size": 6}, "Family, changed"),
    ],
)
def test_the_title_tells_of_real_changes_only(changes, title):
    rule_set = RuleSet(replace(PRESETS["family"].rules, **changes), "family")
    assert Wording()(rule_set.title) == title
    assert rule_set._replace(name="Oma").title == "Oma"
