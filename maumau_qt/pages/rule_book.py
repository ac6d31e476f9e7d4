"""The rule book."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from maumau_qt.engine.presets import RuleSet
from maumau_qt.engine.rule_book import rule_book
from maumau_qt.engine.text import Text
from maumau_qt.pages import rows
from maumau_qt.pages.directory import open_page
from maumau_qt.pages.page import Page
from maumau_qt.pages.rows import Button, Row, Tone, Words

if TYPE_CHECKING:
    from maumau_qt.pages.services import Services

_PARAGRAPH = 240  # letters, which fit on the LCD under a heading


class RuleBookPage(Page):
    name = "rule_book"

    def __init__(self, services: "Services", draft: RuleSet | None = None) -> None:
        """Of the running game, unless it is to show rules that are being edited."""
        super().__init__(services)
        self._draft = draft

    @property
    def _rule_set(self) -> RuleSet:
        return self._draft or self.services.games.rules_in_force

    def title(self) -> Words:
        return Text("house rules", "Rules: {name}").fill(name=self._rule_set.title)

    def rows(self) -> list[Row]:
        shown, chosen = self._rule_set, self.services.rules.chosen
        book = []
        if not self._draft and not chosen.plays_like(shown):
            words = Text("house rules", "These are this game’s rules. The next game has others.")
            book.append(rows.paragraph(words, tone=Tone.QUIET))
        for heading, sentences in rule_book(shown.rules, self.services.language.wording_for(shown)):
            book += [rows.heading(heading), *map(rows.paragraph, _paragraphs(sentences))]
        return book

    def buttons(self) -> list[Button]:
        change = Button("house_rules", Text("house rules", "House rules"), self._change)
        return [self.back_button()] if self._draft else [self.back_button(), change]

    def _change(self) -> None:
        open_page(self.services, "house_rules")


def _paragraphs(sentences: Sequence[str]) -> Iterator[str]:
    paragraph = sentences[0]
    for sentence in sentences[1:]:
        if len(paragraph) + len(sentence) < _PARAGRAPH:
            paragraph += " " + sentence
        else:
            yield paragraph
            paragraph = sentence
    yield paragraph
