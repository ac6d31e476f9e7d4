"""How the LCD shows what agMauMau never had: marks, demanded ranks, more seats."""

from maumau_qt.pictures.lcd import shapes

RULES = {
    "deck": 52,
    "packs": 2,
    "jokers": 2,
    "mau_call": "mau",
    "reverse_rank": "9",
    "cards": {"X": "draw 10", "3": "clear", "KS": "previous 5"},
    "finish_points": {"Q": -20},
}
OTHERS = ["2S 4D", "3H 6D 8D", "3D 2D 2D 4S 4S 5S 5S 6S 6S 10S 10S AS", "KS 9D 9S", "3S 10D 10C"]
MAKAO = ["5H 5S JH 2C", "7H 9D 9C", "7C 6D 8D"]


def six_seats(launch, *flags):
    hands, moves = ["X 7H 7H 3C 2S JD QH", *OTHERS], "2S 2S! 3H 3D KS 3S"
    return launch.scenario("pv", hands, "QS", *flags, rules=RULES, moves=moves)


def drawn(table, name):
    return table.item(name).property("drawing").toVariant()[1:]


def test_a_table_of_six_shows_every_count_the_marks_and_what_befell_whom(launch):
    table = six_seats(launch)
    assert [table.text(f"count-{seat}") for seat in range(1, 6)] == ["1", "2", "16", "2", "2"]
    assert table.text("name-4") == "Hedgehog"
    assert (table.text("standing-1"), table.text("standing-3")) == ("Mau", "+5")
    assert table.text("struck") == "The king of spades makes Badger draw 5 cards."
    assert drawn(table, "coveredCard") == ["KS", True]
    assert [drawn(table, f"mark-{card}") for card in ("X", "JD")] == [["draw 10"], ["wish"]]
    assert not table.find("mark-QH")
    assert not list(table.flaws(table.item("lcd")))
    table.session.settings.change(card_marks=False)
    table.settle()
    assert not table.find("mark-JD")


def test_the_crib_is_one_tap_away(launch):
    table = six_seats(launch)
    table.click("crib")
    assert table.session.pages.property("name") == "crib"
    assert not list(table.flaws(table.item("page")))


def test_the_suit_choice_counts_the_hand_and_starts_on_its_longest_suit(launch):
    table = six_seats(launch)
    table.play("JD")
    assert [drawn(table, f"under-{suit}")[0] for suit in "SHCD"] == ["×0", "×3", "×1", "×0"]
    table.press("Return")
    assert "JD:H" in table.moves


def test_a_demanded_rank_takes_the_place_of_the_suit(launch):
    table = launch.scenario("pv", MAKAO, "9H", rules={"preset": "makao"}, stock="4S 4D")
    table.play("JH")
    assert not list(table.flaws(table.item("rankChoice")))
    table.click("rank-5")
    table.settle()
    assert [label.property("text") for label in table.labels(table.item("demandedRank"))] == ["5"]
    assert not table.find("demandedSuit")


def test_several_cards_need_a_button_and_one_card_does_not(launch):
    table = launch.scenario("pv", MAKAO, "9H", rules={"preset": "makao"})
    table.click("card-JH")
    assert not table.find("playMore")
    table.play_more("5H")
    table.settle()
    table.click("discard")
    assert table.moves.startswith("5H+ 5S")


def test_the_scores_show_points_below_nought_and_page_through_a_long_hand(launch):
    table = launch.scenario("pv", ["QH", *OTHERS], "10H", rules=RULES, moves="QH")
    assert table.text("total-0") == "-20"
    assert not list(table.flaws(table.item("scores")))
    seen = []
    while len(seen) < 12:
        seen += table.cards("hand-3")
        table.click("more-3")
    assert seen == OTHERS[2].split()


def test_a_mark_that_counts_cards_shows_who_draws_and_how_many():
    marks = [f"{sign} {n}" for sign in ("draw", "next", "previous", "others") for n in (1, 5)]
    assert len({tuple(shapes.mark(mark)) for mark in [*marks, "draw 10"]}) == 9
