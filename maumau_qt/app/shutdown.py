"""Lets a signal or a logout end the program as tidily as its own Quit does."""

import signal
import socket
from collections.abc import Callable

from PySide6.QtCore import QObject, QSocketNotifier
from PySide6.QtGui import QGuiApplication, QSessionManager

_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class Shutdown(QObject):
    def __init__(
        self,
        application: QGuiApplication,
        may_close: Callable[[], bool],
        close_archive: Callable[[], None],
    ) -> None:
        super().__init__(application)
        self._application = application
        self._received: int | None = None
        self._may_close = may_close
        application.commitDataRequest.connect(self._before_logout)
        application.aboutToQuit.connect(close_archive)  # at a logout, Windows waits no longer
        application.aboutToQuit.connect(self._stop_listening)
        # Python runs a handler only when it runs at all, so the signal has to wake Qt.
        self._bell, self._ringer = socket.socketpair()
        self._ringer.setblocking(False)
        signal.set_wakeup_fd(self._ringer.fileno())
        self._notifier = QSocketNotifier(self._bell.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._end)
        for each in _SIGNALS:
            if signal.getsignal(each) != signal.SIG_IGN:  # as under nohup
                signal.signal(each, self._note)

    def finish(self) -> None:
        """Once all is closed: die of the signal, if there was one, as its sender expects."""
        if self._received is not None:
            signal.raise_signal(self._received)

    def _before_logout(self, manager: QSessionManager) -> None:
        if not self._may_close() and manager.allowsInteraction():
            manager.cancel()

    def _stop_listening(self) -> None:
        self._notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
        self._bell.close()
        self._ringer.close()

    def _note(self, number: int, frame: object) -> None:
        """This may run in the middle of anything, so the ending is left to the event loop."""
        self._received = number
        signal.signal(number, signal.SIG_DFL)  # a second one does not wait

    def _end(self) -> None:
        if self._bell.recv(1)[0] in _SIGNALS:
            self._application.exit()
