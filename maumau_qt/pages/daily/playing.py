"""Brings a deal of the day to the table, while the game in progress waits."""

from dataclasses import replace
from datetime import date
from functools import partial

from maumau_qt.engine.text import RefusalError
from maumau_qt.pages.daily.words import TITLE
from maumau_qt.pages.rows import Do
from maumau_qt.pages.services import Services
from maumau_qt.storage.diary import Diary
from maumau_qt.table.daily import deal_of
from maumau_qt.table.people import Person
from maumau_qt.table.record import Purpose, Record


def first_try(services: Services, person: Person, day: date) -> Record:
    """As far as it has been played. Raises a ``RefusalError`` if its file is damaged."""
    record = _dealt(services, person, day)
    stored = Diary(services.data_dir, person.id).read(day)
    if stored is None:
        return record
    return replace(record, rounds=stored.rounds, position=stored.position, started=stored.started)


def play(services: Services, person: Person, day: date, then: Do) -> None:
    """The first try, from where it was left; once that is finished, for practice."""
    record = first_try(services, person, day)
    if record.results:
        again = replace(_dealt(services, person, day), purpose=Purpose.PRACTICE, help_allowed=True)
        services.games.play_aside(again, lambda record: None, then)
    else:
        services.games.play_aside(record, _Keeper(services, person, day), then)


def _dealt(services: Services, person: Person, day: date) -> Record:
    record = deal_of(day, person.seat())
    record.rule_set = record.rule_set._replace(name=services.language.wording(TITLE))
    return record


class _Keeper:
    """Stores every move, so that leaving gives no second try. Of a full disk it tells once."""

    def __init__(self, services: Services, person: Person, day: date) -> None:
        self._keep = partial(Diary(services.data_dir, person.id).keep, day)
        self._tell = services.pages.tell
        self._failing = False

    def __call__(self, record: Record) -> None:
        try:
            self._keep(record)
        except RefusalError as refusal:
            if not self._failing or record.closed:
                self._tell(refusal.reason)
            self._failing = True
        else:
            self._failing = False
