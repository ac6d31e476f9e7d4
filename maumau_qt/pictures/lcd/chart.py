"""Line charts. With one colour, each line is told by its pattern."""

from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise

from maumau_qt.pictures.lcd.bitmap import CLEAR, INK, Bitmap

# For each line: its dashes, and how thick it is.
_PENS = (("#", 2), ("#", 1), ("#.", 1), ("####..", 1), ("###...", 2), ("#...", 2))

Point = tuple[int, int]


def chart(lines: Sequence[Sequence[float]], most: float, width: int, height: int) -> Bitmap:
    """The axes lie along the left and the lower edge."""
    inked = {(0, y) for y in range(height)} | {(x, height - 1) for x in range(width)}
    inked |= {(x, y) for x in range(0, width, 6) for y in (0, (height - 1) // 2)}
    for pen, values in enumerate(lines):
        inked |= _stroke(_corners(values, most, width, height), pen)
    return _bitmap(inked, width, height)


def pen_sample(pen: int) -> Bitmap:
    return _bitmap(_stroke([(0, 1), (9, 1)], pen), 10, 2)


def _corners(values: Sequence[float], most: float, width: int, height: int) -> list[Point]:
    """At most one for each column."""
    last, columns = len(values) - 1, min(len(values), width)
    corners = []
    for column in range(columns):
        along = column / max(columns - 1, 1)
        share = min(max(values[round(along * last)] / (most or 1), 0), 1)
        corners.append((round(along * (width - 1)), round((1 - share) * (height - 1))))
    return corners


def _stroke(corners: Sequence[Point], pen: int) -> set[Point]:
    dashes, thickness = _PENS[pen % len(_PENS)]
    path = zip(_path(corners), cycle(dashes))
    return {(x, y - up) for (x, y), dash in path if dash == INK for up in range(thickness)}


def _path(corners: Sequence[Point]) -> Iterator[Point]:
    for (x, y), (to_x, to_y) in pairwise(corners):
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(steps):
            yield x + round((to_x - x) * step / steps), y + round((to_y - y) * step / steps)
    yield from corners[-1:]


def _bitmap(inked: set[Point], width: int, height: int) -> Bitmap:
    return ["".join(INK if (x, y) in inked else CLEAR for x in range(width)) for y in range(height)]
