"""What a round gives."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from maumau_qt.engine.cards import Card, Cards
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


def score(
    rules: Rules,
    hands: Sequence[Cards],
    out: Sequence[int],
    ending: Ending,
    final_card: Card | None,
    last_cards: Mapping[int, Card],
) -> Result:
    """The final card ended the round. The last cards are those that the seats went out with."""
    seats = range(len(hands))
    held = tuple(sum(rules.points[card] for card in hand) for hand in hands)
    winners = (out[0],) if out else tuple(seat for seat in seats if held[seat] == min(held))
    if rules.scoring == "places":
        places = tuple(out.index(seat) if seat in out else len(out) for seat in seats)
        return Result(places, held, winners, ending, doubled=False)

    doubled = final_card is not None and rules.finish_doubles(final_card)
    points = list(held)
    if rules.scoring != "penalty":
        prize = 1 if rules.scoring == "wins" else sum(held[s] for s in seats if s not in winners)
        points = [prize if seat in winners else 0 for seat in seats]
    if doubled:
        points = [2 * each for each in points]
    for seat, card in last_cards.items():
        points[seat] += rules.finish_bonus(card)
    return Result(tuple(points), held, winners, ending, doubled)


def winners_of(rules: Rules, result: Result) -> tuple[int, ...]:
    """Whom to call the round's winners: nobody, if places count and nobody has gone out."""
    return () if rules.scoring == "places" and not any(result.points) else result.winners
