"""The program as the desktop knows it: its name, its icon, and the files that it is sent."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings, QSize, QUrl
from PySide6.QtGui import QGuiApplication

from maumau_qt import __version__
from maumau_qt.paths import RESOURCES

APP_ID = "org.maumau_qt.MauMau"
SENDS_FILES = sys.platform == "darwin"
_NAME = "maumau"
_ICON_SIZES = (16, 32, 48, 128, 256)


def application() -> QGuiApplication:
    # Qt would idle 5 ms before each frame, which makes a flying card start with a jerk. Set no
    # variable later than this: a thread of Qt's that reads the environment just then would crash.
    os.environ.setdefault("QT_QPA_UPDATE_IDLE_TIME", "0")
    # X11 takes the window class from these two names, Wayland from the desktop file's.
    QGuiApplication.setApplicationName(_NAME)
    QGuiApplication.setApplicationVersion(__version__)
    QGuiApplication.setDesktopFileName(APP_ID)
    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        from ctypes import windll

        # Or the task bar would show Python's icon.
        windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)
    if SENDS_FILES:
        from maumau_qt.app import macos  # whose QEvent is slow to load

        return macos.Application([_NAME])
    return QGuiApplication([_NAME])


def show_icon() -> None:
    from PySide6.QtGui import QIcon

    icon = QIcon()
    for size in _ICON_SIZES:
        icon.addFile(str(RESOURCES / "icons" / f"maumau-{size}.png"), QSize(size, size))
    QGuiApplication.setWindowIcon(icon)


def pass_on_files(application: QGuiApplication, to: Callable[[QUrl], object]) -> None:
    if sent := getattr(application, "fileSent", None):
        sent.connect(to)


def keep_caches_in(folder: Path) -> None:
    """What Qt, the graphics driver and the font library would put into the user's folders."""
    folder = folder.absolute()
    os.environ["XDG_CACHE_HOME"] = str(folder)
    os.environ["QML_DISK_CACHE_PATH"] = str(folder / "qml")
    if sys.platform != "linux":  # where the shader cache cannot be moved
        os.environ["QT_DISABLE_SHADER_DISK_CACHE"] = "1"
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(folder))
