"""What is done only to start sooner. docs/performance.md gives each trick's measured gain."""

import builtins
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtCore import QUrl
    from PySide6.QtQml import QQmlEngine


@contextmanager
def made_to_stay() -> Iterator[None]:
    """Starting makes much and drops little, so no garbage collection looks at it, now or later."""
    gc.disable()
    try:
        yield
    finally:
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
