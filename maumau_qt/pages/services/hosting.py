"""Games with guests. Nothing listens until ``open_lobby`` or ``resume`` is called."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from maumau_qt.engine.text import Text
from maumau_qt.options import Place
from maumau_qt.pages.rows import Button
from maumau_qt.qt.gui_thread import GuiThread
from maumau_qt.table.host import Host
from maumau_qt.table.lineup import secret_number
from maumau_qt.table.record import Record, Seat

if TYPE_CHECKING:
    from maumau_qt.guests.party import Party
    from maumau_qt.guests.reception import Reception
    from maumau_qt.pages.services import Services


class Hosting(QObject):
    def __init__(self, services: "Services", parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self._gui = GuiThread(self)
        self._place = Place()
        self._starts_when_full = False
        self._present: set[str] = set()
        self.reception: Reception | None = None  # while it listens
        self.planned: Record | None = None  # the game that the lobby is open for
        # Not at once: the party is then still in the middle of its work.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._follow_party)

    def prefer(self, place: Place) -> None:
        """For this run."""
        self._place = place

    def open_lobby(self, record: Record, starts_when_full: bool = False) -> None:
        """For a new game whose seats with ``guest`` are to be filled. Guests who are at the table
        stay there, and if they are enough, it starts at once. Raises a ``RefusalError``."""
        self._services.pages.close_all()
        rematch = self.reception is not None
        party = self._listen(None).party
        self.planned, self._starts_when_full = record, starts_when_full
        party.gather(record.seats)
        if rematch and not any(record.seats[seat].human for seat in party.free_seats):
            self.start()
        else:
            self.show_lobby()

    def rematch(self, last: Record) -> None:
        """The same people in the same seats, under the same rules."""
        seats = [
            seat._replace(level=None) if seat.guest and seat.name else seat for seat in last.seats
        ]
        record = Record.new(last.rule_set, secret_number(), seats)
        record.help_allowed, record.open_hands = last.help_allowed, last.open_hands
        self.open_lobby(record)

    def show_lobby(self) -> None:
        from maumau_qt.pages.lobby import LobbyPage

        if self.reception:
            self._services.pages.push(LobbyPage(self._services, self.reception))
        else:
            self._offer_to_host()

    def start(self) -> None:
        """Computers take the seats that are still free, until somebody is let in."""
        if self.planned and self.reception:
            record, self.planned = self.planned, None
            record.seats = tuple(self._filled(self.reception.party.seats))
            self._services.games.go_to(record)

    def leave_lobby(self) -> None:
        """Without a start. Back to the game on the table, with its guests if it has any."""
        games = self._services.games
        if self.planned:
            self.planned = None
            if games.host and games.record and games.record.has_guests:
                self.follow(games.host)
            else:
                self.stop()

    def resume(self) -> None:
        """Host the game on the table. Raises a ``RefusalError``."""
        games = self._services.games
        if games.host and games.record:
            reception = self._listen(games.record.started)
            self.follow(games.host)
            if not reception.party.guests:
                self.show_lobby()

    def follow(self, host: Host) -> None:
        """A game has come to the table."""
        record, self.planned = self._services.games.record, None
        if not (record and record.has_guests):
            self.stop()
        elif self.reception:
            deck = self._services.language.deck_for(record.rule_set)
            self.reception.party.play(host, record.seats, deck)
        else:
            host.note_away(frozenset(i for i, s in enumerate(record.seats) if s.guest and s.name))
            if not record.winners:
                self._soon.start()

    def stop(self) -> None:
        self._close(for_now=False)

    def close(self) -> None:
        """The program ends."""
        record = self._services.games.record
        self._close(for_now=bool(record and not self.planned and not record.winners))

    @property
    def stand_in_level(self) -> str:
        return self._services.settings.now.levels[0]

    def _listen(self, game: int | None) -> "Reception":
        from maumau_qt.guests.reception import Reception  # brings aiohttp, which is slow to load

        if self.reception is None:
            self.reception = Reception(self._services.data_dir, self._gui.submit, game, self._place)
            party = self.reception.party
            party.changed, party.seat_for = self._note_change, self._seat_for
            party.known_names = self._known_names
        return self.reception

    def _close(self, for_now: bool) -> None:
        reception, self.reception, self.planned = self.reception, None, None
        self._soon.stop()
        if reception:
            reception.close(for_now)

    def _filled(self, seats: Iterable[Seat]) -> Iterable[Seat]:
        for seat in seats:
            if not seat.guest:
                yield seat
            elif seat.name:
                yield self._of_the_family(seat)
            else:
                yield seat._replace(level=self.stand_in_level)

    def _known_names(self) -> list[str]:
        return [person.name for person in self._services.people.all() if person.name]

    def _seat_for(self, name: str) -> Seat:
        """A new name joins the family only once it plays, so a slip in the lobby leaves nothing."""
        if person := self._services.people.named(name):
            return person.seat(guest=True)
        seat = Seat(name, picture=self._unused_picture(), guest=True)
        return seat if self.planned else self._of_the_family(seat)

    def _of_the_family(self, seat: Seat) -> Seat:
        return self._services.people.find_or_add(seat.name, seat.picture).seat(guest=True)

    def _unused_picture(self) -> str:
        seats = self.reception.party.seats if self.reception else ()
        return self._services.people.unused_picture(seat.picture for seat in seats)

    def _note_change(self) -> None:
        """A guest is on the list before their phone hears of its seat."""
        record = self._services.games.record
        if self.reception:
            self.reception.remember(record.started if record and not self.planned else None)
            self._soon.start()

    def _follow_party(self) -> None:
        from maumau_qt.pages.guests import ConsentPage

        pages = self._services.pages
        if self.reception is None:
            self._offer_to_host()
            return
        party = self.reception.party
        self._announce_comings_and_goings(party)
        if self.planned and self._starts_when_full and not party.free_seats:
            self.start()
        if party.claims and not isinstance(pages.top, ConsentPage):
            pages.push(ConsentPage(self._services, party))
        if pages.depth:
            pages.refresh()

    def _announce_comings_and_goings(self, party: "Party") -> None:
        """For a screen reader."""
        before = self._present
        self._present = {guest.name for guest in party.guests.values() if not guest.away}
        for name in sorted(before ^ self._present):
            news = Text("guests", "{name} is here.")
            if name in before:
                news = Text("guests", "{name} is away.")
            self._services.pages.announced.emit(
                self._services.language.wording(news.fill(name=name))
            )

    def _offer_to_host(self) -> None:
        words = Text(
            "guests",
            "This game is played with phones. Open the table to your home network again? "
            "Phones that still show the game come back by themselves.",
        )
        later = Button("later", Text("guests", "Not now"), None)
        host = Button("host", Text("guests", "Open the table"), self.resume, default=True)
        self._services.pages.ask(Text("guests", "Let the guests back in?"), words, [later, host])
