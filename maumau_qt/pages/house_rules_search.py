"""Finds house rules by the words in which a family would describe them."""

import re

from maumau_qt.engine.cards import Rank, ranks_of_deck
from maumau_qt.engine.declaration import NO_RANK, Kind
from maumau_qt.engine.rule_book import label_of, sentences_on
from maumau_qt.engine.rules import RULES
from maumau_qt.pages.house_rules_draft import Draft
from maumau_qt.storage.spelling import folded

_ENDING = re.compile(r"(?<=\w{3})(ing|ed|en|es|e|s|t)$")  # of English and German words
_SHORTEST_CLUE = 3  # letters; "a", "on" and "zu" are within too many other words


def matching_keys(draft: Draft, query: str) -> list[str]:
    """The rules that mention every word; failing that, those that come nearest."""
    wanted = [folded(word).strip(".,;:!?") for word in query.split()]
    known = {key: _vocabulary(draft, key) for key in RULES}
    exact = [key for key in RULES if all(word in known[key] for word in wanted)]
    return exact or _nearest(draft, wanted, known)


def _nearest(draft: Draft, wanted: list[str], known: dict[str, str]) -> list[str]:
    """A word counts the more, the fewer rules it points to."""
    scores = dict.fromkeys(RULES, 0.0)
    for word in wanted:
        keys = _pointed_to(draft, word, known)
        for key in keys:
            scores[key] += 1 / len(keys)
    best = max(scores.values())
    near = (key for key in RULES if scores[key] > best / 2)
    return sorted(near, key=lambda key: -scores[key])


def _pointed_to(draft: Draft, word: str, known: dict[str, str]) -> list[str]:
    stem, number = _ENDING.sub("", word), _as_number(draft, word)
    return [
        key
        for key, rule in RULES.items()
        if (len(stem) >= _SHORTEST_CLUE and stem in known[key])
        or (rule.kind is Kind.NUMBER and number in rule.values)
    ]


def _as_number(draft: Draft, word: str) -> int | None:
    """The low ranks are named like the numbers, in every language so far."""
    digits = next((str(rank) for rank in Rank if folded(draft.say.label(rank)) == word), word)
    return int(digits) if digits.isdecimal() else None


def _vocabulary(draft: Draft, key: str) -> str:
    """All that is said of a rule, be it in its sentences of the rule book."""
    rule, say = RULES[key], draft.say
    texts = [label_of(key, draft.rules), rule.label, rule.explanation, *rule.options.values()]
    texts += rule.keywords + sentences_on(key, draft.rules)
    english = (each.source for each in rule.keywords)  # "skip" is said in any language
    ranks = (f"{rank} {say.format_field(rank, 'plural')}" for rank in _ranks_for(draft, key))
    return " ".join(map(folded, " ".join([key, *map(say, texts), *english, *ranks]).split()))


def _ranks_for(draft: Draft, key: str) -> list[Rank]:
    """The rank that has this effect, or else those that could be given it."""
    if RULES[key].kind is not Kind.RANK:
        return []
    rules = draft.rules
    if (chosen := getattr(rules, key)) != NO_RANK:
        return [rank for rank in Rank if rank == chosen]
    return [rank for rank in ranks_of_deck(rules.deck) if rank not in rules.effects]
