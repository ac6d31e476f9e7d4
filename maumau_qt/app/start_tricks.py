"""What is done only to start sooner. docs/performance.md gives each trick's measured gain."""

import builtins
import gc
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtCore import QUrl
    from PySide6.QtQml import QQmlEngine


def pause_collection() -> None:
    """Starting makes much, and drops little."""
    gc.disable()


def resume_collection() -> None:
    """What exists by now stays, and no garbage collection need look at it again."""
    gc.freeze()
    gc.enable()


def load_pyside() -> None:
    """Without its hook, which reads the source of each later module to look for ``__feature__``."""
    import_module("PySide6.QtCore")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def read_qml_meanwhile(engine: "QQmlEngine", *files: "QUrl") -> Callable[[], None]:
    """Qt reads the files in a thread of its own, while Python imports the rest of the game.

    Install no translator before calling the result, which waits for that thread: it would ask
    the translator, wait for the GIL, and could deadlock.
    """
    from PySide6.QtQml import QQmlComponent

    for file in files:
        QQmlComponent(engine, file, QQmlComponent.CompilationMode.Asynchronous, engine)

    def finish() -> None:
        for file in files:
            if (read := QQmlComponent(engine, file)).isError():
                raise RuntimeError(read.errorString())

    return finish
