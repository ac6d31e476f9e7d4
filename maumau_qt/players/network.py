"""The expert's network, which scores a move in a position, and the file that holds its weights.

It reckons in whole numbers. A row of weights is packed into one long integer, 32 bits a weight, so
one multiplication does the work of a loop. That is quick enough without NumPy.

The file, little-endian: ``MAUNET``, then as 16-bit numbers the version, the count of layers and,
for each layer, its inputs, its outputs, a row of weights for each input and a row of biases. The
first layer's inputs are the position's features, then the move's.
"""

import struct
from collections.abc import Iterable, Iterator, Sequence

Matrix = Sequence[Sequence[float]]

_MAGIC = b"MAUNET"
_VERSION = 1
_PAIR = struct.Struct("<2H")
_WEIGHT_BITS = 10  # binary places of a weight
_SIGNAL_BITS = 9  # and of what flows between the layers
_ZERO = 1 << 31  # added to each sum, so that a negative one does not borrow from its neighbour


def encode(layers: Sequence[Matrix]) -> bytes:
    """The file for these layers, each with its biases as the last row."""
    parts = [_MAGIC, _PAIR.pack(_VERSION, len(layers))]
    for rows in layers:
        weights = [round(weight * 2**_WEIGHT_BITS) for row in rows for weight in row]
        parts += _PAIR.pack(len(rows) - 1, len(rows[0])), struct.pack(f"<{len(weights)}h", *weights)
    return b"".join(parts)


def decode(data: bytes) -> list[Matrix]:
    scale = 2**_WEIGHT_BITS
    return [[[weight / scale for weight in row] for row in rows] for rows in _whole_numbers(data)]


def _whole_numbers(data: bytes) -> Iterator[list[tuple[int, ...]]]:
    version, count = _PAIR.unpack_from(data, len(_MAGIC))
    if not data.startswith(_MAGIC) or version != _VERSION:
        raise ValueError(f"not a weights file of version {_VERSION}")
    at = len(_MAGIC) + _PAIR.size
    for _ in range(count):
        inputs, outputs = _PAIR.unpack_from(data, at)
        start, at = at + _PAIR.size, at + _PAIR.size + 2 * (inputs + 1) * outputs
        yield list(struct.iter_unpack(f"<{outputs}h", data[start:at]))


class _Layer:
    def __init__(self, rows: list[tuple[int, ...]]) -> None:
        width = len(rows[0])
        self._lanes = struct.Struct(f"<{width}I")
        signed, zeros = struct.Struct(f"<{width}i"), self._packed([_ZERO] * width)
        *self.rows, biases = [
            (int.from_bytes(signed.pack(*row), "little") ^ zeros) - zeros for row in rows
        ]
        self.start = zeros + (biases << _SIGNAL_BITS)

    def _packed(self, lanes: list[int]) -> int:
        return int.from_bytes(self._lanes.pack(*lanes), "little")

    def unpacked(self, sums: int) -> tuple[int, ...]:
        return self._lanes.unpack(sums.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, data: bytes) -> None:
        self._layers = [_Layer(rows) for rows in _whole_numbers(data)]
        self.inputs = len(self._layers[0].rows)

    def scores(self, position: Sequence[float], moves: Iterable[Sequence[float]]) -> list[float]:
        first = self._layers[0]
        shared = _weighed(position, first.rows[: len(position)], first.start)
        rows = first.rows[len(position) :]
        return [self._score(_weighed(move, rows, shared)) for move in moves]

    def _score(self, sums: int) -> float:
        below = self._layers[0]
        for layer in self._layers[1:]:
            lanes = zip(below.unpacked(sums), layer.rows, strict=True)
            active = [((lane - _ZERO) >> _WEIGHT_BITS) * row for lane, row in lanes if lane > _ZERO]
            sums, below = sum(active, layer.start), layer
        return (sums - _ZERO) / (1 << _WEIGHT_BITS + _SIGNAL_BITS)


def _weighed(features: Sequence[float], rows: list[int], start: int) -> int:
    one = 1 << _SIGNAL_BITS
    return sum([round(x * one) * row for x, row in zip(features, rows, strict=True) if x], start)
