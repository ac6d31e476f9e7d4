"""The live game while the screen shows a replay."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from maumau_qt.table.updates import Update, Viewer

if TYPE_CHECKING:
    from maumau_qt.pages.services import Services


class Absence:
    """A game that nobody watches stands still. One with guests goes on, and this sets its pace in
    the screen's place: without it, their computers would move faster than anyone could follow.
    """

    def __init__(self, services: "Services", changed: Callable[[], object]) -> None:
        self._services, self._changed = services, changed
        self._timer = QTimer(singleShot=True)
        self._timer.timeout.connect(self._go_on)
        self._serial = 0
        self.awaited = False  # guests are waiting for somebody at this screen
        host, record = services.games.host, services.games.record
        self._link = host.link(Viewer()) if host and record and record.has_guests else None

    def begin(self) -> None:
        """Before the screen lets go of the game."""
        if self._link:
            self._link.listen(self._receive, sets_pace=True)

    def end(self) -> None:
        self._timer.stop()
        if self._link:
            self._link.close()

    def _receive(self, update: Update) -> None:
        in_turn, pace = update.facts.seats[update.view.turn], self._services.screen.pace
        self.awaited = not update.view.result and in_turn.human and not in_turn.guest
        self._serial = update.serial
        self._timer.start(pace.travel + pace.think)
        self._changed()

    def _go_on(self) -> None:
        if self._link:
            self._link.shown(self._serial)
