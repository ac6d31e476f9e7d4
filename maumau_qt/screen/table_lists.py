"""Keeps the table's list models in step with the scene."""

from PySide6.QtCore import QObject

from maumau_qt.app.session import Session
from maumau_qt.engine.rules import RULES
from maumau_qt.qt.row_list import RowList
from maumau_qt.screen import table_rows
from maumau_qt.screen.table_rows import CardRow, LogRow, SeatRow

_MOST_SEATS = int(RULES["players"].values[-1])


class TableLists:
    def __init__(self, session: Session, parent: QObject) -> None:
        self._session = session
        self.seats = RowList(SeatRow._fields, parent)
        self.hands = [RowList(CardRow._fields, parent) for _ in range(_MOST_SEATS)]
        self.discard = RowList(CardRow._fields, parent)
        self.log = RowList(LogRow._fields, parent)
        self._log_source: tuple[object, ...] = ()
        self._logged = 0

    @property
    def own_hand(self) -> RowList:
        return self.hands[self._session.host.presenter.scene.viewer]

    def refresh(self) -> None:
        host, words, now = self._session.host, self._session.wording, self._session.settings.now
        # agMauMau keeps the cards in the order received.
        sort = now.sort_hand and not now.on_lcd
        for seat, hand in enumerate(self.hands):
            seated = seat < len(host.presenter.scene.hands)
            hand.show(table_rows.hand_rows(host, seat, words, sort) if seated else [])
        self.discard.show(table_rows.discard_rows(host, words))
        self.seats.show(table_rows.seat_rows(host, self.hands, words))
        self._refresh_log()

    def _refresh_log(self) -> None:
        """A round can have thousands of lines, so only the new ones are put into words."""
        host, words = self._session.host, self._session.wording
        log, narrator = host.presenter.scene.log, host.narrator
        source = (log, narrator, words)
        grown = bool(self._log_source) and self._log_source[0] is log and self._log_source == source
        kept, start = (self.log.rows, self._logged) if grown else ([], 0)
        self.log.show(kept + table_rows.log_rows(log, start, narrator, words))
        self._log_source, self._logged = source, len(log)
