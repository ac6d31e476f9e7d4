"""The offer to import a rule file that was opened as if it were a game."""

from typing import TYPE_CHECKING

from maumau_qt.engine.presets import RuleSet
from maumau_qt.engine.text import Text
from maumau_qt.pages.dialog import cancel_button
from maumau_qt.pages.directory import open_page
from maumau_qt.pages.rows import Button

if TYPE_CHECKING:
    from maumau_qt.pages.services import Services


def offer_import(services: "Services", found: RuleSet) -> None:
    """Imported rules lie open among the house rules, one “Use” away from the table."""

    def accept() -> None:
        open_page(services, "house_rules", services.rules.library.adopt(found))

    words = Text(
        "house rules", "This file holds the house rules “{name}”. Add them to your saved rules?"
    )
    answers = [cancel_button(), Button("import", Text("house rules", "Import"), accept, True)]
    services.pages.ask(Text("house rules", "House rules"), words.fill(name=found.name), answers)
