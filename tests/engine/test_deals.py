"""Stored games and numbers that players pass on depend on these values. They never change."""

import pytest

from maumau_qt.engine.chance import Chance
from maumau_qt.engine.deal import deal
from maumau_qt.engine.game import LARGEST_NUMBER
from maumau_qt.engine.rules import Rules
from tests.rounds import after, cards, dealt


def test_the_generator_is_splitmix64():
    chance = Chance()
    assert [chance.below(2**64), chance.below(2**64)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize(
    ("rules", "number", "round_number", "piles"),
    [
        (
            Rules(),
            1,
            1,
            "KC QC JC KH 8S 10D QS | 7H QH 9D 10H 8H KS AS | 10S QD KD JH 9S JS 8C | 7C | AH 9H",
        ),
        (
            Rules(),
            1,
            2,
            "7C 8H KD 9D 7S 10S JD | 8C JS 9H QS JH KH 10H | 8S 7D QD 10D KC AC 7H | AD | 9S JC",
        ),
        (
            Rules(deck=52, players=2, hand_size=5),
            LARGEST_NUMBER,
            1,
            "AS QH KH 8H 2C | JC JD JS 3D QC | 6S | 6D 6C",
        ),
    ],
)
def test_a_number_gives_its_deal(rules, number, round_number, piles):
    hands, discard, stock, _ = deal(rules, number, round_number, starter=0)
    assert [*hands, discard, stock[:2]] == [cards(pile) for pile in piles.split("|")]


def test_a_reshuffle_is_pinned_too():
    pile = (
        "7C 8C 9C 10C JC QC KC AC 7S 8S 9S 10S JS QS AS 7H 8H 10H JH QH KH AH 7D 8D 10D JD KD AD 9H"
    )
    round_ = after(dealt(["KS", "9D", "QD"], pile), "draw").round
    assert round_.hands[0] == cards("KS 7S")
    assert round_.stock[:5] == cards("AD 7C 8H 10H 7H")
    assert round_.discard == cards("9H")
