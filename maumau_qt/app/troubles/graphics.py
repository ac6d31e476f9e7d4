"""Falls back to the software renderer where the graphics driver is missing, broken or slow."""

import os

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QGuiApplication
from PySide6.QtQuick import QQuickWindow

from maumau_qt.app.troubles.crash_log import CrashLog

IMITATIONS = ("llvmpipe", "softpipe")
_GL_RENDERER = 0x1F01


def choose_renderer(log: CrashLog) -> None:
    """Before the first window. End the log once that is drawn: until then, the driver may crash."""
    if not _choice_is_made() and not _graphics_card_passes(log):
        QQuickWindow.setSceneGraphBackend("software")


def _graphics_card_passes(log: CrashLog) -> bool:
    if log.crashed_before:
        return False
    log.begin()
    if QQuickWindow.graphicsApi().name != "OpenGL" or _opengl_helps():
        return True
    log.end()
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
