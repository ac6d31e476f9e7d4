"""Falls back to the software renderer where the graphics driver is missing or broken."""

import faulthandler
import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QLoggingCategory, QObject, Slot
from PySide6.QtGui import QGuiApplication, QOpenGLContext
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface

CRASH_LOG = "graphics-crash.log"
_Api = QSGRendererInterface.GraphicsApi


class GraphicsTrial(QObject):
    """Chooses the renderer; make it before the first window.

    A driver that refuses is found at once. One that crashes takes the process with it, so until
    the first frame is drawn a crash leaves a log, and later starts go by that.
    """

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._path = data_dir / CRASH_LOG
        self._log: BinaryIO | None = None
        self._view: QQuickWindow | None = None
        if _choice_is_made():
            return
        if self._crashed_before():
            _draw_in_software()
            return
        self._begin()
        if QQuickWindow.graphicsApi() == _Api.OpenGL and not _opengl_works():
            self.end()
            _draw_in_software()

    def follow(self, view: QQuickWindow) -> None:
        if self._log:
            view.frameSwapped.connect(self.end)
            self._view = view

    @Slot()
    def end(self) -> None:
        log, self._log = self._log, None
        if log is None:
            return
        if self._view:
            self._view.frameSwapped.disconnect(self.end)
        faulthandler.disable()
        log.close()
        with suppress(OSError):
            self._path.unlink()

    def _begin(self) -> None:
        with suppress(OSError):  # the keeper tells of a folder that cannot be written to
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._log = self._path.open("wb")
            faulthandler.enable(self._log)

    def _crashed_before(self) -> bool:
        """An empty log only means that someone ended the game early."""
        try:
            return self._path.stat().st_size > 0
        except OSError:
            return False


def _choice_is_made() -> bool:
    return "QT_QUICK_BACKEND" in os.environ or QGuiApplication.platformName() == "offscreen"


def _opengl_works() -> bool:
    QLoggingCategory.setFilterRules("*.warning=false")
    context = QOpenGLContext()
    created = context.create()
    QLoggingCategory.setFilterRules("")
    return created and context.format().majorVersion() >= 2


def _draw_in_software() -> None:
    QQuickWindow.setGraphicsApi(_Api.Software)
