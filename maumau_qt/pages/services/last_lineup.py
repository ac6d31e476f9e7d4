"""Who sat where last time, as the settings keep it."""

from typing import TYPE_CHECKING

from maumau_qt.qt.settings import Preferences
from maumau_qt.table.lineup import GUEST, Lineup
from maumau_qt.table.people import people_at
from maumau_qt.table.record import Purpose, Seat

if TYPE_CHECKING:
    from maumau_qt.pages.services import Services

_GUEST = "guest"  # a seat's setting is this, a person's id, or empty for a computer


def computers_of(now: Preferences) -> tuple[Seat, ...]:
    names = (name.strip() for name in now.names[1:])
    return (Seat(level=now.level_0), *map(Seat, names, now.levels))


def last_lineup(services: "Services") -> Lineup:
    """That of a shared game on the table, which may be a resumed one; else the one chosen last."""
    now, record = services.settings.now, services.games.record
    everybody = services.people.all()
    known = {each.id: each.seat() for each in everybody} | {_GUEST: GUEST}
    if record and record.shared and record.purpose is Purpose.PLAYED:
        lineup, ids = Lineup.of(record, computers_of(now)), people_at(record.seats)
        people = {i: s if s.guest else known.get(ids[i]) for i, s in lineup.people.items()}
    else:
        lineup = Lineup(computers_of(now), {}, now.shared_help, now.open_hands)
        people = dict(enumerate(map(known.get, now.sitters)))
    still_there = {seat: each for seat, each in people.items() if each}
    return lineup._replace(people=still_there or {0: everybody[0].seat()})


def remember(services: "Services", lineup: Lineup) -> None:
    """Only what has changed, as a flag may have set the levels for this run alone."""
    values: dict[str, object] = {
        f"level_{seat}": each.level for seat, each in enumerate(lineup.computers)
    }
    if lineup.people:  # a demo is not what the next start should bring
        for seat in range(len(lineup.computers)):
            sitter = lineup.people.get(seat, Seat())
            values[f"seat_{seat}"] = _GUEST if sitter.guest else sitter.person
        values |= {"shared_help": lineup.help_allowed, "open_hands": lineup.open_hands}
    now = services.settings.now
    services.settings.change(**{k: v for k, v in values.items() if v != getattr(now, k)})
