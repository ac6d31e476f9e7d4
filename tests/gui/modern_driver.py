from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtTest import QTest

from tests.gui.driver import Driver, spin

_DRAG_STEPS = 5


class ModernDriver(Driver):
    skin = "modern"

    def __init__(self, window):
        super().__init__(window)
        # All else comes a frame after the cards.
        self.wait_until(lambda: self.find("tools") or self.find("replay-close"))

    def spot(self, item):
        """Of a card in the hand, only the corner with the index is sure to be uncovered."""
        if not item.objectName().startswith("card-"):
            return super().spot(item)
        return item.mapToScene(QPointF(item.width() / 8, item.height() / 8)).toPoint()

    def play(self, card):
        self.click(f"card-{card}")

    def play_more(self, card):
        self.click(f"add-{card}")

    def outline(self, target):
        item = self.item(target) if isinstance(target, str) else target
        return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))

    def path(self, card, by):
        """The points that a pointer passes as it drags a card that far."""
        start, steps = self.spot(self.item(f"card-{card}")), range(_DRAG_STEPS + 1)
        return [start + QPoint(*by) * (step / _DRAG_STEPS) for step in steps]

    def drag(self, card, by):
        first, *rest = self.path(card, by)
        QTest.mousePress(self.view, Qt.MouseButton.LeftButton, pos=first)
        for point in rest:
            QTest.mouseMove(self.view, point)
        QTest.mouseRelease(self.view, Qt.MouseButton.LeftButton, pos=rest[-1])
        spin()

    def touch(self, points):
        """One finger comes down on the first point and leaves at the last."""
        finger = QTest.touchEvent(self.view, QTest.createTouchDevice(), False)
        finger.press(0, points[0], self.view).commit()
        for point in points[1:]:
            finger.move(0, point, self.view).commit()
        finger.release(0, points[-1], self.view).commit()
        spin()

    def resize(self, *size):
        def has_it():
            """Soon after the start, a window that is taller than its screen is shrunk."""
            self.view.resize(*size)
            return self.view.contentItem().size().toTuple() == size

        self.wait_until(has_it)
        self.view.grabWindow()  # Rows and columns take their places when a frame is drawn.
