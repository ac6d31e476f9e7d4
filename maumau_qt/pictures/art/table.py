"""Reads the files in resources/table/, as ``image://table/<file>``.

QML could read them itself, but would load every image plugin for it at each start.
"""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader

from maumau_qt.paths import RESOURCES
from maumau_qt.pictures.art.canvas import fitted


def picture(address: str, wanted: QSize) -> QImage:
    reader = QImageReader(str(RESOURCES / "table" / address))
    reader.setScaledSize(fitted(wanted, reader.size()))
    return reader.read()
