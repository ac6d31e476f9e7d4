"""Reads the short notation of files, docs and tests: ``7H``, ``JC:H!``, ``draw``.

``str`` of a card or a move writes it.
"""

import re

from maumau_qt.engine.cards import FULL_DECK, Card, Suit
from maumau_qt.engine.moves import DRAW, PASS, Move, play_of
from maumau_qt.engine.text import RefusalError, Text

_CARDS = {str(card): card for card in FULL_DECK}
_WORDS = {"DRAW": DRAW, "PASS": PASS}
_SYMBOLS = str.maketrans("♣♠♥♦", "CSHD", "\ufe0f\u200b")
_MOVE = re.compile(r"(?P<what>\w+)(?::(?P<wish>[CSHD]))?(?P<call>!)?")


class NotationError(RefusalError):
    pass


def parse_card(written: str) -> Card:
    card = _CARDS.get(_tidy(written))
    if card is None:
        reason = Text(
            "notation",
            "“{written}” is no card. Write the rank (2 to 10, J, Q, K, A), then the suit"
            " (C, S, H, D), as in 7H.",
        )
        raise NotationError(reason.fill(written=_excerpt(written)))
    return card


def parse_move(written: str) -> Move:
    if parts := _MOVE.fullmatch(_tidy(written)):
        what, wish = parts["what"], parts["wish"]
        if what in _CARDS:
            return play_of(_CARDS[what], Suit(wish) if wish else None).with_call(
                bool(parts["call"])
            )
        if what in _WORDS and not wish:
            return _WORDS[what]
    reason = Text("notation", "“{written}” is no move. Write it like 7H, JC:H, 7H!, draw or pass.")
    raise NotationError(reason.fill(written=_excerpt(written)))


def _tidy(written: str) -> str:
    return "".join(written.split()).upper().translate(_SYMBOLS)


def _excerpt(written: str) -> str:
    return "".join(char if char.isprintable() else " " for char in written[:40])
