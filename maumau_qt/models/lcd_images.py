"""Hands the LCD's bitmaps to QML, as ``image://lcd/``. ``pv/Picture.qml`` makes the addresses."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from maumau_qt.models.images import Images


class LcdImages(Images):
    def picture(self, address: str, wanted: QSize) -> QImage:
        from maumau_qt.models.lcd.catalogue import image_at  # the other skin never needs it

        return image_at(address)
