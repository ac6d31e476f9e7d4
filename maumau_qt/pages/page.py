"""A dialog that works with the running program."""

from typing import TYPE_CHECKING

from maumau_qt.pages.dialog import Dialog

if TYPE_CHECKING:
    from maumau_qt.pages.services import Services


class Page(Dialog):
    def __init__(self, services: "Services") -> None:
        super().__init__(services.pages)
        self.services = services
