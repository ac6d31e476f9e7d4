"""From Tools to a past game, through its replay, and back to the table."""

import shutil
from pathlib import Path

import pytest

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
    table.click("replay-laterRound")
    table.press("Right", "Right")
    table.click("replay-review")
    assert title(table) == "Review of round 2"
    table.click("button-watch")
    table.press("Right", "Right")
    table.click("replay-playOn")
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
