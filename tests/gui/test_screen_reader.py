"""What is announced. ``make prove-screen-reader`` shows that Orca says it."""

import sys

import pytest
from PySide6.QtGui import QAccessible

from maumau_qt.qt import screen_reader

CALLING = {"mau_call": "mau"}


class Ear:
    def __init__(self, table):
        self.table, self.heard = table, []
        table.window.game.announced.connect(self.heard.append)
        table.session.pages.announced.connect(self.heard.append)

    def after(self, *keys):
        """What the last key brings."""
        for key in keys:
            self.heard.clear()
            self.table.press(key)
            if not self.table.session.screen.draft.awaits_call:
                self.table.settle()
        return self.heard


def test_every_question_is_said_once(launch, skin):
    ear = Ear(launch.scenario(skin, ["JS JH", "AH 9D"], "9H", stock="KD", rules=CALLING))
    assert ear.after("Right", "Return") == ["Which suit do you ask for?", "Spades, you hold 0"]
    assert ear.after("Right") == ["Hearts, you hold 0"]
    assert ear.after("Return") == ["Quick: Mau!", "Press M."]
    assert ear.after("M").count("You call “Mau”.") == 1
    assert ear.heard[-2] == "Your turn"
    assert ear.heard[-1] == ear.table.window.game.property("advice")


def test_a_key_reads_out_the_table(launch):
    table = launch.scenario("modern", ["KH KS", "JC AS 9D"], "9H", stock="7C", moves="KH JC:S")
    assert Ear(table).after("S") == [
        "On top: the jack of clubs.",
        "Asked for: spades.",
        "In hand: You 1 card and Fox 2 cards.",
        "Your turn",
        "Play spades.",
    ]


def test_a_rounds_points_are_said(launch):
    ear = Ear(launch.scenario("modern", ["KH", "AS"], "9H"))
    assert ear.after("Right", "Return") == [
        "You play the king of hearts.",
        "You win the round.",
        "This round: You 0 and Fox 11.",
        "Totals: You 0 and Fox 11.",
        "Press Enter to go on.",
    ]


def test_a_closed_dialog_is_said_and_the_question_again(launch):
    ear = Ear(launch.scenario("modern", ["KH KS", "AS"], "9H"))
    assert ear.after("T", "Esc") == ["Dialog closed.", "Your turn", "Play hearts or a nine."]


def test_a_reset_rule_is_said(launch):
    table = launch.scenario("modern", ["KH KS", "AS"], "9H")
    table.window.app.open("house_rules")
    table.row("search")
    table.type("hand_size")
    table.row("hand_size")
    said = Ear(table).after("Right", "Delete")
    assert said[0] == "Rule reset."
    assert ", 7, " in said[1]


@pytest.mark.parametrize(("listening", "time"), [(False, 2000), (True, 10_000)])
def test_a_call_by_ear_has_more_time(launch, monkeypatch, listening, time):
    table = launch.scenario("modern", ["KH AH", "AS"], "9H", rules=CALLING)
    monkeypatch.setattr(screen_reader, "listening", lambda: listening)
    table.press("Right", "Return")
    assert table.window.game.property("callTime") == time


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the words are announced")
def test_the_words_describe_the_focus_even_after_a_field_had_it(launch, skin):
    table = launch.scenario(skin, ["KH", "AS"], "9H")
    table.window.app.open("house_rules")
    table.row("search")
    table.press("Esc")

    def description():
        focused = QAccessible.queryAccessibleInterface(table.view.activeFocusItem())
        return focused.text(QAccessible.Text.Description)

    table.wait_until(lambda: "Dialog closed. Your turn. Play hearts" in description())
