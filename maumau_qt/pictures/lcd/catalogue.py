"""Turns an address into an image: it is JSON, with two colours, a drawing's name and arguments."""

import json
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor, QImage

from maumau_qt.pictures.lcd import bitmap, chart, font, shapes
from maumau_qt.pictures.lcd.bitmap import CLEAR, INK, PAPER, Bitmap

_DRAWINGS: dict[str, Callable[..., Bitmap]] = {
    drawing.__name__: drawing
    for drawing in (
        bitmap.sprite,
        chart.chart,
        chart.pen_sample,
        font.text,
        font.tiny_number,
        shapes.box,
        shapes.button,
        shapes.card,
        shapes.checkers,
        shapes.dotted_frame,
        shapes.double_frame,
        shapes.grid_lines,
        shapes.mark,
        shapes.more_cards,
        shapes.slim_card,
        shapes.small_back,
        shapes.tile,
    )
}
_INDEXES = bytes.maketrans((CLEAR + INK + PAPER).encode(), bytes(range(3)))


@lru_cache(maxsize=256)
def image_at(address: str) -> QImage:
    ink, paper, name, *arguments = json.loads(QUrl.fromPercentEncoding(address.encode()))
    rows = _DRAWINGS[name](*arguments)
    pixels, width = "".join(rows).encode().translate(_INDEXES), len(rows[0])
    image = QImage(pixels, width, len(rows), width, QImage.Format.Format_Indexed8)
    image.setColorTable([0, QColor(ink).rgba(), QColor(paper).rgba()])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
