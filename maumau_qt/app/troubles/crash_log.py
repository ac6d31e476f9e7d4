"""A driver that crashes takes the process with it. This lets later starts do without the driver."""

import faulthandler
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO


class CrashLog:
    """A crash between ``begin`` and ``end`` leaves the file behind. One at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: BinaryIO | None = None

    @property
    def crashed_before(self) -> bool:
        """An empty log counts too: a driver may end the process with no signal, or hang it."""
        try:
            return self._path.exists()
        except OSError:
            return False

    def begin(self) -> None:
        with suppress(OSError):  # the autosave tells of a folder that cannot be written to
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self._path.open("wb")
            faulthandler.enable(self._file)

    def end(self) -> None:
        file, self._file = self._file, None
        if file:
            faulthandler.disable()
            file.close()
            with suppress(OSError):
                self._path.unlink()
