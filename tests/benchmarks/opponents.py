"""How much CPU time each level needs for a decision: ``python -m tests.benchmarks.opponents``.

Names of presets may follow; without any, all are played.
"""

import sys
import time
from statistics import median, quantiles

from maumau_qt.engine.game import Game
from maumau_qt.engine.presets import PRESETS
from maumau_qt.players.roster import LEVELS, PLAYERS
from tests.rounds import played_out

ROUNDS = 15


def timed(player, times):
    def move(view):
        started = time.process_time()
        choice = player(view)
        if len(view.legal) > 1:
            times.append(1000 * (time.process_time() - started))
        return choice

    return move


def main():
    for level in LEVELS:
        times = []
        for name in sys.argv[1:] or PRESETS:
            for number in range(ROUNDS):
                game = Game.new(PRESETS[name].rules, number)
                *_, _ = played_out(game, timed(PLAYERS[level], times))
        print(
            f"{level:9}{len(times):6} decisions: the first {times[0]:.1f} ms,"
            f" median {median(times):.2f} ms, 99th percentile {quantiles(times, n=100)[-1]:.2f} ms,"
            f" the slowest but the first {max(times[1:]):.1f} ms"
        )


if __name__ == "__main__":
    main()
