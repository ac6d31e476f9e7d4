"""Text files as people save them: in any usual encoding, and with any line ending."""

import os
from contextlib import suppress
from math import inf
from pathlib import Path

from maumau_qt.engine.text import RefusalError, Text

MEGABYTE = 1_000_000

# Given a free choice, the library reads “Jörg” as Chinese. Any bytes pass for UTF-16 without a
# byte order mark, so that is on offer only for a file with zeros in it.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_WIDE_ENCODINGS = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]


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
    from charset_normalizer import from_bytes  # slow to load, and most starts read no such file

    saved = _read_bytes(path, limit_bytes)
    matches = from_bytes(
        saved,
        cp_isolation=_WIDE_ENCODINGS if 0 in saved else _ENCODINGS,
        threshold=inf,  # a name such as “ÄÖÜ” may look as odd as it likes
        preemptive_behaviour=False,
    )
    # What is valid UTF-8 is meant so, though the library likes “5â‚¬” better than “5€”.
    match = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
    if match is None or "\0" in str(match):
        raise file_error(path, Text("files", "This is not a text file."))
    # Files that were joined have a byte order mark in the middle.
    return str(match).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def check_size(path: Path, size: int, limit_bytes: int) -> None:
    if size > limit_bytes:
        problem = Text("files", "The file is larger than {size} MB.")
        raise file_error(path, problem.fill(size=max(1, limit_bytes // MEGABYTE)))


def write_text(path: Path, text: str) -> None:
    """Write UTF-8, so that a crash leaves either the old file or the new. Raises ``FileError``."""
    write_file(path, text)


def write_file(path: Path, contents: str | bytes) -> None:
    """As ``write_text``, or bytes as they are."""
    draft = path.parent / f".{os.getpid()}.draft"
    mode, encoding = ("w", "utf-8") if isinstance(contents, str) else ("wb", None)
    try:
        with draft.open(mode, encoding=encoding) as file:
            file.write(contents)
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


def _read_bytes(path: Path, limit_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            check_size(path, os.fstat(file.fileno()).st_size, limit_bytes)
            contents = file.read(limit_bytes + 1)
    except (OSError, ValueError) as error:
        raise file_error(path, _why_unreadable(path, error)) from None
    check_size(path, len(contents), limit_bytes)  # a pipe has no size to ask for
    return contents


def _why_unreadable(path: Path, error: Exception) -> Text:
    if isinstance(error, FileNotFoundError):
        return Text("files", "There is no such file.")
    with suppress(OSError):
        if path.is_dir():
            return Text("files", "This is a folder, not a file.")
    return Text("files", "The file cannot be read ({cause}).").fill(cause=cause_of(error))
