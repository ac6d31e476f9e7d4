"""Writes unexpected errors to a small log in the data folder."""

import logging
import platform
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path
from traceback import format_exception

from maumau_qt import __version__
from maumau_qt.engine.text import Text

FILE_NAME = "errors.log"
LARGEST = 100_000  # bytes; one older file is kept

_LOGGED = Text(
    "troubles",
    "Sorry, something went wrong. Your game is saved: if it does not go on, start Mau-Mau again. "
    "The details are in {log}.",
)
_NOT_LOGGED = Text(
    "troubles",
    "Sorry, something went wrong ({error}). If the game does not go on, start Mau-Mau again.",
)


def log_error(error: BaseException, data_dir: Path) -> Text:
    """Returns what to tell the player."""
    log = data_dir.absolute() / FILE_NAME
    details = "".join(format_exception(error))
    try:
        _append(log, details)
    except OSError:
        print(details, file=sys.stderr)
        return _NOT_LOGGED.fill(error=type(error).__name__)
    return _LOGGED.fill(log=str(log))


def _append(log: Path, details: str) -> None:
    log.parent.mkdir(parents=True, exist_ok=True)
    handler = _Log(log, maxBytes=LARGEST, backupCount=1, encoding="utf-8", errors="replace")
    versions = f"Mau-Mau {__version__}, Python {platform.python_version()}, {sys.platform}"
    handler.setFormatter(logging.Formatter(f"{{asctime}} {versions}\n{{message}}", style="{"))
    try:
        handler.handle(logging.makeLogRecord({"msg": details[-LARGEST // 4 :]}))
    finally:
        handler.close()


class _Log(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """Pass a full disk on, or the player would be sent to a log that holds nothing."""
        raise  # noqa: PLE0704  # logging calls this while it handles the exception
