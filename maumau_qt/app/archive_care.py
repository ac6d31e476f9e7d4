"""Does for the autosave what takes time or an answer: retries, a rescue, offers, and quitting."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from maumau_qt.pages import saving
from maumau_qt.pages.dialog import Question
from maumau_qt.pages.rows import Do
from maumau_qt.storage.archive_backups import Offer
from maumau_qt.table.record import Purpose

if TYPE_CHECKING:
    from maumau_qt.pages.services import Services

_RETRY_MS = 500
_RESCUE_STEPS = 3  # between two frames


class ArchiveCare(QObject):
    def __init__(self, services: "Services", parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._autosave = services, services.autosave
        self._progress: saving.RescueProgress | None = None
        self._offered: Offer | None = None
        self._quit_anyway = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._attend)
        self._autosave.watch(self._attend_soon)
        self._attend_soon()

    def may_quit(self, quit_again: Do) -> bool:
        """If moves would be lost, the player is asked instead."""

        def anyway() -> None:
            self._quit_anyway = True
            quit_again()

        if self._quit_anyway or self._autosave.settle():
            return True
        saving.ask_before_quitting(self._services, anyway)
        return False

    def close(self) -> None:
        self._autosave.close()
        self._timer.stop()

    def _attend_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start(0)

    def _attend(self) -> None:
        if self._autosave.rescued_share is not None or self._progress:
            self._go_on_rescuing()
            self._timer.start(0)
        elif not self._autosave.catch_up() or isinstance(self._services.pages.top, Question):
            self._timer.start(_RETRY_MS)  # an offer waits until the news of a rescue is read
        elif (offer := self._autosave.offer()) and offer != self._offered:
            self._offered = offer
            saving.offer_backup(self._services, offer, partial(self._restore, offer))

    def _go_on_rescuing(self) -> None:
        pages = self._services.pages
        if self._progress is None:
            if not pages.unsaved:
                pages.close_all()  # one that met the damage has nothing to show
            self._progress = saving.RescueProgress(pages)
            pages.push(self._progress)
        self._autosave.go_on_rescuing(_RESCUE_STEPS)
        if (share := self._autosave.rescued_share) is not None:
            self._progress.show(share)
            return
        pages.remove(self._progress)
        self._progress = None
        self._resume()

    def _restore(self, offer: Offer) -> None:
        self._autosave.restore(offer)
        self._resume()
        saving.tell_of_restored(self._services, offer)

    def _resume(self) -> None:
        """The game that would have come back at the start, unless another is begun by now."""
        games = self._services.games
        record = games.record
        if record and (record.begun or record.day or record.purpose is not Purpose.PLAYED):
            return
        if (waiting := self._autosave.resumable()) and waiting.begun:
            games.start(waiting, deal=False)
