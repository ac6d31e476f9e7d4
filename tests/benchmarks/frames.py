"""Frames while experts deal and play at 1280 x 800 in software, and while the player is awaited."""

import sys
import tempfile
import time
from statistics import quantiles

from PySide6.QtCore import QAbstractEventDispatcher, QEvent, QEventLoop, QObject, QTimer
from PySide6.QtGui import QGuiApplication

from maumau_qt.cli.arguments import parse
from maumau_qt.launch import open_window
from maumau_qt.record import Purpose
from tests.benchmarks.processes import on_display, python
from tests.xvfb import virtual_screen

SECONDS = 75


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(1000 * seconds), loop.quit)
    loop.exec()


class Work(QObject):
    """How long the GUI thread was busy between two sleeps: a frame, and the move or thought that
    came with it. The gap between frames would count the pauses in which nothing moves."""

    def __init__(self, view):
        super().__init__()
        self.frames, self.longest, self._since, self._drawn = [], 0, None, False
        dispatcher = QAbstractEventDispatcher.instance()
        dispatcher.awake.connect(self._begin)
        dispatcher.aboutToBlock.connect(self._end)
        view.frameSwapped.connect(self._frame)

    def _begin(self):
        self._since = self._since or time.perf_counter()

    def _frame(self):
        self._begin()
        self.frames.append(1000 * (time.perf_counter() - self._since))
        self._end()
        self._begin()

    def _end(self):
        if self._since:
            self.longest = max(self.longest, 1000 * (time.perf_counter() - self._since))
        self._since = None


class Ticks(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Timer
        return False


def at_rest(application, window):
    wait(3)
    ticks, work = Ticks(), Work(window.view)
    application.installEventFilter(ticks)
    wait(3)
    application.removeEventFilter(ticks)
    # One tick is the end of our own wait.
    return f"at rest for 3 s: {len(work.frames)} frames, {ticks.count - 1} timer ticks"


def measure(skin, folder):
    application = QGuiApplication([])
    flags = ["--skin", skin, "--deal", "1", "--opponents", "expert", "--data-dir", folder]
    window = open_window(parse(flags))
    window.view.resize(1280, 800)
    rest = at_rest(application, window)
    work = Work(window.view)
    window.session.new_game(1, Purpose.DEMO)
    wait(SECONDS)
    steps = quantiles(work.frames, n=100)
    print(
        f"{skin:7}{len(work.frames)} frames in {window.session.table.game.round_number} rounds:"
        f" median {steps[49]:.1f} ms, 95 % within {steps[94]:.1f} ms,"
        f" longest {work.longest:.1f} ms; {rest}"
    )
    window.close()


def main():
    with virtual_screen() as display:
        for skin in ("modern", "pv"):
            with tempfile.TemporaryDirectory() as folder:
                print(python("-m", __spec__.name, skin, folder, env=on_display(display)), end="")


if __name__ == "__main__":
    measure(*sys.argv[1:]) if sys.argv[1:] else main()
