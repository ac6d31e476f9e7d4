"""The dialogs for when saved games are lost or damaged, or a game cannot be saved."""

from typing import TYPE_CHECKING

from maumau_qt.engine.text import Text
from maumau_qt.pages import rows
from maumau_qt.pages.dialog import Dialog, cancel_button
from maumau_qt.pages.rows import Button, Do, Row, Words
from maumau_qt.storage.archive_backups import Offer
from maumau_qt.storage.autosave_words import LOCKED

if TYPE_CHECKING:
    from maumau_qt.pages.services import Services

_TITLE = Text("saving", "Your saved games")


class RescueProgress(Dialog):
    """Closing it does not stop the rescue."""

    name = "rescue"
    _percent = 0

    def title(self) -> Words:
        return _TITLE

    def rows(self) -> list[Row]:
        words = Text("saving", "The file is damaged. All that can still be read is being rescued.")
        label = Text("saving", "Rescuing")
        return [rows.paragraph(words), rows.progress(label, self._percent, 100, key="progress")]

    def buttons(self) -> list[Button]:
        return [Button("back", Text("saving", "Play meanwhile"), self.back)]

    def show(self, share: float) -> None:
        before, self._percent = self._percent, int(100 * share)
        if self._percent != before and self.pages.top is self:
            self.pages.refresh()


def offer_backup(services: "Services", offer: Offer, restore: Do) -> None:
    at = offer.made
    words = Text(
        "saving",
        "%n saved game(s) went missing, but there is a backup from {day}/{month}/{year}, {time}. "
        "Restore it? What you have played since stays.",
        None,
        offer.games,
    ).fill(day=f"{at:%d}", month=f"{at:%m}", year=f"{at:%Y}", time=f"{at:%H:%M}")
    answers = [
        Button("decline", Text("saving", "No"), services.autosave.decline),
        Button("restore", Text("saving", "Restore"), restore, default=True),
    ]
    services.pages.ask(_TITLE, words, answers)


def tell_of_restored(services: "Services", offer: Offer) -> None:
    services.pages.tell(Text("saving", "%n game(s) came back.", None, offer.games), _TITLE)


def ask_before_quitting(services: "Services", quit_anyway: Do) -> None:
    from maumau_qt.pages.past_games import export_game

    words = Text("saving", "{trouble} If you quit now, your latest moves are lost.")
    answers = [cancel_button(default=True), Button("quit", Text("saving", "Quit"), quit_anyway)]
    if record := services.games.own_record:
        export = Button("export", Text("games", "Export"), lambda: export_game(services, record))
        answers.insert(1, export)
    services.pages.close_all()
    title = Text("saving", "Quit without saving?")
    services.pages.ask(title, words.fill(trouble=services.autosave.trouble or LOCKED), answers)
