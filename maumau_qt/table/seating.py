"""Who sits where, and under which name."""

from collections.abc import Sequence

from maumau_qt.engine.rules import Rules
from maumau_qt.engine.text import Text
from maumau_qt.qt.settings import Preferences
from maumau_qt.table.record import Seat

_YOU = Text("seats", "You")
_COMPUTERS = (
    Text("seats", "Hare"),
    Text("seats", "Fox"),
    Text("seats", "Owl"),
    Text("seats", "Badger"),
)
# Clockwise from the viewer.
_PLACES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
}


def default_seats(preferences: Preferences, players: int, demo: bool = False) -> tuple[Seat, ...]:
    """The only place that knows that seat 0 is the person's."""
    names = [name.strip() for name in preferences.names]
    first = Seat(level=preferences.levels[0]) if demo else Seat(names[0])
    return (first, *map(Seat, names[1:players], preferences.levels))


def seat_name(seats: Sequence[Seat], seat: int) -> Text | str:
    return seats[seat].name or (_YOU if seats[seat].human else _COMPUTERS[seat])


def place_of(rules: Rules, viewer: int, seat: int) -> str:
    distance = seat - viewer if rules.direction == "clockwise" else viewer - seat
    return _PLACES[rules.players][distance % rules.players]
