"""The choice of a renderer, on an X server."""

import shutil

import pytest

from maumau_qt.app.run import GRAPHICS_LOG
from tests.app.troubles.program import run
from tests.xvfb import virtual_screen

pytestmark = pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")

CRASHING_DRIVER = """
from PySide6.QtGui import QOpenGLContext
QOpenGLContext.create = lambda self: {crash}
"""
# Xvfb has only the imitation.
GRAPHICS_CARD = """
from maumau_qt.app.troubles import graphics
graphics.IMITATIONS = ()
"""


@pytest.fixture(scope="module")
def screen():
    with virtual_screen() as display:
        yield {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "QT_QUICK_BACKEND": None}


def test_without_a_driver_the_software_renderer_draws(screen, tmp_path):
    outcome = run(tmp_path, **screen, LIBGL_DRIVERS_PATH=tmp_path, QT_XCB_GL_INTEGRATION="none")
    assert (outcome.status, outcome.complaints, outcome.renderer) == (0, "", "Software")
    assert not (tmp_path / GRAPHICS_LOG).exists()


def test_an_imitated_graphics_card_is_used_only_on_demand(screen, tmp_path):
    assert run(tmp_path, **screen).renderer == "Software"
    assert run(tmp_path, **screen | {"QT_QUICK_BACKEND": "rhi"}).renderer == "OpenGL"


@pytest.mark.parametrize("crash", ["os.abort()", "os._exit(3)"], ids=["with a trace", "without"])
def test_a_driver_that_has_crashed_is_not_tried_again(screen, tmp_path, crash):
    fault = CRASHING_DRIVER.format(crash=crash)
    assert run(tmp_path, fault=fault, **screen).status != 0
    outcome = run(tmp_path, fault=fault, **screen)
    assert (outcome.status, outcome.renderer) == (0, "Software")
    assert (tmp_path / GRAPHICS_LOG).exists()


def test_a_graphics_card_that_works_is_used(screen, tmp_path):
    outcome = run(tmp_path, fault=GRAPHICS_CARD, **screen)
    assert (outcome.status, outcome.renderer) == (0, "OpenGL")
    assert not (tmp_path / GRAPHICS_LOG).exists()
