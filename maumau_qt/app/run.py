"""Starts Qt, and runs the window until it is closed."""

import os
import signal
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QLoggingCategory,
    QMessageLogContext,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QGuiApplication

from maumau_qt.app import desktop, start_tricks
from maumau_qt.app.stage import Stage
from maumau_qt.app.troubles.crash_log import CrashLog
from maumau_qt.app.troubles.graphics import choose_renderer
from maumau_qt.app.troubles.watch import ErrorWatch
from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.pictures.cache import PictureCache
from maumau_qt.qt.folders import default_cache_dir, default_data_dir
from maumau_qt.qt.settings import Settings

if TYPE_CHECKING:
    from maumau_qt.app.window import Window
    from maumau_qt.screen.sound_cues import SoundCues

GRAPHICS_LOG, SOUND_LOG = "graphics-crash.log", "sound-crash.log"
_AS_WITHOUT_A_GAME = {"file": None, "rules": None, "deal": None, "demo": False, "host": None}


def run(args: Namespace, unattended: bool, complaint: str = "") -> int:
    """``unattended``: nobody reads standard error. ``complaint``: why the flags were dropped."""
    caches = args.data_dir and args.data_dir / "cache"
    if caches:
        desktop.keep_caches_in(caches)
    application = _start_qt(unattended)
    args.data_dir = args.data_dir or default_data_dir()
    pictures = PictureCache((caches or default_cache_dir()) / "pictures")
    # Until the window is drawn, nothing is unsaved, and Python would miss Ctrl+C while Qt waits.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    shutdown = None
    errors, graphics = ErrorWatch(args.data_dir), CrashLog(args.data_dir / GRAPHICS_LOG)
    choose_renderer(graphics)  # first, since a driver may change the environment
    stage = Stage(Settings.flagged(args).now.skin, pictures)

    def once_drawn() -> None:
        from maumau_qt.app.shutdown import Shutdown

        nonlocal shutdown
        graphics.end()
        shutdown = Shutdown(application, window.app.mayClose, window.session.care.close)
        window.session.autosave.back_up()
        window.size.keep_on_screen()
        desktop.show_icon()
        _try_sound(window.cues, CrashLog(args.data_dir / SOUND_LOG))
        pictures.trim()

    try:
        with start_tricks.made_to_stay():
            window = _open(args, stage, unattended, complaint)
        errors.tell = window.session.pages.tell
        window.drawn.connect(once_drawn)
        desktop.pass_on_files(application, window.app.openFile)
        status = application.exec()
    except Exception:
        stage.close()  # Qt may still be reading
        raise
    finally:
        errors.tell = None
        graphics.end()
    window.size.remember()
    window.close()
    if shutdown:
        shutdown.finish()
    return status


def _try_sound(cues: "SoundCues", log: CrashLog) -> None:
    if log.crashed_before:
        cues.muted = True
        return
    log.begin()
    try:
        cues.prepare()
    finally:
        log.end()


def _open(args: Namespace, stage: Stage, unattended: bool, complaint: str) -> "Window":
    from maumau_qt.app.launch import open_window  # while Qt reads the QML

    refused: Text | str = complaint
    try:
        window = open_window(args, stage)
    except RefusalError as refusal:
        if not unattended:
            raise
        refused = refusal.reason
        window = open_window(Namespace(**vars(args) | _AS_WITHOUT_A_GAME), stage)
    if refused:
        window.session.pages.tell(refused, Text("pages", "That did not work"))
    return window


def _start_qt(unattended: bool) -> QGuiApplication:
    """Qt aborts when it finds no display. Its last message is our only chance to do better."""

    def explain(kind: QtMsgType, context: QMessageLogContext, words: str) -> None:
        from maumau_qt.app.troubles.alert import alert
        from maumau_qt.app.troubles.system import why_no_window

        if kind == QtMsgType.QtFatalMsg:
            alert(why_no_window(), unattended)
            os._exit(1)
        print(words, file=sys.stderr)  # asked for by QT_LOGGING_RULES or QT_DEBUG_PLUGINS

    # Only fatal messages pass. One from a thread that Qt waits for would wait for the GIL in turn.
    QLoggingCategory.setFilterRules("*=false")
    qInstallMessageHandler(explain)
    try:
        return desktop.application()
    finally:
        qInstallMessageHandler(None)
        QLoggingCategory.setFilterRules("")
