"""The rule book on one sheet of paper, as a PDF to lay beside real cards."""

from collections.abc import Sequence
from html import escape
from itertools import accumulate
from math import ceil

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPageSize, QPainter, QPdfWriter, QTextDocument

from maumau_qt.engine.rule_book import Chapter
from maumau_qt.pictures.art import cards, drawings
from maumau_qt.pictures.art.emblems import MARKS
from maumau_qt.words.card_marks import Mark
from maumau_qt.words.special_cards import SpecialCard

_DPI = 300  # all lengths here are in such dots
_MARGIN, _GUTTER = 170, 90
_CARD_WIDTH, _MOST_IN_A_LINE = 220, 9
_LARGEST_TYPE, _SMALLEST_TYPE = 52, 10
_GREEN = "#17603f"


def rule_sheet(
    title: str, special: Sequence[SpecialCard], chapters: Sequence[Chapter], card_style: str
) -> bytes:
    """The type is as large as lets everything fit."""
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = _writer(file, title)
    page = QRectF(0, 0, writer.width(), writer.height())
    room = page.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    with QPainter(writer) as painter:
        heading = _text(f'<b style="color: {_GREEN}">{escape(title)}</b>', 88, room.width())
        room.setTop(_draw(painter, heading, room.left(), room.top()) + 40)
        room.setTop(_draw_cards(painter, special, card_style, room))
        painter.fillRect(QRectF(room.left(), room.top(), room.width(), 4), QColor(_GREEN))
        _draw_chapters(painter, chapters, room.adjusted(0, 44, 0, 0))
    return bytes(file.data().data())


def _writer(file: QBuffer, title: str) -> QPdfWriter:
    writer, sizes = QPdfWriter(file), QPageSize.PageSizeId
    letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize(sizes.Letter if letter else sizes.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_DPI)
    writer.setTitle(title)
    writer.setCreator("Mau-Mau")
    return writer


def _draw_cards(
    painter: QPainter, special: Sequence[SpecialCard], style: str, room: QRectF
) -> float:
    """Returns where they end. Where there are very many, the chapters alone give the words."""
    if not special:
        return room.top()
    worded = len(special) <= 2 * _MOST_IN_A_LINE
    lines = ceil(len(special) / (_MOST_IN_A_LINE if worded else 2 * _MOST_IN_A_LINE))
    in_a_line, top = ceil(len(special) / lines), room.top()
    cell = min(room.width() / in_a_line, 2.0 * _CARD_WIDTH)
    width = min(0.75 * cell, _CARD_WIDTH / (1 if lines == 1 else 1.4))
    for first in range(0, len(special), in_a_line):
        line = special[first : first + in_a_line]
        left, below = room.center().x() - cell * len(line) / 2, top + 1.52 * width
        bottom = below
        for place, each in enumerate(line):
            x = left + place * cell
            _draw_card(
                painter, each, style, QRectF(x + (cell - width) / 2, top, width, 1.4 * width)
            )
            if worded:
                words = f"<center><b>{escape(each.name)}</b><br>{escape(each.does)}</center>"
                caption = _text(words, min(38, round(cell / 10)), cell - 8)
                bottom = max(bottom, _draw(painter, caption, x + 4, below))
        top = bottom + 24
    return top + 12


def _draw_card(painter: QPainter, special: SpecialCard, style: str, place: QRectF) -> None:
    size = (place.size() * 1.5).toSize()
    painter.drawImage(place, cards.picture(f"{style}/{special.example}", size))
    painter.setPen(QColor("#777"))
    painter.drawRoundedRect(place, 0.06 * place.width(), 0.06 * place.width())
    disc, marks = 0.36 * place.width(), special.marks[:3]
    for index, mark in enumerate(marks):
        x = place.center().x() + (index - len(marks) / 2) * disc
        painter.drawImage(QRectF(x, place.bottom() - 0.8 * disc, disc, disc), _picture_of(mark))


def _picture_of(mark: Mark) -> QImage:
    """A debt is told by its number, as at the table."""
    picture = drawings.picture(f"marks/{mark.sign}", QSize(160, 160))
    if mark.sign == "draw":
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(MARKS[mark.sign]))
            painter.drawEllipse(picture.rect().adjusted(8, 8, -8, -8))
            painter.setPen(QColor("white"))
            painter.setFont(_font(80 if mark.cards < 10 else 60, bold=True))
            painter.drawText(picture.rect(), Qt.AlignmentFlag.AlignCenter, f"+{mark.cards}")
    return picture


def _draw_chapters(painter: QPainter, chapters: Sequence[Chapter], room: QRectF) -> None:
    """In two columns, which part between two chapters."""
    width = (room.width() - _GUTTER) / 2
    for size in range(_LARGEST_TYPE, _SMALLEST_TYPE, -1):
        texts = [_text(_markup(chapter), size, width) for chapter in chapters]
        ends = [0.0, *accumulate(text.size().height() + size for text in texts)]
        heights = [max(end, ends[-1] - end) for end in ends]
        parting = heights.index(min(heights))
        if heights[parting] - size <= room.height():
            break
    for x, column in ((room.left(), texts[:parting]), (room.right() - width, texts[parting:])):
        y = room.top()
        for text in column:
            y = _draw(painter, text, x, y) + size


def _markup(chapter: Chapter) -> str:
    heading = f'<b style="color: {_GREEN}; font-size: large">{escape(chapter.heading)}</b>'
    return f'<p style="line-height: 108%">{heading}<br>{escape(" ".join(chapter.sentences))}</p>'


def _font(size: int, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    return font


def _text(markup: str, size: int, width: float) -> QTextDocument:
    text = QTextDocument()
    text.setDefaultFont(_font(size))
    text.setDocumentMargin(0)
    text.setUseDesignMetrics(True)
    text.setHtml(f'<div style="color: black">{markup}</div>')  # whatever the desktop's colours
    text.setTextWidth(width)
    return text


def _draw(painter: QPainter, text: QTextDocument, x: float, y: float) -> float:
    """Returns where it ends."""
    painter.translate(x, y)
    text.drawContents(painter)
    painter.translate(-x, -y)
    return y + text.size().height()
