"""Paints the modern skin's line icons for QML, in any colour and size.

    image://icons/<colour>/<line or filled>/<an SVG path on a grid of 24 x 24>

The software renderer lets a Shape escape from a scrolled list, and a Canvas appears frames late.
"""

from urllib.parse import unquote

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtQuick import QQuickImageProvider

_GRID = QSize(24, 24)


class IconImages(QQuickImageProvider):
    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, id: str, size: QSize, requestedSize: QSize) -> QImage:
        from PySide6.QtSvg import QSvgRenderer  # The Pocket Viewer skin never needs it.

        written, style, path = unquote(id).split("/")
        colour = QColor(written)
        svg = (
            f'<svg viewBox="0 0 24 24"><path d="{path}" stroke="{colour.name()}"'
            f' fill="{colour.name() if style == "filled" else "none"}" opacity="{colour.alphaF()}"'
            ' stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"/></svg>'
        )
        wanted = _GRID if requestedSize.isEmpty() else requestedSize
        image = QImage(wanted, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            QSvgRenderer(svg.encode()).render(painter)
        size.setWidth(image.width())
        size.setHeight(image.height())
        return image
