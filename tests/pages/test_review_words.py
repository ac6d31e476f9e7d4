import pytest

from maumau_qt.analysis.review_moves import Finding
from maumau_qt.engine.notation import parse_move
from maumau_qt.engine.rules import Rules
from maumau_qt.pages.review_words import criticism
from maumau_qt.words.language import wording


def said(played, better, language="en", missed_call=False, **rules):
    finding = Finding(0, parse_move(played), parse_move(better), None, 1, 7, missed_call)
    return " ".join(map(wording(language), criticism(finding, Rules(**rules))))


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (
            "en",
            "Move 1: You played the nine of hearts without the call."
            " Better: make the call, and take no penalty cards."
            " Your move lowered your chances of winning the game.",
        ),
        (
            "de",
            "Zug 1: Du hast die Herz-Neun ohne Ansage gespielt."
            " Besser: ansagen, dann gibt es keine Strafkarten."
            " Dein Zug hat deine Chancen auf den Sieg verschlechtert.",
        ),
    ],
)
def test_a_missed_call_is_said_to_have_done_harm(qapp, language, words):
    assert said("9H", "9H!", language, missed_call=True, scoring="wins") == words


def test_a_missed_call_costs_points_where_points_count(qapp):
    assert said("9H", "9H!", missed_call=True).endswith("your move cost you 7 points.")


def test_a_call_missed_with_the_wrong_card_is_named_too(qapp):
    assert "You also missed the call. Better: play the king" in said("9H", "KH!", missed_call=True)
