"""Learning by play: proximal policy optimisation, with a critic who sees all cards."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from maumau_qt.players.expert import EXTENDED_WEIGHTS, WEIGHTS
from maumau_qt.players.features import POSITION_SIZE
from maumau_qt.players.network import decode
from training.binding import SEATS, Floats, Ints, Outcome, Sight, Tables
from training.matches import schedule
from training.model import Model

TABLES = 250
STEPS = 96  # decisions at each table between two lessons
_STEPS_AN_UPDATE = 16
_POLICY = (96, 48, 32)
_CRITIC = (96, 32)
_RATE = 7e-3
_TRACE = 0.4  # how far a move is judged by what really followed, not by the critic
_CLIP = 0.25
_CURIOSITY = 0.02  # the reward for keeping options open; it fades out
# Drawing without need costs a little, so that the expert does not drag rounds out for a trifle.
_IDLING = 0.005
# The extended network starts as the first one, but less sure of itself, and takes smaller steps.
# It waits for this share of the lessons, until its new critic knows something.
_SURENESS, _SMALLER, _WAITING = 0.6, 0.6, 0.02


class _Step(NamedTuple):
    sight: Sight
    rows: Ints  # of the moves chosen
    chances: Floats  # with which they were chosen
    values: Floats
    outcome: Outcome


class Learner:
    def __init__(self, seed: int, extended: bool, drill: Sequence[str] = ()) -> None:
        self._dice, self._extended = np.random.default_rng(seed), extended
        self._tables = Tables(schedule(TABLES, seed, extended, drill), extended)
        sizes = self._tables.sizes
        self.policy = Model((sizes.position + sizes.move, *_POLICY), self._dice)
        self._critic = Model((sizes.truth, *_CRITIC), self._dice)
        self.rounds = 0
        if drill:
            self.policy = Model.of(decode(EXTENDED_WEIGHTS.read_bytes()))
        elif extended:
            self._take_over_the_first_network()

    def _take_over_the_first_network(self) -> None:
        first, *later = [np.array(rows) for rows in decode(WEIGHTS.read_bytes())]
        own, moves = self.policy.layers[0], first[POSITION_SIZE:-1]
        own[:] = 0
        own[:POSITION_SIZE], own[-1] = first[:POSITION_SIZE], first[-1]
        own[self._tables.sizes.position :][: len(moves)] = moves
        for layer, weights in zip(self.policy.layers[1:], later, strict=True):
            layer[:] = weights
        self.policy.layers[-1] *= _SURENESS

    def lesson(self, progress: float) -> None:
        """Play, then learn from it once. ``progress`` runs from 0 to 1 over the training."""
        steps = [self._play() for _ in range(STEPS)]
        advantages, known = _advantages(steps)
        rate, curiosity = _RATE * (1 - progress), _CURIOSITY * (1 - progress)
        own_rate = rate * _SMALLER * (progress >= _WAITING) if self._extended else rate
        for done, index in enumerate(self._dice.permutation(STEPS), 1):
            step = steps[index]
            self._teach_policy(step, advantages[index], curiosity)
            errors = self._critic.forward(step.sight.truths) - step.values - advantages[index]
            self._critic.backward(errors * known[index])
            if done % _STEPS_AN_UPDATE == 0:
                self.policy.learn(own_rate)
                self._critic.learn(rate)

    def _play(self) -> _Step:
        sight = self._tables.observe()
        chances, firsts = self._chances(sight), sight.starts[:-1]
        # Each table's chances add up to 1, so table i owns the stretch from i to i + 1.
        aims = np.arange(TABLES) + self._dice.random(TABLES)
        rows = np.searchsorted(np.cumsum(chances, dtype=np.float64), aims).astype(np.int32)
        rows = rows.clip(firsts, sight.starts[1:] - 1)
        outcome = self._tables.advance(rows - firsts)
        self.rounds += int(outcome.ended.sum())
        return _Step(sight, rows, chances[rows], self._critic.forward(sight.truths), outcome)

    def _chances(self, sight: Sight) -> Floats:
        scores = self.policy.forward(sight.positions, (sight.moves, sight.starts))
        firsts, counts = sight.starts[:-1], np.diff(sight.starts)
        behind = scores - np.maximum.reduceat(scores, firsts).repeat(counts)
        odds = np.exp(np.maximum(behind, -20))
        return np.asarray(odds / np.add.reduceat(odds, firsts).repeat(counts), np.float32)

    def _teach_policy(self, step: _Step, advantages: Floats, curiosity: float) -> None:
        chances = self._chances(step.sight)
        firsts, counts = step.sight.starts[:-1], np.diff(step.sight.starts)
        ratios = chances[step.rows] / step.chances
        far_enough = np.sign(advantages) * (ratios - 1) > _CLIP
        pulls = np.where(far_enough, 0, advantages * np.minimum(ratios, 3))
        logs = np.log(chances)
        entropies = -np.add.reduceat(chances * logs, firsts)
        slopes = chances * (pulls.repeat(counts) + curiosity * (logs + entropies.repeat(counts)))
        slopes[step.rows] -= pulls
        self.policy.backward(slopes)


def _advantages(steps: list[_Step]) -> tuple[Floats, Floats]:
    """How much better than expected each move turned out, and whether that is known yet."""
    advantages, known = np.zeros((2, len(steps), TABLES), np.float32)
    future, seen = np.zeros((2, TABLES, SEATS), np.float32)
    for index, step in reversed(list(enumerate(steps))):
        ended, mover = step.outcome.ended > 0, (np.arange(TABLES), step.sight.seats)
        future[ended], seen[ended] = step.outcome.payoffs[ended], 1
        known[index] = seen[mover]
        gain = future[mover] - _IDLING * step.outcome.idled - step.values
        advantages[index] = gain * known[index]
        future[mover], seen[mover] = step.values + _TRACE * advantages[index], 1
    return advantages, known
