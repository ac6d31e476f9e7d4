"""From Tools to a past game, through its replay, and back to the table."""

import shutil
from pathlib import Path

import pytest

from maumau_qt.record import Position, Purpose
from maumau_qt.storage.archive_file import FILE_NAME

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
    assert table.session.table.record.rule_set.name == "Omas Küchentisch"
    past = table.session.keeper.archive.load(1)
    table.press("T")
    for key in ("past_games", "game1", "watch"):
        table.click_row(key)
    table.press(*["Right"] * (len(past.rounds[0].moves)))
    table.click("button-nextRound")
    table.press("Right", "Right")
    assert title(table) == "Replay of round 2"
    table.click("button-review")
    assert title(table) == "Review of round 2"
    table.press("Esc")
    table.click("button-takeOver")
    table.click("button-leave")
    taken = table.session.table.record
    assert taken.purpose is Purpose.PRACTICE
    assert taken.game_at(Position(1, 2)) == past.game_at(Position(1, 2))


def test_the_statistics_are_reset(table):
    table.press("T")
    table.click_row("statistics")
    assert table.row("trend")
    table.click("button-reset")
    table.click("button-reset")
    assert (title(table), table.find("row-trend")) == ("Statistics", None)
