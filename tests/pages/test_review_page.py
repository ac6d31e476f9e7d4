import re

import pytest

from maumau_qt.analysis import review_luck
from maumau_qt.engine.notation import parse_move
from maumau_qt.pages.review import ReviewPage
from maumau_qt.table.table import Table
from tests.analysis.test_review import wasted_jack
from tests.rounds import dealt, record_of


def opened(session, record):
    page = ReviewPage(session, record, 0)
    session.pages.push(page)
    return page


def labels(session):
    return [session.language.wording(row.label) for row in session.pages.top.rows()]


def wait_for_the_end(qtbot, page):
    qtbot.waitUntil(lambda: page.rows()[-1].kind != "progress", timeout=120_000)


def test_a_criticised_move_opens_in_the_replay(session, qtbot, monkeypatch):
    monkeypatch.setattr(review_luck, "TRIALS", 10)
    page = opened(session, wasted_jack())
    assert [button.key for button in page.buttons()] == ["cancel"]
    wait_for_the_end(qtbot, page)

    shown = labels(session)
    assert shown[shown.index("Luck or skill?") + 1].startswith("The deal was")
    assert shown[2].startswith(
        "Move 1: You played the jack of clubs and asked for spades."
        " Better: play the nine of hearts."
        " That keeps the jack for last: it would count double. On average your move cost you"
    )
    assert any(re.search(r"same cards the expert gets \d+\.\d points", each) for each in shown)
    session.pages.activate(shown.index("Watch move 1"))
    assert session.pages.top.name == "replay"
    assert session.pages.top.rows()[0].current == 0


@pytest.mark.parametrize("leave", [lambda pages: pages.press(0), lambda pages: pages.close_all()])
def test_progress_is_shown_and_closing_stops_the_work(session, qtbot, leave):
    page = opened(session, wasted_jack())
    qtbot.waitUntil(lambda: page.rows()[-1].current > 0, timeout=60_000)
    leave(session.pages)
    reached = page.rows()
    with qtbot.assertNotEmitted(session.pages.changed, wait=50):
        assert session.pages.depth == 0
    assert page.rows() == reached


def test_the_moves_can_be_read_before_luck_is_judged(session, qtbot):
    page = opened(session, wasted_jack())
    qtbot.waitUntil(lambda: "Watch move 1" in labels(session), timeout=60_000)
    assert page.rows()[-1].kind == "progress"


def test_who_could_do_no_better_is_not_blamed_for_a_bad_result(session, qtbot, monkeypatch):
    monkeypatch.setattr(review_luck, "TRIALS", 20)
    table = Table(record_of(dealt(["7S", "KH"], "9H", stock="JC")))
    for move in ("draw", "KH"):
        table.play(parse_move(move))
    wait_for_the_end(qtbot, opened(session, table.record))
    shown = labels(session)
    assert "You had bad luck" in shown[shown.index("Luck or skill?") + 1]


def test_a_round_in_progress_gets_a_plain_answer(session, qtbot):
    wait_for_the_end(qtbot, opened(session, record_of(dealt(["JC 9H", "QC", "QS"], "10H"))))
    assert labels(session) == ["A round can be reviewed once it is over."]


def test_a_review_without_time_says_so(session, qtbot, monkeypatch):
    monkeypatch.setattr("maumau_qt.analysis.review.SECONDS", 0)
    wait_for_the_end(qtbot, opened(session, wasted_jack()))
    *_, haste, _, luck = labels(session)
    assert "looked less closely" in haste and "no time" in luck
