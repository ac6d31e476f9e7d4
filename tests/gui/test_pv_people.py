"""The LCD with several people: their names, who is away, open hands, the shared table."""

import pytest

from maumau_qt.table.updates import Viewer
from tests.gui.test_shared_table import NAMES, guests, sit_down


@pytest.mark.parametrize("count", [3, 6])
def test_the_shared_table_names_every_seat_and_shows_no_hand(launch, count):
    table = launch("pv")
    host = sit_down(table, guests(count), Viewer())
    assert [table.text(f"name-{seat}") for seat in range(count)] == NAMES[:count]
    assert [table.cards(f"hand-{seat}") for seat in range(count)] == [[""] * 5] * count
    turn = table.game.round.turn
    host.note_away(frozenset({turn}))
    assert table.text(f"standing-{turn}") == "Away"
    assert not list(table.flaws(table.item("lcd")))
    table.click("showGuests")
    assert table.session.pages.depth == 1


def test_six_open_hands_can_all_be_read(launch):
    table = launch("pv")
    sit_down(table, guests(6), Viewer(2, all_open=True))
    hands = [list(map(str, hand)) for hand in table.game.round.hands]
    assert [table.cards(f"hand-{seat}") for seat in range(6)] == hands
    assert not list(table.flaws(table.item("lcd")))
