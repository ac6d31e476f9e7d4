"""Every computer player, by the name that flags and files use."""

from collections.abc import Callable

from maumau_qt.engine.moves import Move
from maumau_qt.engine.text import Text
from maumau_qt.engine.view import SeatView
from maumau_qt.players import reference

Player = Callable[[SeatView], Move]

PLAYERS: dict[str, Player] = {
    "random": reference.random,
    "greedy": reference.greedy,
    "classic": reference.classic,
}

# The players offered for a seat, from weak to strong.
LEVELS: dict[str, Text] = {
    "classic": Text("levels", "Classic (2003)"),
}

DEFAULT_LEVEL = "classic"


def level_label(level: str) -> Text | str:
    return LEVELS.get(level, level)
