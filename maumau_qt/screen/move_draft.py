"""Turns a person's gestures into one move: the card, its suit, its call."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from maumau_qt.engine.cards import SUIT_ORDER, Card, Suit
from maumau_qt.engine.events import Event, RoundEnded
from maumau_qt.engine.moves import DRAW, Move, play_of
from maumau_qt.engine.round import Phase
from maumau_qt.engine.text import Text
from maumau_qt.engine.view import SeatView
from maumau_qt.qt import screen_reader
from maumau_qt.qt.settings import Settings
from maumau_qt.screen.pace import CALL_WINDOW, CALL_WINDOW_BY_EAR
from maumau_qt.screen.presenter import Presenter


class Turn(NamedTuple):
    view: SeatView
    answer: Callable[[Move], Text | None]  # gives the reason if the move is refused


class MoveDraft(QObject):
    changed = Signal()
    laidDown = Signal()  # a card lies on the pile before its move is complete
    refused = Signal(object, object)  # the card, if the move had one, and the reason

    def __init__(self, presenter: Presenter, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._presenter, self._settings = presenter, settings
        self.turn: Turn | None = None
        self.selected: Card | None = None
        self.pending: Move | None = None  # lies on the pile, and waits for its suit or its call
        self.called = False
        self.call_time = CALL_WINDOW
        self.hint: Move | None = None
        self.suit_focus = SUIT_ORDER[0]
        presenter.began.connect(self._follow)

    def ask(self, turn: Turn) -> None:
        """Asking again for the same position keeps a choice that is half made."""
        self.turn, view = turn, turn.view
        if self.awaits_call:
            self._wait_for_call()
        elif view.phase is Phase.DRAWN and not self.pending and self.can_play(view.hand[-1]):
            self.selected, self._presenter.scene.touched = view.hand[-1], ""

    def forget(self) -> None:
        """The position is gone, and with it all that was meant for it."""
        self.turn = self.selected = self.pending = self.hint = None
        self.called = False

    @property
    def deciding(self) -> bool:
        return self.turn is not None and self.pending is None

    @property
    def must_draw(self) -> bool:
        return self.turn is not None and self.turn.view.legal == (DRAW,)

    @property
    def obvious_move(self) -> Move | None:
        """The draw or pass that is all that is left, or that a hint has proposed."""
        if self.must_draw:
            return DRAW
        return self.hint if self.hint and self.hint.card is None else None

    @property
    def choosing_suit(self) -> bool:
        return self.pending is not None and not self.may(self.pending)

    @property
    def awaits_call(self) -> bool:
        return self.pending is not None and self.may(self.pending)

    @property
    def call_is_due(self) -> bool:
        """Whether the card that is about to be played, or has just been, needs a call."""
        if self.turn is None or self._settings.now.auto_call:
            return False
        view = self.turn.view
        return view.call_is_due and any(m.card for m in view.legal)

    def may(self, move: Move) -> bool:
        return self.turn is not None and move in self.turn.view.legal

    def can_play(self, card: Card) -> bool:
        return self.may(play_of(card)) or self.may(play_of(card, SUIT_ORDER[0]))

    def select(self, card: Card | None) -> None:
        if self.pending is None and self._presenter.scene.result is None:
            self.selected = card
            self.changed.emit()

    def step(self, steps: int, keys: Sequence[str]) -> None:
        """Left and right: through the suits while one is to be named, else through the hand."""
        scene = self._presenter.scene
        if self.choosing_suit:
            self.suit_focus = SUIT_ORDER[(SUIT_ORDER.index(self.suit_focus) + steps) % 4]
            self.changed.emit()
        elif keys and not self.pending:
            raised = scene.key_of(self.selected)
            start = keys.index(raised) if raised in keys else -1 if steps > 0 else 0
            self.select(scene.touch(keys[(start + steps) % len(keys)]))

    def attempt(self, move: Move) -> None:
        """Play a card, draw or pass. Only while ``deciding``."""
        assert self.turn
        if self.may(move):
            self._complete(move)
        elif move.card is not None and self.can_play(move.card):
            hinted = self.hint.wish if self.hint and self.hint.card == move.card else None
            self.suit_focus = hinted or SUIT_ORDER[0]
            self._lay_down(move)
        else:
            self._answer(move)

    def name_suit(self, suit: Suit) -> None:
        if self.pending and self.choosing_suit:
            self._complete(self.pending._replace(wish=suit))

    def take_back(self) -> None:
        """A wild comes back as long as its suit is not named."""
        if self.pending and self.choosing_suit:
            self.selected, self.pending = self.pending.card, None
            self.changed.emit()

    def call(self) -> None:
        self.called = True
        if self.awaits_call:
            self._answer()
        else:
            self.changed.emit()

    def follow_hint(self, move: Move) -> None:
        self.hint = move
        if self.pending and self.pending.card != move.card:
            self.take_back()
        self.suit_focus = move.wish or self.suit_focus
        self.select(move.card)
        self.changed.emit()

    def _complete(self, move: Move) -> None:
        if move.card is not None and self.call_is_due and not self.called:
            self.call_time = CALL_WINDOW_BY_EAR if screen_reader.listening() else CALL_WINDOW
            self.changed.emit()  # the skins need it before their countdown starts
            self._wait_for_call()
            self._lay_down(move)
        else:
            self._answer(move)

    def _lay_down(self, move: Move) -> None:
        was_lying, self.pending, self.selected = self.pending is not None, move, None
        if not was_lying:
            self.laidDown.emit()
        self.changed.emit()

    def _wait_for_call(self) -> None:
        self._presenter.after(self.call_time, self._answer)

    def _answer(self, move: Move | None = None) -> None:
        turn, move = self.turn, move or self.pending
        if turn and move:
            called = self.called or self._settings.now.auto_call
            if refusal := turn.answer(move.with_call(called and turn.view.call_is_due)):
                self.refused.emit(move.card, refusal)

    def _follow(self, event: Event) -> None:
        """A raised card would lie under the scores."""
        if isinstance(event, RoundEnded):
            self.selected = None
