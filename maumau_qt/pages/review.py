"""After a round: the moves that the expert would have made better, and "luck or skill?"."""

from functools import partial
from time import perf_counter

from PySide6.QtCore import QTimer

from maumau_qt.analysis.review import Review, review
from maumau_qt.analysis.review_luck import Luck
from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.pages import review_words as words
from maumau_qt.pages import rows
from maumau_qt.pages.page import Page
from maumau_qt.pages.replay import ReplayPage
from maumau_qt.pages.rows import Button, Row, Tone, Words
from maumau_qt.pages.services import Services
from maumau_qt.table.record import Position, Record

_SLICE = 0.004  # seconds of work between two looks at the window's events


class ReviewPage(Page):
    name = "review"

    def __init__(self, services: Services, record: Record, round_index: int) -> None:
        super().__init__(services)
        # A copy, as a demo plays on behind the page.
        self._record, self._index = record.copy_up_to(record.position), round_index
        self._work = review(self._record, round_index, self._show)
        self._percent = 0
        self._outcome: Review | RefusalError | None = None
        self._timer = QTimer()
        self._timer.timeout.connect(self._work_a_slice)
        self._timer.start(0)

    def title(self) -> Words:
        return Text("review", "Review of round {round}").fill(round=self._index + 1)

    def rows(self) -> list[Row]:
        done = self._outcome
        if isinstance(done, RefusalError):
            return [rows.paragraph(done.reason)]
        label = Text("review", "The expert is playing your cards …")
        waiting = [
            rows.progress(label, self._percent, 100, key="progress" if done is None else "luck")
        ]
        if done is None:
            return waiting
        heading = rows.heading(Text("review", "Luck or skill?"))
        haste = [rows.paragraph(words.haste(), tone=Tone.QUIET)] if done.hurried else []
        no_luck = waiting if self._timer.isActive() else [rows.paragraph(words.no_verdict())]
        luck = self._luck(done.luck, done) if done.luck else no_luck
        return [*self._moves(done), *haste, heading, *luck]

    def buttons(self) -> list[Button]:
        if self._outcome is None:
            return [Button("cancel", Text("pages", "Cancel"), self.back)]
        return [self.back_button()]

    def closed(self) -> None:
        self._timer.stop()
        self._work.close()

    def _work_a_slice(self) -> None:
        until, shown = perf_counter() + _SLICE, self._percent
        try:
            while perf_counter() < until:
                self._percent = int(100 * next(self._work))
        except (StopIteration, RefusalError) as end:
            self._timer.stop()
            self._show(end.value if isinstance(end, StopIteration) else end)
        if self._percent != shown:
            self.pages.refresh()

    def _show(self, outcome: Review | RefusalError) -> None:
        self._outcome = outcome
        self.pages.refresh()

    def _moves(self, done: Review) -> list[Row]:
        shown = [rows.heading(Text("review", "Your moves")), rows.paragraph(words.summary(done))]
        # Cards keep the names they had in that game, whatever is on the table now.
        say = self.services.language.wording_for(self._record.rule_set)
        for finding in done.findings:
            position = Position(self._index, finding.moves)
            label = Text("review", "Watch move {move}").fill(move=finding.moves + 1)
            sentences = words.criticism(finding, self._record.rule_set.rules)
            shown += [
                rows.paragraph(" ".join(map(say, sentences))),
                rows.link(f"move{finding.moves}", label, partial(self._replay, position)),
            ]
        return shown

    def _luck(self, luck: Luck, done: Review) -> list[Row]:
        points = done.result.points[self._record.viewer]
        sentences = words.comparison(luck, points, self._record.rule_set.rules)
        return [
            rows.paragraph(words.verdict(luck, done.agreed == done.choices)),
            rows.paragraph(" ".join(map(self.services.language.wording, sentences))),
            rows.paragraph(words.method(luck), tone=Tone.QUIET),
        ]

    def _replay(self, position: Position) -> None:
        self.pages.push(ReplayPage(self.services, self._record, position))
