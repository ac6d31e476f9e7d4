"""A small network in NumPy, with its gradients and its optimiser."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from maumau_qt.players.network import Matrix
from training.binding import Floats, Ints, sum_rows

_DECAY = 0.02


class Model:
    """Each layer is one matrix, with the biases as its last row. The last layer has one output."""

    def __init__(self, sizes: tuple[int, ...], dice: np.random.Generator) -> None:
        self.layers = [
            (dice.standard_normal((inputs + 1, outputs)) / np.sqrt(inputs)).astype(np.float32)
            for inputs, outputs in pairwise((*sizes, 1))
        ]
        self.layers[-1] *= 0.1
        self._gradients = [np.zeros_like(layer) for layer in self.layers]
        self._optimisers = [_Soap(layer) for layer in self.layers]

    @classmethod
    def of(cls, layers: Sequence[Matrix]) -> "Model":
        """With these weights."""
        model = cls(tuple(len(rows) - 1 for rows in layers), np.random.default_rng(0))
        model.layers = [np.array(rows, np.float32) for rows in layers]
        return model

    def forward(self, shared: Floats, own: tuple[Floats, Ints] | None = None) -> Floats:
        """An output for each row of ``shared``, or for each of the rows that belong to it."""
        first, split = self.layers[0], shared.shape[1]
        signal = shared @ first[:split]
        signal += first[-1]
        if own:
            rows, starts = own
            signal = np.repeat(signal, np.diff(starts), axis=0)
            signal += rows @ first[split:-1]
        self._inputs, self._signals = (shared, own), []
        for layer in self.layers[1:]:
            self._signals.append(np.maximum(signal, np.zeros_like(signal[0]), out=signal))
            signal = signal @ layer[:-1]
            signal += layer[-1]
        outputs: Floats = signal[:, 0]
        return outputs

    def backward(self, slopes: Floats) -> None:
        """Add the gradients of a loss that has these slopes at the latest outputs."""
        error = slopes.astype(np.float32)[:, None]
        for index in range(len(self.layers) - 1, 0, -1):
            signal, weights = self._signals[index - 1], self.layers[index][:-1].T
            self._gradients[index][:-1] += signal.T @ error
            self._gradients[index][-1] += _column_sums(error)
            error = np.dot(error, weights)
            error *= signal > 0
        (shared, own), gradient = self._inputs, self._gradients[0]
        if own:
            rows, starts = own
            gradient[shared.shape[1] : -1] += rows.T @ error
            error = sum_rows(error, starts)
        gradient[: shared.shape[1]] += shared.T @ error
        gradient[-1] += _column_sums(error)

    def learn(self, rate: float) -> None:
        for layer, gradient, soap in zip(
            self.layers, self._gradients, self._optimisers, strict=True
        ):
            layer[:] -= rate * (soap.direction(gradient) + _DECAY * layer)
            gradient[:] = 0


def _column_sums(rows: Floats) -> Floats:
    return np.ones(len(rows), np.float32) @ rows


class _Soap:
    """Adam along the principal axes of a matrix's gradients (Vyas and others, 2024).

    The features are strongly correlated, which slows plain Adam down.
    """

    _MEAN, _SQUARE, _STEPS_AN_AXIS = 0.9, 0.99, 40

    def __init__(self, layer: Floats) -> None:
        self._steps = 0
        self._mean, self._square = np.zeros_like(layer), np.zeros_like(layer)
        self._spreads = [np.zeros((size, size), np.float32) for size in layer.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in layer.shape]

    def direction(self, gradient: Floats) -> Floats:
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread[:] += (1 - self._SQUARE) * (side @ side.T - spread)
        if self._steps % self._STEPS_AN_AXIS == 0:
            self._turn_axes()
        self._steps += 1
        left, right = self._axes
        turned = left.T @ gradient @ right
        self._mean += (1 - self._MEAN) * (turned - self._mean)
        self._square += (1 - self._SQUARE) * (turned * turned + 1e-12 - self._square)
        size = np.sqrt(self._square / (1 - self._SQUARE**self._steps)) + 1e-4
        direction: Floats = left @ (self._mean / size) @ right.T
        return direction

    def _turn_axes(self) -> None:
        axes = [np.linalg.eigh(s.astype(np.float64))[1].astype(np.float32) for s in self._spreads]
        left, right = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = left**2 @ self._square @ right.T**2
        self._axes = axes
