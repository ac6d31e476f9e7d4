import pytest

from maumau_qt.analysis import review_luck
from maumau_qt.analysis.review import review
from maumau_qt.analysis.review_luck import Cards
from maumau_qt.analysis.review_moves import compared, difference_at
from maumau_qt.engine.notation import parse_move
from maumau_qt.engine.text import RefusalError
from maumau_qt.players.roster import PLAYERS
from maumau_qt.table.table import Table
from tests.rounds import dealt, record_of

PLAYERS_AT_TABLE = [PLAYERS["expert"], PLAYERS["greedy"], PLAYERS["greedy"]]


@pytest.fixture(autouse=True)
def fewer_trials(monkeypatch):
    monkeypatch.setattr(review_luck, "TRIALS", 30)


def finished(work):
    progress = [0]
    try:
        while True:
            progress.append(next(work))
    except StopIteration as end:
        assert all(0 <= each <= 1 for each in progress)
        return end.value


def played(game, moves):
    """The record of a round that starts with these moves, and is finished as the expert would."""
    table = Table(record_of(game, level="greedy"))
    for move in moves.split():
        table.play(parse_move(move))
    while not table.game.round.result:
        seat = table.game.round.turn
        table.play(PLAYERS_AT_TABLE[seat](table.game.view(seat)))
    return table.record


def wasted_jack():
    return played(dealt(["JC 9H", "QC 9C AS", "QS 8S KD"], "10H"), "JC:S")


def test_a_blunder_is_found_with_the_better_move_and_its_cost():
    done = finished(review(wasted_jack(), 0))
    (finding,) = done.findings
    assert (finding.moves, str(finding.played), str(finding.better)) == (0, "JC:S", "9H")
    assert finding.points > 5
    assert done.agreed == done.choices - 1


def test_a_missed_call_is_found():
    game = dealt(["9H", "QC 9C", "QS 8S"], "10H", mau_call="last")
    (finding,) = finished(review(played(game, "9H"), 0)).findings
    assert (str(finding.played), str(finding.better)) == ("9H", "9H!")


def test_the_verdict_on_a_move_does_not_depend_on_the_hidden_cards():
    def verdict(*others):
        game = dealt(["JC 9H", *others], "10H")
        return finished(compared(difference_at(game, parse_move("JC:S")), PLAYERS_AT_TABLE))

    assert verdict("QC 9C AS", "QS 8S KD") == verdict("7H 7S 7D", "JH JS JD") is not None


def test_a_move_that_is_just_as_good_is_not_criticised():
    game = dealt(["QH KH", "QC", "KS"], "10H", card_values="count")
    differences = [difference_at(game, parse_move(move)) for move in ("QH", "KH")]
    (difference,) = filter(None, differences)
    assert finished(compared(difference, PLAYERS_AT_TABLE)) is None


def test_the_other_jack_is_the_same_move():
    game = dealt(["JC JS KD QD", "QC 9C AS", "QS 8S 9S"], "10H")
    assert difference_at(game, parse_move("JS:D")) is None


@pytest.mark.parametrize(
    ("hands", "cards"),
    [
        (["JC 8H", "AS KS", "AD KD"], Cards.GOOD),
        (["AS AD", "JC 8H", "KD QD"], Cards.POOR),
    ],
)
def test_luck_tells_good_cards_from_poor_ones(hands, cards):
    luck = finished(review(played(dealt(hands, "10H"), ""), 0)).luck
    assert luck.cards is cards
    assert (luck.same_cards.wins > luck.any_cards.wins) == (cards is Cards.GOOD)


def test_a_round_that_is_not_over_is_not_reviewed():
    with pytest.raises(RefusalError):
        next(review(record_of(dealt(["JC 9H", "QC", "QS"], "10H")), 0))
