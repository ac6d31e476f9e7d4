from PySide6.QtCore import QPointF

from tests.gui.driver import Driver


class ModernDriver(Driver):
    skin = "modern"

    def spot(self, item):
        """Of a card in the hand, only the corner with the index is sure to be uncovered."""
        if not item.objectName().startswith("card-"):
            return super().spot(item)
        return item.mapToScene(QPointF(item.width() / 8, item.height() / 8)).toPoint()

    def play(self, card):
        self.click(f"card-{card}")
