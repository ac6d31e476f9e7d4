"""The window's size under a real window manager, and a real Wayland compositor."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from maumau_qt.qt.settings import Settings
from tests.xvfb import virtual_screen

PROGRAM = """
import json, sys
from pathlib import Path
from PySide6.QtGui import QGuiApplication
from PySide6.QtQuick import QQuickWindow
from PySide6.QtTest import QTest
from maumau_qt.app.window_size import WindowSize
from maumau_qt.qt.settings import Settings

def comes_true(condition):
    return any(condition() or QTest.qWait(20) for _ in range(500))

def on_screen():
    frame = view.frameGeometry()
    frame.adjust(1, 1, -1, -1)  # scaling rounds
    return view.frameMargins().top() > 0 and view.screen().availableGeometry().contains(frame)

application = QGuiApplication([])
view = QQuickWindow(minimumWidth=480, minimumHeight=480)
size = WindowSize(view, Settings(Path(sys.argv[1])))
size.show()
assert QTest.qWaitForWindowExposed(view, 20_000)
assert comes_true(lambda: view.frameMargins().top())
size.keep_on_screen()
"""
TO_FULL_SCREEN_AND_BACK = """
before = view.size()
for _ in range(2):
    view.showFullScreen()
    assert comes_true(lambda: view.size() == view.screen().size())
    view.showNormal()
    assert comes_true(lambda: view.size() == before), view.size()
size.remember()
print(json.dumps([Settings(Path(sys.argv[1])).now.width, Settings(Path(sys.argv[1])).now.height]))
"""


def needs(*programs):
    return pytest.mark.skipif(not all(map(shutil.which, programs)), reason=f"needs {programs}")


@contextmanager
def running(command, environment):
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen(command, env=environment, **quiet) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(path, process):
    while not path.exists():
        assert process.poll() is None
        time.sleep(0.02)


def run(steps, folder, environment, **saved):
    Settings(folder).change(**saved)
    command = [sys.executable, "-c", PROGRAM + steps, folder]
    environment = environment | {"QT_QUICK_BACKEND": "software"}
    return subprocess.check_output(command, env=environment, timeout=120)


@pytest.fixture(scope="module")
def small_laptop(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with virtual_screen("1366x768") as display:
        environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        command = ["openbox", "--startup", f"touch {home / 'ready'}"]
        with running(command, environment | {"HOME": str(home)}) as openbox:
            wait_for(home / "ready", openbox)
            yield environment


@needs("Xvfb", "openbox")
@pytest.mark.parametrize(
    ("scale", "saved"),
    [
        ("1", {"width": 3000, "height": 2000}),
        ("1.5", {}),
        ("1.75", {}),
        ("1.5", {"maximized": True}),
    ],
    ids=["saved too large", "at 150 %", "below the least size", "after a maximized start"],
)
def test_the_window_and_its_frame_are_on_the_screen(small_laptop, tmp_path, scale, saved):
    steps = """
if view.windowStates():
    view.showNormal()
    assert comes_true(lambda: view.frameMargins().bottom())
print(comes_true(on_screen))
"""
    seen = run(steps, tmp_path, small_laptop | {"QT_SCALE_FACTOR": scale}, **saved)
    assert seen.strip() == b"True"


@needs("weston")
def test_trips_to_full_screen_keep_the_size_under_weston(tmp_path_factory):
    folder = tmp_path_factory.mktemp("weston")
    wayland = {"XDG_RUNTIME_DIR": str(folder), "WAYLAND_DISPLAY": "w", "QT_QPA_PLATFORM": "wayland"}
    command = ["weston", "--backend=headless-backend.so", "--use-pixman", "--socket=w"]
    with running(command, os.environ | wayland) as weston:
        wait_for(folder / "w", weston)
        saved = run(TO_FULL_SCREEN_AND_BACK, folder, os.environ | wayland, width=700, height=500)
    assert json.loads(saved) == [700, 500]
