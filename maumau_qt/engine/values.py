"""What cards are worth under each of the ``card_values`` scales."""

from maumau_qt.engine.cards import RANKS, Rank

# From the two up to the ace.
_SCALES = {
    "classic": (1, 1, 1, 1, 1, 1, 2, 3, 4, 20, 5, 6, 11),
    "face": (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11),
    "skat": (2, 3, 4, 5, 6, 7, 8, 9, 10, 2, 3, 4, 11),
    "eights": (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1),
    "count": (1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
}
_WILD = {"classic": 20, "face": 20, "skat": 20, "eights": 50, "count": 1}
_JOKER = 50


def card_value(scale: str, rank: Rank, wild: bool) -> int:
    if rank is Rank.JOKER:
        return 1 if scale == "count" else _JOKER
    return _WILD[scale] if wild else _SCALES[scale][RANKS.index(rank)]
