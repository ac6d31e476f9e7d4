"""Plays the table's sounds, or nothing at all where the computer cannot."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QUrl

from maumau_qt.paths import RESOURCES

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

NAMES = ("play", "draw", "shuffle", "wish", "skip", "call", "refuse", "round", "win")
_QUIET_AUDIO = "qt.multimedia*=false"


class Sounds(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._audio_works: bool | None = None
        self._effects: dict[str, QSoundEffect] = {}

    def prepare(self) -> None:
        """Finding the sound system takes longer than a frame."""
        if self._audio_works is None:
            with _hushed():
                self._audio_works = _start_audio()

    def play(self, name: str) -> None:
        """Starts one of NAMES and returns at once."""
        if name not in NAMES:
            raise ValueError(f"There is no sound named {name!r}.")
        self.prepare()
        with _hushed():
            if self._audio_works and _has_speaker():
                self._effect(name).play()

    def _effect(self, name: str) -> "QSoundEffect":
        from PySide6.QtMultimedia import QSoundEffect

        if name not in self._effects:
            effect = self._effects[name] = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(RESOURCES / "sounds" / f"{name}.wav"))
        return self._effects[name]


def _start_audio() -> bool:
    """Loads Qt's audio without its FFmpeg plug-in, which WAV files do not need.

    Qt looks for the plug-in once, when first asked about devices, and has no switch against it.
    """
    plugin_folders = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        _has_speaker()
    except ImportError:
        return False
    finally:
        QCoreApplication.setLibraryPaths(plugin_folders)
    return True


def _has_speaker() -> bool:
    """Asked before every sound, since headphones come and go."""
    from PySide6.QtMultimedia import QMediaDevices

    return not QMediaDevices.defaultAudioOutput().isNull()


@contextmanager
def _hushed() -> Iterator[None]:
    """Qt warns of every sound system that it tries and does not find, partly without a category.

    A message handler in Python would not do: called from an audio thread for which we are waiting,
    it would wait for the GIL in turn. QT_LOGGING_RULES still overrides these rules.
    """
    QLoggingCategory.setFilterRules(f"{_QUIET_AUDIO}\ndefault.warning=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules(_QUIET_AUDIO)
