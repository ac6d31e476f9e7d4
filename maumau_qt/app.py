"""Starts Qt, and runs the window until it is closed."""

import signal
import sys
from argparse import Namespace

from PySide6.QtGui import QGuiApplication

from maumau_qt.launch import open_window


def run(args: Namespace) -> int:
    application = QGuiApplication(sys.argv[:1])
    application.setApplicationName("maumau")
    # Every move is stored already, and Python would not see Ctrl+C while Qt waits.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window(args)
    status = application.exec()
    window.remember_size()
    window.close()
    return status
