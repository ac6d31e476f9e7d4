"""What the painters share."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def blank(size: QSize) -> QImage:
    """``fill`` would load the ``Qt`` namespace: see "Start" in docs/performance.md."""
    pixels = bytes(4 * size.width() * size.height())
    return QImage(pixels, size.width(), size.height(), _FORMAT).copy()


def fitted(wanted: QSize, natural: QSize) -> QSize:
    """QML may give both sides, one or none; a missing side follows from the natural shape."""
    width, height = wanted.width(), wanted.height()
    if width <= 0 and height <= 0:
        return natural
    shape = natural.width() / natural.height()
    return QSize(
        width if width > 0 else max(1, round(height * shape)),
        height if height > 0 else max(1, round(width / shape)),
    )
