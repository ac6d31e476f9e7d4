"""Keys as other layouts send them, with the codes of their places."""

import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from maumau_qt.app.macos import KeyWatch

PLACE_OF_D = {"win32": 32, "darwin": 2}.get(sys.platform, 40)
RUSSIAN_ON_D = ord("\N{CYRILLIC CAPITAL LETTER VE}")


@pytest.mark.parametrize("as_on_macos", [False, True])
def test_the_russian_key_in_the_place_of_d_draws(launch, as_on_macos):
    table = launch.scenario("modern", ["KS", "AS"], "9H", stock="AH")
    if as_on_macos:
        KeyWatch(table.view).keyComing.connect(table.window.app.note_key_place)
    codes = (0 if as_on_macos else PLACE_OF_D, PLACE_OF_D, 0)
    plain = Qt.KeyboardModifier.NoModifier
    event = QKeyEvent(QEvent.Type.KeyPress, RUSSIAN_ON_D, plain, *codes)
    QCoreApplication.sendEvent(table.view, event)
    assert table.moves == "draw"
