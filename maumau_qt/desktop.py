"""The program as the desktop knows it: its name, its icon, and the files that it is sent."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QSettings, QSize, QUrl, Signal
from PySide6.QtGui import QFileOpenEvent, QGuiApplication, QIcon

from maumau_qt import __version__
from maumau_qt.paths import RESOURCES

APP_ID = "org.maumau_qt.MauMau"
_NAME = "maumau"
_ICON_SIZES = (16, 32, 48, 128, 256)


class Application(QGuiApplication):
    fileSent = Signal(QUrl)

    def __init__(self) -> None:
        # X11 takes the window class from these two names, Wayland from the desktop file's.
        self.setApplicationName(_NAME)
        self.setApplicationVersion(__version__)
        self.setDesktopFileName(APP_ID)
        super().__init__([_NAME])
        self.setWindowIcon(_icon())
        if sys.platform == "win32" and not getattr(sys, "frozen", False):
            from ctypes import windll

            # Or the task bar would show Python's icon.
            windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)

    def event(self, event: QEvent) -> bool:
        """macOS passes a double-clicked file as an event, not as an argument."""
        if isinstance(event, QFileOpenEvent):
            self.fileSent.emit(event.url())
            return True
        return super().event(event)


def keep_caches_in(folder: Path) -> None:
    """What Qt, the graphics driver and the font library would put into the user's folders."""
    folder = folder.absolute()
    os.environ["XDG_CACHE_HOME"] = str(folder)
    os.environ["QML_DISK_CACHE_PATH"] = str(folder / "qml")
    if sys.platform != "linux":  # where the shader cache cannot be moved
        os.environ["QT_DISABLE_SHADER_DISK_CACHE"] = "1"
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(folder))


def _icon() -> QIcon:
    icon = QIcon()
    for size in _ICON_SIZES:
        icon.addFile(str(RESOURCES / "icons" / f"maumau-{size}.png"), QSize(size, size))
    return icon
