"""One guest: the name, the proof that a phone is theirs, and the pages that they have open."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256

from maumau_qt.guests import messages
from maumau_qt.guests.messages import Message
from maumau_qt.guests.turning_away import LONGEST_NAME, TurnedAwayError, Why
from maumau_qt.storage.text_file import one_line
from maumau_qt.table.host import Link
from maumau_qt.table.people import plain_name
from maumau_qt.table.updates import Update

Page = Callable[[Message], None]

# A browser has six connections to a server, and needs some for moves and pictures.
_MOST_PAGES = 3


@dataclass(eq=False)
class Guest:
    name: str
    key: str  # the digest of their secret, which only the phone keeps
    pages: list[Page] = field(default_factory=list)
    link: Link | None = None
    latest: Update | None = None

    @property
    def away(self) -> bool:
        return not self.pages

    def add_page(self, page: Page) -> None:
        """The oldest gives way, since it may be a connection that has died unnoticed."""
        self.pages.append(page)
        if len(self.pages) > _MOST_PAGES:
            self.pages.pop(0)(messages.refused(Why.OTHER_TAB))

    def send(self, message: Message) -> None:
        for page in self.pages:
            page(message)

    def leave_game(self) -> None:
        if self.link:
            self.link.close()
        self.link = self.latest = None

    def turn_away(self, why: Why) -> None:
        self.leave_game()
        self.send(messages.refused(why))
        self.pages.clear()


def key_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def tidy_name(typed: str) -> str:
    name = one_line(unicodedata.normalize("NFC", typed))
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise TurnedAwayError(Why.NO_NAME)
    if len(name) > LONGEST_NAME:
        raise TurnedAwayError(Why.LONG_NAME)
    return name


def same_name(one: str, other: str) -> bool:
    return plain_name(one) == plain_name(other)
