"""macOS passes a double-clicked file as an event, not as an argument."""

from PySide6.QtCore import QEvent, QUrl, Signal
from PySide6.QtGui import QFileOpenEvent, QGuiApplication


class Application(QGuiApplication):
    fileSent = Signal(QUrl)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.fileSent.emit(event.url())
            return True
        return super().event(event)
