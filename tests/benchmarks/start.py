"""From the command to the first frame with cards, and the memory then, against an empty window."""

import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.processes import on_display, python
from tests.xvfb import virtual_screen

RUNS = 15

# Both programs get the same probe: it reports the first frame, and the memory a moment later.
PROBE = """
import os, time
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
def probed(*_):
    from PySide6.QtQuick import QQuickWindow
    frames = []
    def report():
        print(frames[0], open("/proc/self/statm").read().split()[1], flush=True)
        QGuiApplication.quit()
    window = QGuiApplication.topLevelWindows()[0]
    window.frameSwapped.connect(lambda: frames.append(time.time()))
    QTimer.singleShot(900, report)
    return run()
run, QGuiApplication.exec = QGuiApplication.exec, probed
"""
EMPTY = """
from PySide6.QtQml import QQmlApplicationEngine
import PySide6.QtQuick, sys
application, engine = QGuiApplication([]), QQmlApplicationEngine()
engine.load(sys.argv[1])
application.exec()
"""
GAME = "from maumau_qt.__main__ import main; main()"
PAGE_MB = 4096 / 1e6


def once(arguments, environment):
    started = time.time()
    frame, pages = python("-c", *arguments, env=environment).split()
    return 1000 * (float(frame) - started), int(pages) * PAGE_MB


def compare(programs, environment):
    """Turn by turn, so that a busy moment hits all alike. The first turn fills the caches."""
    turns = [[once(each, environment) for each in programs.values()] for _ in range(RUNS + 1)][1:]
    columns = [list(map(median, zip(*runs, strict=True))) for runs in zip(*turns, strict=True)]
    base_time, base_memory = columns[0]
    for name, (taken, held) in zip(programs, columns, strict=True):
        print(
            f"  {name:16}{taken:5.0f} ms {taken / base_time:5.2f} x"
            f"{held:7.0f} MB {held / base_memory:5.2f} x"
        )


def main():
    with tempfile.TemporaryDirectory() as scratch, virtual_screen() as display:
        empty = Path(scratch, "Empty.qml")
        qml = "import QtQuick\nWindow { width: 1100; height: 740; visible: true }\n"
        empty.write_text(qml, encoding="utf-8")
        programs = {"empty window": [PROBE + EMPTY, empty]}
        for skin in ("modern", "pv"):
            flags = ["--skin", skin, "--deal", 1, "--data-dir", Path(scratch, skin)]
            programs[skin] = [PROBE + GAME, *flags]
        for renderer in ("software", "OpenGL"):
            print(renderer)
            compare(programs, on_display(display, renderer))


if __name__ == "__main__":
    main()
