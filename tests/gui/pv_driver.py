from tests.gui.driver import Driver


class PvDriver(Driver):
    skin = "pv"

    def play(self, card):
        self.click(f"card-{card}")
        self.click("discard")
