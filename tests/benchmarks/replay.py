"""``maumau replay`` on ten times the input."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.rounds import CASES

COPIES = (20, 200)


def run(path):
    command = [sys.executable, "-m", "maumau_qt", "replay", path, "--json"]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6


def main():
    rounds, runs = (CASES / "original.jsonl").read_bytes(), []
    with tempfile.TemporaryDirectory() as scratch:
        for copies in COPIES:
            path = Path(scratch, "rounds.jsonl")
            with path.open("wb") as file:
                file.writelines(rounds for _ in range(copies))
            seconds, peak = run(path)
            runs.append(seconds)
            lines = copies * len(rounds.splitlines())
            print(
                f"{lines:7,} scenarios: {seconds:5.1f} s, {seconds / runs[0]:.1f} x, {peak:.0f} MB"
            )


if __name__ == "__main__":
    main()
