"""A finished round, move by move and with all cards open."""

from PySide6.QtCore import QTimer

from maumau_qt.engine.events import Events
from maumau_qt.engine.round import Round
from maumau_qt.engine.text import Text
from maumau_qt.pages import rows
from maumau_qt.pages.directory import open_page
from maumau_qt.pages.page import Page
from maumau_qt.pages.rows import Button, Row, Tone, Words
from maumau_qt.pages.services import Services
from maumau_qt.screen.pace import pace_of
from maumau_qt.table.record import Position, Record
from maumau_qt.words.event_sentences import Narrator

_SHORTEST_STEP = 200  # milliseconds; at instant speed there would be nothing to watch


class ReplayPage(Page):
    name = "replay"

    def __init__(self, services: Services, record: Record, position: Position) -> None:
        super().__init__(services)
        # A copy, as a demo plays on behind the page.
        self._record = record.copy_up_to(record.position)
        self._finished = len(record.results)
        self._narrator = Narrator(record.rule_set.rules, record.seats, record.viewer)
        self._states: list[Round] = []
        self._index = self._move = 0
        self._timer = QTimer()
        self._timer.timeout.connect(self._step)
        if position.round < self._finished:
            self._show_round(position.round + 1)
            self._move = min(position.moves, len(self._states) - 1)

    def title(self) -> Words:
        if not self._states:
            return Text("replay", "Replay")
        return Text("replay", "Replay of round {round}").fill(round=self._index + 1)

    def rows(self) -> list[Row]:
        if not self._states:
            return [rows.paragraph(Text("replay", "A round can be watched once it is finished."))]
        now, last = self._states[self._move], len(self._states) - 1
        place = Text("replay", "{move} of {moves}").fill(move=self._move, moves=last)
        move = Text("replay", "Move")
        shown = [
            rows.slider("move", move, self._move, (0, last), self._show_move, value=place),
            rows.paragraph(self._story(), key="story"),
            *(self._hand(now, seat) for seat in range(len(now.hands))),
            self._discard(now),
            rows.hand(Text("replay", "Stock"), now.stock, key="stock", value=str(len(now.stock))),
        ]
        if self._finished > 1:
            label, span = Text("scores", "Round"), (1, self._finished)
            shown.append(rows.number("round", label, self._index + 1, span, self._show_round))
        return [*shown, rows.link("review", Text("replay", "Review"), self._review)]

    def buttons(self) -> list[Button]:
        if not self._states:
            return [self.back_button()]
        return [self._play_button(), self._onward_button(), self.back_button()]

    def closed(self) -> None:
        self._timer.stop()

    def _play_button(self) -> Button:
        if self._timer.isActive():
            return Button("play", Text("replay", "Pause"), self._timer.stop)
        return Button("play", Text("replay", "Play"), self._play)

    def _play(self) -> None:
        if self._at_end:
            self._move = 0
        now = self.services.settings.now
        pace = pace_of(now.skin, now.speed)
        self._timer.start(max(pace.think + pace.travel, _SHORTEST_STEP))

    def _step(self) -> None:
        pages = self.pages
        if pages.top is not self:  # nothing happens behind a dialog
            self._timer.stop()
            return
        self._move += 1
        if self._at_end:
            self._timer.stop()
        pages.refresh()
        pages.announced.emit(self._story())

    @property
    def _at_end(self) -> bool:
        return self._move == len(self._states) - 1

    def _onward_button(self) -> Button:
        over, following = self._states[self._move].result, self._index + 2
        if over and following <= self._finished:
            label = Text("scores", "Round {round}").fill(round=following)
            return Button("nextRound", label, lambda: self._go_on_to(following))
        return Button("takeOver", Text("replay", "Take over"), None if over else self._take_over)

    def _go_on_to(self, number: int) -> None:
        self._show_round(number)
        self.pages.focusRow(0)  # the arrow keys step through the moves again

    def _hand(self, now: Round, seat: int) -> Row:
        in_turn = seat == now.turn and not now.result
        state: Words = Text("replay", "in turn") if in_turn else ""
        if now.result:
            state = f"+{now.result.points[seat]}"
        tone = Tone.STRONG if in_turn else Tone.PLAIN
        name, cards = self._narrator.name(seat), sorted(now.hands[seat])
        return rows.hand(name, cards, key=f"seat{seat}", value=state, tone=tone)

    def _discard(self, now: Round) -> Row:
        owed = now.owed
        state: Words = ""
        if owed:
            state = Text("replay", "draw {owed}").fill(owed=owed)
        elif now.suit and now.rules.effects_of(now.follow).wild:
            state = self.services.language.wording.label(now.suit)
        return rows.hand(Text("replay", "Discard"), [now.top], key="discard", value=state)

    def _story(self) -> str:
        """What the latest move did, or the deal."""
        now = self._states[self._move]
        told_before = len(self._states[self._move - 1].history) if self._move else 0
        events: Events = now.history[told_before:]
        sentences = list(map(self._narrator.tell, events))
        if now.result:
            sentences.append(self._narrator.ending(now.result, now.top))
        return " ".join(self.services.language.wording(each) for each in sentences if each)

    def _show_round(self, number: int) -> None:
        self._index = number - 1
        self._show_move(0)
        self._states = [game.round for game in self._record.states(self._index)]

    def _show_move(self, move: int) -> None:
        self._timer.stop()
        self._move = move

    def _take_over(self) -> None:
        self._timer.stop()
        practice = self._record.practice_from(Position(self._index, self._move))
        self.services.games.ask_before_leaving(
            lambda: self.services.games.go_to(practice), label=Text("replay", "Practise")
        )

    def _review(self) -> None:
        self._timer.stop()
        open_page(self.services, "review", self._record, self._index)
