from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QImage

from tests.gui.driver import Driver, spin

SIDE = 160


class PvDriver(Driver):
    skin = "pv"

    def play(self, card):
        if self.window.game.property("selectedCard") != card:
            self.click(self.page_to(card))
        self.click("discard")

    def page_to(self, card):
        """The card's item, once the arrows have brought it into view."""
        held = [row.card for row in self.window.game.lists.own_hand.rows]
        for _ in held:
            if item := self.find(f"card-{card}"):
                return item
            earlier = held.index(card) < held.index(self.cards("hand-0")[0])
            self.click("handLeft" if earlier else "handRight")
        raise AssertionError(f"the arrows never reach {card}")

    def area(self, item):
        """Where an item lies, in the LCD's pixels."""
        return item.mapRectToItem(self.item("lcd"), item.boundingRect()).toRect()

    def screenshot(self):
        """The LCD in the screen's own pixels."""
        spin()
        lcd, density = self.item("lcd"), self.view.devicePixelRatio()
        corner = (lcd.mapToScene(QPointF()) * density).toPoint()
        side = round(SIDE * lcd.scale() * density)
        picture = self.view.grabWindow().copy(QRect(corner.x(), corner.y(), side, side))
        picture.setDevicePixelRatio(1)
        return picture.convertToFormat(QImage.Format.Format_RGB32)
