"""Writes docs/house-rules.md from the declarations of the rules. A test keeps it current."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from maumau_qt.engine.cards import Rank
from maumau_qt.engine.declaration import Group, Kind, Moot, Rule
from maumau_qt.engine.presets import PRESETS
from maumau_qt.engine.rule_book import rule_book
from maumau_qt.engine.rules import RULES, Rules
from maumau_qt.engine.values import card_value
from maumau_qt.engine.wording import Wording
from maumau_qt.storage.spelling import as_typed

PAGE = Path(__file__).parent.parent / "docs" / "house-rules.md"

say = Wording()

INTRODUCTION = """\
<!-- Written by tools/house_rules_page.py. Change the declarations and run it again. -->

# House rules

Under **Tools > House rules**, pick a preset and change what your family does differently. A
running game keeps its rules. F1 shows them as a short text, and so does `maumau rules`. To type
rules or pass them on, see [rule files](rule-files.md).
"""

ALWAYS = """\
## Under any rules

- No rank can have two effects, a special rank must be in the deck, and the deal must leave a stock.
- Whoever has to draw more cards than there are takes what is left, and owes nothing more.
- A round is scored as it stands, never doubled, when all players in a row have tried to draw and
  got nothing, or after 1,000 moves.
- Equal best totals share the win.

## The forecast

The dialog lets `greedy` players try the rules for 200 rounds, or for 12,000 moves if that comes
first, and draws whole games from those results. It proposes a point limit for about ten rounds when
a game would last under 4 or over 20. It warns when a game to a point limit would last over 30
rounds, when most rounds end with nobody going out, or when a round averages over 150 moves.
"""


def page() -> str:
    parts = [INTRODUCTION, *classic_game(), *presets(), *rules(), *card_values(), ALWAYS]
    return "\n".join(parts)


def classic_game() -> Iterator[str]:
    yield "## The classic game\n"
    for heading, sentences in rule_book(Rules(), say):
        yield f"**{heading}.** {' '.join(sentences)}\n"


def presets() -> Iterator[str]:
    yield "## Presets\n\nFamilies and regions differ; each preset is one common form.\n"
    rows = [
        (f"{say(each.label)} (`{key}`)", say(each.summary), differences(each.rules))
        for key, each in PRESETS.items()
    ]
    yield table(("Preset", "In short", "Unlike the classic game"), rows)


def differences(rules: Rules) -> str:
    changed = [key for key, rule in RULES.items() if getattr(rules, key) != rule.classic]
    return ", ".join(f"`{key} = {as_typed([getattr(rules, key)])}`" for key in changed)


def rules() -> Iterator[str]:
    yield "## The rules\n\nThe classic value is bold. A rank is 2 to 10, `J`, `Q`, `K` or `A`.\n"
    for group in Group:
        yield f"### {say(group.value)}\n"
        rows = [
            (f"{say(rule.label)} (`{key}`)", say(rule.explanation), values(rule), moots(rule))
            for key, rule in RULES.items()
            if rule.group is group
        ]
        yield table(("Rule", "Meaning", "Values", "Without effect if"), rows)


def values(rule: Rule) -> str:
    def written(value: object) -> str:
        code = f"`{as_typed([value])}`"
        return f"**{code}**" if value == rule.classic else code

    match rule.kind:
        case Kind.NUMBER:
            return f"{written(rule.classic)}; {rule.values[0]} to {rule.values[-1]}"
        case Kind.RANK:
            return f"{written(rule.classic)}; a rank or `none`"
        case Kind.SWITCH:
            return ", ".join(map(written, rule.values))
    return "<br>".join(f"{written(value)} {say(label)}" for value, label in rule.options.items())


def moots(rule: Rule) -> str:
    reasons = (say(part.reason) for part in rule.parts if isinstance(part, Moot))
    return "<br>".join(dict.fromkeys(reasons))


def card_values() -> Iterator[str]:
    yield "## Card values\n\nThe last column replaces the value of whichever rank is wild.\n"
    rows = [
        (
            f"`{scale}`",
            *(card_value(str(scale), rank, wild=False) for rank in Rank),
            card_value(str(scale), Rank.JACK, wild=True),
        )
        for scale in RULES["card_values"].values
    ]
    yield table(("Scale", *Rank, "Wild"), rows)


def table(head: tuple[str, ...], rows: Iterable[Iterable[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
