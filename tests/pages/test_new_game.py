import pytest

from maumau_qt.engine.presets import RuleSet
from maumau_qt.engine.rules import Rules
from maumau_qt.pages.new_game import NewGamePage
from maumau_qt.players.reference import greedy
from maumau_qt.players.roster import LEVELS
from maumau_qt.table.record import Purpose
from tests.pages.dialogs import Dialogs


@pytest.fixture
def opened(session):
    def open_page():
        session.pages.push(NewGamePage(session))
        return Dialogs(session)

    session.games.deal_new(7)
    return open_page


def make_a_move(session):
    session.games.table.play(greedy(session.games.table.game.view(0)))


def test_enter_starts_at_once(opened, session):
    before = session.games.table
    opened().pages.confirm()
    assert session.pages.depth == 0 and session.games.table is not before


def test_the_choices_are_played_and_ready_next_time(opened, session):
    ui, weakest = opened(), next(iter(LEVELS))
    ui.pick("rules", "Family")
    ui.pick("opponents", "3")
    ui.pick("length", "One round")
    ui.pick("level_3", 0)
    ui.tap("start")
    record = session.games.record
    assert (record.rule_set.rules.hand_size, record.rule_set.rules.round_limit) == (5, 1)
    assert [len(record.seats), record.seats[3].level] == [4, weakest]
    opened()
    assert [ui.value(key) for key in ("rules", "opponents", "length")] == [
        "Family",
        "3",
        "One round",
    ]


def test_closing_the_page_changes_nothing(opened, session):
    ui, before = opened(), session.settings.now
    ui.pick("rules", "Pub")
    ui.pick("length", "One round")
    ui.tap("back")
    assert (session.rules.chosen, session.settings.now) == (RuleSet(), before)


def test_more_opponents_get_hands_that_leave_a_stock(opened, session):
    session.rules.choose(RuleSet(Rules(hand_size=10)))
    ui = opened()
    ui.pick("opponents", "3")
    assert "only enough for 7 cards each" in ui.words
    ui.tap("start")
    assert [len(hand) for hand in session.games.table.game.deal.hands] == [7] * 4


def test_a_game_in_progress_is_not_dropped_without_a_question(opened, session):
    make_a_move(session)
    ui = opened()
    ui.tap("start", "cancel")
    assert session.games.record.number == 7
    ui.tap("start", "leave")
    assert session.games.record.rounds[0].moves == []


def test_house_rules_come_back_to_this_page(opened, session):
    ui = opened()
    ui.tap("house_rules", "presets", "pub", "use")
    assert (ui.name, ui.value("rules"), ui.value("opponents")) == ("new_game", "Pub", "3")


@pytest.mark.parametrize("typed", ["123456", " #123 456 ", "123.456", "123,456"])
def test_a_game_starts_by_its_number(opened, session, typed):
    ui = opened()
    ui.tap("by_number")
    ui.type("number", typed)
    ui.pages.confirm()
    assert session.games.record.number == 123456


@pytest.mark.parametrize(
    "typed", ["-1", "1.5", "seven", "²", "9" * 16, pytest.param("9" * 5000, id="endless")]
)
def test_what_is_no_number_starts_nothing(opened, typed):
    ui = opened()
    ui.tap("by_number")
    ui.type("number", typed)
    assert ui.button("start").press is None and "whole number" in ui.words


def test_this_game_again_deals_the_same_cards_for_practice(opened, session):
    first = session.games.table.game
    make_a_move(session)
    opened().tap("again", "leave")
    assert (session.games.table.game, session.games.record.purpose) == (first, Purpose.PRACTICE)


def test_as_in_2003_sets_skin_rules_and_opponents_and_keeps_unnamed_rules(opened, session):
    session.rules.choose(RuleSet(Rules(hand_size=5)))
    session.settings.change(level_1="greedy", single_round=True)
    opened().tap("as_in_2003")
    assert (session.settings.now.skin, session.games.rules_in_force) == ("pv", RuleSet())
    assert [seat.level for seat in session.games.record.seats] == [None, "classic", "classic"]
    assert [each.rules for each in session.rules.library.saved()] == [Rules(hand_size=5)]


def test_a_level_is_described_only_where_it_differs_from_the_seat_above(opened):
    ui = opened()
    ui.pick("opponents", "3")
    for seat, level in enumerate((0, 0, 1), start=1):
        ui.pick(f"level_{seat}", level)
    assert [bool(ui.row(f"level_{seat}").detail) for seat in (1, 2, 3)] == [True, False, True]
