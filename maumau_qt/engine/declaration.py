"""What the declaration of a house rule consists of."""

from collections.abc import Callable, Mapping
from dataclasses import field
from enum import Enum
from typing import TYPE_CHECKING, Any, NamedTuple

from maumau_qt.engine.cards import RANKS
from maumau_qt.engine.text import Text

if TYPE_CHECKING:
    from maumau_qt.engine.rules import Rules

Value = bool | int | str

NO_RANK = "none"


class Group(Enum):
    DEAL = Text("rules", "Players and deal")
    DRAW_CARD = Text("rules", "Making others draw")
    WILD = Text("rules", "Naming a suit")
    SPECIAL = Text("rules", "Other special cards")
    TURN = Text("rules", "Playing and drawing")
    FINISH = Text("rules", "Calling and going out")
    SCORE = Text("rules", "Scoring")


class Kind(Enum):
    SWITCH = "switch"
    NUMBER = "number"
    CHOICE = "choice"
    RANK = "rank"


class Moot(NamedTuple):
    """When a rule is without effect, and why."""

    when: Callable[["Rules"], bool]
    reason: Text


class Rule(NamedTuple):
    kind: Kind
    classic: Value
    values: tuple[Value, ...]
    group: Group
    label: Text
    explanation: Text
    options: Mapping[Any, Text]
    moots: tuple[Moot, ...]

    def allows(self, value: object) -> bool:
        # To Python, True equals 1.
        return type(value) is type(self.classic) and value in self.values

    def why_moot(self, rules: "Rules") -> Text | None:
        return next((moot.reason for moot in self.moots if moot.when(rules)), None)


def switch(classic: bool, group: Group, label: Text, explanation: Text, *moots: Moot) -> Any:
    return _field(Rule(Kind.SWITCH, classic, (False, True), group, label, explanation, {}, moots))


def number(
    classic: int, span: tuple[int, int], group: Group, label: Text, explanation: Text, *moots: Moot
) -> Any:
    values = tuple(range(span[0], span[1] + 1))
    return _field(Rule(Kind.NUMBER, classic, values, group, label, explanation, {}, moots))


def choice(
    options: Mapping[Any, Text], group: Group, label: Text, explanation: Text, *moots: Moot
) -> Any:
    """The first option is the classic one."""
    values = tuple(options)
    return _field(Rule(Kind.CHOICE, values[0], values, group, label, explanation, options, moots))


def rank(classic: str, group: Group, label: Text, explanation: Text) -> Any:
    values = (NO_RANK, *map(str, RANKS))
    return _field(Rule(Kind.RANK, classic, values, group, label, explanation, {}, ()))


def _field(rule: Rule) -> Any:
    return field(default=rule.classic, metadata={"rule": rule})
