import pytest

from maumau_qt.engine.legal import legal_moves
from maumau_qt.engine.notation import parse_move
from maumau_qt.engine.refusals import IllegalMoveError
from maumau_qt.engine.wording import Wording
from tests.rounds import cases, dealt_case


def outcome(case):
    game = dealt_case(case)
    for index, move in enumerate(case["moves"]):
        try:
            game, _ = game.play(parse_move(move))
        except IllegalMoveError as error:
            assert Wording()(error.reason).endswith(".")
            return {"illegal": index}
    round_ = game.round
    hands = [list(map(str, hand)) for hand in round_.hands]
    if round_.result:
        return {"over": True, "hands": hands, "points": list(round_.result.points)}
    return {
        "over": False,
        "turn": round_.turn,
        "top": str(round_.top),
        "suit": round_.suit,
        "owed": round_.owed,
        "stock": len(round_.stock),
        "hands": hands,
        "legal": list(map(str, legal_moves(round_))),
    }


def in_any_order(result):
    hands = [sorted(hand) for hand in result.get("hands", [])]
    return result | {"hands": hands, "legal": sorted(result.get("legal", []))}


@pytest.mark.parametrize(
    "case", [*cases("original"), *cases("edges"), *cases("house_rules")], ids=lambda c: c["name"]
)
def test_a_recorded_round_gives_its_result(case):
    assert in_any_order(outcome(case)) == in_any_order(case["expect"])
