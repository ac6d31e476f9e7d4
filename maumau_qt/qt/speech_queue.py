"""Joins what is announced in quick succession, and hands it on when a screen reader can take it."""

from functools import reduce

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

QML_IMPORT_NAME = "MauMau"
QML_IMPORT_MAJOR_VERSION = 1

# Of two descriptions that Orca finds waiting, it drops the older one.
_AFTER_WORDS = 800
# A screen reader names a new focus first, and would cut the words off or read them twice.
_AFTER_FOCUS = 400
_AFTER_ACTIVATION = 2500  # it has a whole window to take in


@QmlElement
class SpeechQueue(QObject):
    due = Signal(str, arguments=["words"])

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: list[str] = []
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._hand_on)

    @Slot(str)
    def add(self, words: str) -> None:
        self._waiting.append(words)
        if not self._pause.isActive():
            self.hurry()

    @Slot()
    def awaitWindow(self) -> None:
        """What was announced while the window was in the background is outdated."""
        self._waiting.clear()
        self._pause.start(_AFTER_ACTIVATION)

    @Slot()
    def hurry(self) -> None:
        """A key silences the screen reader, and its answer is wanted at once."""
        self._pause.start(0)

    @Slot()
    def awaitFocus(self) -> None:
        self._pause.start(max(_AFTER_FOCUS, self._pause.remainingTime()))

    def _hand_on(self) -> None:
        waiting, self._waiting = self._waiting, []
        if waiting:
            self._pause.start(_AFTER_WORDS)
            self.due.emit(reduce(_joined, waiting))


def _joined(before: str, after: str) -> str:
    return f"{before} {after}" if before.endswith(tuple(".!?…")) else f"{before}. {after}"
