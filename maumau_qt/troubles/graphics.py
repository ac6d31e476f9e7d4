"""Falls back to the software renderer where the graphics driver is missing, broken or slow."""

import faulthandler
import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QLoggingCategory, QObject, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQuick import QQuickWindow

CRASH_LOG = "graphics-crash.log"
IMITATIONS = ("llvmpipe", "softpipe")
_GL_RENDERER = 0x1F01


class GraphicsTrial(QObject):
    """Chooses the renderer; make it before the first window, and ``end`` it once that is drawn.

    A driver that refuses is found at once. One that crashes takes the process with it, so until
    the first frame is drawn a crash leaves a log, and later starts go by that.
    """

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._path = data_dir / CRASH_LOG
        self._log: BinaryIO | None = None
        if not _choice_is_made():
            self._choose()
        if "software" in (QQuickWindow.sceneGraphBackend(), os.environ.get("QT_QUICK_BACKEND")):
            # Qt would idle 5 ms before each frame, which makes a flying card start with a jerk.
            os.environ.setdefault("QT_QPA_UPDATE_IDLE_TIME", "0")

    @Slot()
    def end(self) -> None:
        log, self._log = self._log, None
        if log is None:
            return
        faulthandler.disable()
        log.close()
        with suppress(OSError):
            self._path.unlink()

    def _choose(self) -> None:
        if self._crashed_before():
            _draw_in_software()
            return
        self._begin()
        if QQuickWindow.graphicsApi().name == "OpenGL" and not _opengl_helps():
            self.end()
            _draw_in_software()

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


def _opengl_helps() -> bool:
    """Where the processor only imitates a graphics card, Qt's own renderer is faster by far."""
    from PySide6.QtGui import QOffscreenSurface, QOpenGLContext

    QLoggingCategory.setFilterRules("*.warning=false")
    context, surface = QOpenGLContext(), QOffscreenSurface()
    works = context.create() and context.format().majorVersion() >= 2
    if works:
        surface.create()
        works = context.makeCurrent(surface)
    QLoggingCategory.setFilterRules("")
    if not works:
        return False
    renderer = str(context.functions().glGetString(_GL_RENDERER))
    context.doneCurrent()
    return not any(name in renderer for name in IMITATIONS)


def _draw_in_software() -> None:
    QQuickWindow.setSceneGraphBackend("software")
