"""Catches the errors that nobody else does, as in a slot or a thread, and lets play go on."""

import sys
import threading
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Slot

from maumau_qt.engine.text import Text


class ErrorWatch(QObject):
    """Logs every error, and tells of the first."""

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._data_dir = data_dir
        self._news: Text | None = None
        self.tell: Callable[[Text], object] | None = None
        sys.excepthook = lambda kind, error, traceback: self._log(error)
        sys.unraisablehook = lambda unraisable: self._log(unraisable.exc_value)
        threading.excepthook = lambda failure: self._log(failure.exc_value)

    def _log(self, error: BaseException | None) -> None:
        from maumau_qt.app.troubles.error_log import log_error

        if error is None:
            return
        news = log_error(error, self._data_dir)
        if self._news is None:
            self._news = news
            print(f"maumau: {error!r}", file=sys.stderr)
            # The error may come from another thread, or from the middle of a change to the pages.
            QTimer.singleShot(0, self, self._tell)

    @Slot()
    def _tell(self) -> None:
        if self.tell and self._news:
            self.tell(self._news)
