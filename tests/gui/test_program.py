"""Starting, resuming, switching and the dialogs around the table, in both skins."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAccessible, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest

from maumau_qt.engine.presets import RuleSet
from maumau_qt.engine.rules import Rules
from maumau_qt.pages.directory import PAGES
from maumau_qt.qt.settings import Settings
from maumau_qt.table.record import Purpose
from tests.pages.dialogs import Dialogs

HANDS = ["JH 7S KH", "7H 9D 8C", "AS QD 8S"]

# A scenario's rules and moves, then a card to play; and what must be on the screen afterwards.
CHOICES = {
    "suit": ({}, "", "JH", "suit-S"),
    "debt": ({"reverse_rank": "K"}, "KH draw 7H", None, "owed"),
    "drawn": ({"after_draw": "any_card"}, "draw", None, "pass"),
    "call": ({"mau_call": "mau"}, "JH:H draw draw", "KH", "call"),
}


def at_choice(launch, skin, choice):
    rules, moves, card, shown = CHOICES[choice]
    table = launch.scenario(skin, HANDS, "9H", rules=rules, moves=moves)
    if card:
        table.play(card)
    return table, shown


def test_the_pv_skin_starts_empty_and_new_deals(launch):
    table = launch("pv")
    assert table.cards("hand-0") == []
    table.click("newGame")
    table.settle()
    assert len(table.cards("hand-0")) == 7


def test_the_modern_skin_starts_with_a_hand(launch):
    assert len(launch("modern").cards("hand-0")) == 7


def test_new_asks_before_it_drops_a_game(launch):
    table = launch("pv", "--deal", 5)
    table.draw()
    table.settle()
    table.click("newGame")
    table.click("button-cancel")
    assert table.game.number == 5
    table.press("Ctrl+N", "Return")
    assert table.game.number != 5


@pytest.mark.parametrize("choice", CHOICES)
def test_a_skin_switch_keeps_a_pending_choice(launch, skin, choice):
    table, shown = at_choice(launch, skin, choice)
    moves, hand = table.moves, sorted(table.cards("hand-0"))
    table.press("F2")
    table = launch.driver_after_switch(table)
    assert table.skin != skin
    assert table.item(shown)
    assert (table.moves, sorted(table.cards("hand-0"))) == (moves, hand)


def test_a_skin_switch_keeps_the_score_table_and_an_open_page(launch, skin):
    table = launch.scenario(skin, ["KH", "9D", "AS"], "9H", moves="KH")
    table.press("F1", "F2")
    assert table.item("page")
    table.press("Esc")
    assert table.item("scores")


@pytest.mark.parametrize("choice", ["debt", "drawn"])
def test_the_next_start_resumes(launch, skin, choice):
    table, shown = at_choice(launch, skin, choice)
    moves = table.moves
    launch.quit()
    table = launch(skin)
    assert table.moves == moves
    assert table.item(shown)


def test_the_next_start_resumes_at_the_score_table_and_can_undo(launch, skin):
    launch.scenario(skin, ["KH", "9D", "AS"], "9H").play("KH")
    launch.quit()
    table = launch(skin)
    assert table.item("scores")
    table.press("Ctrl+Z")
    assert table.cards("hand-0") == ["KH"]
    launch.quit()
    table = launch(skin)
    table.press("Ctrl+Shift+Z")
    table.click("scoresOk")
    assert table.game.round_number == 2


def test_a_second_window_says_where_the_game_is(launch, skin):
    first = launch.scenario(skin, HANDS, "9H")
    first.play("KH")
    second = launch(skin, "--lang", "de")
    assert any("anderen Fenster" in str(item.property("text")) for item in second.items())
    second.click("button-ok")
    assert not second.find("page") and not first.find("page")


def test_in_a_demo_game_follows_game(launch, skin, tmp_path):
    (tmp_path / "short.toml").write_text("point_limit = 1", encoding="utf-8")
    table = launch(skin, "--demo", "--deal", 0, "--rules", tmp_path / "short.toml")
    table.wait_until(lambda: table.game.number != 0)
    assert table.session.games.record.purpose is Purpose.DEMO


def test_nothing_happens_behind_a_dialog(launch, skin):
    table = launch.scenario(skin, ["KH KS", "AH 9D"], "9H", "--speed", "fast")
    table.select_by_keys("KH")
    table.press("Return", "T")
    table.click_at(table.spot(table.item("stock")))
    assert table.moves == "KH"
    table.session.pages.close_all()
    table.settle()
    assert table.moves == "KH AH"


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_entry_under_tools_opens_its_page(launch, skin, language):
    table = launch.scenario(skin, ["KH", "9D", "AS"], "9H", "--lang", language, moves="KH")
    table.click("scoresOk")
    table.settle()
    table.click("tools")
    listed = [row.key for row in table.session.pages.shown_rows.rows if row.key in PAGES]
    assert {"house_rules", "statistics", "score_table", "about"} <= set(listed)
    for page in listed:
        table.click_row(page)
        assert table.session.pages.depth == 2
        table.press("Esc")
    table.press("Esc")
    assert not table.find("page")


def test_the_language_changes_at_once(launch, skin):
    table = launch(skin, "--deal", 1)
    table.press("T")
    table.click_row("preferences")
    table.row("language")
    table.press("Left", "Esc", "Esc")
    assert table.text("status") == "Du bist dran"
    assert table.item("card-KC")
    assert name_of(table.item("newGame")).startswith("Neu")


def test_a_name_is_typed_and_stays_text(launch, skin):
    table = launch(skin, "--deal", 1)
    table.press("T")
    table.click_row("preferences")
    table.row("name_1")
    table.type("<b>dpm 1")
    table.press("Esc", "Esc")
    assert table.session.games.record.seats[1].name == "<b>dpm 1"
    table.press("D")
    assert table.moves.startswith("draw")


def name_of(item):
    return QAccessible.queryAccessibleInterface(item).text(QAccessible.Text.Name)


def test_a_screen_reader_can_play(launch, skin):
    table = launch.scenario(skin, ["KH KS", "AH 9D"], "9H")
    heard = []
    table.window.game.announced.connect(heard.append)
    assert name_of(table.item("card-KH")).startswith("King of hearts")
    assert all(name_of(table.item(name)) for name in ("stock", "discard", "tools", "newGame"))
    for _ in range(2 if skin == "pv" else 1):  # on the LCD, the first press raises the card
        QAccessible.queryAccessibleInterface(table.item("card-KH")).actionInterface().doAction(
            "Press"
        )
    table.settle()
    assert heard == [
        "You play the king of hearts.",
        "Fox plays the ace of hearts.",
        "Your turn",
        "No card fits: draw one.",
    ]


def drop(table, path):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path)])
    how = (
        Qt.DropAction.CopyAction,
        mime,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    point = QPointF(300, 300)
    QGuiApplication.sendEvent(table.view, QDragEnterEvent(point, *how))
    QGuiApplication.sendEvent(table.view, QDropEvent(point, *how))


def test_a_dropped_file_opens_and_a_damaged_one_leaves_the_game(launch, skin, tmp_path):
    table = launch(skin, "--deal", 5)
    path = tmp_path / "Spiel für Oma.json"
    path.write_text('{"hands": [["KH"], ["KH"]], "discard": ["9H"]}', encoding="utf-8")
    drop(table, path)
    assert "KH" in table.session.pages.shown_rows.rows[0].label
    table.click("button-ok")
    assert table.game.number == 5
    path.write_text('{"hands": [["KH"], ["KS"]], "discard": ["9H"]}', encoding="utf-8")
    drop(table, path)
    table.settle()
    assert table.cards("hand-0") == ["KH"]


@pytest.mark.parametrize("then", ["show", "showMaximized", "showFullScreen"])
def test_the_window_remembers_its_own_size(launch, then):
    table = launch("modern", size=(700, 500))
    getattr(table.view, then)()
    table.settle()
    table.window.size.remember()
    launch.quit()
    now = Settings(launch.data_dir).now
    assert (now.width, now.height, now.maximized) == (700, 500, then == "showMaximized")


def test_flagged_rules_keep_their_length_and_displace_nothing_unsaved(launch):
    own = RuleSet(Rules(hand_size=4))
    launch("modern", single_round=True).session.rules.choose(own)
    launch.quit()
    table = launch("modern", "--rules", "prsi")
    table.press("Ctrl+N")
    assert Dialogs(table.session).value("length") == "Whole game"
    table.row("length")
    table.press("Right")
    table.click("button-start")
    assert table.game.rules.round_limit == 1
    assert [each.rules for each in table.session.rules.library.saved()] == [own.rules]


def test_quitting_asks_about_unsaved_rules_and_then_quits(launch, skin):
    table = launch(skin, "--deal", 1)
    table.press("T")
    dialogs = Dialogs(table.session)
    dialogs.tap("house_rules")
    dialogs.type("search", "must play")
    dialogs.tap("must_play")
    table.press("Ctrl+Q")
    assert table.view.isVisible() and table.session.pages.property("title") == "Quit Mau-Mau?"
    assert "before you quit" in table.session.pages.shown_rows.rows[0].label
    table.click("button-discard")
    assert not table.view.isVisible()


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_not_opened_on_top_of_itself(launch, name):
    table = launch.scenario("modern", ["KH", "9D", "AS"], "9H", moves="KH")
    for _ in range(2):
        table.window.app.open(name)
    assert table.session.pages.depth == 1


def test_a_screen_reader_makes_no_move_behind_a_dialog(launch, skin):
    table = launch(skin, "--deal", 1)
    table.press("T")
    QAccessible.queryAccessibleInterface(table.item("stock")).actionInterface().doAction("Press")
    assert table.moves == ""


def test_a_double_click_that_closes_a_dialog_undoes_nothing(launch):
    table = launch("modern", "--deal", 1)
    table.draw()
    table.settle()
    moves = table.moves
    table.press("T")
    QTest.mouseDClick(table.view, Qt.MouseButton.LeftButton, pos=table.spot(table.item("undo")))
    assert (table.moves, table.session.pages.depth) == (moves, 0)


def test_enter_draws_when_no_card_fits(launch, skin):
    table = launch.scenario(skin, ["KS QS", "AC 8D"], "9H")
    table.press("Return")
    assert table.moves.startswith("draw")


def test_an_opened_game_takes_the_players_names_and_says_that_it_is_practice(launch):
    launch("modern", name_0="Oma")
    launch.quit()
    table = launch.scenario("modern", ["KS QS", "AC 8D"], "9H")
    assert table.session.games.record.seats[0].name == "Oma"
    assert table.text("round").startswith("Practice")


def test_a_number_is_typed_and_page_down_ends_on_the_last_row(launch):
    table = launch("pv", "--deal", 1)
    table.press("T")
    dialogs = Dialogs(table.session)
    dialogs.tap("house_rules", "score")
    table.row("point_limit")
    table.type("15")
    assert dialogs.value("point_limit") == "15"
    table.press(*["PgDown"] * 4)
    assert table.session.pages.property("focusedRow") == len(dialogs.keys) - 1
