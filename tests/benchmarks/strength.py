"""The expert's share of whole games under each preset: ``python -m tests.benchmarks.strength``."""

import argparse

from maumau_qt.analysis.simulate import simulate
from maumau_qt.engine.presets import PRESETS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(PRESETS))
    parser.add_argument("--against", nargs="+", default=["greedy", "good"])
    parser.add_argument("--games", type=int, default=180)
    parser.add_argument("--jobs", type=int, help="default: every core")
    args = parser.parse_args()
    for name in args.presets:
        rules = PRESETS[name].rules
        for rival in args.against:
            players = ["expert", *[rival] * (rules.players - 1)]
            tally = simulate(rules, players, args.games, seed=1, jobs=args.jobs)
            share = tally.win_share(0)
            print(
                f"{name:15} against {rival:7} {share:5.1%} ± {100 * tally.margin(0):.1f}"
                f" of {tally.games} games, {share * rules.players:.2f} times chance",
                flush=True,
            )


if __name__ == "__main__":
    main()
