from collections import Counter

import pytest

from maumau_qt.engine.game import Game
from maumau_qt.engine.notation import parse_move
from maumau_qt.engine.rules import Rules
from maumau_qt.players import reference
from tests.rounds import cases, dealt, dealt_case


@pytest.mark.parametrize("case", cases("original"), ids=lambda case: case["name"])
def test_classic_makes_the_moves_of_the_original(case):
    game = dealt_case(case)
    for move in map(parse_move, case["moves"]):
        view = game.view(game.round.turn)
        if view.seat != 0:
            equals = reference.classic_cards(view)
            if len(equals) <= 1:
                assert reference.classic(view) == move
            else:
                assert move.card in equals
                assert move.wish in (None, reference.classic_wish(view, move.card))
        game, _ = game.play(move)


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("JC KH AH 9S", "AH"),
        ("JC KS 7D 8D", "JC:D"),
        ("JC KS AD JS", None),
        ("KS 7D", "draw"),
    ],
)
def test_greedy_sheds_points_and_keeps_wilds(hand, move):
    choice = reference.greedy(dealt([hand, "QC", "QS"], "10H").view(0))
    assert str(choice) == move if move else choice.wish == "D"


def test_players_call_when_it_is_due():
    view = dealt(["KH 9S", "QC", "QS"], "10H", mau_call="mau").view(0)
    for player in (reference.random, reference.greedy, reference.classic):
        assert str(player(view)) == "KH!"


def test_random_gives_each_card_the_same_chance():
    places = Counter()
    for number in range(3000):
        view = Game.new(Rules(), number).view(0)
        cards = reference.playable_cards(view)
        if len(cards) == 3:
            places[cards.index(reference.random(view).card)] += 1
    assert min(places[place] for place in range(3)) > 0.29 * places.total()
