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

MOVES = 30_000


def mau_mau_rounds():
    """Each move takes a seat view, the ``random`` player's choice, and the checked move."""
    rules = Rules()
    for number in count():
        *_, last = played_out(Game.new(rules, number), reference.random)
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


def main():
    pairs = [(moves_a_second(mau_mau_rounds()), moves_a_second(uno_rounds())) for _ in range(5)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(f"moves a second: {ours:,.0f}; RLCard's UNO {theirs:,.0f}; {ours / theirs:.2f} x")


if __name__ == "__main__":
    main()
