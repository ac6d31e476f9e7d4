"""Keeps painted pictures on disk: a court card takes 3 ms to paint, and a tenth of that to read.

A file holds the picture's key, its shape, its raw pixels and a checksum. One that is damaged,
stale or cannot be written only means that the picture is painted again.
"""

import os
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import qVersion
from PySide6.QtGui import QImage

from maumau_qt import __version__
from maumau_qt.paths import RESOURCES

_SOURCES = (RESOURCES / "cards", RESOURCES / "table", Path(__file__).parent / "art")
_SUFFIX = ".maumau-pixels"  # nothing else in the folder is ours to delete
_SHAPE = struct.Struct("II?")  # width, height, and whether anything shines through
_FORMATS = {False: QImage.Format.Format_RGB32, True: QImage.Format.Format_ARGB32_Premultiplied}


class PictureCache:
    def __init__(self, folder: Path, most_bytes: int = 40_000_000) -> None:
        self._folder = folder
        self._most_bytes = most_bytes

    def picture(self, key: str, paint: Callable[[], QImage]) -> QImage:
        path = self._folder / f"{crc32(key.encode()):08x}{_SUFFIX}"
        with suppress(OSError, struct.error):
            if image := _read(path, self._label(key)):
                with suppress(OSError):
                    os.utime(path)  # what is in use outlasts a trim
                return image
        image = paint()
        if not image.isNull():
            with suppress(OSError):
                _write(path, self._label(key), image)
        return image

    def trim(self) -> None:
        """If there are too many, drop the pictures that have gone unused the longest."""
        with suppress(OSError):
            files = [(path.stat(), path) for path in self._folder.glob(f"*{_SUFFIX}")]
            room = self._most_bytes
            for status, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
                room -= status.st_size
                if room < 0:
                    with suppress(OSError):
                        path.unlink()

    def _label(self, key: str) -> bytes:
        return f"{self._edition} {key}\n".encode()

    @cached_property
    def _edition(self) -> str:
        """Changes with the art, and with who paints it. A frozen build has no source to look at."""
        folders = filter(Path.is_dir, _SOURCES)
        files = (path for folder in folders for path in folder.iterdir() if path.suffix)
        return f"{__version__} {qVersion()} {sum(path.lstat().st_mtime_ns for path in files)}"


def _write(path: Path, label: bytes, image: QImage) -> None:
    clear = image.hasAlphaChannel()
    plain = QImage(image)
    plain.convertTo(_FORMATS[clear])
    shape = _SHAPE.pack(plain.width(), plain.height(), clear)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.writelines([label, shape, plain.constBits(), _checksum(shape, plain)])


def _read(path: Path, label: bytes) -> QImage | None:
    with path.open("rb") as file:
        if file.read(len(label)) != label:
            return None
        shape = file.read(_SHAPE.size)
        width, height, clear = _SHAPE.unpack(shape)
        if not 0 < 4 * width * height < path.stat().st_size:
            return None
        image = QImage(width, height, _FORMATS[clear])
        file.readinto(image.bits())
        return image if file.read() == _checksum(shape, image) else None


def _checksum(shape: bytes, image: QImage) -> bytes:
    return crc32(image.constBits(), crc32(shape)).to_bytes(4)
