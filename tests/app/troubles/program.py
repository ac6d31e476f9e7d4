"""Runs the real program in a process of its own, with a fault built in."""

import json
import os
import subprocess
import sys
from typing import NamedTuple

# Once the window is drawn it runs `meanwhile`, reports what the player sees, and quits.
_PROGRAM = """
import json, os, sys
from PySide6.QtCore import QCoreApplication, QTimer
from maumau_qt import __main__
from maumau_qt.app import window

def report(self):
    pages, told = self.session.pages, []
    while pages.top:
        told.append(pages.shown_rows.rows[0].label)
        pages.pop()
    table = self.session.games.table
    seen = dict(told=told, number=table and table.record.number,
                renderer=self.view.rendererInterface().graphicsApi().name)
    print(json.dumps(seen), file=sys.__stdout__)
    self.view.close()

def drawn(self):
    QTimer.singleShot(0, lambda: meanwhile(self))
    QTimer.singleShot(0, lambda: QTimer.singleShot(0, lambda: report(self)))

def show(self, show=window.Window.show):
    self.drawn.connect(lambda: drawn(self))
    show(self)

def meanwhile(window): pass
window.Window.show = show
{fault}
sys.exit(__main__.{entry}())
"""


class Outcome(NamedTuple):
    status: int
    complaints: str
    told: list[str] | None = None
    number: int | None = None
    renderer: str | None = None


def run(folder, *flags, fault="", entry="main", **environment):
    """A variable that is ``None`` is taken out of the environment."""
    environment = os.environ | {"WAYLAND_DISPLAY": None, "PATH": ""} | environment
    usual = ["--skin", "pv", "--lang", "en", *(["--data-dir", folder] if folder else [])]
    done = subprocess.run(
        [sys.executable, "-c", _PROGRAM.format(fault=fault, entry=entry), *usual, *flags],
        env={key: str(value) for key, value in environment.items() if value is not None},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    return Outcome(done.returncode, done.stderr, **json.loads(done.stdout or "{}"))
