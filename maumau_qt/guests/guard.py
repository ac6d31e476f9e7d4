"""What every request has to pass: our own address, and no more than its share."""

import asyncio
from collections.abc import Callable, Collection
from secrets import compare_digest

from aiohttp import web

from maumau_qt.guests.limits import Allowance, Limits
from maumau_qt.guests.turning_away import TurnedAwayError, Why

_LONGEST_WAIT = 2  # seconds
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(
        self, hosts: Collection[str], code: str, knows: Callable[[str], bool], limits: Limits
    ) -> None:
        """``hosts``: each as ``address:port``. ``knows`` tells whether a secret is a guest's."""
        self._hosts, self._code, self._knows = hosts, code, knows
        self._strangers, self._guests = Allowance(limits.requests), Allowance(limits.guest_requests)
        self._pace = Allowance(limits.pace)
        self._wrong_each = Allowance(limits.wrong_codes_each)
        self._wrong = Allowance(limits.wrong_codes)

    def is_for_us(self, request: web.Request) -> bool:
        """A page from elsewhere gives itself away, even if its name resolves to our address."""
        host = request.headers.get("Host", "")
        origin = request.headers.get("Origin", f"http://{host}")
        return host in self._hosts and origin == f"http://{host}"

    async def wait_turn(self, request: web.Request, secret: str) -> None:
        """Whoever asks too often is made to wait. A quick refusal would only speed them up."""
        allowance, key = self._strangers, request.remote
        if self._knows(secret):
            allowance, key = self._guests, secret
        wait = max(allowance.wait(key), self._pace.wait(key))
        if wait > _LONGEST_WAIT:
            await asyncio.sleep(_LONGEST_WAIT)
            raise TurnedAwayError(Why.BUSY)
        allowance.spend(key)
        self._pace.spend(key)
        if wait:
            await asyncio.sleep(wait)

    def check_code(self, request: web.Request, typed: str) -> None:
        """Past the limit even the right code is refused, or guessing could go on."""
        if self._wrong.wait() or self._wrong_each.wait(request.remote):
            raise TurnedAwayError(Why.TOO_MANY_CODES)
        if not compare_digest("".join(filter(str.isalnum, typed)).encode(), self._code.encode()):
            self._wrong.spend()
            self._wrong_each.spend(request.remote)
            raise TurnedAwayError(Why.WRONG_CODE)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
