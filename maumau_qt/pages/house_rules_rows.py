"""A rule as a row, made from its declaration, and the rows of the forecast."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from maumau_qt.engine.cards import Rank, ranks_of_deck
from maumau_qt.engine.declaration import NO_RANK, Group, Kind
from maumau_qt.engine.rule_book import label_of, sentences_on
from maumau_qt.engine.rules import RULES
from maumau_qt.engine.rules.points import card_values_in_words
from maumau_qt.engine.text import Text
from maumau_qt.pages import rows
from maumau_qt.pages.house_rules_draft import Draft
from maumau_qt.pages.rows import Row, Tone, Words


def rule_row(draft: Draft, key: str) -> Row:
    rule, value, change = RULES[key], getattr(draft.rules, key), partial(draft.change, key)
    label = draft.say(label_of(key, draft.rules))
    note, tone = _note(draft, key)
    more: dict[str, Any] = {"detail": rule.explanation, "note": note, "tone": tone}
    if key in draft.changed_keys:
        more["reset"] = partial(draft.reset, key)
    if rule.kind is Kind.SWITCH:
        return rows.toggle(key, label, value, change, **more)
    if rule.kind is Kind.NUMBER:
        span = int(rule.values[0]), int(rule.values[-1])
        stride = 1 if value <= 20 or span[1] < 100 else 5 if value <= 100 else 10
        return rows.number(key, label, value, span, change, stride=stride, **more)
    options = _ranks(draft, value) if rule.kind is Kind.RANK else rule.options
    return rows.choice(key, label, options, value, change, **more)


def length_rows(draft: Draft) -> Iterator[Row]:
    if draft.conflicts:
        return
    label = Text("house rules", "A game lasts")
    single = Text("house rules", "Under New game you have chosen to play single rounds.")
    yield rows.figure(label, _length(draft), key="length", note=single if draft.cut_short else "")


def advice_rows(draft: Draft) -> Iterator[Row]:
    """What plays badly, and then the remedy."""
    if draft.forecast is None:
        return
    for place, warning in enumerate(draft.forecast.warnings):
        yield rows.paragraph(warning, key=f"warning{place}", tone=Tone.WARNING)
    if limit := draft.forecast.better_limit:
        yield rows.command(
            "better_limit",
            Text("house rules", "Play to %n point(s)", None, limit),
            partial(draft.change, "point_limit", limit),
            detail=Text("house rules", "With this limit a game lasts about ten rounds."),
        )


def rule_rows(draft: Draft, keys: list[str]) -> Iterator[Row]:
    """Advice stands under the rule that was changed last, where the player is looking."""
    last = draft.last_changed
    warned = draft.forecast is not None and draft.forecast.warnings
    # A mere proposal for the limit has nothing to do with most rules.
    beneath = last if last in keys and (warned or RULES[last].group is Group.SCORE) else None
    for key in keys:
        yield rule_row(draft, key)
        if key == beneath:
            yield from advice_rows(draft)
    if beneath is None:
        yield from advice_rows(draft)


def _length(draft: Draft) -> Words:
    if draft.rules.game_end == "rounds":
        rounds = draft.rules.round_limit
        return Text("house rules", "%n round(s)", None, rounds)
    if draft.forecast is None:
        return "…"
    rounds = draft.forecast.rounds
    return Text("house rules", "about %n round(s)", None, rounds)


def _note(draft: Draft, key: str) -> tuple[Words, Tone]:
    if reasons := [each.reason for each in draft.conflicts if key in each.keys]:
        return draft.say(reasons[0]), Tone.ERROR
    if reason := RULES[key].why_moot(draft.rules):
        return Text("house rules", "No effect. {reason}").fill(reason=reason), Tone.QUIET
    if key == "card_values":  # the name of a scale tells nobody what is in it
        return draft.say(card_values_in_words(draft.rules)), Tone.PLAIN
    if key == "mau_call":  # nor do these options tell which of them is the usual "Mau"
        return " ".join(map(draft.say, sentences_on(key, draft.rules))), Tone.PLAIN
    return "", Tone.PLAIN


def _ranks(draft: Draft, chosen: str) -> dict[Any, Words]:
    offered = [r for r in Rank if r in ranks_of_deck(draft.rules.deck) or r == chosen]
    names = {str(rank): draft.say.label(rank) for rank in offered}
    return {NO_RANK: Text("house rules", "None"), **names}
