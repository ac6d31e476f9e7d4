"""Random play through the engine, against RLCard's UNO."""

import random
import time
from itertools import count
from statistics import median

import rlcard

from maumau_qt.engine.game import Game
from maumau_qt.engine.rules import Rules
from maumau_qt.players import reference
from tests.rounds import played_out

TURNS, MOVES = 100, 3000


def mau_mau_rounds(player):
    """Each move takes a seat view, the player's choice, and the checked move."""
    rules = Rules()
    for number in count():
        *_, last = played_out(Game.new(rules, number), player)
        yield last.round.moves


def uno_rounds():
    dice, uno = random.Random(1), rlcard.make("uno", config={"seed": 1})
    while True:
        (state, _), moves = uno.reset(), 0
        while not uno.is_over():
            state, _ = uno.step(dice.choice(list(state["legal_actions"])))
            moves += 1
        yield moves


def moves_a_second(rounds):
    start, moves = time.process_time(), 0
    while moves < MOVES:
        moves += next(rounds)
    return moves / (time.process_time() - start)


def compare(name, player):
    """Short turns, and the median of their ratios, so that a busy moment hits both alike."""
    mau_mau, uno = mau_mau_rounds(player), uno_rounds()
    pairs = [(moves_a_second(mau_mau), moves_a_second(uno)) for _ in range(TURNS)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    ratio = median(one / other for one, other in pairs)
    print(f"{name}: {ours:,.0f} moves a second; RLCard's UNO {theirs:,.0f}; {ratio:.2f} x")


def main():
    dice = random.Random(1)
    compare("any legal move, as for UNO", lambda view: dice.choice(view.legal))
    compare("the player called random", reference.random)


if __name__ == "__main__":
    main()
