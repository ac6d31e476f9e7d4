"""Which version of a file some rules need, so that older releases open all that they can play."""

from maumau_qt.engine.declaration import Value
from maumau_qt.engine.presets import RuleSet
from maumau_qt.engine.rules import ALL_RULES, Rules

NEWEST = 2

_KEYS_OF_2 = (
    *("packs", "jokers", "cards", "card_points", "finish_points", "draw_answer", "several"),
    *("draw_limit", "again_cover", "finish_penalty", "last_call_penalty", "play_on", "limit_reset"),
)
_VALUES_OF_2 = {"players": (5, 6), "first_card": ("dealer",), "empty_stock": ("stays_empty",)}
_PRESETS_OF_1 = ("classic", "family", "pub", "tschau_sepp", "prsi", "neunerln", "crazy_eights")


def version_for(rules: Rules) -> int:
    new_key = any(getattr(rules, key) != ALL_RULES[key].classic for key in _KEYS_OF_2)
    new_value = any(getattr(rules, key) in values for key, values in _VALUES_OF_2.items())
    return 2 if new_key or new_value else 1


def version_for_rule_file(rule_set: RuleSet) -> int:
    """There the preset is more than a label: a reader has to know it."""
    return version_for(rule_set.rules) if rule_set.preset in _PRESETS_OF_1 else 2


def stored_values(rules: Rules, version: int = 1) -> dict[str, Value | dict[str, Value]]:
    """The value of every rule that this version knows, or the later one that the rules need."""
    if max(version, version_for(rules)) > 1:
        return rules.values
    return {key: value for key, value in rules.values.items() if key not in _KEYS_OF_2}
