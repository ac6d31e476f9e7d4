"""What the player has set, kept in ``settings.ini`` in the data folder."""

from argparse import Namespace
from collections.abc import Container
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QSettings, Signal

from maumau_qt.engine.wording import LANGUAGES
from maumau_qt.options import SKINS, SPEEDS
from maumau_qt.players.roster import DEFAULT_LEVEL, PLAYERS

VERSION = 1


class Preferences(NamedTuple):
    skin: str = "modern"
    language: str = "system"
    speed: str = "normal"
    remarks: bool = True
    auto_call: bool = False
    reduced_motion: bool = False
    # The modern skin
    deck: str = "auto"  # the usual one of the rules in force
    four_colour: bool = False
    large_indices: bool = False
    sort_hand: bool = True
    mark_playable: bool = True
    sound: bool = True
    log_open: bool = False
    # The PV skin
    backlight: bool = False
    pixel_grid: bool = False
    # New games, by seat. An empty name is the seat's usual one.
    name_0: str = ""
    name_1: str = ""
    name_2: str = ""
    name_3: str = ""
    level_1: str = DEFAULT_LEVEL
    level_2: str = DEFAULT_LEVEL
    level_3: str = DEFAULT_LEVEL
    single_round: bool = False
    # The window
    width: int = 1100
    height: int = 740
    maximized: bool = False
    welcomed: bool = False  # the player has made a move, and needs no more greeting

    @property
    def on_lcd(self) -> bool:
        """Whether to behave as the Pocket Viewer did: silent, French suits, cards unsorted."""
        return self.skin == "pv"

    @property
    def names(self) -> tuple[str, ...]:
        return self.name_0, self.name_1, self.name_2, self.name_3

    @property
    def levels(self) -> tuple[str, ...]:
        return self.level_1, self.level_2, self.level_3


_ALLOWED: dict[str, Container[object]] = {
    "skin": SKINS,
    "language": ("system", *LANGUAGES),
    "speed": SPEEDS,
    "deck": ("auto", "french", "german"),
    **dict.fromkeys(("level_1", "level_2", "level_3"), PLAYERS),
    **dict.fromkeys(("width", "height"), range(160, 20_000)),
}


class Settings(QObject):
    changed = Signal(object)  # with the preferences as they were before

    def __init__(self, data_dir: Path, **for_this_run: Any) -> None:
        super().__init__()
        self._file = QSettings(str(data_dir / "settings.ini"), QSettings.Format.IniFormat)
        stored = {key: self._read(key) for key in Preferences._fields}
        self.now = Preferences(**stored | for_this_run)

    @classmethod
    def flagged(cls, args: Namespace) -> "Settings":
        """With what the command line says for this run."""
        flags = {"skin": args.skin, "language": args.lang, "speed": args.speed}
        flags |= dict.fromkeys(("level_1", "level_2", "level_3"), args.opponents)
        return cls(args.data_dir, **{key: flag for key, flag in flags.items() if flag is not None})

    def change(self, **values: Any) -> None:
        """Take effect at once, and remember. A disk that refuses loses only the remembering."""
        before, self.now = self.now, self.now._replace(**values)
        if not self._file.contains("version"):
            self._file.setValue("version", VERSION)
        for key, value in values.items():
            self._file.setValue(key, value)
        self._file.sync()
        if self.now != before:
            self.changed.emit(before)

    def _read(self, key: str) -> Any:
        """The stored value, or the default in place of a damaged one."""
        default = Preferences._field_defaults[key]
        stored = self._file.value(key)
        if not isinstance(stored, str | int):
            return default
        value: object = str(stored)
        if isinstance(default, bool):
            value = {"true": True, "false": False}.get(str(stored).lower(), default)
        elif isinstance(default, int):
            value = int(stored) if str(stored).isdecimal() and len(str(stored)) < 9 else default
        return value if value in _ALLOWED.get(key, (value,)) else default
