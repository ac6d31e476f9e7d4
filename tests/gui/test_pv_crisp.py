"""The LCD has two colours and square pixels, at any window size and desktop scaling.

Qt reads the scaling once, so each case runs this file as a program of its own.
"""

import os
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication, QImage

from tests.gui.conftest import Launcher
from tests.gui.pv_driver import SIDE
from tests.xvfb import virtual_screen

SIZES = ((480, 480), (641, 483), (503, 777))
NEEDS_X = pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")


@pytest.mark.parametrize(
    ("platform", "scaling"),
    [("offscreen", 1.25), ("offscreen", 1.5), pytest.param("xcb", 1.25, marks=NEEDS_X)],
)
def test_two_colours_in_square_blocks(platform, scaling, tmp_path):
    """Offscreen, Qt draws with its software renderer; on X, with OpenGL."""
    env = os.environ | {"QT_QPA_PLATFORM": platform, "QT_SCALE_FACTOR": str(scaling)}
    with virtual_screen() if platform == "xcb" else nullcontext("") as display:
        done = subprocess.run(
            [sys.executable, "-m", __name__, tmp_path],
            env=env | {"DISPLAY": display},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
            check=False,
        )
    assert done.returncode == 0, done.stderr
    shots = [QImage(path) for path in sorted(tmp_path.glob("*.png"))]
    assert len(shots) == 2 * len(SIZES)
    for shot in shots:
        small = shot.scaled(SIDE, SIDE)
        assert shot.width() % SIDE == 0
        assert shot.width() >= 0.7 * scaling * 480
        assert small.scaled(shot.size()) == shot
        assert len({small.pixel(x, y) for x in range(SIDE) for y in range(SIDE)}) == 2


def take_screenshots(folder):
    launch = Launcher(folder)
    table = launch("pv", "--deal", 1)
    for number, size in enumerate(SIZES):
        table.view.resize(*size)
        table.wait_until(lambda size=size: table.view.contentItem().size().toTuple() == size)
        table.press("Right")
        table.screenshot().save(str(folder / f"table{number}.png"))
        table.press("F1", "PgDown")
        table.screenshot().save(str(folder / f"page{number}.png"))
        table.press("Esc")
    launch.quit()


if __name__ == "__main__":
    application = QGuiApplication([])
    take_screenshots(Path(sys.argv[1]))
