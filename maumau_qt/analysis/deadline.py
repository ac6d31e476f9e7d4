"""The time that a piece of long work may take."""

import time
from collections.abc import Callable

Clock = Callable[[], float]


class Deadline:
    def __init__(self, seconds: float, clock: Clock = time.monotonic) -> None:
        self._clock, self._start, self.seconds = clock, clock(), seconds

    @property
    def left(self) -> float:
        return max(0.0, self._start + self.seconds - self._clock())

    @property
    def used(self) -> float:
        """From 0 to 1."""
        return 1 - self.left / self.seconds if self.seconds else 1.0

    def share(self, part: float) -> "Deadline":
        """An earlier deadline, which gives one step this part of the time that is left."""
        return Deadline(part * self.left, self._clock)
