"""Paints the modern table's felts, and the veil and halo for its cards, into resources/table."""

import math
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QColor, QImage

from maumau_qt.pictures.art.table import FELTS

FOLDER = Path(__file__).parent.parent / "resources" / "table"
TILE = 192
# A card, and the rim around it that the halo and the shadow share.
WIDTH, HEIGHT, CORNER, RIM = 200, 280, 12, 20


def save(name: str, width: int, height: int, colour: Callable[[int, int], QColor]) -> None:
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    for y in range(height):
        for x in range(width):
            image.setPixelColor(x, y, colour(x, y))
    if name.startswith("cloth"):  # Without alpha, the renderer paints nothing beneath it.
        image.convertTo(QImage.Format.Format_RGB32)
    image.save(str(FOLDER / f"{name}.png"))


def fibres() -> list[list[float]]:
    """Short strokes, light and dark, that wrap around so that the tile has no seam."""
    chance = random.Random(7)
    nap = [[chance.gauss(0, 0.016) for _ in range(TILE)] for _ in range(TILE)]
    for _ in range(TILE * TILE // 4):
        x, y, angle = chance.uniform(0, TILE), chance.uniform(0, TILE), chance.uniform(0, math.pi)
        shine = chance.gauss(0, 0.016)
        for step in range(chance.randint(2, 6)):
            across, down = x + step * math.cos(angle), y + step * math.sin(angle)
            nap[int(down) % TILE][int(across) % TILE] += shine
    return nap


def cloth(nap: list[list[float]], dye: QColor, x: int, y: int) -> QColor:
    return QColor(*(round(c * (1 + nap[y][x])) for c in (dye.red(), dye.green(), dye.blue())))


def dusk(x: int, y: int) -> QColor:
    """A lamp hangs over the middle of the table."""
    distance = math.hypot((x - 127.5) / 150, (y - 112) / 160)
    return QColor(2, 20, 14, round(215 * (1 - math.exp(-1.35 * distance**2.1))))


def outside(x: float, y: float) -> float:
    """How far a point lies from the card's edge; negative on the card."""
    across = abs(x + 0.5 - WIDTH / 2) - WIDTH / 2 + CORNER
    down = abs(y + 0.5 - HEIGHT / 2) - HEIGHT / 2 + CORNER
    return math.hypot(max(across, 0), max(down, 0)) + min(max(across, down), 0) - CORNER


def veil(x: int, y: int) -> QColor:
    return QColor(10, 34, 26, round(255 * min(1, max(0, -0.3 - outside(x, y)))))


def halo(x: int, y: int) -> QColor:
    distance = outside(x - RIM, y - RIM)
    band = min(1, max(0, 5.5 - distance))
    glow = 0.6 * max(0, 1 - distance / (RIM - 1)) ** 2
    return QColor(255, 208, 96, round(255 * min(1, max(band, glow))))


def main() -> None:
    nap = fibres()
    for name, dye in FELTS.items():
        save(f"cloth-{name}", TILE, TILE, partial(cloth, nap, QColor(dye)))
    save("dusk", 256, 256, dusk)
    save("veil", WIDTH, HEIGHT, veil)
    save("halo", WIDTH + 2 * RIM, HEIGHT + 2 * RIM, halo)


if __name__ == "__main__":
    main()
