"""What is done only to start sooner. docs/performance.md says how the gains were measured."""

import builtins
import gc


def drop_pyside_import_hook() -> None:
    """PySide reads the source of each module imported after it, to look for ``__feature__``."""
    import PySide6.QtCore  # noqa: F401  (installs the hook)

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def exempt_from_collection() -> None:
    """What exists by now stays, and no garbage collection need look at it again."""
    gc.freeze()
