"""Runs one game: takes each seat's move, has it stored, and then tells every viewer."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from maumau_qt.engine.events import Events
from maumau_qt.engine.legal import forced_move
from maumau_qt.engine.moves import Move
from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.players.roster import DEFAULT_LEVEL, PLAYERS
from maumau_qt.table.record import Seat
from maumau_qt.table.table import Table
from maumau_qt.table.updates import Change, Update, Viewer, update_for

Receiver = Callable[[Update], None]

OUTDATED = Text("play", "The game has moved on in the meantime.")
NOT_IN_TURN = Text("play", "It is not your turn yet.")

# Counted on from the clock, so that an answer from before a restart never fits by chance.
_SERIALS = count(time.time_ns() // 1000)


@dataclass
class _Watcher:
    """A screen or a phone that is sent the updates."""

    receive: Receiver
    sets_pace: bool
    shown: int | None = None  # the serial of what it has finished showing


class Host:
    """It has no clock. A computer's or a forced move is made once every viewer that sets the pace
    has shown the position, and at once if there is none.
    """

    def __init__(self, table: Table, serials: Iterator[int] = _SERIALS) -> None:
        self._table = table
        self._serials = serials
        self._serial = next(serials)
        self._watchers: dict[Link, _Watcher] = {}
        self._outbox: deque[tuple[Link, Update]] = deque()
        self._running = False

    def link(self, viewer: Viewer) -> "Link":
        return Link(self, viewer)

    def reseat(self, seats: Iterable[Seat]) -> None:
        self._table.reseat(seats)
        self._post(self._watchers, Change.RESEATED)
        self._run()

    def note_away(self, seats: frozenset[int]) -> None:
        if seats != self._table.away:
            self._table.away = seats
            self._post(self._watchers, Change.RESEATED)
            self._run()

    def close(self) -> None:
        """Another game takes the table. Whatever a link still sends is dropped."""
        self._watchers.clear()

    # What links pass on

    def admit(self, link: "Link", receive: Receiver, sets_pace: bool) -> None:
        self._watchers[link] = _Watcher(receive, sets_pace)
        self._post([link], Change.JUMPED)
        self._run()

    def dismiss(self, link: "Link") -> None:
        self._watchers.pop(link, None)

    def note_shown(self, link: "Link", serial: int) -> None:
        if link in self._watchers:
            self._watchers[link].shown = serial
            self._run()

    def take_move(self, link: "Link", serial: int, move: Move) -> Text | None:
        if not self._is_current(link, serial):
            return OUTDATED
        seat = link.viewer.seat
        if seat != self._table.game.round.turn or not self._table.record.seats[seat].human:
            return NOT_IN_TURN
        try:
            self._play(move)
        except RefusalError as refusal:
            return refusal.reason
        self._run()
        return None

    def confirm_scores(self, link: "Link", serial: int) -> None:
        table = self._table
        if self._is_current(link, serial) and table.game.round.result and not table.record.closed:
            table.confirm_scores()
            self._advance(Change.JUMPED if table.record.closed else Change.DEALT)
            self._run()

    def undo(self, link: "Link") -> None:
        if link in self._watchers and self._table.can_undo:
            self._table.undo()
            self._advance(Change.JUMPED)
            self._run()

    def redo(self, link: "Link") -> None:
        if link in self._watchers and self._table.can_redo:
            self._table.redo()
            self._advance(Change.JUMPED)
            self._run()

    def note_help(self, link: "Link") -> None:
        if link in self._watchers:
            self._table.mark_assisted()

    # The game

    def _is_current(self, link: "Link", serial: int) -> bool:
        return link in self._watchers and serial == self._serial

    def _play(self, move: Move) -> None:
        self._advance(Change.MOVED, self._table.play(move))

    def _advance(self, change: Change, events: Events = ()) -> None:
        self._serial = next(self._serials)
        self._post(self._watchers, change, events)

    def _post(self, links: Iterable["Link"], change: Change, events: Events = ()) -> None:
        for link in links:
            self._outbox.append((link, self._update(link.viewer, change, events)))

    def _update(self, viewer: Viewer, change: Change, events: Events) -> Update:
        return update_for(viewer, self._table, self._serial, change, events)

    def _run(self) -> None:
        """A viewer may answer while it receives. The outbox keeps the others' updates in order."""
        if self._running:
            return
        self._running = True
        try:
            self._deliver()
            while move := self._due_move():
                self._play(move)
                self._deliver()
        finally:
            self._running = False

    def _deliver(self) -> None:
        while self._outbox:
            link, update = self._outbox.popleft()
            if watcher := self._watchers.get(link):
                watcher.receive(update)

    def _due_move(self) -> Move | None:
        game, watchers = self._table.game, self._watchers.values()
        showing = any(each.sets_pace and each.shown != self._serial for each in watchers)
        if game.round.result or showing or not watchers:
            return None
        level = self._table.record.seats[game.round.turn].level
        if level is None:
            return forced_move(game.round)
        # A game from a later release may name a player that this one lacks.
        player = PLAYERS.get(level) or PLAYERS[DEFAULT_LEVEL]
        return player(game.view(game.round.turn))


class Link:
    """All that a screen or a phone has of the game: updates come down it, and answers go up."""

    def __init__(self, host: Host, viewer: Viewer) -> None:
        self._host = host
        self.viewer = viewer

    def listen(self, receive: Receiver, sets_pace: bool = False) -> None:
        """The first update, with the position as it stands, comes at once."""
        self._host.admit(self, receive, sets_pace)

    def close(self) -> None:
        self._host.dismiss(self)

    def shown(self, serial: int) -> None:
        """There has been time to take this position in, so the game may go on by itself."""
        self._host.note_shown(self, serial)

    def submit(self, serial: int, move: Move) -> Text | None:
        """The viewer's move. Gives the reason if it is not made."""
        return self._host.take_move(self, serial, move)

    def confirm_scores(self, serial: int) -> None:
        self._host.confirm_scores(self, serial)

    def undo(self) -> None:
        self._host.undo(self)

    def redo(self) -> None:
        self._host.redo(self)

    def note_help(self) -> None:
        """The viewer has had a hint, or has taken a card back."""
        self._host.note_help(self)
