"""``guests.json``: what lets the phones back in after a restart. It holds no secret itself."""

from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from maumau_qt.guests.invitation import Invitation
from maumau_qt.storage.text_file import MEGABYTE, FileError, read_text, write_text

FILE_NAME = "guests.json"


class GuestList(msgspec.Struct):
    version: Literal[1]
    game: int | None  # when it was started; None while the lobby is open
    address: str
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)]
    code: Annotated[str, msgspec.Meta(pattern=r"^[0-9]{6}\Z")]
    table: str
    guests: dict[str, str]  # each name, with the SHA-256 of the guest's secret

    def __post_init__(self) -> None:
        if IPv4Address(self.address).is_unspecified:
            raise ValueError(self.address)

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.address, self.port, self.code, self.table)


def read_list(data_dir: Path) -> GuestList | None:
    """Without a usable one, the guests scan a new code and ask for their seats."""
    try:
        return msgspec.json.decode(read_text(data_dir / FILE_NAME, MEGABYTE), type=GuestList)
    except (FileError, msgspec.DecodeError):
        return None


def write_list(data_dir: Path, listed: GuestList) -> None:
    """Of a disk that refuses, the archive tells the player."""
    with suppress(FileError):
        write_text(data_dir / FILE_NAME, msgspec.json.encode(listed).decode() + "\n")


def forget_list(data_dir: Path) -> None:
    with suppress(OSError):
        (data_dir / FILE_NAME).unlink()
