import subprocess
import sys
from pathlib import Path

from maumau_qt.players.expert import EXTENDED_WEIGHTS, WEIGHTS
from training.duel import matches_against, wins

# A process of its own, because NumPy's threads can only be limited before it is imported.
SMALL_TRAINING = """
import os, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"
from training import learner, matches
from training.__main__ import main
matches._MATCHES_A_TABLE = 1
learner.TABLES, learner.STEPS, learner._STEPS_AN_UPDATE = 40, 48, 8
for name, lessons in (("once", "1"), ("again", "1"), ("longer", "12")):
    main(["--lessons", lessons, "--out", os.path.join(sys.argv[1], name)])
main(["--extended", "--lessons", "1", "--out", os.path.join(sys.argv[1], "extended")])
main(["--drill", "olsen", "--lessons", "1", "--out", os.path.join(sys.argv[1], "drilled")])
"""


def test_a_seed_gives_the_same_weights_and_they_have_learnt_to_play(tmp_path):
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", SMALL_TRAINING, tmp_path], check=True, cwd=root)
    assert (tmp_path / "once").read_bytes() == (tmp_path / "again").read_bytes()
    weights = (tmp_path / "longer").read_bytes()
    assert wins(weights, matches_against("random", "classic", 20, 1)) >= 10
    for name in ("extended", "drilled"):
        assert len((tmp_path / name).read_bytes()) == len(EXTENDED_WEIGHTS.read_bytes())


def test_the_shipped_weights_beat_greedy():
    assert wins(WEIGHTS.read_bytes(), matches_against("greedy", "classic", 40, 1)) >= 19
