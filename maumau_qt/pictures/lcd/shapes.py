"""Cards, frames and dotted lines."""

from functools import cache

from maumau_qt.pictures.lcd.bitmap import CLEAR, INK, PAPER, Bitmap, filled, sprite, stamped
from maumau_qt.pictures.lcd.font import tiny_number

CARD_WIDTH, CARD_HEIGHT = 15, 18


def box(width: int, height: int, solid: bool = False) -> Bitmap:
    """With clipped corners."""
    edge = CLEAR + INK * (width - 2) + CLEAR
    return [edge, *[INK + (INK if solid else PAPER) * (width - 2) + INK] * (height - 2), edge]


def button(width: int, height: int, solid: bool = False) -> Bitmap:
    """The size includes its shadow."""
    face = [INK + (INK if solid else PAPER) * (width - 3) + INK + INK] * (height - 3)
    return [INK * (width - 1) + CLEAR, *face, INK * width, CLEAR + INK * (width - 1)]


def double_frame(width: int, height: int) -> Bitmap:
    corners = ["...##", ".##oo", ".#o##", "#o#oo", "#o#oo"]
    top = [row + row[-1] * (width - 2 * len(row)) + row[::-1] for row in corners]
    return [*top, *[top[-1]] * (height - 2 * len(top)), *reversed(top)]


def checkers(width: int, height: int) -> Bitmap:
    """Grey, or a dotted line if it is one pixel thin."""
    pattern = (INK + CLEAR) * (width // 2 + 1)
    return [pattern[y % 2 :][:width] for y in range(height)]


def dotted_frame(width: int, height: int) -> Bitmap:
    rows = checkers(width, height)
    return [rows[0], *(row[0] + CLEAR * (width - 2) + row[-1] for row in rows[1:-1]), rows[-1]]


def grid_lines(pixels: int, zoom: int, upright: bool) -> Bitmap:
    """The gaps between the LCD's pixels, in the screen's pixels: one strip, to be stretched."""
    strip = (CLEAR * (zoom - 1) + INK) * pixels
    return [strip] if upright else list(strip)


@cache
def card(name: str, covered: bool = False) -> Bitmap:
    """No name gives the back. A covered card has all that counts in its left eight pixels."""
    blank = box(CARD_WIDTH, CARD_HEIGHT)
    if not name:
        return stamped(blank, checkers(CARD_WIDTH - 4, CARD_HEIGHT - 4), 2, 2)
    if name == "X":
        return stamped(blank, sprite("jokerCovered" if covered else "joker"), 2, 2)
    rank, suit = name[:-1], name[-1]
    face = stamped(blank, sprite(f"rank{rank}"), 2, 2)
    if covered:
        return stamped(face, sprite(f"small{suit}"), 2, 10)
    return stamped(stamped(face, sprite(f"small{suit}"), 8, 2), sprite(f"large{suit}"), 4, 9)


def more_cards(count: int) -> Bitmap:
    """Stands for the cards of a hand that have found no place."""
    number = tiny_number(f"+{count}")
    return stamped(box(CARD_WIDTH, CARD_HEIGHT), number, (CARD_WIDTH - len(number[0])) // 2, 6)


def small_back() -> Bitmap:
    """For a name plate, which has no room for a whole card."""
    return stamped(box(7, 8), checkers(3, 4), 2, 2)


def slim_card(name: str) -> Bitmap:
    """Only the rank above the suit, for open hands that lie close."""
    if name == "X":
        return sprite("jokerCovered")
    return [*sprite(f"rank{name[:-1]}"), *filled(5, 1), *sprite(f"small{name[-1]}")]


def mark(words: str) -> Bitmap:
    """Seven pixels square. Of ``draw 2`` it shows +2, of ``previous 5`` an arrow and the 5."""
    sign, _, cards = words.partition(" ")
    if not cards:
        return sprite(f"mark{sign.capitalize()}")
    number = tiny_number(cards)
    before = filled(3, 5) if len(cards) > 1 else sprite(f"tiny{sign.capitalize()}")
    return stamped(stamped(filled(7, 7), before, 0, 1), number, 7 - len(number[0]), 1)


def tile(suit: str, struck: bool = False) -> Bitmap:
    blank = box(CARD_WIDTH, CARD_HEIGHT)
    if struck:
        return stamped(blank, sprite("cross"), 1, 1)
    return stamped(blank, sprite(f"tile{suit}"), 2, 3) if suit else blank
