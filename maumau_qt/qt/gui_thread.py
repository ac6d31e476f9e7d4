"""Lets another thread have a job done on the GUI's."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal, Slot

from maumau_qt.engine.text import RefusalError


class GuiThread(QObject):
    _submitted = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._submitted.connect(self._do, Qt.ConnectionType.QueuedConnection)

    def submit(self, job: Callable[[], Any]) -> Future[Any]:
        outcome: Future[Any] = Future()
        self._submitted.emit(job, outcome)
        return outcome

    @Slot(object, object)
    def _do(self, job: Callable[[], Any], outcome: Future[Any]) -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(job())
            except Exception as error:
                outcome.set_exception(error)
                if not isinstance(error, RefusalError):
                    raise  # a fault of ours, which is logged like any other
