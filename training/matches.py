"""Which games the learner plays: under which rules, and against whom."""

from dataclasses import replace

from maumau_qt.engine.cards import ranks_of_deck
from maumau_qt.engine.chance import Chance
from maumau_qt.engine.conflicts import largest_hand
from maumau_qt.engine.declaration import NO_RANK
from maumau_qt.engine.presets import PRESETS
from maumau_qt.engine.rules import RULES, Effect, Rules
from maumau_qt.storage.rule_versions import version_for
from training.binding import KNOWN_RULES, Match

# A rule that the simulator lacks keeps its classic value.
_VARIED = {
    key: [value for value in rule.values if version_for(Rules(**{key: value})) == 1]  # type: ignore[arg-type]
    for key, rule in RULES.items()
    if key in KNOWN_RULES
}
KNOWN_PRESETS = {key: each.rules for key, each in PRESETS.items() if version_for(each.rules) == 1}
_MATCHES_A_TABLE = 16
_KINDS_OF_RULES = ("classic",) * 6 + ("preset",) * 2 + ("family", "random")
_MIXED_COMPANY = ("learner",) * 6 + ("greedy",) * 2 + ("random", "classic")


def random_rules(chance: Chance) -> Rules:
    """Every value of every rule is as likely as any other; one effect in four has no rank."""
    values = {key: chance.choice(values) for key, values in _VARIED.items()}
    ranks = chance.shuffled(ranks_of_deck(int(values["deck"])))
    for effect, rank in zip(Effect, ranks, strict=False):
        values[effect.value] = str(rank) if chance.below(4) else NO_RANK
    rules = Rules(**values)  # type: ignore[arg-type]
    return replace(rules, hand_size=min(rules.hand_size, largest_hand(rules)))


def schedule(tables: int, seed: int) -> list[list[Match]]:
    chance = Chance(seed)
    kinds = [_KINDS_OF_RULES[table % len(_KINDS_OF_RULES)] for table in range(tables)]
    return [[_match(kind, chance) for _ in range(_MATCHES_A_TABLE)] for kind in kinds]


def _match(kind: str, chance: Chance) -> Match:
    rules = _rules(kind, chance)
    company = ("greedy",) if chance.below(3) else _MIXED_COMPANY
    players = ["learner", *[chance.choice(company) for _ in range(rules.players - 1)]]
    return Match(rules, chance.below(1 << 62), chance.shuffled(players))


def _rules(kind: str, chance: Chance) -> Rules:
    if kind == "classic":
        return Rules()
    if kind == "random":
        return random_rules(chance)
    preset = chance.choice(list(KNOWN_PRESETS.values()))
    if kind == "preset":
        return preset
    # As a family would have it: a preset with a few changes.
    other = random_rules(chance)
    free = [key for key in _VARIED if key not in (*Effect, "deck", "hand_size")]
    changes = {key: getattr(other, key) for key in chance.shuffled(free)[:5]}
    return replace(replace(preset, **changes), players=other.players)
