"""Keeps a game going: asks whoever is in turn, has the move stored, then has it shown."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from maumau_qt.engine.events import Events
from maumau_qt.engine.legal import forced_move
from maumau_qt.engine.moves import Move
from maumau_qt.engine.refusals import why_refused
from maumau_qt.engine.view import SeatView
from maumau_qt.players.roster import DEFAULT_LEVEL, PLAYERS
from maumau_qt.qt.settings import Preferences, Settings
from maumau_qt.screen.beats import dealing, showing
from maumau_qt.screen.move_draft import MoveDraft, Turn
from maumau_qt.screen.pace import Pace, pace_of
from maumau_qt.screen.presenter import Presenter
from maumau_qt.screen.scene import Scene
from maumau_qt.table.record import Purpose, Seat
from maumau_qt.table.table import Table
from maumau_qt.words.event_sentences import Narrator
from maumau_qt.words.turn_advice import hint_text, why_forced


class Host(QObject):
    changed = Signal()
    snapped = Signal()  # the scene was replaced
    asked = Signal()  # the person is in turn
    moved = Signal()  # and has answered
    forced = Signal(object)  # a move is about to make itself, for this reason
    hinted = Signal(object)  # with the words for it
    scoresOpened = Signal()
    demoOver = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.table: Table | None = None
        self.presenter = Presenter(self)
        self.person = MoveDraft(self.presenter, settings, self)
        self.scores_open = False
        self.presenter.changed.connect(self.changed)
        self.person.changed.connect(self.changed)

    @property
    def pace(self) -> Pace:
        return pace_of(self._settings.now.skin, self._settings.now.speed)

    @property
    def narrator(self) -> Narrator:
        scene = self.presenter.scene
        seats = self.table.record.seats if self.table else (Seat(), *[Seat(level="classic")] * 2)
        return Narrator(scene.rules, seats, scene.viewer)

    def seat(self, table: Table, deal: bool) -> None:
        self.table = table
        self.person.forget()
        self._snap(table, deal and table.record.position.moves == 0)

    def confirm_scores(self) -> None:
        table = self.table
        if table is None or not self.scores_open:
            return
        table.confirm_scores()
        if table.record.closed and table.record.purpose is Purpose.DEMO:
            self.demoOver.emit()
        else:
            self.seat(table, deal=not table.record.closed)

    @property
    def finished(self) -> bool:
        """Whether only a new game can follow."""
        return self.table is None or self.table.record.closed

    @property
    def can_review(self) -> bool:
        """Whether a person has a finished round behind them."""
        if self.table is None or not self.table.game.results:
            return False
        return self.table.record.seats[self.table.record.viewer].human

    @property
    def can_hint(self) -> bool:
        return self.person.turn is not None and not self.person.awaits_call

    @property
    def can_undo(self) -> bool:
        return self.table is not None and (self.person.pending is not None or self.table.can_undo)

    @property
    def can_redo(self) -> bool:
        return self.table is not None and self.table.can_redo

    def hint(self) -> None:
        from maumau_qt.players.hints import hint

        if self.table and self.person.turn and self.can_hint:
            move, reason = hint(self.person.turn.view)
            self.table.mark_assisted()
            self.hinted.emit(hint_text(move, reason))
            self.person.follow_hint(move)

    def undo(self) -> None:
        """A card that only lies on the pile so far is the first thing to come back."""
        if self.table and self.can_undo:
            if self.person.awaits_call:
                self.table.mark_assisted()
            elif not self.person.pending:
                self.table.undo()
            self.seat(self.table, deal=False)

    def redo(self) -> None:
        if self.table and self.table.can_redo:
            self.table.redo()
            self.seat(self.table, deal=False)

    def follow_settings(self, before: Preferences) -> None:
        now = self._settings.now
        if self.table and (now.skin, now.speed) != (before.skin, before.speed):
            fresh = self.presenter.scene.fresh
            self._snap(self.table, deal=False)
            self.presenter.scene.fresh |= fresh
        self.changed.emit()

    def stop(self) -> None:
        self.presenter.cancel()

    def _snap(self, table: Table, deal: bool) -> None:
        view = _viewers_view(table)
        scene = Scene.before_deal(view) if deal else Scene.of(view)
        self.scores_open = False
        self.presenter.snap(scene)
        self.snapped.emit()
        if deal:
            self.changed.emit()
            self.presenter.show(dealing(scene, view, self.pace), partial(self._at_rest, table))
        else:
            self._at_rest(table)

    def _at_rest(self, table: Table) -> None:
        """All is shown, so the game may go on."""
        round_ = table.game.round
        if round_.result:
            self._open_scores(table)
        elif (level := table.record.seats[round_.turn].level) is None:
            self._ask_person(table)
        else:
            self._ask_computer(table, level)
        self.changed.emit()

    def _open_scores(self, table: Table) -> None:
        self.scores_open = not table.record.closed
        if self.scores_open:
            self.scoresOpened.emit()
            if table.record.purpose is Purpose.DEMO:
                self.presenter.after(5 * self.pace.think, self.confirm_scores)

    def _ask_computer(self, table: Table, level: str) -> None:
        # A game from a later release may name a player that this one lacks.
        player = PLAYERS.get(level) or PLAYERS[DEFAULT_LEVEL]
        view = table.game.view(table.game.round.turn)
        self.presenter.after(self.pace.think, lambda: self._play(table, player(view)))

    def _ask_person(self, table: Table) -> None:
        round_ = table.game.round
        if move := forced_move(round_):
            self.forced.emit(why_forced(round_))
            self.presenter.after(
                self.pace.travel + self.pace.think, lambda: self._play(table, move)
            )
        else:
            answer = partial(self._play_for_person, table)
            self.person.ask(
                Turn(table.game.view(round_.turn), partial(why_refused, round_), answer)
            )
            self.asked.emit()

    def _play(self, table: Table, move: Move) -> None:
        self._show(table, table.play(move), self.pace)

    def _play_for_person(self, table: Table, move: Move) -> None:
        """Nobody waits for their own cards, or for a suit that they have named themselves."""
        seat, pace = table.game.round.turn, self.pace._replace(wish=0)
        happened = table.play(move)
        if not table.game.round.result and table.game.round.turn == seat:
            pace = pace._replace(travel=0, notice=0)
        self.person.forget()
        self._show(table, happened, pace)
        self.moved.emit()

    def _show(self, table: Table, happened: Events, pace: Pace) -> None:
        scene = self.presenter.scene
        seen = tuple(event.seen_by(scene.viewer) for event in happened)
        beats = showing(scene, seen, _viewers_view(table), pace)
        self.presenter.show(beats, partial(self._at_rest, table))


def _viewers_view(table: Table) -> SeatView:
    return table.game.view(table.record.viewer)
