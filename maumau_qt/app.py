"""Starts Qt, and runs the window until it is closed."""

import gc
import os
import signal
import sys
from argparse import Namespace

from PySide6.QtCore import (
    QLoggingCategory,
    QMessageLogContext,
    QtMsgType,
    qInstallMessageHandler,
)

from maumau_qt.desktop import Application, keep_caches_in
from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.launch import open_window
from maumau_qt.models.folders import default_data_dir
from maumau_qt.troubles.graphics import GraphicsTrial
from maumau_qt.troubles.watch import ErrorWatch
from maumau_qt.window import Window

_AS_WITHOUT_A_GAME = {"file": None, "rules": None, "deal": None, "demo": False}


def run(args: Namespace, unattended: bool, complaint: str = "") -> int:
    """``unattended``: nobody reads standard error. ``complaint``: why the flags were dropped."""
    if args.data_dir is None:
        args.data_dir = default_data_dir()
    else:
        keep_caches_in(args.data_dir / "cache")
    application = _start_qt(unattended)
    # Every move is stored already, and Python would not see Ctrl+C while Qt waits.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    errors, graphics = ErrorWatch(args.data_dir), GraphicsTrial(args.data_dir)
    try:
        window = _open(args, unattended, complaint)
        errors.tell = window.session.tell
        graphics.follow(window.view)
        application.fileSent.connect(window.app.openFile)
        gc.freeze()  # what exists by now stays, and no collection need look at it again
        gc.enable()
        status = application.exec()
    finally:
        errors.tell = None
        graphics.end()
    window.remember_size()
    window.close()
    return status


def _open(args: Namespace, unattended: bool, complaint: str) -> Window:
    refused: Text | str = complaint
    try:
        window = open_window(args)
    except RefusalError as refusal:
        if not unattended:
            raise
        window, refused = open_window(Namespace(**vars(args) | _AS_WITHOUT_A_GAME)), refusal.reason
    if refused:
        window.session.tell(refused, Text("pages", "That did not work"))
    return window


def _start_qt(unattended: bool) -> Application:
    """Qt aborts when it finds no display. Its last message is our only chance to do better."""

    def explain(kind: QtMsgType, context: QMessageLogContext, words: str) -> None:
        from maumau_qt.troubles.alert import alert
        from maumau_qt.troubles.system import why_no_window

        if kind == QtMsgType.QtFatalMsg:
            alert(why_no_window(), unattended)
            os._exit(1)
        print(words, file=sys.stderr)  # asked for by QT_LOGGING_RULES or QT_DEBUG_PLUGINS

    # Only fatal messages pass. One from a thread that Qt waits for would wait for the GIL in turn.
    QLoggingCategory.setFilterRules("*=false")
    qInstallMessageHandler(explain)
    try:
        return Application()
    finally:
        qInstallMessageHandler(None)
        QLoggingCategory.setFilterRules("")
