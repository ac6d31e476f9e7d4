"""A drag that is given up."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

LEFT = Qt.MouseButton.LeftButton
UP = (0, -220)


@pytest.fixture
def table(launch):
    return launch.scenario("modern", ["KH QS 10C", "8S 10S QC"], "9H")


@pytest.mark.parametrize("let_go", ["on the table", "on the card"])
def test_esc_puts_a_dragged_card_back(table, let_go):
    before, (start, *_, end) = table.outline("card-KH"), table.path("KH", UP)
    QTest.mousePress(table.view, LEFT, pos=start)
    QTest.mouseMove(table.view, end)
    assert table.outline("card-KH") != before
    table.press("Esc")
    last = start if let_go == "on the card" else end + QPoint(30, 0)
    QTest.mouseMove(table.view, last)
    QTest.mouseRelease(table.view, LEFT, pos=last)
    QTest.mouseMove(table.view, end)
    table.wait_until(lambda: table.outline("card-KH") == before)
    assert table.moves == ""
    table.drag("KH", UP)
    assert table.moves.startswith("KH")


@pytest.mark.qt_log_ignore("Mouse event at .* occurs outside")
@pytest.mark.parametrize(
    "at", [(400, 20), (400, -40), (-40, 200), (4000, 200)], ids=["bar", "above", "left", "right"]
)
def test_a_card_dropped_off_the_table_stays_in_the_hand(table, at):
    before = table.outline("card-KH")
    table.drag("KH", (QPoint(*at) - table.spot(table.item("card-KH"))).toTuple())
    assert table.moves == ""
    table.wait_until(lambda: table.outline("card-KH") == before)
