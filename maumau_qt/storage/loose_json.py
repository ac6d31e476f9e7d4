"""Streams JSON objects from a text that a person may have typed.

The objects may follow each other or stand in one array. Quotes may be curly, single or missing,
and a comma too many or a comment does no harm.
Numbers come back as they were written, in strings.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.storage.spelling import QUOTES
from maumau_qt.storage.text_file import excerpt

_LONGEST_OBJECT = 250_000  # characters, and so about all that is ever in memory
_DEEPEST = 40

# Three backticks fence a text that was copied from a chat or a bug report.
_GAP = re.compile(r"(?:[\s,\u200b]+|(?://|#|```)[^\n]*)*+")
_COLON = re.compile(r"\s*[:=]\s*")
_STRING = re.compile(r'"(?:[^"\\\n]|\\.){0,2000}+"(?=\s*[,:=\]}]|[ \t]*\n)')
_QUOTED = re.compile(rf"[{QUOTES}]([^\n]*?)[{QUOTES}](?=\s*[,:=\]}}]|[ \t]*\n)")
_BARE_KEY = re.compile(rf"([^{QUOTES},:=\[\]{{}}\n]+)")
_BARE_VALUE = re.compile(rf'(?![{QUOTES}])([^",\[\]{{}}\n]+)')


class Pairs(list[tuple[str, Any]]):
    """An object. Unlike a dictionary, it keeps a key that is given twice."""


_STRICT = json.JSONDecoder(
    object_pairs_hook=Pairs, parse_int=str, parse_float=str, parse_constant=str, strict=False
)


class ObjectReader:
    """Iterate over it. ``line`` is where the latest object begins, or where the fault is."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self.line = 1
        self._pieces = iter(pieces)
        self._text = ""
        self._at = 0
        self._counted = 0  # line breaks before this place are in ``line``

    def __iter__(self) -> Iterator[Pairs]:
        in_array = False
        while char := self._next_char():
            if char == "{":
                yield self._object()
            elif char == ("]" if in_array else "["):
                in_array = not in_array
                self._at += 1
            else:
                raise self._unexpected()
        if in_array:
            raise self._unexpected()

    def _next_char(self) -> str:
        while True:
            self._read_ahead()
            if not self._skip_gap():
                self._count_lines()
                return self._text[self._at : self._at + 1]

    def _read_ahead(self) -> None:
        ahead = len(self._text) - self._at
        if ahead < _LONGEST_OBJECT:
            more = []
            while ahead < 2 * _LONGEST_OBJECT and (piece := next(self._pieces, None)) is not None:
                more.append(piece)
                ahead += len(piece)
            if more:
                self._count_lines()
                self._text = "".join([self._text[self._at :], *more])
                self._at = self._counted = 0

    def _count_lines(self) -> None:
        self.line += self._text.count("\n", self._counted, self._at)
        self._counted = self._at

    def _object(self) -> Pairs:
        with suppress(ValueError, RecursionError):
            found, end = _STRICT.raw_decode(self._text, self._at)
            if sum(self._text.count(bracket, self._at, end) for bracket in "[{") <= _DEEPEST:
                self._at = end
                return Pairs(found)
        return Pairs(self._value(depth=0))

    def _value(self, depth: int) -> Any:
        if depth > _DEEPEST:
            self._count_lines()
            raise RefusalError(Text("files", "The brackets are nested too deeply."))
        if self._take("{"):
            return Pairs(self._pair(depth + 1) for _ in self._until("}"))
        if self._take("["):
            return [self._value(depth + 1) for _ in self._until("]")]
        bare = not self._text.startswith(tuple(QUOTES), self._at)
        word = self._word(_BARE_VALUE)
        return None if bare and word.lower() == "null" else word

    def _pair(self, depth: int) -> tuple[str, Any]:
        key = self._word(_BARE_KEY)
        if not self._match(_COLON):
            raise self._unexpected()
        return key, self._value(depth)

    def _until(self, closing: str) -> Iterator[None]:
        self._skip_gap()
        while not self._take(closing):
            yield
            self._skip_gap()

    def _word(self, bare: re.Pattern[str]) -> str:
        if string := self._match(_STRING):
            with suppress(ValueError):
                return str(_STRICT.decode(string[0]))
            return string[0][1:-1]
        if word := self._match(_QUOTED) or self._match(bare):
            return word[1].strip()
        raise self._unexpected()

    def _skip_gap(self) -> bool:
        start = self._at
        self._match(_GAP)
        return self._at > start

    def _take(self, char: str) -> bool:
        found = self._text.startswith(char, self._at)
        self._at += found
        return found

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _unexpected(self) -> RefusalError:
        rest = self._text[self._at : self._at + 200].strip().partition("\n")[0]
        if not rest and next(self._pieces, None) is not None:
            return RefusalError(Text("files", "This is far too long for a scenario."))
        if not rest:
            return RefusalError(Text("files", "A closing bracket is missing."))
        self._count_lines()
        reason = Text("files", "“{text}” is not JSON. Check the brackets, quotes and commas there.")
        return RefusalError(reason.fill(text=excerpt(rest)))
