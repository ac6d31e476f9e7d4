"""Where a table is, and what lets a phone in."""

import secrets
from typing import NamedTuple

USUAL_PORT = 6286  # MAUM on a phone's keys


class Invitation(NamedTuple):
    address: str
    port: int
    code: str
    table: str  # tells this table from an earlier one at the same address

    @classmethod
    def new(cls, address: str, port: int = USUAL_PORT) -> "Invitation":
        return cls(address, port, f"{secrets.randbelow(10**6):06}", secrets.token_hex(4))

    @property
    def short(self) -> str:
        """To be typed. The page then asks for the code."""
        return f"{self.address}:{self.port}"

    @property
    def link(self) -> str:
        return f"http://{self.short}/#{self.code}"
