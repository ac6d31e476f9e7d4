"""What the first frame must do without. docs/performance.md says why."""

import subprocess
import sys

PROBE = """
import os, sys
from PySide6 import QtCore
from PySide6.QtGui import QGuiApplication
from maumau_qt.__main__ import main
def report():
    print(__import__.__name__, *sys.modules, *vars(QtCore), flush=True)
    os._exit(0)
def probed(*_):
    QGuiApplication.topLevelWindows()[0].frameSwapped.connect(report)
    run()
run, QGuiApplication.exec = QGuiApplication.exec, probed
main()
"""


def loaded_by_the_first_frame(skin, folder):
    command = [sys.executable, "-c", PROBE, "--skin", skin, "--deal", "1", "--data-dir", folder]
    return set(subprocess.check_output(command, text=True, timeout=60).split())


def test_the_first_frame_loads_nothing_heavy(skin, tmp_path):
    first, second = (loaded_by_the_first_frame(skin, tmp_path) for _ in range(2))
    assert "sqlite3" in first
    assert "__feature_import__" not in first
    assert not first & {"Qt", "QEvent", "msgspec", "tomlkit", "tqdm", "numpy", "multiprocessing"}
    assert ("PySide6.QtSvg" in first) == (skin == "modern")
    assert "PySide6.QtSvg" not in second, "the pictures were painted again"
