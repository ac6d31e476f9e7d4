"""Who sits where, and under which name."""

from collections.abc import Sequence

from maumau_qt.engine.rules import Rules
from maumau_qt.engine.text import Text
from maumau_qt.table.record import Purpose, Seat

_YOU = Text("seats", "You")
_COMPUTERS = (
    Text("seats", "Hare"),
    Text("seats", "Fox"),
    Text("seats", "Owl"),
    Text("seats", "Badger"),
    Text("seats", "Hedgehog"),
    Text("seats", "Bear"),
)
# Clockwise from the viewer.
_PLACES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
    5: ("bottom", "left", "top-left", "top-right", "right"),
    6: ("bottom", "left", "top-left", "top", "top-right", "right"),
}


def default_seats(
    players: int, names: Sequence[str], levels: Sequence[str], purpose: Purpose = Purpose.PLAYED
) -> tuple[Seat, ...]:
    """The only place that knows that seat 0 is the person's. ``levels`` begin at seat 1."""
    names = [name.strip() for name in names]
    first = Seat(level=levels[0]) if purpose is Purpose.DEMO else Seat(names[0])
    return (first, *map(Seat, names[1:players], levels))


def seat_name(seats: Sequence[Seat], seat: int) -> Text | str:
    return seats[seat].name or (_YOU if seats[seat].human else _COMPUTERS[seat])


def place_of(rules: Rules, viewer: int, seat: int) -> str:
    distance = seat - viewer if rules.direction == "clockwise" else viewer - seat
    return _PLACES[rules.players][distance % rules.players]
