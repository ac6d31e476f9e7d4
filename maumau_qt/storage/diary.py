"""A person's first tries at the deals of the day, each an ordinary game file."""

from contextlib import suppress
from datetime import date
from hashlib import sha256
from pathlib import Path

from maumau_qt.storage.game_file import parse_game, write_game
from maumau_qt.storage.text_file import MEGABYTE, read_text, write_text
from maumau_qt.table.record import Record

_FINISHED, _BEGUN = ".maumau", ".begun.maumau"


class Diary:
    def __init__(self, data_dir: Path, person: str) -> None:
        # An id comes from a name, which may hold anything that a path must not.
        self._folder = data_dir / "daily" / sha256(person.encode()).hexdigest()[:12]

    def finished(self) -> set[date]:
        return self._days(_FINISHED)

    def begun(self) -> set[date]:
        return self._days(_BEGUN) - self.finished()

    def read(self, day: date) -> Record | None:
        """Raises a ``FileError``."""
        for path in (self._path(day, _FINISHED), self._path(day, _BEGUN)):
            if path.exists():
                return parse_game(read_text(path, MEGABYTE), str(path))
        return None

    def keep(self, day: date, record: Record) -> None:
        """A finished try is never replaced, not even by another window. Raises a ``FileError``."""
        if self._path(day, _FINISHED).exists():
            return
        with suppress(OSError):  # writing will say why
            self._folder.mkdir(parents=True, exist_ok=True)
        write_text(self._path(day, _FINISHED if record.results else _BEGUN), write_game(record))
        if record.results:
            with suppress(OSError):
                self._path(day, _BEGUN).unlink()

    def _path(self, day: date, ending: str) -> Path:
        return self._folder / f"{day.isoformat()}{ending}"

    def _days(self, ending: str) -> set[date]:
        days = set()
        for path in self._folder.glob(f"????-??-??{ending}"):
            with suppress(ValueError):
                days.add(date.fromisoformat(path.name.removesuffix(ending)))
        return days
