"""From the command to pixels on the screen, and the memory then, against an empty window.

    python -m tests.benchmarks.start [--quick] [--turns N] [OTHER_CHECKOUT ...]

The programs run as they are, and are watched from outside, in the X server's frame buffer.
"""

import mmap
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from statistics import median

from tests.benchmarks.processes import memory, on_display
from tests.xvfb import virtual_screen

HERE = Path(__file__).parents[2]
BACKENDS = {"software renderer": "software", "as each chooses": None, "OpenGL forced": "rhi"}
COLUMNS = (("first pixels", "ms"), ("CPU by then", "ms"), ("complete", "ms"), ("memory", "MB"))
EMPTY = """
import sys
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine
application, engine = QGuiApplication([]), QQmlApplicationEngine()
engine.load(sys.argv[1])
application.exec()
"""
EMPTY_QML = "import QtQuick\nWindow { width: 1100; height: 740; visible: true }\n"
WATCHED_SECONDS = 0.7  # after the first pixels; sooner than an opponent moves
PIXELS_APART = 251  # looking at every pixel would take the processor from the program


class Screen:
    def __init__(self, file):
        with file.open("rb") as opened:
            pixels = memoryview(mmap.mmap(opened.fileno(), 0, prot=mmap.PROT_READ)).cast("I")
        self.look = pixels[::PIXELS_APART].tobytes
        self.blank = self.look()

    def changes(self, seen, seconds):
        """Yields the time of each change within that many seconds."""
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            time.sleep(0.001)
            if (now := self.look()) != seen:
                seen = now
                yield time.monotonic()

    def wait_until_blank(self):
        while self.look() != self.blank:
            time.sleep(0.01)


def cpu_seconds(pid):
    return time.clock_gettime(~pid << 3 | 2)  # how Linux numbers the clock of a process


def once(program, screen, environment):
    checkout, *arguments = program()
    command = [sys.executable, *arguments]
    screen.wait_until_blank()
    started = time.monotonic()
    with subprocess.Popen(command, cwd=checkout, env=environment) as process:
        try:
            first = next(screen.changes(screen.blank, 60), None)
            if first is None:
                sys.exit(f"No window appeared: {command}")
            cpu = cpu_seconds(process.pid)
            last = max(screen.changes(screen.look(), WATCHED_SECONDS), default=first)
            megabytes = memory(pid=process.pid)
        finally:
            process.terminate()
    return 1000 * (first - started), 1000 * cpu, 1000 * (last - started), megabytes


def compare(programs, measure, count):
    """Turn by turn, so that a busy moment hits all alike. The first turn fills the caches."""
    turns = [[measure(each) for each in programs.values()] for _ in range(count + 1)][1:]
    for place, name in enumerate(programs):
        runs = [(turn[place], turn[0]) for turn in turns]
        figures = []
        for column, (title, unit) in enumerate(COLUMNS):
            own = median(run[column] for run, _ in runs)
            ratio = median(run[column] / empty[column] for run, empty in runs)
            figures.append(f"{title} {own:4.0f} {unit} {ratio:4.2f} x")
        print(f"  {name:28}", *figures, sep="   ", flush=True)


def game(checkout, skin, folder):
    return [checkout, "-m", "maumau_qt", "--skin", skin, "--deal", "1", "--data-dir", folder]


def first_game(checkout, skin, scratch):
    return game(checkout, skin, tempfile.mkdtemp(dir=scratch))


def programs_of(others, scratch, quick):
    """Each gives its working folder and Python's arguments."""
    empty = Path(scratch, "Empty.qml")
    empty.write_text(EMPTY_QML, encoding="utf-8")
    programs = {"empty window": lambda: [scratch, "-c", EMPTY, empty]}
    for skin in ("modern", "pv"):
        for checkout in (HERE, *others):
            name = skin if checkout is HERE else f"{skin} of {checkout.name}"
            programs[name] = partial(game, checkout, skin, tempfile.mkdtemp(dir=scratch))
            if not quick:
                programs[f"{name}, first ever"] = partial(first_game, checkout, skin, scratch)
    return programs


def checkout_at(text):
    path = Path(text).resolve()
    if not (path / "maumau_qt").is_dir():  # Python would quietly run the installed one
        sys.exit(f"{path} is no checkout of Mau-Mau.")
    return path


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("others", nargs="*", type=checkout_at, metavar="OTHER_CHECKOUT")
    parser.add_argument("--turns", type=int, default=15)
    parser.add_argument("--quick", action="store_true", help="software renderer, warm caches")
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        virtual_screen(options=("-fbdir", scratch, "-nocursor", "-noreset")) as display,
    ):
        screen = Screen(Path(scratch, "Xvfb_screen0"))
        programs = programs_of(args.others, scratch, args.quick)
        # So that a checkout that cannot be written to has its bytecode cached too.
        caches = {"PYTHONPYCACHEPREFIX": str(Path(scratch, "bytecode"))}
        for title, backend in list(BACKENDS.items())[: 1 if args.quick else None]:
            print(title, flush=True)
            environment = on_display(display, backend) | caches
            compare(programs, partial(once, screen=screen, environment=environment), args.turns)


if __name__ == "__main__":
    main()
