"""Sound on Windows and macOS."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QUrl
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect


class QtSpeaker(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._effects: dict[Path, QSoundEffect] = {}
        _start_without_ffmpeg()

    def play(self, file: Path, gain: float) -> None:
        if QMediaDevices.defaultAudioOutput().isNull():  # headphones come and go
            return
        if file not in self._effects:
            self._effects[file] = QSoundEffect(self)
            self._effects[file].setSource(QUrl.fromLocalFile(file))
        self._effects[file].setVolume(gain)
        self._effects[file].play()


def _start_without_ffmpeg() -> None:
    """WAV files do not need that plug-in.

    Qt looks for it once, when first asked about devices, has no switch against it, and warns,
    partly without a category, when it finds none.
    """
    plugin_folders = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    QLoggingCategory.setFilterRules("*=false")
    QMediaDevices.defaultAudioOutput()
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    QCoreApplication.setLibraryPaths(plugin_folders)
