"""Finds house rules by the words in which a family would describe them."""

import re

from maumau_qt.engine.card_editing import ranks_in
from maumau_qt.engine.cards import Rank
from maumau_qt.engine.declaration import Kind
from maumau_qt.engine.effect_words import COMMONEST_FIRST, effect_label, effect_sentence
from maumau_qt.engine.effects import Effect
from maumau_qt.engine.rule_book import label_of, sentences_on
from maumau_qt.engine.rules import ALL_RULES, RULES, RankKey
from maumau_qt.pages.house_rules.draft import Draft
from maumau_qt.storage.spelling import folded

_ENDING = re.compile(r"(?<=\w{3})(ing|ed|en|es|e|s|t)$")  # of English and German words
_SHORTEST_CLUE = 3  # letters; "a", "on" and "zu" are within too many other words

_RANK_KEYS = {key.effect: key.value for key in RankKey}
# What is found as an effect, and set on the page of a card.
EFFECTS = {_RANK_KEYS.get(effect, f"does_{effect}"): effect for effect in COMMONEST_FIRST}
_KEYS = list(dict.fromkeys(k for k in (*ALL_RULES, *EFFECTS) if k not in ("draw_count", "cards")))


def matching_keys(draft: Draft, query: str) -> list[str]:
    """The rules and effects that mention every word; failing that, those that come nearest."""
    wanted = _words(query)
    known = {key: _vocabulary(draft, key) for key in _KEYS}
    exact = [key for key in _KEYS if all(word in known[key] for word in wanted)]
    return exact or _nearest(draft, wanted, known)


def named_ranks(draft: Draft, query: str) -> list[Rank]:
    wanted = set(_words(query))
    return [rank for rank in ranks_in(draft.rules) if wanted & set(_words(_names(draft, rank)))]


def _words(said: str) -> list[str]:
    return [folded(word).strip(".,;:!?") for word in said.split()]


def _nearest(draft: Draft, wanted: list[str], known: dict[str, str]) -> list[str]:
    """A word counts the more, the fewer rules it points to."""
    scores = dict.fromkeys(known, 0.0)
    for word in wanted:
        keys = _pointed_to(draft, word, known)
        for key in keys:
            scores[key] += 1 / len(keys)
    best = max(scores.values())
    near = (key for key in known if scores[key] > best / 2)
    return sorted(near, key=lambda key: -scores[key])


def _pointed_to(draft: Draft, word: str, known: dict[str, str]) -> list[str]:
    stem, number = _ENDING.sub("", word), _as_number(draft, word)
    return [
        key
        for key in known
        if (len(stem) >= _SHORTEST_CLUE and stem in known[key])
        or (key in RULES and RULES[key].kind is Kind.NUMBER and number in RULES[key].values)
    ]


def _as_number(draft: Draft, word: str) -> int | None:
    """The low ranks are named like the numbers, in every language so far."""
    digits = next((str(rank) for rank in Rank if folded(draft.say.label(rank)) == word), word)
    return int(digits) if digits.isdecimal() else None


def _vocabulary(draft: Draft, key: str) -> str:
    """All that is said of a rule, be it in its sentences of the rule book."""
    texts, plain = [], [key]
    if rule := ALL_RULES.get(key):
        texts += [label_of(key, draft.rules), rule.label, rule.explanation, *rule.options.values()]
        texts += rule.keywords + sentences_on(key, draft.rules)
        plain += [each.source for each in rule.keywords]  # "skip" is said in any language
    if effect := EFFECTS.get(key):
        texts += [effect_label(effect)] if rule else [effect_label(effect), effect_sentence(effect)]
        plain += [_names(draft, rank) for rank in _ranks_for(draft, effect)]
    return " ".join(map(folded, " ".join([*plain, *map(draft.say, texts)]).split()))


def _names(draft: Draft, rank: Rank) -> str:
    return f"{rank} {draft.say.label(rank)} {draft.say.format_field(rank, 'plural')}"


def _ranks_for(draft: Draft, effect: Effect) -> list[Rank]:
    """The ranks that have this effect, or else, for a common one, those that could get it."""
    having = [card.rank for card in draft.rules.cards_with(effect)]
    return having or list(draft.rules.plain_ranks if effect in _RANK_KEYS else ())
