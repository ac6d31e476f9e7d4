"""Reads the arguments, and starts a subcommand or the window."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from maumau_qt.cli import arguments
from maumau_qt.engine.text import RefusalError
from maumau_qt.engine.wording import Wording

_INTERRUPTED = 130


def main(words: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    _print_anything()
    args = arguments.parse(sys.argv[1:] if words is None else words)
    try:
        return _run(args)
    except RefusalError as refusal:
        print(f"maumau: {_words(args)(refusal.reason)}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED


def main_gui() -> int:
    """What launchers call. Windows gives this entry point no console."""
    return main()


def _run(args: Namespace) -> int:
    if "data_dir" in args and args.data_dir is None:
        from maumau_qt.models.folders import default_data_dir

        args.data_dir = default_data_dir()
    module = f"maumau_qt.cli.{args.command}" if args.command else "maumau_qt.app"
    status: int = import_module(module).run(args)
    if sys.stdout:
        sys.stdout.flush()
    return status


def _words(args: Namespace) -> Wording:
    from maumau_qt.cli.language import wording

    return wording(getattr(args, "lang", None))


def _print_anything() -> None:
    """A name with an emoji must not fail under the C locale, or in a pipe on Windows."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


if __name__ == "__main__":
    sys.exit(main())
