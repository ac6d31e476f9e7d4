"""Hands the LCD's bitmaps to QML, as ``image://lcd/``. ``pv/Picture.qml`` makes the addresses."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtQuick import QQuickImageProvider


class LcdImages(QQuickImageProvider):
    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, id: str, size: QSize, requestedSize: QSize) -> QImage:
        from maumau_qt.models.lcd.catalogue import image_at  # the other skin never needs it

        image = image_at(id)
        size.setWidth(image.width())
        size.setHeight(image.height())
        return image
