"""Reads the files in resources/table/, as ``image://table/<file>``.

A felt is a tile, `cloth-<felt>.png`, for each of FELTS; `dusk.png` is the light that lies on it.
QML could read them itself, but would load every image plugin for it at each start.
"""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader

from maumau_qt.paths import RESOURCES
from maumau_qt.pictures.art.canvas import fitted

# Each felt's colour, from which tools/make_felt.py weaves its tile.
FELTS = {"green": "#1e764e", "blue": "#245f94", "red": "#86303a", "slate": "#505a66"}


def picture(address: str, wanted: QSize) -> QImage:
    reader = QImageReader(str(RESOURCES / "table" / address))
    reader.setScaledSize(fitted(wanted, reader.size()))
    return reader.read()
