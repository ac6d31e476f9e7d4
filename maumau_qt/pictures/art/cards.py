"""Paints the modern skin's cards for QML, at whatever size is asked for.

    image://cards/<style>/<card>        7H, 10S, JC, ..., X (the joker) or `back`
    image://cards/<style>/back/<name>   one of backs.BACKS; `back` alone is the first
    image://cards/<style>/suit/<suit>   C, S, H or D alone, square
    image://cards/shadow                a card's shadow, with a tenth of its width on every side

A style is `french` or `german`, then the language, then optionally `four` (colours), then
optionally `large` (indices), joined by dashes. Anything else gives a null image, which QML reports
with the address.
"""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from maumau_qt.pictures.art import card_design, svg_parts
from maumau_qt.pictures.art.canvas import blank, fitted
from maumau_qt.pictures.art.card_design import HEIGHT, WIDTH, Design

_CARD = QSize(WIDTH, HEIGHT)
_SUIT = QSize(100, 100)
_SHADOW_MARGIN = WIDTH // 10
_SHADOW = QSize(WIDTH + 2 * _SHADOW_MARGIN, HEIGHT + 2 * _SHADOW_MARGIN)


def picture(address: str, wanted: QSize) -> QImage:
    """The image at an address such as `french-de/7H`."""
    if address == "shadow":
        return _shadow(fitted(wanted, _SHADOW))
    style_name, _, name = address.partition("/")
    style = card_design.style_named(style_name)
    if style and (symbol := card_design.symbol(style, name)):
        return _suit(symbol, fitted(wanted, _SUIT))
    if style and (card := card_design.card(style, name)):
        return _card(*card, fitted(wanted, _CARD))
    return QImage()


def _draw(
    painter: QPainter, drawing: str, colours: Mapping[str, str], box: QSize = _CARD, rim: int = 1
) -> None:
    svg = svg_parts.document(drawing, colours, f"0 0 {box.width()} {box.height()}").encode()
    # The clear rim of one pixel is what gives a turned card smooth edges.
    QSvgRenderer(svg).render(painter, QRectF(painter.viewport()).adjusted(rim, rim, -rim, -rim))


def _card(design: Design, colours: Mapping[str, str], size: QSize) -> QImage:
    image = blank(size)
    with QPainter(image) as painter:
        _draw(painter, design.ground, colours)
        if design.figure:
            half = _half_figure(design, colours, size)
            painter.drawImage(0, 0, half)
            painter.rotate(180)
            painter.drawImage(-size.width(), -size.height(), half)
            painter.resetTransform()
            _draw(painter, design.top, colours)
    return image


def _half_figure(design: Design, colours: Mapping[str, str], size: QSize) -> QImage:
    image = blank(size)
    with QPainter(image) as painter:
        _draw(painter, design.figure, colours)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        _draw(painter, design.seam, colours)
    return image


def _suit(symbol: str, size: QSize) -> QImage:
    image = blank(size)
    with QPainter(image) as painter:
        _draw(painter, symbol, {}, _SUIT)
    return image


def _shadow(size: QSize) -> QImage:
    """Faint rounded sheets, each within the last, painted small and smoothed by enlarging."""
    small = blank(_SHADOW / 3)
    with QPainter(small) as painter:
        _draw(painter, "".join(map(_shadow_sheet, range(16))), {}, _SHADOW, rim=0)
    image = blank(size)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(image.rect(), small)
    return image


def _shadow_sheet(layer: int) -> str:
    reach = 20 - 1.7 * layer
    corner, radius = _SHADOW_MARGIN - reach, 0.06 * WIDTH + max(reach, 0)
    return (
        f'<rect x="{corner}" y="{corner}" width="{WIDTH + 2 * reach}" height="{HEIGHT + 2 * reach}"'
        f' rx="{radius}" stroke="none" fill="#000" fill-opacity="{(2 + 1.3 * layer) / 255}"/>'
    )
