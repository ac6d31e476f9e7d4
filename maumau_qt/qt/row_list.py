"""A list model that is given whole lists, and works out the inserts, moves and removals."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    Property,
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Signal,
)
from PySide6.QtQml import QmlElement, QmlUncreatable

QML_IMPORT_NAME = "MauMau"
QML_IMPORT_MAJOR_VERSION = 1

Row = tuple[Any, ...]
Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_FIRST_ROLE = 0x100  # Qt.UserRole


@QmlElement
@QmlUncreatable("The game makes its own lists.")  # type: ignore[operator]
class RowList(QAbstractListModel):
    """Rows are named tuples. Each field is a role, and the first tells a row from the others."""

    countChanged = Signal()

    def __init__(self, roles: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self._roles = roles
        self.rows: list[Any] = []

    count = Property(int, lambda self: len(self.rows), notify=countChanged)

    def roleNames(self) -> dict[int, QByteArray]:
        return {_FIRST_ROLE + i: QByteArray(role.encode()) for i, role in enumerate(self._roles)}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = 0) -> Any:
        field = role - _FIRST_ROLE
        return self.rows[index.row()][field] if index.isValid() and field >= 0 else None

    def show(self, rows: Sequence[Row]) -> None:
        if rows == self.rows:
            return
        count = len(self.rows)
        self._remove_all_but({row[0] for row in rows})
        kept = {row[0] for row in self.rows}
        place = 0
        while place < len(rows):
            if rows[place][0] in kept:
                self._bring(rows[place], place)
                place += 1
            else:
                end = next((i for i in range(place, len(rows)) if rows[i][0] in kept), len(rows))
                self._insert(rows[place:end], place)
                place = end
        if len(self.rows) != count:
            self.countChanged.emit()

    def _remove_all_but(self, keys: set[Any]) -> None:
        end = len(self.rows)
        while end:
            start = end
            while start and self.rows[start - 1][0] not in keys:
                start -= 1
            if start < end:
                self.beginRemoveRows(_ROOT, start, end - 1)
                del self.rows[start:end]
                self.endRemoveRows()
            end = max(start - 1, 0)

    def _insert(self, rows: Sequence[Row], place: int) -> None:
        self.beginInsertRows(_ROOT, place, place + len(rows) - 1)
        self.rows[place:place] = rows
        self.endInsertRows()

    def _bring(self, row: Row, place: int) -> None:
        found = next(i for i in range(place, len(self.rows)) if self.rows[i][0] == row[0])
        if found != place:
            self.beginMoveRows(_ROOT, found, found, _ROOT, place)
            self.rows.insert(place, self.rows.pop(found))
            self.endMoveRows()
        old, self.rows[place] = self.rows[place], row
        if old != row:
            roles = [_FIRST_ROLE + i for i in range(len(row)) if old[i] != row[i]]
            self.dataChanged.emit(self.index(place), self.index(place), roles)
