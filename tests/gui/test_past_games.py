"""From Tools to a past game, through its replay, and back to the table."""

import gc
import shutil
from pathlib import Path

import pytest
import shiboken6
from PySide6.QtCore import QTimer

from maumau_qt.storage.archive_file import FILE_NAME
from maumau_qt.table.record import Position, Purpose

SAMPLE = Path(__file__).parents[1] / "samples" / "archive-1.sqlite"


@pytest.fixture
def table(launch, skin):
    launch.data_dir.mkdir()
    shutil.copy(SAMPLE, launch.data_dir / FILE_NAME)
    table = launch(skin)
    table.settle()
    return table


def title(table):
    return table.session.pages.property("title")


def test_a_past_round_is_watched_and_taken_over(table):
    assert table.session.games.record.rule_set.name == "Omas Küchentisch"
    past = table.session.autosave.archive.load(1)
    table.press("T")
    for key in ("past_games", "game1", "watch"):
        table.click_row(key)
    table.press(*["Right"] * (len(past.rounds[0].moves)))
    table.click("button-nextRound")
    table.press("Right", "Right")
    assert title(table) == "Replay of round 2"
    table.click_row("review")
    assert title(table) == "Review of round 2"
    table.press("Esc")
    table.click("button-takeOver")
    table.click("button-leave")
    taken = table.session.games.record
    assert taken.purpose is Purpose.PRACTICE
    assert taken.game_at(Position(1, 2)) == past.game_at(Position(1, 2))


def test_the_statistics_are_reset(table):
    table.press("T")
    table.click_row("statistics")
    assert table.row("trend")
    table.click("button-reset")
    table.click("button-reset")
    assert (title(table), table.find("row-trend")) == ("Statistics", None)


@pytest.fixture
def replay(launch, skin):
    """Of a round of five moves, playing."""
    hands, moves = ["KH QH AH", "10H 10S 10C"], "KH 10H QH draw AH"
    table = launch.scenario(skin, hands, "9H", moves=moves)
    table.settle()
    table.press("T")
    for key in ("past_games", "game1", "watch"):
        table.click_row(key)
    assert (move_shown(table), table.text("button-play"), timers()) == (0, "Play", [])
    table.click("button-play")
    return table


def move_shown(table):
    return table.session.pages.shown_rows.rows[0].current


def timers():
    """Those that are running."""
    found = (each for each in gc.get_objects() if isinstance(each, QTimer))
    return [timer for timer in found if shiboken6.isValid(timer) and timer.isActive()]


def test_the_replay_plays_each_move_stops_at_the_end_and_starts_again(replay):
    told = []
    replay.session.pages.announced.connect(told.append)
    assert replay.text("button-play") == "Pause"
    replay.wait_until(lambda: replay.text("button-play") == "Play")
    assert (move_shown(replay), len(told), timers()) == (5, 5, [])
    assert told[0] == "You play the king of hearts."
    replay.click("button-play")
    assert move_shown(replay) < 5 and replay.text("button-play") == "Pause"


def test_the_replay_is_paused_by_its_button(replay):
    replay.wait_until(lambda: move_shown(replay))
    replay.click("button-play")
    assert (replay.text("button-play"), timers()) == ("Play", [])
    assert 0 < move_shown(replay) < 5


def test_the_replay_is_paused_by_its_slider(replay):
    replay.click("track-move" if replay.skin == "pv" else "track")
    assert (replay.text("button-play"), timers()) == ("Play", [])


def test_a_replay_that_is_closed_leaves_no_timer_running(replay):
    page = replay.session.pages.top  # held, so that collecting it cannot stop the timer
    replay.press("Esc")
    assert replay.session.pages.top is not page and timers() == []


def test_the_replay_does_not_go_on_behind_a_dialog(replay):
    before = move_shown(replay)
    replay.session.pages.tell("Something has come up.")
    replay.wait_until(lambda: not timers())
    replay.press("Esc")
    assert (move_shown(replay), replay.text("button-play")) == (before, "Play")


def test_the_cards_of_a_replay_stay_in_place_whatever_is_told_above_them(launch, skin):
    table = launch.scenario(skin, ["KH 8H AH", "10H 10S"], "9H", moves="KH 10H 8H AH")
    table.settle()
    table.press("T")
    for key in ("past_games", "game1", "watch"):
        table.click_row(key)
    heights = set()
    for _ in range(3):
        table.press("Right")
        table.view.grabWindow()
        heights.add(table.spot(table.item("row-seat0")).y())
    assert len(heights) == 1
