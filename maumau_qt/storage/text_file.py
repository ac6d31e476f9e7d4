"""Text files as people save them: in any usual encoding, and with any line ending."""

import codecs
import io
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from maumau_qt.engine.text import RefusalError, Text

MEGABYTE = 1_000_000

_PIECE = 1 << 16
_MARKS = {  # UTF-32 first: its little-endian mark begins like that of UTF-16
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class FileError(RefusalError):
    """A file cannot be read or written. The reason is one line, and names the file."""


def file_error(source: object, problem: Text, line: int | None = None) -> FileError:
    if line is None:
        reason = Text("files", "{file}: {problem}")
    else:
        reason = Text("files", "{file}, line {line}: {problem}")
    return FileError(reason.fill(file=one_line(str(source)), line=line, problem=problem))


def one_line(typed: str) -> str:
    """Without line breaks, control characters, and what UTF-8 cannot hold."""
    kept = (" " if _is_control(char) else char for char in typed)
    return " ".join("".join(kept).split())


def excerpt(typed: object) -> str:
    """Enough of something that a person typed to recognise it in a message."""
    words = one_line(str(typed)[:200])
    return words if len(words) <= 40 else words[:39] + "…"


def read_text(path: Path, limit_bytes: int) -> str:
    """The whole text, with ``\\n`` between its lines. Raises ``FileError``."""
    return "".join(read_pieces(path, limit_bytes))


def read_pieces(path: Path, limit_bytes: int) -> Iterator[str]:
    """The same text line by line, and a long line in several pieces."""
    try:
        with path.open("rb") as file:
            _check_size(path, os.fstat(file.fileno()).st_size, limit_bytes)
            length = 0
            for piece in _decoded(file):
                length += len(piece)
                _check_size(path, length, limit_bytes)  # a pipe has no size to ask for
                if "\0" in piece:
                    raise file_error(path, Text("files", "This is not a text file."))
                yield piece
    except UnicodeError:
        raise file_error(path, Text("files", "This is not a text file.")) from None
    except (OSError, ValueError) as error:
        raise file_error(path, _why_unreadable(path, error)) from None


def write_text(path: Path, text: str) -> None:
    """Write UTF-8, so that a crash leaves either the old file or the new. Raises ``FileError``."""
    draft = path.parent / f".{os.getpid()}.draft"
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            draft.unlink()
        problem = Text("files", "The file cannot be written ({cause}).")
        raise file_error(path, problem.fill(cause=cause_of(error))) from None


def as_folder(path: Path) -> Path:
    """The path, which need not exist yet. Raises ``FileError`` if a file is in its way."""
    if file := next(filter(os.path.isfile, (path, *path.parents)), None):
        raise file_error(file, Text("files", "This is a file, not a folder."))
    return path


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _is_control(char: str) -> bool:
    return char < " " or "\x7f" <= char <= "\x9f" or "\ud800" <= char <= "\udfff"


def _check_size(path: Path, size: int, limit_bytes: int) -> None:
    if size > limit_bytes:
        problem = Text("files", "The file is larger than {size} MB.")
        raise file_error(path, problem.fill(size=max(1, limit_bytes // MEGABYTE)))


def _decoded(file: io.BufferedReader) -> Iterator[str]:
    encoding = _encoding(file.peek(4))
    errors = "surrogateescape" if encoding == "utf-8" else "strict"
    with io.TextIOWrapper(file, encoding, errors) as text:
        while piece := text.readline(_PIECE):
            # Files that were joined have a byte order mark in the middle.
            yield piece if piece.isascii() else _utf8_or_windows(piece).replace("\ufeff", "")


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # Our files begin with an ASCII character, which UTF-16 pads with a zero.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(start.find(0), "utf-8")


def _utf8_or_windows(piece: str) -> str:
    saved = piece.encode("utf-8", "surrogateescape")
    try:
        return saved.decode("utf-8")
    except UnicodeDecodeError:
        return saved.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def _why_unreadable(path: Path, error: Exception) -> Text:
    if isinstance(error, FileNotFoundError):
        return Text("files", "There is no such file.")
    with suppress(OSError):
        if path.is_dir():
            return Text("files", "This is a folder, not a file.")
    return Text("files", "The file cannot be read ({cause}).").fill(cause=cause_of(error))
