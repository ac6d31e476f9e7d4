"""What is done only to start sooner. docs/performance.md gives each trick's measured gain."""

import builtins
import gc
from collections.abc import Callable

from PySide6.QtCore import QUrl
from PySide6.QtQml import QQmlComponent, QQmlEngine


def drop_pyside_import_hook() -> None:
    """PySide reads the source of each module imported after it, to look for ``__feature__``."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def read_qml_meanwhile(engine: QQmlEngine, *files: QUrl) -> Callable[[], None]:
    """Qt reads the files in a thread of its own, while Python imports the rest of the game.

    Install no translator before calling the result, which waits for that thread: it would ask
    the translator, wait for the GIL, and could deadlock.
    """
    for file in files:
        QQmlComponent(engine, file, QQmlComponent.CompilationMode.Asynchronous, engine)

    def finish() -> None:
        for file in files:
            if (read := QQmlComponent(engine, file)).isError():
                raise RuntimeError(read.errorString())

    return finish


def exempt_from_collection() -> None:
    """What exists by now stays, and no garbage collection need look at it again."""
    gc.freeze()
