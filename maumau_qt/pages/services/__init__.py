"""All that a page may use of the running program."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from maumau_qt.pages.services.games import Games
from maumau_qt.pages.services.people import People
from maumau_qt.pages.services.rule_choice import RuleChoice
from maumau_qt.pages.stack import PageStack
from maumau_qt.qt.language import Language
from maumau_qt.qt.settings import Settings
from maumau_qt.screen.screen import Screen
from maumau_qt.storage.autosave import Autosave

if TYPE_CHECKING:
    from maumau_qt.pages.services.hosting import Hosting


class Services(Protocol):
    data_dir: Path
    settings: Settings
    language: Language
    pages: PageStack  # the open dialogs, questions, messages and the file picker
    rules: RuleChoice  # of the next game
    people: People  # who play here
    games: Games  # the one on the table, and how another comes there
    screen: Screen  # hints and undo
    autosave: Autosave  # the way to the archive

    @property
    def hosting(self) -> "Hosting":
        """The lobby, and the guests."""
