"""A bitmap is rows of letters, so that it looks the same in the code, the files and the tests."""

from collections.abc import Sequence
from functools import cache

from maumau_qt.paths import RESOURCES

Bitmap = Sequence[str]

INK, PAPER, CLEAR = "#", "o", "."


@cache
def sheet(name: str) -> dict[str, Bitmap]:
    """A file's bitmaps. After its opening words, each block has names, with pictures below them."""
    text = (RESOURCES / "pv" / f"{name}.txt").read_text(encoding="utf-8")
    found: dict[str, Bitmap] = {}
    for block in text.split("\n\n")[1:]:
        for column in zip(*map(str.split, block.splitlines()), strict=True):
            found[column[0]] = column[1:]
    return found


def sprite(name: str) -> Bitmap:
    return sheet("sprites")[name]


def filled(width: int, height: int, pixel: str = CLEAR) -> list[str]:
    return [pixel * width] * height


def side_by_side(bitmaps: Sequence[Bitmap]) -> list[str]:
    """One pixel apart."""
    return [CLEAR.join(rows) for rows in zip(*bitmaps, strict=True)]


def stamped(ground: Bitmap, stamp: Bitmap, x: int, y: int) -> list[str]:
    rows = list(ground)
    for place, row in enumerate(stamp, y):
        old = rows[place]
        new = (
            below if pixel == CLEAR else pixel for pixel, below in zip(row, old[x:], strict=False)
        )
        rows[place] = old[:x] + "".join(new) + old[x + len(row) :]
    return rows
