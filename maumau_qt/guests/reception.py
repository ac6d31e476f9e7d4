"""The party with its server: opens and closes it, and remembers it for after a restart."""

import errno
from contextlib import suppress
from pathlib import Path

from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.guests import addresses
from maumau_qt.guests.guest import Guest
from maumau_qt.guests.guest_list import GuestList, forget_list, read_list, write_list
from maumau_qt.guests.invitation import USUAL_PORT, Invitation
from maumau_qt.guests.party import Party
from maumau_qt.guests.routes import Submit
from maumau_qt.guests.server import Server
from maumau_qt.options import Place

_NOT_OURS = Text("guests", "{address} is not an address of this computer.")
_TAKEN = Text("guests", "Another program uses {address}:{port}. Choose another port.")
_FAILED = Text("guests", "The table cannot be opened at {address}:{port} ({cause}).")


class Reception:
    def __init__(self, data_dir: Path, submit: Submit, game: int | None, place: Place) -> None:
        """Begins to listen, or raises a ``RefusalError``. ``game`` is as in ``GuestList``."""
        self._data_dir, self._submit = data_dir, submit
        listed = read_list(data_dir)
        self._listed = listed = listed if listed and listed.game == game else None
        known = listed.guests.items() if listed else ()
        self.party = Party(Guest(name, key) for name, key in known)
        here = list(addresses.adapters_here())
        invitation = listed.invitation if listed else Invitation.new("")
        if place.address or invitation.address not in (each.address for each in here):
            invitation = invitation._replace(address=place.address or addresses.best_address(here))
        usual = invitation.port if listed or place.port is None else 0
        self._server = self._listen(invitation, [place.port] if place.port else [usual, 0])

    @property
    def invitation(self) -> Invitation:
        return self._server.invitation

    def move_to(self, address: str) -> None:
        if address != self.invitation.address:
            server = self._listen(self.invitation._replace(address=address), [USUAL_PORT, 0])
            self._server.close()
            self._server = server

    def remember(self, game: int | None) -> None:
        guests = {guest.name: guest.key for guest in self.party.guests.values()}
        listed = GuestList(1, game, *self.invitation, guests)
        if listed != self._listed:
            self._listed = listed
            write_list(self._data_dir, listed)

    def close(self, for_now: bool) -> None:
        """``for_now``: the phones keep trying, and are let in when this game is hosted again."""
        self.party.changed = lambda: None
        if not for_now:
            self.party.end()
            forget_list(self._data_dir)
        self._server.close()

    def _listen(self, invitation: Invitation, ports: list[int]) -> Server:
        for port in ports[:-1]:
            with suppress(OSError):
                return Server(self.party, self._submit, invitation._replace(port=port))
        try:
            return Server(self.party, self._submit, invitation._replace(port=ports[-1]))
        except OSError as error:
            known = {errno.EADDRNOTAVAIL: _NOT_OURS, errno.EADDRINUSE: _TAKEN}
            reason = known.get(error.errno or 0, _FAILED).fill(cause=error.strerror)
            raise RefusalError(reason.fill(address=invitation.address, port=ports[-1])) from None
