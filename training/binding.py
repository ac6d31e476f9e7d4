"""Builds the C simulator and calls it."""

import ctypes
import os
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from maumau_qt.engine.cards import ALL_CARDS
from maumau_qt.engine.effects import Effect
from maumau_qt.engine.rules import RULES, Rules
from maumau_qt.players.cardsets import pack_of, set_of
from maumau_qt.players.features import EFFECTS, MOVE_SIZE, POSITION_SIZE, rule_features
from maumau_qt.players.more_features import MORE_MOVE, MORE_POSITION, more_rule_features
from maumau_qt.players.plays import MOST_PLAYS, kind_of
from maumau_qt.players.stakes import pace_and_swing, resets

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]

SEATS = 6
PLAYERS = ("learner", "greedy", "random", "classic", "search")
COMPILER = os.environ.get("CC", "cc")

_SECRET_SIZE = 24
_CARDS = len(ALL_CARDS)
_SOURCES = Path(__file__).parent / "simulator"
_QUICK = "-O3 -march=native -flto -fno-math-errno -ffinite-math-only -fno-semantic-interposition"
# The others reach the simulator as sets of cards and numbers by card, or do not change play.
_COPIED_RULES = (
    *("players", "packs", "hand_size", "starter", "first_card", "draw_stacking", "draw_answer"),
    *("wild_answers_draw", "after_penalty", "skip_counter", "wild_on_wild", "wild_must_match"),
    *("must_play", "after_draw", "draw_until_playable", "again_cover", "finish_penalty"),
    *("empty_stock", "last_draw", "wild_finish_doubles", "scoring", "game_end", "point_limit"),
    "round_limit",
)
_RULES = np.dtype(
    [
        ("sets", np.uint64, 17 + 3 * _CARDS),
        ("pace_and_swing", np.float64, 2),
        ("worth", np.float32, _CARDS),
        ("features", np.float32, 28 + 15),
        ("by_card", np.int32, (7, _CARDS)),
        ("copied", np.int32, len(_COPIED_RULES) + 3),
    ],
    align=True,
)
_MATCH = np.dtype([("rules", np.uintp), ("number", np.uint64), ("players", np.int32, SEATS)])


class Sizes(NamedTuple):
    """How many numbers describe each."""

    position: int
    move: int

    @classmethod
    def of(cls, extended: bool) -> "Sizes":
        return cls(POSITION_SIZE + extended * MORE_POSITION, MOVE_SIZE + extended * MORE_MOVE)

    @property
    def truth(self) -> int:
        return self.position + self.move + _SECRET_SIZE


class Match(NamedTuple):
    rules: Rules
    number: int
    players: Sequence[str]


class Sight(NamedTuple):
    """One decision at each table."""

    positions: Floats
    moves: Floats  # a row for each candidate, table after table
    starts: Ints  # where each table's rows begin, and where the last one's end
    seats: Ints
    truths: Floats  # for the critic: with the hidden cards


class Outcome(NamedTuple):
    idled: Ints
    ended: Ints
    payoffs: Floats  # by table and seat, where the round ended


@cache
def library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = Path(folder) / "simulator.so"
        sources = sorted(_SOURCES.glob("*.c"))
        flags = os.environ.get("CFLAGS", _QUICK).split()
        command = [COMPILER, *flags, "-Wall", "-shared", "-fPIC"]
        subprocess.run([*command, "-o", built, *sources, "-lm"], check=True)
        loaded = ctypes.CDLL(str(built))
    if ctypes.c_int.in_dll(loaded, "rules_size").value != _RULES.itemsize:
        raise RuntimeError("simulator.h and binding.py disagree about the rules")
    return loaded


def call(name: str, *arguments: NDArray[Any] | int) -> None:
    passed = [a if isinstance(a, int) else ctypes.c_void_p(a.ctypes.data) for a in arguments]
    getattr(library(), name)(*passed)


class Tables:
    """Each table plays its own list of matches, over and over with new cards."""

    def __init__(self, matches: Sequence[Sequence[Match]], extended: bool) -> None:
        self.count, self._extended, self.sizes = len(matches), extended, Sizes.of(extended)
        flat = [match for own in matches for match in own]
        # The simulator keeps pointers into these arrays.
        self._rules = {rules: _packed(rules) for rules in {match.rules for match in flat}}
        self._matches = np.zeros(len(flat), _MATCH)
        for index, (rules, number, players) in enumerate(flat):
            kinds = [*map(PLAYERS.index, players), *[0] * SEATS][:SEATS]
            self._matches[index] = self._rules[rules].ctypes.data, number, kinds
        size = ctypes.c_int.in_dll(library(), "table_size").value
        self.memory = np.zeros(self.count * size, np.uint8)
        self._rows = np.empty((self.count * MOST_PLAYS, self.sizes.move), np.float32)
        call("open_tables", self.memory, self.count, self._matches, len(matches[0]))

    def observe(self) -> Sight:
        positions = np.empty((self.count, self.sizes.position), np.float32)
        truths = np.empty((self.count, self.sizes.truth), np.float32)
        starts, seats = np.empty(self.count + 1, np.int32), np.empty(self.count, np.int32)
        filled = (positions, self._rows, starts, seats, truths)
        call("observe", self.memory, self.count, self._extended, *filled)
        return Sight(positions, self._rows[: starts[-1]].copy(), starts, seats, truths)

    def advance(self, choices: Ints) -> Outcome:
        """Make each table's move, given as its place among that table's candidates."""
        idled, ended = np.empty((2, self.count), np.int32)
        outcome = Outcome(idled, ended, np.zeros((self.count, SEATS), np.float32))
        call("advance", self.memory, self.count, choices.astype(np.int32), *outcome)
        return outcome

    def tally(self) -> tuple[float, int]:
        """The games that the learner has won, and all that are finished, without repeats."""
        sums = np.zeros(2)
        call("tally", self.memory, self.count, sums)
        return float(sums[0]), int(sums[1])


def sum_rows(rows: Floats, starts: Ints) -> Floats:
    sums = np.empty((len(starts) - 1, rows.shape[1]), np.float32)
    call("sum_rows", rows, starts, *sums.shape, sums)
    return sums


def _packed(rules: Rules) -> NDArray[Any]:
    pack = pack_of(rules)
    features = rule_features(rules) + more_rule_features(rules)
    numbers = (pace_and_swing(rules), pack.worth, features, _by_card(rules), _copied(rules))
    return np.array([(_sets(rules), *numbers)], _RULES)


def _sets(rules: Rules) -> list[int]:
    pack = pack_of(rules)
    others = (Effect.DEMAND, Effect.OPEN, Effect.CLEAR, Effect.CANCEL, Effect.WARD)
    wilds = {card: kind_of(rules, card) for card in rules.cards_with(Effect.WILD)}
    return [
        set_of(pack.copies),
        *[pack.having[effect] for effect in EFFECTS],
        pack.plain,
        pack.special,
        *[pack.having[effect] for effect in others],
        pack.banned_last,
        pack.where(rules.finish_doubles),
        pack.where(lambda card: card.rank in rules.plain_ranks),
        *pack.sooner,
        *pack.group,
        *[set_of(each for each in wilds if wilds[each] == wilds.get(card)) for card in ALL_CARDS],
    ]


def _by_card(rules: Rules) -> list[Sequence[int]]:
    drawing = (Effect.DRAW, Effect.NEXT, Effect.PREVIOUS, Effect.OTHERS)
    return [
        rules.points,
        [pack_of(rules).copies[card] for card in ALL_CARDS],
        [-rules.finish_bonus(card) for card in ALL_CARDS],
        *[[does.count(effect) for does in rules.card_effects] for effect in drawing],
    ]


def _copied(rules: Rules) -> list[int]:
    values = {key: getattr(rules, key) for key in _COPIED_RULES}
    copied = [RULES[key].values.index(v) if isinstance(v, str) else v for key, v in values.items()]
    most = len(rules.deck_cards)
    draw_limit = next((draws for draws in range(1, most) if not rules.may_draw_again(draws)), most)
    return [*copied, rules.plays_on and rules.scoring == "penalty", resets(rules), draw_limit]
