"""Paints marks, flags and portraits for QML, as ``image://drawings/<address>``.

The addresses are those of standalone.py, such as `marks/skip`. An unknown one gives a null image.
"""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from maumau_qt.pictures.art.canvas import blank, fitted
from maumau_qt.pictures.art.standalone import svg_text


def picture(address: str, wanted: QSize) -> QImage:
    svg = svg_text(address)
    if svg is None:
        return QImage()
    renderer = QSvgRenderer(svg.encode())
    image = blank(fitted(wanted, renderer.defaultSize()))
    with QPainter(image) as painter:
        renderer.render(painter)
    return image
