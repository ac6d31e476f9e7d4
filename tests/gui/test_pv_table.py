"""What only the LCD's table has: paging, hops, the message box, the pen."""

from itertools import islice

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from maumau_qt.engine.cards import deck
from maumau_qt.engine.text import Text

CARDS = [str(card) for card in deck(32)]
LONG_HAND = [card for card in CARDS if card not in ("10D", "QD", "KD", "AD")]
FOUR_SEATS = ["KH 7S QC", "7H 9D", "7C QD AS", "7D 8S 9S 10S"]


@pytest.fixture
def long_hand(launch):
    return launch.scenario("pv", [" ".join(LONG_HAND), "KD", "AD"], "10D", stock="QD")


def test_the_arrows_page_through_28_cards_one_at_a_time(long_hand):
    table = long_hand
    table.click("handLeft")
    for first in range(13):
        assert table.cards("hand-0") == LONG_HAND[first : first + 16]
        usable = [table.item(arrow).property("usable") for arrow in ("handLeft", "handRight")]
        assert usable == [first > 0, first < 12]
        table.click("handRight")
    assert table.cards("hand-0") == LONG_HAND[12:]
    table.play("10C")
    assert table.moves.startswith("10C")


def test_the_arrows_reach_each_card_of_the_largest_hand(launch):
    table = launch.largest_hand("pv")
    seen = set(table.cards("hand-0"))
    while table.item("handRight").property("usable"):
        table.click("handRight")
        seen.update(table.cards("hand-0"))
    assert len(seen) == 51


def test_paging_follows_the_keys_and_the_card_just_drawn(long_hand):
    table = long_hand
    for card in LONG_HAND + LONG_HAND[:1]:
        table.press("Right")
        assert table.area(table.find(f"card-{card}")).y() == 105
    table.draw()
    assert table.cards("hand-0")[-1] == "QD"


def test_a_card_paged_out_of_sight_is_not_played(long_hand):
    table = long_hand
    table.click("card-10C")
    for _ in range(4):
        table.click("handRight")
    table.click("discard")
    assert table.moves == ""


def test_the_raised_card_is_played_by_a_second_tap(launch):
    table = launch.scenario("pv", ["KS KH QC", "AH 9D"], "9H")
    table.click("card-KH")
    assert table.moves == ""
    table.click("card-KH")
    assert table.moves.startswith("KH")


def test_a_double_click_on_the_pile_names_no_suit(launch):
    table = launch.scenario("pv", ["JC KS", "AH 9D"], "9H")
    table.click("card-JC")
    QTest.mouseDClick(table.view, Qt.MouseButton.LeftButton, pos=table.spot(table.item("discard")))
    assert table.area(table.item("suit-H")).intersects(table.area(table.item("discard")))
    assert table.moves == ""


def test_a_tap_beside_tools_only_closes_it(launch):
    table = launch.scenario("pv", ["KH KS", "AH 9D"], "9H")
    table.click("tools")
    table.click("card-KH")
    assert (table.find("page"), table.window.game.property("selectedCard")) == (None, "")


def test_a_card_travels_face_down_in_five_steps(launch):
    table = launch.scenario("pv", ["KH KS", "AH 9D", "7C 7D"], "9H", "--speed", "fast")
    table.press("Right", "Return")
    card = [item for item in table.items(table.item("discard")) if item.property("card")][-1]
    (picture,) = card.childItems()
    seen = []

    def look():
        seen.append((table.area(picture).y(), picture.property("drawing").toVariant()[1]))

    look()
    card.hopsLeftChanged.connect(look)
    table.wait_until(lambda: not card.property("travelling"))
    assert seen == [(98, ""), (90, ""), (83, ""), (75, ""), (68, ""), (60, "KH")]


def test_a_computer_strikes_out_the_suits_it_does_not_want(launch):
    table = launch.scenario("pv", ["KH KS", "JH 9D 8D"], "9H", "--speed", "fast")
    table.play("KH")
    dialog, steps = table.item("suitChoice"), []
    tiles = {suit: table.item(f"suit-{suit}") for suit in "SHCD"}
    dialog.struckChanged.connect(
        lambda: steps.append("".join(suit for suit in tiles if tiles[suit].property("struck")))
    )
    table.wait_until(lambda: len(steps) >= 3)
    assert steps[:3] == ["S", "SH", "SHC"]


def backs(table):
    """The other players' cards, but for those in the score table."""
    seats = [item for item in table.items() if item.objectName().startswith("seat-")]
    hands = filter(None, (table.find(f"hand-{index}", seat) for index, seat in enumerate(seats)))
    cards = [card for hand in hands for card in hand.childItems() if card.isVisible()]
    return [table.area(card) for card in cards if card.width()]


def hidden_by_scores(table, areas):
    scores = table.area(table.item("scores"))
    return [area for area in areas if scores.intersects(area.adjusted(0, 0, -1, 0))]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_long_message_is_shown_whole_and_moves_and_hides_nothing(launch, seats):
    table = launch.scenario("pv", ["JC KS", *FOUR_SEATS[1:seats]], "9H", "--lang", "de")
    words = (
        "Tipp: Leg den Herz-Buben und wünsch dir Kreuz. "
        "Du behältst eine Sieben, um Strafkarten weiterzugeben."
    )

    def laid_out():
        return [*backs(table), table.area(table.item("stock"))]

    def hint():
        table.screen.hinted.emit(Text("test", words))
        table.screen.changed.emit()
        shown = [
            table.find("opening"),
            *table.labels(table.item("message")),
            table.find("footnote"),
        ]
        parts = [label.property("text") for label in shown if label]
        assert " ".join(parts) == words
        assert all(part.endswith(".") for part in parts), "a sentence stays in one box"
        return table.area(table.item("message"))

    before, box = laid_out(), hint()
    assert laid_out() == before
    assert not any(box.intersects(area) for area in before)
    assert min(area.top() for area in before) > 26, "no card lies under the player line"
    assert not list(table.flaws(table.item("lcd")))
    table.play("JC")
    assert not hint().intersects(table.area(table.item("suitChoice")))


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_the_scores_of_a_doubled_round_have_headings_and_hide_no_card(launch, seats):
    hands = ["JC", *FOUR_SEATS[1:], "AH", "AD KD"][:seats]
    table = launch.scenario("pv", hands, "9H", "--lang", "de", moves="JC")
    assert [table.cards(f"hand-{seat}") for seat in range(1, seats)] == [
        hand.split() for hand in hands[1:]
    ]
    assert not hidden_by_scores(table, backs(table))
    assert not hidden_by_scores(table, [table.area(table.item("footnote"))])
    assert "doppelt" in table.text("footnote")
    shown = {label.property("text") for label in table.labels(table.item("scores"))}
    assert {"1 Du", "Runde", "Stand"} <= shown
    assert not list(table.flaws(table.item("scores")))


@pytest.mark.parametrize("counts", [(10, 11), (30, 20), (7, 8, 35)])
def test_open_cards_that_find_no_place_beside_the_scores_are_counted(launch, counts):
    rest = (card for card in map(str, deck(52)) if card not in ("KH", "9H"))
    hands = ["KH", *(" ".join(islice(rest, count)) for count in counts)]
    table = launch.scenario("pv", hands, "9H", moves="KH", rules={"deck": 52})
    areas = backs(table)
    for seat, count in enumerate(counts, 1):
        more = table.find(f"more-{seat}")
        assert len(table.cards(f"hand-{seat}")) + (more.property("count") if more else 0) == count
        areas += [table.area(more)] if more and len(counts) == 2 else []
    assert not hidden_by_scores(table, areas)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ({"mau_call": "mau", "call_words": "last_card"}, "KH 7H! 7C 7D"),
        ({"after_draw": "drawn_card"}, "draw"),
    ],
)
def test_advice_and_buttons_find_room_at_a_table_of_four(launch, language, rules, moves):
    flags = ("--lang", language)
    table = launch.scenario("pv", FOUR_SEATS, "9H", *flags, stock="10H", moves=moves, rules=rules)
    assert table.item("advice").property("text") == table.window.game.property("advice") != ""
    assert not list(table.flaws(table.item("lcd")))
