"""What the first frame must do without. docs/performance.md says what each would cost."""

import subprocess
import sys

PROBE = """
import os, sys
from PySide6 import QtCore
from PySide6.QtGui import QGuiApplication
from maumau_qt.__main__ import main
def report():
    print(*{name.split(".")[0] for name in sys.modules}, *vars(QtCore), flush=True)
    os._exit(0)
def probed(*_):
    QGuiApplication.topLevelWindows()[0].frameSwapped.connect(report)
    run()
run, QGuiApplication.exec = QGuiApplication.exec, probed
main()
"""


def test_the_first_frame_loads_nothing_heavy(skin, tmp_path):
    command = [sys.executable, "-c", PROBE, "--skin", skin, "--deal", "1", "--data-dir", tmp_path]
    loaded = set(subprocess.check_output(command, text=True, timeout=60).split())
    assert "sqlite3" in loaded
    assert not loaded & {"Qt", "msgspec", "tomlkit", "tqdm", "numpy", "multiprocessing"}
