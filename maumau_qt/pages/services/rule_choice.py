"""The rules of the next game."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from maumau_qt.engine.presets import RuleSet
from maumau_qt.engine.text import Text
from maumau_qt.qt.language import Language
from maumau_qt.qt.settings import Settings

if TYPE_CHECKING:
    from maumau_qt.storage.rule_library import RuleLibrary


class RuleChoice:
    def __init__(
        self, data_dir: Path, settings: Settings, language: Language, flagged: RuleSet | None
    ) -> None:
        """``flagged`` rules stand in for the player's choice, for this run only."""
        self._data_dir, self._settings, self._language = data_dir, settings, language
        self._flagged = flagged

    @cached_property
    def library(self) -> "RuleLibrary":
        from maumau_qt.storage.rule_library import RuleLibrary

        return RuleLibrary(self._data_dir)

    @property
    def chosen(self) -> RuleSet:
        return self._flagged or self.library.chosen()

    @property
    def single_round(self) -> bool:
        """Rules that a flag has named are played at their own length."""
        return self._settings.now.single_round and self._flagged is None

    @property
    def to_deal(self) -> RuleSet:
        """The chosen rules, at the chosen length."""
        chosen = self.chosen
        if not self.single_round:
            return chosen
        return chosen._replace(rules=replace(chosen.rules, game_end="rounds", round_limit=1))

    def choose(self, rule_set: RuleSet, edited_from: RuleSet | None = None) -> None:
        """Rules that were set up but never named are saved before others take their place."""
        library = self.library
        if not (edited_from or rule_set).same_but_for_players(library.chosen()):
            library.keep_chosen(self._language.wording(library.chosen().title), unless=rule_set)
        self._flagged = None
        library.choose(rule_set)

    def take_damage(self) -> Text | None:
        """Why the player's own rules could not be read, the first time that this is asked."""
        return None if self._flagged else self.library.take_damage()
