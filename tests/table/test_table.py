import pytest

from maumau_qt.engine.notation import parse_move
from maumau_qt.engine.refusals import IllegalMoveError
from maumau_qt.table.record import Position, Purpose
from maumau_qt.table.table import Table
from tests.games import finish_game, finish_round, new_record, step, steps
from tests.rounds import dealt, record_of


def table_after(moves, *layout, **rules):
    table = Table(record_of(dealt(*layout, **rules)))
    for move in moves.split():
        table.play(parse_move(move))
    return table


def test_listeners_hear_each_move_and_no_refused_one():
    table, heard = table_after("", ["KH KS", "AH 9D"], "9H"), []
    table.listeners.append(lambda record: heard.append(record.position))
    with pytest.raises(IllegalMoveError):
        table.play(parse_move("KS"))
    table.play(parse_move("KH"))
    assert heard == [Position(0, 1)]


def test_undo_steps_over_the_computers_and_over_moves_that_made_themselves():
    table = table_after("KH 7H draw AH", ["KH KS QS", "7H AH 9D"], "9H")
    table.undo()
    assert table.record.position == Position(0, 0)
    assert table.record.assisted
    assert not table.can_undo
    table.redo()
    assert table.record.position == Position(0, 4)
    assert not table.can_redo


def test_undo_and_redo_pass_through_a_whole_game():
    table = finish_game(Table(new_record(point_limit=80)))
    table.confirm_scores()
    end, visited = table.game, []
    while table.can_undo:
        table.undo()
        assert table.game.round.turn == 0
        visited.append(table.game)
    assert table.record.position == Position(0, 0)
    assert not table.record.closed
    assert len({game.round_number for game in visited}) == end.round_number > 1
    for game in [*visited[-2::-1], end]:
        table.redo()
        assert table.game == game


def test_the_same_move_again_brings_the_same_cards():
    table = steps(Table(new_record()), 60)
    reached = table.game
    for _ in range(12):
        table.undo()
    while table.game.round.moves != reached.round.moves or table.game.deal != reached.deal:
        step(table)
    assert table.game == reached


def test_another_move_drops_what_was_undone():
    table = steps(finish_round(Table(new_record())), 4)
    while table.record.position.round:
        table.undo()
    table.play(parse_move("draw"))
    assert not table.can_redo
    assert [each.result for each in table.record.rounds] == [None]


def test_a_demo_has_nothing_to_undo():
    assert not steps(Table(new_record(purpose=Purpose.DEMO)), 10).can_undo
