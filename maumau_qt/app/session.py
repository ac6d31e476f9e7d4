"""One run of the program: makes its services, and wires them to each other."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from maumau_qt.app.archive_care import ArchiveCare
from maumau_qt.engine.presets import RuleSet
from maumau_qt.pages.services.games import Games
from maumau_qt.pages.services.people import People
from maumau_qt.pages.services.rule_choice import RuleChoice
from maumau_qt.pages.stack import PageStack
from maumau_qt.qt.language import Language
from maumau_qt.qt.settings import Preferences, Settings
from maumau_qt.screen.screen import Screen
from maumau_qt.storage.autosave import Autosave
from maumau_qt.table.host import Host

if TYPE_CHECKING:
    from maumau_qt.pages.services.hosting import Hosting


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
        self.people = People(self, self)
        self.games = Games(self, self)
        self.care = ArchiveCare(self, self)
        self._hosting: Hosting | None = None
        self.games.started.connect(self._follow_game)
        settings.changed.connect(self._follow_skin)

    @property
    def hosting(self) -> "Hosting":
        """A game alone never loads it."""
        from maumau_qt.pages.services.hosting import Hosting

        self._hosting = self._hosting or Hosting(self, self)
        return self._hosting

    def close(self) -> None:
        if self._hosting:
            self._hosting.close()
        self.pages.close_all()
        self.screen.stop()
        self.care.close()

    def _follow_game(self, host: Host) -> None:
        if self._hosting or (self.games.record and self.games.record.has_guests):
            self.hosting.follow(host)

    def _cover_table(self) -> None:
        self.screen.cover(self.pages.covering)

    def _follow_skin(self, before: Preferences) -> None:
        if self.settings.now.skin != before.skin:
            self.pages.refresh()
