"""How the modern table shows special cards, choices, wins and many seats."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.gui.test_any_card import RULES
from tests.gui.test_modern_table import beyond_the_window, cut_short, deal, texts

SIX = ["JH 7H 7H X 8S", "8C 9C QD", "10S 10C QC AS", "KC KD 7D 7C", "AH AD", "QS QH 9S 8D 8H"]


def test_marks_have_a_switch_and_the_crib_a_button(launch):
    table = deal(launch, hands=["7H KS", "AC", "AS"])
    assert "+2" in texts(table, "card-7H")
    assert not table.find("marks", table.item("card-KS"))
    table.session.settings.change(card_marks=False)
    assert not table.find("marks")
    table.click("crib")
    assert "+2" in texts(table, "row-crib-7H")


def test_the_right_button_and_shift_lay_one_of_several(launch):
    table = deal(launch, hands=["5H 5S 5D 6C", "2C 3C"], rules=RULES)
    buttons, keys = Qt.MouseButton, Qt.KeyboardModifier
    for card, button, key in (
        ("5H", buttons.RightButton, keys.NoModifier),
        ("5S", buttons.LeftButton, keys.ShiftModifier),
    ):
        QTest.mouseClick(table.view, button, key, table.spot(table.item(f"card-{card}")))
        table.settle()
    assert table.moves == "5H+ 5S+"


def test_of_two_equal_cards_the_one_that_is_clicked_goes(launch):
    table = deal(launch, hands=["5H 6C 5H", "2C 3C"], rules=RULES, sort_hand=False)
    cards = [item for item in table.items() if item.objectName() == "card-5H"]
    table.click(min(cards, key=lambda card: card.x()))
    assert table.cards("hand-0") == ["6C", "5H"]


def test_the_only_numbers_in_the_choice_of_suit_are_the_cards_held(launch):
    table = deal(launch, hands=["JH QD KD 9C", "AC", "AS"])
    table.play("JH")
    numbers = [[t for t in texts(table, f"suit-{suit}") if t and t.isdigit()] for suit in "SHCD"]
    assert numbers == [[], [], ["1"], ["2"]]
    table.press("Return")
    assert table.moves.startswith("JH:D")


@pytest.mark.parametrize("scoring", ["wins", "places"])
def test_points_that_do_not_count_are_not_shown(launch, scoring):
    rules = {"scoring": scoring, "point_limit": 3, "wild_finish_doubles": False}
    table = deal(launch, hands=["KH", "AC AS"], rules=rules)
    table.play("KH")
    table.item("scores")
    shown = " ".join(filter(None, (item.property("text") for item in table.items())))
    assert "in hand" not in shown and "11" not in shown
    if scoring == "wins":
        table.click("scoreTable")
        table.item("row-goal")
        assert not [i for i in table.items() if "point" in (i.property("text") or "")]


@pytest.mark.parametrize("seats", [5, 6])
def test_many_seats_keep_apart(launch, seats):
    rules = {"packs": 2, "jokers": 2}
    table = deal(launch, "--lang", "de", hands=SIX[:seats], rules=rules)
    names = ["stock", "discard", "draw", "card-8S", "prompt"]
    names += [f"seat-{seat}" for seat in range(seats)]
    for size in (640, 480), (480, 800), (1100, 740):
        table.resize(*size)
        outlines = {name: table.outline(name) for name in names}
        touching = [p for p in combinations(names, 2) if outlines[p[0]].intersects(outlines[p[1]])]
        assert touching + beyond_the_window(table) + cut_short(table) == [], size
