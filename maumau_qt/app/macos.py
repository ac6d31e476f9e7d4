"""What only events tell on macOS: a double-clicked file, and the place of a key."""

from PySide6.QtCore import QEvent, QObject, QUrl, Signal
from PySide6.QtGui import QFileOpenEvent, QGuiApplication, QKeyEvent


class Application(QGuiApplication):
    fileSent = Signal(QUrl)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.fileSent.emit(event.url())
            return True
        return super().event(event)


class KeyWatch(QObject):
    """There are no scan codes here, and QML's key events lack the virtual key that stands in."""

    keyComing = Signal(int)

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            self.keyComing.emit(event.nativeVirtualKey())
        return False
