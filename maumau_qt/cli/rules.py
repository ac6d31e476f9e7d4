"""``maumau rules``: the rule book, or every rule's value."""

import json
from argparse import Namespace
from shutil import get_terminal_size
from textwrap import fill

from maumau_qt.engine.presets import RuleSet
from maumau_qt.engine.rule_book import rule_book
from maumau_qt.storage.rule_file import resolve_rules
from maumau_qt.storage.rule_library import RuleLibrary
from maumau_qt.storage.text_file import as_folder


def run(args: Namespace) -> int:
    if args.rules is None:
        rule_set = RuleLibrary(as_folder(args.data_dir)).chosen()
    else:
        rule_set = resolve_rules(args.rules)
    if args.json:
        print(json.dumps(rule_set.rules.values))
    else:
        _print_book(rule_set, args.lang)
    return 0


def _print_book(rule_set: RuleSet, language: str | None) -> None:
    from maumau_qt.words.language import wording  # loads Qt

    say = wording(language, rule_set.usual_deck)
    width = max(20, min(80, get_terminal_size().columns))
    print(f"Mau-Mau: {say(rule_set.title)}")
    for heading, sentences in rule_book(rule_set.rules, say):
        text = " ".join(sentences)
        paragraph = fill(
            text, width, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
        )
        print(f"\n{heading}\n{paragraph}")
