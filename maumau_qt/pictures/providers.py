"""Hands QML its pictures, as ``image://<provider>/<address>``."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtQml import QQmlEngine
from PySide6.QtQuick import QQuickImageProvider

from maumau_qt.pictures.cache import PictureCache

Painter = Callable[[str, QSize], QImage]


class _Provider(QQuickImageProvider):
    def __init__(self, painter: Painter) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)
        self._painter = painter

    def requestImage(self, id: str, size: QSize, requestedSize: QSize) -> QImage:
        image = self._painter(id, requestedSize)
        size.setWidth(image.width())
        size.setHeight(image.height())
        return image


def provide_images(engine: QQmlEngine, cache: PictureCache | None = None) -> None:
    """A painter is imported only when a picture of its kind has to be painted."""
    engine.addImageProvider("lcd", _Provider(_on_lcd))
    for kind in ("cards", "drawings", "icons", "table"):
        engine.addImageProvider(kind, _Provider(partial(_art, cache, kind)))


def _on_lcd(address: str, wanted: QSize) -> QImage:
    from maumau_qt.pictures.lcd.catalogue import image_at

    return image_at(address)


def _art(cache: PictureCache | None, kind: str, address: str, wanted: QSize) -> QImage:
    def paint() -> QImage:
        painter: Painter = import_module(f"maumau_qt.pictures.art.{kind}").picture
        return painter(address, wanted)

    key = f"{kind}/{address} {wanted.width()}x{wanted.height()}"
    return cache.picture(key, paint) if cache else paint()
