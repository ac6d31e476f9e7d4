"""Who has won how often, and against whom."""

from collections import Counter
from collections.abc import Iterable
from itertools import permutations

from maumau_qt.storage.archive import Summary


class Family:
    """Of the finished games in which several people met. People are given by their ids."""

    def __init__(self, games: Iterable[Summary]) -> None:
        self.played: Counter[str] = Counter()
        self.won: Counter[str] = Counter()
        self.met: Counter[tuple[str, str]] = Counter()
        self.beat: Counter[tuple[str, str]] = Counter()  # the first won, and the second did not
        for game in games:
            won = {person: outcome.won for person, outcome in game.outcomes if person}
            if len(won) > 1 and None not in won.values():
                self._add(won)

    def _add(self, won: dict[str, bool | None]) -> None:
        self.played.update(won.keys())
        self.won.update(person for person in won if won[person])
        pairs = list(permutations(won, 2))
        self.met.update(pairs)
        self.beat.update((one, other) for one, other in pairs if won[one] and not won[other])
