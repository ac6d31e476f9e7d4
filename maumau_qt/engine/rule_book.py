"""The rules in force as a short text to play from, put together from the declarations."""

from typing import NamedTuple

from maumau_qt.engine.declaration import Group
from maumau_qt.engine.rules import RULES, Effect, Rules
from maumau_qt.engine.text import Text
from maumau_qt.engine.wording import Wording

# What holds under any rules.
_OPENINGS = {
    Group.DEAL: Text("rules", "The aim is to be the first to get rid of your cards."),
    Group.TURN: Text(
        "rules", "On your turn, play one card of the same suit or rank as the top discard."
    ),
    Group.FINISH: Text("rules", "The first to play their last card wins the round."),
}


class Chapter(NamedTuple):
    heading: str
    sentences: list[str]


def rule_book(rules: Rules, say: Wording) -> list[Chapter]:
    chapters = []
    for group in Group:
        sentences = [_OPENINGS[group]] if group in _OPENINGS else []
        for key, rule in RULES.items():
            if rule.group is group:
                sentences += sentences_on(key, rules)
        if sentences:
            chapters.append(Chapter(say(group.value), [_capitalised(say(s)) for s in sentences]))
    return chapters


def sentences_on(key: str, rules: Rules) -> list[Text]:
    """What the book says of one rule."""
    values = rules.values
    ranks = {effect.value: rules.rank_of(effect) for effect in Effect}
    return [text.fill(**values | ranks) for text in RULES[key].sentences(rules, values[key])]


def _capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
