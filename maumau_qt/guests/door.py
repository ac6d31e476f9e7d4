"""Lets connections in, and throws out those that hang. aiohttp by itself bounds neither."""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from maumau_qt.guests.limits import Allowance, Limits

# Without it, the system would keep megabytes for a phone that does not read.
_SEND_BUFFER = 64 * 1024


@dataclass
class _Connection:
    peer: str
    alive: float  # when it last showed that it is


class Door:
    def __init__(self, listener: socket.socket, limits: Limits) -> None:
        self._listener, self._limits = listener, limits
        self._open: dict[asyncio.Transport, _Connection] = {}
        self._new = Allowance(limits.new_connections)

    async def keep(self, speak_http: Callable[[], asyncio.Protocol]) -> None:
        """Until it is cancelled."""
        try:
            await asyncio.gather(self._let_in(speak_http), self._throw_out())
        finally:
            for transport in self._open:
                cut(transport)

    def note_alive(self, transport: asyncio.Transport | None) -> None:
        if transport in self._open:
            self._open[transport].alive = time.monotonic()

    async def _let_in(self, speak_http: Callable[[], asyncio.Protocol]) -> None:
        loop = asyncio.get_running_loop()
        while True:
            await asyncio.sleep(self._new.wait())
            self._new.spend()
            with suppress(OSError):  # the caller has hung up already
                caller, (peer, _) = await loop.sock_accept(self._listener)
                if self._has_room(peer):
                    caller.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
                    transport, _ = await loop.connect_accepted_socket(speak_http, caller)
                    self._open[transport] = _Connection(peer, time.monotonic())
                else:
                    caller.close()

    def _has_room(self, peer: str) -> bool:
        self._open = {each: it for each, it in self._open.items() if not _is_closed(each)}
        theirs = sum(each.peer == peer for each in self._open.values())
        return len(self._open) < self._limits.connections and theirs < self._limits.connections_each

    async def _throw_out(self) -> None:
        patience = self._limits.patience
        while True:
            await asyncio.sleep(patience / 10)
            for transport, connection in list(self._open.items()):
                if time.monotonic() - connection.alive > patience:
                    del self._open[transport]
                    cut(transport)


def cut(transport: asyncio.Transport) -> None:
    """At once, whatever is unsent. asyncio fails on one that has finished closing."""
    if not _is_closed(transport):
        transport.abort()


def _is_closed(transport: asyncio.Transport) -> bool:
    return transport.is_closing() and not transport.get_write_buffer_size()
