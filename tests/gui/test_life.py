"""The first start's question, portraits that react, the call, the finale, and the looks."""

import pytest
from PySide6.QtCore import QPoint

from maumau_qt.engine.presets import RuleSet
from maumau_qt.players.roster import PLAYERS
from tests.gui.test_modern_table import texts

LAST_CARD = {"game_end": "rounds", "round_limit": 1}


def mood(table, seat):
    return table.item("portrait", table.item(f"seat-{seat}")).property("mood")


def test_the_first_start_asks_beside_a_game_that_can_be_played(launch):
    table = launch("modern", "--deal", 3, first_start=True)
    hand = table.outline(f"card-{table.cards('hand-0')[0]}")
    assert table.outline("welcome").top() >= hand.bottom()
    table.draw()
    table.settle()
    assert table.moves.startswith("draw") and table.find("welcome")
    launch.quit()
    again = launch("modern", first_start=True)
    again.item("tools")
    assert not again.find("welcome")


def test_the_answer_deals_by_the_familys_rules(launch):
    table = launch("modern", first_start=True)
    table.click("welcome-family")
    table.settle()
    assert table.session.games.record.rule_set == RuleSet.of_preset("family")
    assert not table.find("welcome")


@pytest.mark.parametrize(("answer", "page"), [("other", "house_rules"), ("keep", None)])
def test_any_answer_ends_the_question(launch, answer, page):
    table = launch("modern", first_start=True)
    table.click(f"welcome-{answer}")
    top = table.session.pages.top
    assert (top and top.name) == page and not table.find("welcome")


def test_a_remark_stands_in_a_bubble_at_its_speaker_until_the_player_goes_on(launch):
    table = launch("modern", "--deal", 3)
    model = table.window.game
    while model.property("remarkSeat") < 0:
        table.make_by_clicks(PLAYERS["greedy"](table.game.view(0)))
        table.settle()
    speaker, words = f"seat-{model.property('remarkSeat')}", model.property("remark")
    assert words in texts(table, speaker)
    table.press("Right")
    assert words not in texts(table, speaker)


def test_who_has_to_draw_many_cards_sulks(launch):
    hands = ["7H KH QH", "7S 9D 10D", "AC KC QC"]
    table = launch.scenario("modern", hands, "9H")
    assert mood(table, 2) == "calm"
    table.play("7H")
    table.settle()
    assert (mood(table, 1), mood(table, 2)) == ("pleased", "sulking")


@pytest.mark.parametrize("still", [False, True])
def test_a_call_is_a_moment_unless_motion_is_reduced(launch, still):
    hands, rules = ["KH QH", "9D 10D AD"], {"mau_call": "mau"}
    table = launch.scenario(
        "modern", hands, "9H", "--speed", "fast", rules=rules, reduced_motion=still
    )
    table.press("M")
    table.play("KH")
    table.wait_until(lambda: table.item("seat-0").property("call"))
    assert bool(table.find("shout")) != still
    table.wait_until(lambda: not table.find("shout"))


def test_any_click_brings_the_finale_to_rest(launch):
    table = launch.scenario("modern", ["KH", "9D 10D"], "9H", "--speed", "fast", rules=LAST_CARD)
    table.play("KH")
    victory = table.item("victory")
    assert victory.property("time") < 1
    table.click_at(QPoint(5, 300))
    assert victory.property("time") == 1 and table.item("winner").property("seat") == 0


@pytest.mark.parametrize("size", [(640, 480), (1100, 740), (600, 1000)])
def test_the_winner_and_the_standings_stand_side_by_side(launch, size):
    hands = ["KH", "9D", "10D", "AD", "KD", "QD"]
    table = launch.scenario("modern", hands, "9H", rules=LAST_CARD, moves="KH", size=size)
    scores, winner = table.outline("scores"), table.outline("winner")
    assert not scores.intersects(winner) and winner.width() > 100
    assert scores.right() <= size[0] and scores.bottom() <= size[1]


def test_felt_back_and_text_size_follow_the_settings(launch):
    table = launch("modern", size=(1100, 740))
    usual = table.item("status").property("font").pixelSize()
    table.session.settings.change(felt="blue", card_back="night", text_size="largest")
    sources = {str(item.property("source")) for item in table.items()}
    assert any("cloth-blue" in each for each in sources)
    assert all("back/night" in each for each in sources if "/back" in each)
    assert table.item("status").property("font").pixelSize() > 1.2 * usual
