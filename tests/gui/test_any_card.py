"""Several cards, demanded ranks, jokers and six seats, by pointer and by keys."""

import pytest
from PySide6.QtGui import QAccessible

from maumau_qt.engine.notation import parse_move

RULES = {
    "deck": 52,
    "packs": 2,
    "jokers": 2,
    "wild_rank": "A",
    "several": "plain",
    "cards": {"J": "demand", "Q": "clear", "K": "previous 3", "4": "again"},
}


@pytest.fixture
def deal(launch, skin):
    def on_the_table(*hands, **more):
        return launch.scenario(skin, hands, "9H", **{"rules": RULES} | more)

    return on_the_table


def spoken(table):
    """The names that a screen reader finds."""
    faces = map(QAccessible.queryAccessibleInterface, table.items())
    return [face.text(QAccessible.Text.Name).replace("\xa0", " ") for face in faces if face]


@pytest.mark.parametrize("way", ["make_by_clicks", "make_by_keys"])
def test_every_new_kind_of_move(deal, way):
    table = deal("4H 5H 5H 5S X JC 6C 6S", "2C 3C", stock="10C 10C 9C 9C")
    moves = ["4H", "5H+", "5H+", "5S", "X", "JC:6", "6C"]
    for move in moves:
        getattr(table, way)(parse_move(move))
        table.settle()
    assert [move for move in table.moves.split() if move in moves] == moves


def test_a_card_that_could_be_one_of_several_is_laid_alone_as_ever(deal):
    table = deal("5H 5S 6C", "2C 3C")
    table.play("5H")
    assert table.moves.split()[0] == "5H"


def test_a_demanded_rank_is_shown_with_its_turns(deal):
    table = deal("JH 6C 6S", "2C 3C", "2D 3D", stock="10C 9C")
    table.make_by_clicks(parse_move("JH:6"))
    table.settle()
    assert "Sixes are demanded for 1 more turn." in spoken(table)
    table.play("6C")
    table.settle()
    assert not table.find("demandedRank")


def test_the_card_under_a_clear_one_is_shown(deal):
    table = deal("QC 6C 6S", "QD 3C", moves="QC QD")
    assert table.find("coveredCard")
    assert any("nine of hearts" in name.lower() for name in spoken(table))


def test_who_draws_at_once_is_told_why(deal):
    table = deal("5H 6C 6S", "KH 3C", "10H 3D 3S")
    table.play("5H")
    table.settle()
    assert len(table.cards("hand-0")) == 5
    assert any("The king of hearts makes you draw 3 cards." in name for name in spoken(table))


def test_the_crib_is_one_key_away(deal):
    table = deal("5H 6C", "KH 3C")
    table.press("C")
    assert table.row("crib-4H") and table.row("crib-X")


def test_six_seats_tell_their_cards(deal):
    hands = ["5H", "2C 3C", "2D 3D 5D", "2S 3S 5S 6S", "2H 3H 6H 7H 8H", "2C 3C 5C 6C 7C 8C"]
    names = spoken(deal(*hands, size=(640, 480)))
    for count, name in enumerate(["Fox", "Owl", "Badger", "Hedgehog", "Bear"], 2):
        assert any(name in each and f"{count} cards" in each for each in names), name


def test_the_log_shows_a_joker(launch):
    hands, rules = ["X KH", "9D 10D"], {"jokers": 2, "cards": {"X": "wild"}}
    table = launch.scenario("modern", hands, "9H", rules=rules, moves="X:D", log_open=True)
    texts = [item.property("text") or "" for item in table.items(table.item("log"))]
    assert any("joker" in each for each in texts)
