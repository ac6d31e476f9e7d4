import json

import pytest
import shiboken6
from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtTest import QTest

from maumau_qt.app.launch import open_window
from maumau_qt.cli.arguments import parse
from maumau_qt.engine.cards import FULL_DECK
from maumau_qt.guests import addresses
from maumau_qt.qt.settings import Settings
from tests.gui.modern_driver import ModernDriver
from tests.gui.pv_driver import PvDriver

DRIVERS = {"pv": PvDriver, "modern": ModernDriver}


class Launcher:
    """Starts the program as its command line would, on one data folder."""

    def __init__(self, folder):
        self.folder = folder
        self.data_dir = folder / "data"
        self._windows = []

    def __call__(self, skin, *flags, size=(800, 600), first_start=False, **settings):
        """English at instant speed, unless the flags say otherwise."""
        usual = ["--lang", "en", "--speed", "instant", "--opponents", "classic", "--skin", skin]
        if not first_start:
            self.data_dir.mkdir(exist_ok=True)
            Settings(self.data_dir).change(welcomed=True)
        window = open_window(parse([*usual, "--data-dir", str(self.data_dir), *map(str, flags)]))
        self._windows.append(window)
        window.session.settings.change(**{"sound": False} | settings)
        window.view.resize(*size)
        window.view.requestActivate()
        assert QTest.qWaitForWindowActive(window.view)
        return DRIVERS[skin](window)

    def scenario(self, skin, hands, discard, *flags, stock="", moves="", rules=None, **settings):
        """Hands and piles are written as "7H KS"."""
        scenario = {
            "rules": rules or {},
            "hands": [hand.split() for hand in hands],
            "discard": discard.split(),
            "stock": stock.split(),
            "moves": moves.split(),
        }
        path = self.folder / "scenario.json"
        path.write_text(json.dumps(scenario), encoding="utf-8")
        return self(skin, path, *flags, **settings)

    def largest_hand(self, skin, **settings):
        """All cards but the top one, which was the other player's last and a seven."""
        held = " ".join(card for card in map(str, FULL_DECK) if card not in ("9H", "7H"))
        hands, moves = [held, "7H"], "draw 7H"
        return self.scenario(skin, hands, "9H", moves=moves, rules={"deck": 52}, **settings)

    def driver_after_switch(self, driver):
        return DRIVERS[driver.session.settings.now.skin](driver.window)

    def quit(self):
        """Close every window. pytest-qt does not watch for warnings this late, so we do."""
        warnings = []
        previous = qInstallMessageHandler(lambda kind, context, text: warnings.append(text))
        while self._windows:
            window = self._windows.pop()
            window.close()
            shiboken6.delete(window.session)
        qInstallMessageHandler(previous)
        # Qt's own file picker says this if its list is still being filled.
        assert not [each for each in warnings if not each.startswith("DelegateModel::cancel")]


@pytest.fixture(autouse=True)
def no_adapters(monkeypatch):
    """As under Wine. So nothing here can listen anywhere but on loopback."""
    monkeypatch.setattr(addresses, "adapters_here", list)


@pytest.fixture
def launch(qapp, tmp_path, seeded_games):
    launcher = Launcher(tmp_path)
    yield launcher
    launcher.quit()


@pytest.fixture(params=DRIVERS)
def skin(request):
    return request.param
