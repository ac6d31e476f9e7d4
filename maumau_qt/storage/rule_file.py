"""Rule files: TOML with one rule a line, read as forgivingly as is safe."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from maumau_qt.engine.conflicts import conflicts
from maumau_qt.engine.declaration import Group, Kind, Rule
from maumau_qt.engine.presets import PRESETS, RuleSet
from maumau_qt.engine.rules import RULES, Rules
from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.engine.wording import Wording
from maumau_qt.storage import spelling
from maumau_qt.storage.spelling import QUOTES
from maumau_qt.storage.text_file import (
    MEGABYTE,
    excerpt,
    file_error,
    one_line,
    read_text,
    write_text,
)

VERSION = 1

_KEYS = ("preset", "name", "version", *RULES)
_ENTRY = re.compile(r"([^=:#]+)[=:](.*)")
_QUOTED = re.compile(rf"[{QUOTES}](.*?)[{QUOTES}]\s*+[,;]?\s*+(?:#.*)?")
_LONGEST_VALUE = 5000


def resolve_rules(preset_or_path: str) -> RuleSet:
    """The rules that ``--rules`` names. Raises ``FileError``."""
    presets = spelling.preset_spellings()
    if preset := presets.get(spelling.folded(preset_or_path)):
        return RuleSet.of_preset(preset)
    path = Path(preset_or_path)
    if re.fullmatch(r"[\w -]{0,60}", preset_or_path) and not path.is_file():
        problem = Text(
            "files", "There is no such preset or file. Nearest match: {nearest}. Presets: {all}."
        )
        nearest = spelling.nearest_match(preset_or_path, presets)
        raise file_error(
            preset_or_path, problem.fill(nearest=nearest, all=spelling.as_typed(PRESETS))
        )
    return read_rules(path)


def read_rules(path: Path) -> RuleSet:
    """Raises ``FileError``."""
    text = read_text(path, MEGABYTE)
    try:
        rule_set = rule_set_of(_entries(text))
        check_playable(rule_set.rules)
    except RefusalError as refusal:
        raise file_error(path, refusal.reason) from None
    return rule_set


def write_rules(path: Path, rule_set: RuleSet, say: Wording) -> None:
    """Write every rule, each under a comment that explains it. Raises ``FileError``."""
    import tomlkit  # reading, which every start may do, gets by without it

    file = tomlkit.document()
    heading = Text("files", "House rules for Mau-Mau. You may change the values in any editor.")
    file.add(tomlkit.comment(say(heading)))
    file.add("version", VERSION)
    if rule_set.name:
        file.add("name", one_line(rule_set.name))
    file.add("preset", rule_set.preset)
    for group in Group:
        file.add(tomlkit.nl()).add(tomlkit.comment(f"--- {say(group.value)} ---"))
        for key, rule in RULES.items():
            if rule.group is group:
                file.add(tomlkit.nl())
                for line in _comments(rule, say):
                    file.add(tomlkit.comment(line))
                file.add(key, getattr(rule_set.rules, key))
    write_text(path, file.as_string())


def rule_set_of(entries: Iterable[tuple[str, object]]) -> RuleSet:
    """The rules that keys and values describe, conflicts and all. Raises ``RefusalError``."""
    entries = list(entries)
    spelling.check_version(entries, VERSION)
    typed = spelling.read_keys(entries, _KEYS)
    preset = spelling.read_preset(typed.get("preset", "classic"))
    values = {key: spelling.read_value(key, value) for key, value in typed.items() if key in RULES}
    rules = replace(PRESETS[preset].rules, **values)  # type: ignore[arg-type]
    return RuleSet(rules, preset, one_line(str(typed.get("name") or "")))


def check_playable(rules: Rules) -> None:
    for conflict in conflicts(rules):
        reason = Text("files", "{keys} do not go together. {reason}")
        raise RefusalError(reason.fill(keys=conflict.keys, reason=conflict.reason))


def _entries(text: str) -> Iterator[tuple[str, str]]:
    """Line by line, because a TOML parser refuses the whole file for one missing quote."""
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    for number, line in lines:
        if not line or line.startswith(("#", "```")):  # the fence of a text copied from a chat
            continue
        entry = _ENTRY.fullmatch(line)
        if entry is None or line.startswith(("[", "{")):
            reason = Text(
                "files", "Line {line}, “{text}”, is no rule. Write one a line, as in hand_size = 5."
            )
            raise RefusalError(reason.fill(line=number, text=excerpt(line)))
        key, value = entry[1].strip().strip(QUOTES), entry[2].strip()
        if (fence := value[:3]) in ('"""', "'''"):
            while fence not in value[3:] and len(value) <= _LONGEST_VALUE:
                value += "\n" + next(lines, (0, fence))[1]
        if len(value) > _LONGEST_VALUE:
            reason = Text("files", "The value of {key} is far too long.")
            raise RefusalError(reason.fill(key=excerpt(key)))
        yield key, _unquoted(value)


def _unquoted(value: str) -> str:
    if value.startswith(('"', "'")):
        try:
            return str(tomllib.loads(f"value = {value}")["value"])
        except (tomllib.TOMLDecodeError, RecursionError):
            pass
    if quoted := _QUOTED.fullmatch(value):
        return quoted[1]
    return value.partition("#")[0].strip().rstrip(",;").strip(QUOTES)


def _comments(rule: Rule, say: Wording) -> Iterator[str]:
    yield f"{say(rule.label)}: {say(rule.explanation)}"
    if rule.kind is Kind.NUMBER:
        yield f"{rule.values[0]} … {rule.values[-1]}"
    elif rule.kind is Kind.CHOICE:
        yield ", ".join(f"{value} ({say(label)})" for value, label in rule.options.items())
    else:
        yield spelling.as_typed(rule.values)
