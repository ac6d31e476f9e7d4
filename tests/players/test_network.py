import numpy as np
import pytest

from maumau_qt.players.expert import EXTENDED_WEIGHTS, WEIGHTS
from maumau_qt.players.features import MOVE_SIZE, POSITION_SIZE
from maumau_qt.players.more_features import MORE_MOVE, MORE_POSITION
from maumau_qt.players.network import Network, decode, encode


def test_whole_numbers_give_the_scores_of_floating_point():
    dice = np.random.default_rng(1)
    layers = [dice.normal(0, 0.4, shape) for shape in ((21, 16), (17, 8), (9, 1))]
    position, moves = dice.uniform(-3, 3, 12), dice.uniform(-1, 3, (30, 8))
    signal = np.hstack([np.tile(position, (30, 1)), moves])
    for layer in layers:
        sums = signal @ layer[:-1] + layer[-1]
        signal = np.maximum(sums, 0)
    network = Network(encode([layer.tolist() for layer in layers]))
    assert network.scores(position.tolist(), moves.tolist()) == pytest.approx(sums[:, 0], abs=0.02)


def test_the_shipped_weights_fit_the_features():
    assert Network(WEIGHTS.read_bytes()).inputs == POSITION_SIZE + MOVE_SIZE
    more = POSITION_SIZE + MOVE_SIZE + MORE_POSITION + MORE_MOVE
    assert Network(EXTENDED_WEIGHTS.read_bytes()).inputs == more


def test_weights_are_written_as_they_were_read():
    assert encode(decode(WEIGHTS.read_bytes())) == WEIGHTS.read_bytes()


def test_another_version_is_refused():
    with pytest.raises(ValueError, match="version 1"):
        Network(b"MAUNET\x02" + WEIGHTS.read_bytes()[7:])
