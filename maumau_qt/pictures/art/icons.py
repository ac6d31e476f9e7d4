"""Paints the modern skin's line icons for QML, in any colour and size.

    image://icons/<colour>/<line or filled>/<an SVG path on a grid of 24 x 24>

The software renderer lets a Shape escape from a scrolled list, and a Canvas appears frames late.
"""

from urllib.parse import unquote

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from maumau_qt.pictures.art.canvas import blank, fitted

_GRID = QSize(24, 24)


def picture(address: str, wanted: QSize) -> QImage:
    written, style, path = unquote(address).split("/")
    colour = QColor(written)
    svg = (
        f'<svg viewBox="0 0 24 24"><path d="{path}" stroke="{colour.name()}"'
        f' fill="{colour.name() if style == "filled" else "none"}" opacity="{colour.alphaF()}"'
        ' stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    image = blank(fitted(wanted, _GRID))
    with QPainter(image) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return image
