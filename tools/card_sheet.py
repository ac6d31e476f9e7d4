"""Writes a picture of a whole deck on felt, painted as the game paints it."""

import argparse
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter

from maumau_qt.pictures.art.card_design import GERMAN_RANKS, JOKER, RANKS, SUITS
from maumau_qt.pictures.art.cards import picture

FELT = QColor("#14563a")


def sheet(style: str, ranks: list[str], height: int) -> QImage:
    """One row for each suit, and one column for each rank (or the joker, or a back)."""
    card = QSize(round(height * 5 / 7), height)
    gap = max(2, height // 25)
    across, down = card.width() + gap, card.height() + gap
    image = QImage(across * len(ranks) + gap, down * len(SUITS) + gap, QImage.Format.Format_RGB32)
    image.fill(FELT)
    with QPainter(image) as painter:
        for row, suit in enumerate(SUITS):
            for column, rank in enumerate(ranks):
                address = f"{style}/{rank + suit if rank in RANKS else rank}"
                face = picture(address, card)
                if face.isNull():
                    raise SystemExit(f"There is no card {address}.")
                painter.drawImage(gap + column * across, gap + row * down, face)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("style", help="such as french-en or german-de-four-large")
    parser.add_argument("output", type=Path, help="the PNG file to write")
    parser.add_argument("--height", type=int, default=280, help="of one card, in pixels")
    parser.add_argument("--ranks", nargs="+", help="only these, such as 7 K X back")
    args = parser.parse_args()
    whole_deck = [*(GERMAN_RANKS if args.style.startswith("german") else RANKS), JOKER, "back"]
    if not sheet(args.style, args.ranks or whole_deck, args.height).save(str(args.output)):
        raise SystemExit(f"Cannot write {args.output}.")


if __name__ == "__main__":
    main()
