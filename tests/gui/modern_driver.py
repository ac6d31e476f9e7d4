from tests.gui.driver import Driver


class ModernDriver(Driver):
    skin = "modern"

    def play(self, card):
        self.click(f"card-{card}")
