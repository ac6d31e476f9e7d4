"""From the command to the first frame with cards, and the memory then, against an empty window."""

import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from tests.benchmarks.processes import on_display, python
from tests.xvfb import virtual_screen

RUNS = 15
BACKENDS = {"software renderer": "software", "as each chooses": None, "OpenGL forced": "rhi"}

# Both programs get the same probe: it reports the first frame, the last, and the memory. It waits
# for the program to import PySide, and so leaves the order of the imports as it is.
PROBE = """
import sys, time
class Probe:
    def find_spec(self, name, *_):
        if name == "PySide6.QtQml":
            from PySide6.QtGui import QGuiApplication
            self.application, self.run = QGuiApplication, QGuiApplication.exec
            QGuiApplication.exec = self.probed
    def probed(self):
        from PySide6.QtQuick import QQuickWindow
        self.frames = []
        self.application.topLevelWindows()[0].frameSwapped.connect(self.frame)
        return self.run()
    def frame(self):
        self.frames.append(time.time())
        from PySide6.QtCore import QTimer
        if len(self.frames) == 1:
            QTimer.singleShot(700, self.application.instance(), self.report)
    def report(self):
        pages = open("/proc/self/statm").read().split()[1]
        print(self.frames[0], self.frames[-1], pages, flush=True)
        self.application.quit()
sys.meta_path.insert(0, Probe())
"""
EMPTY = """
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine
import PySide6.QtQuick
application, engine = QGuiApplication([]), QQmlApplicationEngine()
engine.load(sys.argv[1])
application.exec()
"""
GAME = "from maumau_qt.__main__ import main; main()"
COLUMNS = (("first frame", "ms"), ("last frame", "ms"), ("memory", "MB"))
PAGE_MB = 4096 / 1e6


def once(arguments, environment):
    started = time.time()
    first, last, pages = python("-c", *arguments(), env=environment).split()
    return 1000 * (float(first) - started), 1000 * (float(last) - started), int(pages) * PAGE_MB


def compare(programs, environment):
    """Turn by turn, so that a busy moment hits all alike. The first turn fills the caches."""
    turns = [[once(each, environment) for each in programs.values()] for _ in range(RUNS + 1)][1:]
    for place, name in enumerate(programs):
        runs = [(turn[place], turn[0]) for turn in turns]
        figures = []
        for column, (title, unit) in enumerate(COLUMNS):
            own = median(run[column] for run, _ in runs)
            ratio = median(run[column] / empty[column] for run, empty in runs)
            figures.append(f"{title} {own:4.0f} {unit} {ratio:4.2f} x")
        print(f"  {name:20}", *figures, sep="   ")


def game(skin, folder):
    return [PROBE + GAME, "--skin", skin, "--deal", 1, "--data-dir", folder]


def main():
    with tempfile.TemporaryDirectory() as scratch, virtual_screen() as display:
        empty = Path(scratch, "Empty.qml")
        qml = "import QtQuick\nWindow { width: 1100; height: 740; visible: true }\n"
        empty.write_text(qml, encoding="utf-8")
        programs = {"empty window": lambda: [PROBE + EMPTY, empty]}
        for skin in ("modern", "pv"):
            programs[skin] = partial(game, skin, Path(scratch, skin))
            programs[f"{skin}, first ever"] = lambda skin=skin: game(
                skin, tempfile.mkdtemp(dir=scratch)
            )
        for title, backend in BACKENDS.items():
            print(title)
            compare(programs, on_display(display, backend))


if __name__ == "__main__":
    main()
