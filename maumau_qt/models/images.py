"""What the image providers share."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtQuick import QQuickImageProvider

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


class Images(QQuickImageProvider):
    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def picture(self, address: str, wanted: QSize) -> QImage:
        raise NotImplementedError

    def requestImage(self, id: str, size: QSize, requestedSize: QSize) -> QImage:
        image = self.picture(id, requestedSize)
        size.setWidth(image.width())
        size.setHeight(image.height())
        return image


def blank(size: QSize) -> QImage:
    """``fill`` would load the ``Qt`` namespace: see "Start" in docs/performance.md."""
    pixels = bytes(4 * size.width() * size.height())
    return QImage(pixels, size.width(), size.height(), _FORMAT).copy()
