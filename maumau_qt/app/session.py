"""One run of the program: what pages and models share, and how games come to the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from os import urandom
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from maumau_qt.engine.presets import RuleSet
from maumau_qt.engine.text import Text
from maumau_qt.engine.wording import Wording
from maumau_qt.options import SKINS
from maumau_qt.pages.page import Question, cancel_button, message
from maumau_qt.pages.rows import Button, Do, Words
from maumau_qt.pages.stack import PageStack
from maumau_qt.qt.settings import Preferences, Settings
from maumau_qt.screen.host import Host
from maumau_qt.storage.autosave import Autosave
from maumau_qt.table.record import Purpose, Record
from maumau_qt.table.seating import default_seats
from maumau_qt.table.table import Table
from maumau_qt.words.language import system_language, wording

if TYPE_CHECKING:
    from maumau_qt.storage.rule_library import RuleLibrary

# Six digits are easy to pass on; any larger number can be asked for.
_NUMBERS = 999_999


class FileRequest(NamedTuple):
    title: Text
    kind: Text  # what the picker calls such files
    suffixes: tuple[str, ...]  # without the dot; saving adds the first
    then: Callable[[Path], object]  # not called if the player cancels; may raise a RefusalError
    save_as: str = ""  # the name to propose; empty to open a file


class Session(QObject):
    reworded = Signal()  # the language or the deck has changed
    fileWanted = Signal(object)

    def __init__(self, data_dir: Path, settings: Settings, rules: RuleSet | None = None) -> None:
        """``rules`` stand in for the player's choice, for this run only."""
        super().__init__()
        self.data_dir = data_dir
        self.settings = settings
        self._rules_for_this_run = rules
        self.pages = PageStack(self)
        self.host = Host(settings, self)
        self.language = ""
        self.wording = Wording()
        self._reword()
        self.autosave = Autosave(data_dir, self.tell)
        settings.changed.connect(self._follow_settings)
        self.pages.turned.connect(self._pause_for_pages)
        self.host.demoOver.connect(lambda: self.start(self.new_record(None, Purpose.DEMO)))

    # The rules of the next game

    @cached_property
    def rule_library(self) -> "RuleLibrary":
        from maumau_qt.storage.rule_library import RuleLibrary

        return RuleLibrary(self.data_dir)

    @property
    def chosen_rules(self) -> RuleSet:
        return self._rules_for_this_run or self.rule_library.chosen()

    @property
    def single_round(self) -> bool:
        """Rules that a flag has named are played at their own length."""
        return self.settings.now.single_round and self._rules_for_this_run is None

    def choose_rules(self, rule_set: RuleSet, edited_from: RuleSet | None = None) -> None:
        """Rules that were set up but never named are saved before others take their place."""
        library = self.rule_library
        if not (edited_from or rule_set).same_but_for_players(library.chosen()):
            library.keep_chosen(self.wording(library.chosen().title), unless=rule_set)
        self._rules_for_this_run = None
        library.choose(rule_set)

    # Games

    @property
    def table(self) -> Table | None:
        """None only while the PV skin shows its empty table."""
        return self.host.table

    @property
    def rules_in_force(self) -> RuleSet:
        return self.table.record.rule_set if self.table else self.chosen_rules

    @property
    def in_progress(self) -> bool:
        """Whether a new game would displace one that the player has begun."""
        table = self.table
        if table is None or table.game.over:
            return False
        return table.can_undo or table.can_redo

    def new_game(self, number: int | None = None, purpose: Purpose = Purpose.PLAYED) -> None:
        """Deal at once, with the chosen rules, the settings' seats and length. Closes all pages."""
        self.pages.close_all()
        self.start(self.new_record(number, purpose))

    def start(self, record: Record, deal: bool = True) -> None:
        """Bring a game to the table. One that stands at a round's start is dealt visibly."""
        table = Table(record)
        table.listeners.append(self.autosave.keep)
        self.host.seat(table, deal)
        self._reword()
        self._pause_for_pages()
        self.autosave.keep(record)

    def go_to_game(self, record: Record) -> None:
        """From a page: close them all, and play this game."""
        self.pages.close_all()
        self.start(record)

    def ask_before_leaving(self, then: Do, *more: Button, label: Text | None = None) -> None:
        """Do it at once, unless it drops a game in progress."""
        if not self.in_progress:
            then()
            return
        words = Text("pages", "This game is not finished. You can resume it from the past games.")
        leave = Button("leave", label or Text("pages", "New game"), then, default=True)
        answers = [cancel_button(), *more, leave]
        self.pages.push(Question(self, Text("pages", "Leave this game?"), words, answers))

    def open_file(self, path: Path) -> None:
        """A refused file leaves the running game as it is, and says why."""
        self.pages.attempt(lambda: self.go_to_game(read_game(path, self.settings.now)))

    # Talking to the player

    def tell(self, words: Words, title: Words | None = None) -> None:
        self.pages.push(message(self, title or Text("pages", "Please note"), words))

    def pick_file(self, request: FileRequest) -> None:
        self.fileWanted.emit(request)

    def switch_skin(self) -> None:
        following = SKINS[(SKINS.index(self.settings.now.skin) + 1) % len(SKINS)]
        self.settings.change(skin=following)
        self.pages.refresh()

    def close(self) -> None:
        self.pages.close_all()
        self.host.stop()
        self.autosave.close()

    def new_record(self, number: int | None, purpose: Purpose) -> Record:
        rule_set, now = self.chosen_rules, self.settings.now
        if self._rules_for_this_run is None and (damage := self.rule_library.take_damage()):
            words = Text("pages", "{damage} The classic rules stand in for yours.")
            self.tell(words.fill(damage=damage))
        if self.single_round:
            single = replace(rule_set.rules, game_end="rounds", round_limit=1)
            rule_set = rule_set._replace(rules=single)
        if number is None:
            number = 1 + int.from_bytes(urandom(8)) % _NUMBERS
        seats = default_seats(now, rule_set.rules.players, demo=purpose is Purpose.DEMO)
        return Record.new(rule_set, number, seats, purpose)

    def _pause_for_pages(self) -> None:
        demo = self.table is not None and self.table.record.purpose is Purpose.DEMO
        self.host.presenter.pause(self.pages.depth > 0 and not demo)

    def _follow_settings(self, before: Preferences) -> None:
        now, table = self.settings.now, self.table
        if table and now.names != before.names:
            pairs = zip(table.record.seats, now.names, before.names, strict=False)
            table.reseat(s._replace(name=new.strip()) if new != old else s for s, new, old in pairs)
        self._reword()
        self.host.follow_settings(before)
        if table is None and not now.on_lcd:
            self.start(self.new_record(None, Purpose.PLAYED))

    def _reword(self) -> None:
        now = self.settings.now
        language = system_language() if now.language == "system" else now.language
        deck = self.deck_for(self.table.record.rule_set if self.table else RuleSet())
        if (language, deck) != (self.language, self.wording.deck):
            self.language, self.wording = language, wording(language, deck)
            self.reworded.emit()
            self.pages.refresh()

    def deck_for(self, rule_set: RuleSet) -> str:
        """Whose pictures and names a game under these rules gets."""
        now = self.settings.now
        if now.on_lcd or rule_set.rules.deck == 52:
            return "french"
        return rule_set.usual_deck if now.deck == "auto" else now.deck


def read_game(path: Path, preferences: Preferences) -> Record:
    """A scenario or an exported game. Raises a ``RefusalError``."""
    from maumau_qt.storage.opening import open_record

    record = open_record(path, preferences.level_1)
    named = zip(record.seats, preferences.names, strict=False)
    record.seats = tuple(seat._replace(name=seat.name or name.strip()) for seat, name in named)
    return record
