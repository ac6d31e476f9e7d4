"""What the benchmarks of the window share. They need Linux, and Xvfb."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.xvfb import virtual_screen


def memory(field="VmRSS", pid="self"):
    """In MB."""
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6


def on_display(display, backend="software"):
    """The environment of a real window. Without a backend, each program chooses its own."""
    chosen = {"QT_QUICK_BACKEND": backend} if backend else {}
    # An installed program has its bytecode cached.
    usual = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    return usual | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"} | chosen


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def for_each_skin(module, measure):
    """Runs the module again for each skin, on a display and in a data folder of its own."""
    if sys.argv[1:]:
        measure(*sys.argv[1:])
        return
    with virtual_screen() as display:
        for skin in ("modern", "pv"):
            with tempfile.TemporaryDirectory() as folder:
                print(
                    python("-m", module, skin, folder, env=on_display(display)), end="", flush=True
                )
