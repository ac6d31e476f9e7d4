"""How much CPU time each level needs for a decision: ``python -m tests.benchmarks.opponents``."""

import time
from statistics import median, quantiles

from maumau_qt.engine.game import Game
from maumau_qt.engine.presets import PRESETS
from maumau_qt.players.roster import LEVELS, PLAYERS
from tests.rounds import played_out

ROUNDS = 30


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
        for preset in PRESETS.values():
            for number in range(ROUNDS):
                *_, _ = played_out(Game.new(preset.rules, number), timed(PLAYERS[level], times))
        print(
            f"{level:9}{len(times):6} decisions: the first {times[0]:.1f} ms,"
            f" median {median(times):.2f} ms, 99th percentile {quantiles(times, n=100)[-1]:.2f} ms"
        )


if __name__ == "__main__":
    main()
