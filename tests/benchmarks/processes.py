"""What the benchmarks of the window share. They need Linux, and Xvfb."""

import os
import re
import subprocess
import sys
from pathlib import Path


def memory(field="VmRSS"):
    """Of this process, in MB."""
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6


def on_display(display, renderer="software"):
    """The environment of a real window."""
    chosen = {"QT_QUICK_BACKEND": "software"} if renderer == "software" else {}
    # An installed program has its bytecode cached.
    usual = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    return usual | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"} | chosen


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout
