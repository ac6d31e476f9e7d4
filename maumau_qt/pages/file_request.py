"""What a page asks of the file picker."""

from collections.abc import Callable
from functools import partial
from os.path import lexists
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from maumau_qt.engine.text import Text
from maumau_qt.pages.dialog import cancel_button
from maumau_qt.pages.rows import Button

if TYPE_CHECKING:
    from maumau_qt.pages.stack import PageStack


class FileRequest(NamedTuple):
    title: Text
    kind: Text  # what the picker calls such files
    suffixes: tuple[str, ...]  # without the dot; saving adds the first
    then: Callable[[Path], object]  # not called if the player cancels; may raise a RefusalError
    save_as: str = ""  # the name to propose; empty to open a file

    def answer(self, path: Path, pages: "PageStack") -> None:
        """Asks before a file is replaced. Qt's own picker would look before it adds the suffix."""
        go_on = partial(self.then, path)
        if self.save_as and lexists(path):
            words = Text("pages", "“{file}” already exists. Do you want to replace it?")
            replace = Button("replace", Text("pages", "Replace"), go_on)
            pages.ask(
                self.title, words.fill(file=path.name), [cancel_button(default=True), replace]
            )
        else:
            pages.attempt(go_on)
