"""The guests at the table, from the lobby through one game after another. No Qt, no network.

A guest's seat is the one with ``guest`` and their name; one with ``guest`` and no name is free.
Every method but ``knows`` belongs to the thread that runs the game.
"""

import secrets
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from maumau_qt.engine.moves import Move
from maumau_qt.engine.text import Text
from maumau_qt.guests import messages
from maumau_qt.guests.guest import Guest, Page, key_of, same_name, tidy_name
from maumau_qt.guests.turning_away import TurnedAwayError, Why
from maumau_qt.table.host import NOT_IN_TURN, Host, Link
from maumau_qt.table.record import Seat
from maumau_qt.table.updates import Change, Update, Viewer

_MOST_CLAIMS = 6
_FREE = Seat(guest=True)


class Party:
    def __init__(self, guests: Iterable[Guest] = ()) -> None:
        self.guests = {guest.key: guest for guest in guests}
        self.claims: dict[str, Guest] = {}  # those who wait for the host's consent
        self.seats: tuple[Seat, ...] = ()
        self.changed: Callable[[], None] = lambda: None
        self.known_names: Callable[[], Sequence[str]] = lambda: ()
        self.seat_for: Callable[[str], Seat] = Seat  # says which person a name is
        self._host: Host | None = None
        self._watch: Link | None = None
        self._deck = "french"

    # What there is to know

    @property
    def playing(self) -> bool:
        return self._host is not None

    @property
    def free_seats(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.guest and not seat.name]

    @property
    def away(self) -> frozenset[int]:
        named = (index for index, seat in enumerate(self.seats) if seat.guest and seat.name)
        return frozenset(i for i in named if not (guest := self.guest_in(i)) or guest.away)

    def seat_of(self, name: str) -> int | None:
        seats = enumerate(self.seats)
        return next((i for i, seat in seats if seat.guest and same_name(seat.name, name)), None)

    def guest_in(self, seat: int) -> Guest | None:
        return next(
            (each for each in self.guests.values() if self.seat_of(each.name) == seat), None
        )

    def knows(self, secret: str) -> bool:
        key = key_of(secret)
        return key in self.claims or key in self.guests

    # What the host does

    def gather(self, seats: Sequence[Seat]) -> None:
        """Open the lobby. Those who are here keep their seats, or take free ones."""
        self._unlink()
        self.seats = tuple(_FREE if seat.guest else seat for seat in seats)
        wished = [seat.name for seat in seats if seat.guest]
        for index, name in zip(self.free_seats, wished, strict=True):
            if any(same_name(guest.name, name) for guest in self.guests.values()):
                self._put(index, self._seat_for(name))
        for guest in self.guests.values():
            if self.seat_of(guest.name) is None and self.free_seats:
                self._put(self.free_seats[0], self._seat_for(guest.name))
        self._drop_unseated()
        self._announce()

    def play(self, host: Host, seats: Sequence[Seat], deck: str = "french") -> None:
        """A game with these seats has come to the table."""
        self._unlink()
        self._host, self.seats, self._deck = host, tuple(seats), deck
        self._watch = host.link(Viewer())
        self._watch.listen(self._follow_names)
        self._drop_unseated()
        self.changed()  # the guests are on this game's list before a phone hears of it
        for guest in self.guests.values():
            self._link(guest)
        self._announce()

    def let_in(self, claim: Guest) -> None:
        if claim.key not in self.claims:
            return
        if (seat := self.seat_of(claim.name)) is not None:
            if holder := self.guest_in(seat):
                self._dismiss(holder, Why.REPLACED)
        elif not self.free_seats:
            self.decline(claim, Why.FULL)
            return
        self._admit(claim)
        del self.claims[claim.key]
        self._announce()

    def decline(self, claim: Guest, why: Why = Why.DECLINED) -> None:
        self._dismiss(claim, why)
        self._announce()

    def stand_in(self, seat: int, level: str | None) -> None:
        """A computer of this level plays for the guest; ``None`` gives the seat back."""
        self._put(seat, self.seats[seat]._replace(level=level))
        self._announce()

    def remove(self, seat: int, level: str) -> None:
        """In a game, a computer of this level plays the seat until somebody else is let in."""
        if guest := self.guest_in(seat):
            self._dismiss(guest, Why.REMOVED)
        self._put(seat, _FREE._replace(level=level if self.playing else None))
        self._announce()

    def end(self) -> None:
        for guest in [*self.guests.values(), *self.claims.values()]:
            self._dismiss(guest, Why.ENDED)

    # What phones ask for

    def offer(self) -> dict[str, object]:
        """For a phone that has the code, but no seat."""
        free = len(self.free_seats)
        names = [name for name in self.known_names() if not self._is_taken(name)] if free else []
        seats = [
            {"name": seat.name, "picture": seat.picture, "away": index in self.away}
            for index, seat in enumerate(self.seats)
            if seat.guest and seat.name
        ]
        return {"names": names, "seats": seats, "free": free}

    def join(self, typed: str, secret: str = "") -> dict[str, object]:
        """Cards that are dealt already are shown to nobody new without the host's consent."""
        if not self.knows(secret):
            # One that was given at the computer may be longer than a phone could type.
            given = typed and typed in (*self.known_names(), *(seat.name for seat in self.seats))
            name, secret = typed if given else tidy_name(typed), secrets.token_urlsafe(18)
            guest, is_new = Guest(name, key_of(secret)), self.seat_of(name) is None
            if is_new and self._is_taken(name):
                raise TurnedAwayError(Why.NAME_TAKEN)
            if is_new and not self.free_seats:
                raise TurnedAwayError(Why.FULL)
            if is_new and not self.playing:
                self._admit(guest)
            else:
                self._claim(guest)
            self._announce()
        return {"secret": secret, "waiting": key_of(secret) in self.claims}

    def connect(self, secret: str, page: Page) -> None:
        key = key_of(secret)
        guest = self.guests.get(key) or self.claims.get(key)
        if guest is None:
            page(messages.refused(Why.NO_SEAT))
            return
        guest.add_page(page)
        if guest.latest:
            page(messages.table(guest.latest._replace(change=Change.JUMPED, events=()), self._deck))
        self._announce()

    def disconnect(self, page: Page) -> None:
        for guest in [*self.guests.values(), *self.claims.values()]:
            if page in guest.pages:
                guest.pages.remove(page)
                self._announce()

    def move(self, secret: str, serial: int, move: Move) -> Text | None:
        link = self._seated(secret).link
        return link.submit(serial, move) if link else NOT_IN_TURN

    def go_on(self, secret: str, serial: int) -> None:
        """To the next round. The end of the game stays until it is left at the computer."""
        guest = self._seated(secret)
        if guest.link and guest.latest and not guest.latest.facts.winners:
            guest.link.confirm_scores(serial)

    # Seating

    def _seated(self, secret: str) -> Guest:
        guest = self.guests.get(key_of(secret))
        if guest is None:
            raise TurnedAwayError(Why.NO_SEAT)
        return guest

    def _is_taken(self, name: str) -> bool:
        return any(same_name(seat.name, name) for seat in self.seats)

    def _seat_for(self, name: str) -> Seat:
        return self.seat_for(name)._replace(guest=True)

    def _claim(self, guest: Guest) -> None:
        for earlier in [each for each in self.claims.values() if same_name(each.name, guest.name)]:
            self._dismiss(earlier, Why.REPLACED)
        if len(self.claims) >= _MOST_CLAIMS:
            raise TurnedAwayError(Why.BUSY)
        self.claims[guest.key] = guest

    def _admit(self, guest: Guest) -> None:
        self.guests[guest.key] = guest
        seat = self.seat_of(guest.name)
        if seat is None:
            self._put(self.free_seats[0], self._seat_for(guest.name))
        else:
            self._put(seat, self.seats[seat]._replace(level=None))
        self._link(guest)

    def _dismiss(self, guest: Guest, why: Why) -> None:
        self.guests.pop(guest.key, None)
        self.claims.pop(guest.key, None)
        guest.turn_away(why)

    def _drop_unseated(self) -> None:
        for guest in [each for each in self.guests.values() if self.seat_of(each.name) is None]:
            self._dismiss(guest, Why.REMOVED)

    def _put(self, index: int, seat: Seat) -> None:
        self.seats = (*self.seats[:index], seat, *self.seats[index + 1 :])
        if self._host:
            self._host.reseat(self.seats)

    # Telling

    def _link(self, guest: Guest) -> None:
        guest.leave_game()
        if self._host and (seat := self.seat_of(guest.name)) is not None:
            guest.link = self._host.link(Viewer(seat))
            guest.link.listen(partial(self._pass_on, guest))

    def _unlink(self) -> None:
        if self._watch:
            self._watch.close()
        self._host = self._watch = None
        for guest in self.guests.values():
            guest.leave_game()

    def _follow_names(self, update: Update) -> None:
        """A person who is renamed at the computer keeps their seat."""
        if update.change is Change.RESEATED and update.facts.seats != self.seats:
            holders = [self.guest_in(index) for index in range(len(self.seats))]
            self.seats = update.facts.seats
            for guest, seat in zip(holders, self.seats, strict=True):
                if guest:
                    guest.name = seat.name
            self.changed()

    def _pass_on(self, guest: Guest, update: Update) -> None:
        guest.latest = update
        guest.send(messages.table(update, self._deck))

    def _announce(self) -> None:
        if self._host:
            self._host.note_away(self.away)
        else:
            for guest in self.guests.values():
                guest.send(messages.lobby(guest.name, self.seats, self.away))
        for claim in self.claims.values():
            claim.send(messages.awaiting_consent(claim.name))
        self.changed()
