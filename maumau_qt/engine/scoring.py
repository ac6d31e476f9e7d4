"""What a round gives."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from maumau_qt.engine.cards import Cards
from maumau_qt.engine.rules import Rules


class Ending(StrEnum):
    OUT = "out"
    WILD = "wild"  # out with a wild card
    NO_STOCK = "no_stock"
    BLOCKED = "blocked"
    TOO_LONG = "too_long"


class Result(NamedTuple):
    points: tuple[int, ...]  # what each seat adds to its total
    held: tuple[int, ...]  # what each hand was worth
    winners: tuple[int, ...]
    ending: Ending
    doubled: bool


def score(rules: Rules, hands: Sequence[Cards], out: Sequence[int], ending: Ending) -> Result:
    seats = range(len(hands))
    held = tuple(sum(rules.points[card] for card in hand) for hand in hands)
    winners = (out[0],) if out else tuple(seat for seat in seats if held[seat] == min(held))
    if rules.scoring == "places":
        places = tuple(out.index(seat) if seat in out else len(out) for seat in seats)
        return Result(places, held, winners, ending, doubled=False)

    doubled = ending is Ending.WILD and rules.wild_finish_doubles
    points = held
    if rules.scoring != "penalty":
        prize = 1 if rules.scoring == "wins" else sum(held[s] for s in seats if s not in winners)
        points = tuple(prize if seat in winners else 0 for seat in seats)
    return Result(
        tuple(2 * p for p in points) if doubled else points, held, winners, ending, doubled
    )
