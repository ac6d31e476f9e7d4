"""One run of the program: makes its services, and wires them to each other."""

from pathlib import Path

from PySide6.QtCore import QObject

from maumau_qt.app.archive_care import ArchiveCare
from maumau_qt.engine.presets import RuleSet
from maumau_qt.pages.services.games import Games
from maumau_qt.pages.services.rule_choice import RuleChoice
from maumau_qt.pages.stack import PageStack
from maumau_qt.qt.language import Language
from maumau_qt.qt.settings import Preferences, Settings
from maumau_qt.screen.screen import Screen
from maumau_qt.storage.autosave import Autosave


class Session(QObject):
    """Pages know it as ``Services``."""

    def __init__(self, data_dir: Path, settings: Settings, rules: RuleSet | None = None) -> None:
        """``rules`` stand in for the player's choice, for this run only."""
        super().__init__()
        self.data_dir = data_dir
        self.settings = settings
        self.language = Language(settings, self)
        self.pages = PageStack(self.language, self)
        self.rules = RuleChoice(data_dir, settings, self.language, rules)
        self.screen = Screen(settings, self)
        self.pages.turned.connect(self._cover_table)
        self.autosave = Autosave(data_dir, self.pages.tell)
        self.games = Games(self, self)
        self.care = ArchiveCare(self, self)
        settings.changed.connect(self._follow_skin)

    def close(self) -> None:
        self.pages.close_all()
        self.screen.stop()
        self.care.close()

    def _cover_table(self) -> None:
        self.screen.cover(self.pages.depth > 0)

    def _follow_skin(self, before: Preferences) -> None:
        if self.settings.now.skin != before.skin:
            self.pages.refresh()
