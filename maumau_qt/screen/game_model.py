"""The game as QML sees it: the singleton ``Game``. It covers play; dialogs are ``Pages``."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlNamedElement, QmlSingleton, QQmlEngine

from maumau_qt.engine import events
from maumau_qt.engine.cards import SUIT_ORDER, Card, Suit
from maumau_qt.engine.effects import Effect
from maumau_qt.engine.moves import DRAW, PASS, Move, play_of
from maumau_qt.engine.text import Text
from maumau_qt.qt.row_list import RowList
from maumau_qt.qt.singleton import offered
from maumau_qt.words.line_breaks import with_units_kept

if TYPE_CHECKING:
    from maumau_qt.qt.language import Language
    from maumau_qt.qt.settings import Settings
    from maumau_qt.screen.scene import Scene
    from maumau_qt.screen.screen import Screen

QML_IMPORT_NAME = "MauMau"
QML_IMPORT_MAJOR_VERSION = 1


def _gesture(slot: Callable[..., None]) -> Callable[..., None]:
    """No pointer or key reaches the table behind a dialog, but a screen reader could."""

    @wraps(slot)
    def at_the_table(model: "GameModel", *arguments: str) -> None:
        if not model._screen.covered:
            slot(model, *arguments)

    return at_the_table


@QmlNamedElement("Game")  # type: ignore[operator]
@QmlSingleton
class GameModel(QObject):
    changed = Signal()

    # Each comes as its event begins to be shown, just before the lists follow.
    happened = Signal(object)  # any event, for those who put it into words
    roundDealt = Signal()
    cardPlayed = Signal(int, str, arguments=["seat", "card"])
    suitNamed = Signal(int, str, arguments=["seat", "suit"])
    callMade = Signal(int, arguments=["seat"])
    callMissed = Signal(int, arguments=["seat"])
    cardsDrawn = Signal(int, int, arguments=["seat", "count"])
    stockRefilled = Signal()
    cardsOwed = Signal(int, int, arguments=["seat", "count"])
    seatSkipped = Signal(int, arguments=["seat"])
    directionTurned = Signal()
    roundEnded = Signal(bool, arguments=["viewerWonGame"])
    gameEnded = Signal()

    cardLaidDown = Signal()  # before its move is complete
    moveRefused = Signal(str, arguments=["key"])  # the card's; empty for a draw or a pass
    moveForbidden = Signal()  # refused by a rule, and not just made too early
    snapped = Signal()  # the lists are about to jump to another position
    announced = Signal(str, arguments=["words"])

    def __init__(self, screen: "Screen", settings: "Settings", language: "Language") -> None:
        # Qt cannot read the QML until this module is imported, so it keeps light.
        from maumau_qt.screen.announcements import Announcements
        from maumau_qt.screen.captions import Captions
        from maumau_qt.screen.table_lists import TableLists

        super().__init__(screen)
        self._screen, self._settings, self._language = screen, settings, language
        self._draft = screen.draft
        self.lists = TableLists(screen, settings, language, self)
        self._captions = Captions(screen, settings, self)
        self._announcements = Announcements(self, screen, self._captions, language)
        screen.presenter.began.connect(self._signal)
        screen.snapped.connect(self.snapped)
        screen.changed.connect(self._refresh)
        screen.draft.laidDown.connect(self.cardLaidDown)
        screen.draft.refused.connect(self._forbid)
        language.changed.connect(self._refresh)
        self._refresh()

    @staticmethod
    def create(engine: QQmlEngine) -> QObject:
        return offered(engine, GameModel)

    # The lists; table_rows.py has their roles.
    seats = Property(RowList, lambda self: self.lists.seats, constant=True)
    hand = Property(RowList, lambda self: self.lists.own_hand, notify=changed)
    discard = Property(RowList, lambda self: self.lists.discard, constant=True)
    log = Property(RowList, lambda self: self.lists.log, constant=True)

    # The game
    dealt = Property(bool, lambda self: self._screen.dealt, notify=changed)
    rulesName = Property(
        str, lambda self: self._words(self._screen.facts.rules_title), notify=changed
    )
    roundNumber = Property(int, lambda self: self._scene.round_number, notify=changed)
    progress = Property(str, lambda self: self._words(self._captions.progress), notify=changed)
    travelTime = Property(int, lambda self: self._screen.pace.travel, notify=changed)

    # The middle of the table
    stockCount = Property(int, lambda self: self._scene.stock, notify=changed)
    suit = Property(str, lambda self: str(self._suit() or ""), notify=changed)
    suitName = Property(str, lambda self: self._label(self._suit()), notify=changed)
    suitIsWish = Property(bool, lambda self: self._suit_is_wish(), notify=changed)
    owed = Property(int, lambda self: self._scene.owed, notify=changed)
    clockwise = Property(bool, lambda self: self._clockwise(), notify=changed)
    reversible = Property(bool, lambda self: self._reversible(), notify=changed)

    # Whose turn it is, and what they can do. ``turn`` is -1 while it is nobody's.
    turn = Property(int, lambda self: _or_nobody(self._scene.turn), notify=changed)
    deciding = Property(bool, lambda self: self._draft.deciding, notify=changed)
    canDraw = Property(bool, lambda self: self._can(DRAW), notify=changed)
    mustDraw = Property(bool, lambda self: self._draft.must_draw, notify=changed)
    canPass = Property(bool, lambda self: self._can(PASS), notify=changed)
    canHint = Property(bool, lambda self: self._screen.can_hint, notify=changed)
    canUndo = Property(bool, lambda self: self._screen.can_undo, notify=changed)
    canRedo = Property(bool, lambda self: self._screen.can_redo, notify=changed)
    selectedCard = Property(str, lambda self: str(self._draft.selected or ""), notify=changed)
    hintedAction = Property(str, lambda self: self._hinted_action(), notify=changed)

    # Calling. ``called``: before the card. ``awaitingCall``: after it, for ``callTime``.
    canCall = Property(bool, lambda self: self._draft.call_is_due, notify=changed)
    called = Property(bool, lambda self: self._draft.called, notify=changed)
    awaitingCall = Property(bool, lambda self: self._draft.awaits_call, notify=changed)
    callWord = Property(str, lambda self: self._words(self._captions.call_word), notify=changed)
    callTime = Property(int, lambda self: self._draft.call_time, notify=changed)

    # Naming a suit. ``computerWish`` is set for ``wishTime`` while a computer names one.
    choosingSuit = Property(bool, lambda self: self._draft.choosing_suit, notify=changed)
    suits = Property(list, lambda self: list(map(str, SUIT_ORDER)), constant=True)
    suitNames = Property(list, lambda self: list(map(self._label, SUIT_ORDER)), notify=changed)
    focusedSuit = Property(str, lambda self: str(self._draft.suit_focus), notify=changed)
    computerWish = Property(str, lambda self: self._computer_wish(), notify=changed)
    wishTime = Property(int, lambda self: self._screen.pace.wish, notify=changed)

    # The end: first all hands are open, then the score table. ``gameOver`` outlasts it.
    roundOver = Property(bool, lambda self: self._scene.result is not None, notify=changed)
    scoresOpen = Property(bool, lambda self: self._screen.scores_open, notify=changed)
    canReview = Property(bool, lambda self: self._screen.can_review, notify=changed)
    gameOver = Property(bool, lambda self: bool(self._screen.winners), notify=changed)
    finished = Property(bool, lambda self: self._screen.finished, notify=changed)

    # Words; captions.py says what each is for.
    status = Property(str, lambda self: self._words(self._captions.status), notify=changed)
    advice = Property(str, lambda self: self._words(self._captions.advice), notify=changed)
    message = Property(str, lambda self: self._words(self._captions.message.text), notify=changed)
    messageKind = Property(str, lambda self: self._captions.message.kind, notify=changed)
    remark = Property(str, lambda self: self._words(self._captions.remark.text), notify=changed)
    remarkSeat = Property(int, lambda self: self._captions.remark.seat, notify=changed)

    # Gestures. Each may come at any time: out of turn it does no harm.

    @Slot(str)
    @_gesture
    def select(self, key: str) -> None:
        """A card by its row's key. Empty selects none."""
        self._captions.dismiss()
        if not self._draft.pending:
            self._draft.select(self._scene.touch(key))

    @Slot(str)
    @_gesture
    def play(self, key: str) -> None:
        if not self._draft.pending and (card := self._scene.touch(key)):
            self._attempt(play_of(card))

    @Slot()
    @_gesture
    def playSelected(self) -> None:
        if self._draft.selected is not None:
            self._attempt(play_of(self._draft.selected))
        elif self._draft.deciding:
            self._refuse(None, Text("play", "Choose a card first."))

    @Slot()
    @_gesture
    def draw(self) -> None:
        self._attempt(DRAW)

    @Slot()
    @_gesture
    def passTurn(self) -> None:
        self._attempt(PASS)

    @Slot()
    @_gesture
    def call(self) -> None:
        if self._draft.call_is_due:
            if not self._draft.awaits_call:  # else the move follows, and is told
                self.announce(self._captions.call_word)
            self._draft.call()
        elif self._draft.deciding and not self._settings.now.auto_call:
            self._refuse(None, Text("play", "No call is due now."))

    @Slot(str)
    @_gesture
    def nameSuit(self, suit: str) -> None:
        self._captions.dismiss()
        self._draft.name_suit(Suit(suit))

    @Slot()
    @_gesture
    def takeBack(self) -> None:
        self._draft.take_back()

    @Slot()
    @_gesture
    def confirmScores(self) -> None:
        self._screen.confirm_scores()

    @Slot()
    @_gesture
    def hint(self) -> None:
        self._screen.hint()

    @Slot()
    @_gesture
    def undo(self) -> None:
        self._screen.undo()

    @Slot()
    @_gesture
    def redo(self) -> None:
        self._screen.redo()

    @Slot()
    def readOut(self) -> None:
        self._announcements.read_out()

    def step(self, steps: int) -> None:
        """The arrow keys."""
        draft = self._draft
        self._captions.dismiss()
        draft.step(steps, [row.key for row in self.lists.own_hand.rows])
        if draft.choosing_suit:
            self.announce(self._label(draft.suit_focus))
        elif (card := draft.selected) is not None:
            name = self._label(card)
            fits = Text("play", "{card}, playable").fill(card=name)
            self.announce(fits if draft.can_play(card) else name)

    def announce(self, text: Text | str) -> None:
        self.announced.emit(self._language.wording(text))

    def _attempt(self, move: Move) -> None:
        scene = self._scene
        if self._draft.deciding:
            self._captions.clear()
            self._draft.attempt(move)
        elif scene.turn is not None and scene.turn != scene.viewer:
            self._refuse(move.card, Text("play", "It is not your turn yet."), "early")
        else:
            self.moveRefused.emit(scene.key_of(move.card))

    def _forbid(self, card: Card | None, reason: Text) -> None:
        self._refuse(card, reason)
        self.moveForbidden.emit()

    def _refuse(self, card: Card | None, reason: Text, kind: str = "refusal") -> None:
        self._captions.say(reason, kind)
        self.moveRefused.emit(self._scene.key_of(card))
        self._refresh()

    def _refresh(self) -> None:
        self.lists.refresh()
        self.changed.emit()

    def _signal(self, event: events.Event) -> None:
        self.happened.emit(event)
        match event:
            case events.Dealt():
                self.roundDealt.emit()
            case events.Played(seat, card):
                self.cardPlayed.emit(seat, str(card))
            case events.Wished(seat, suit):
                self.suitNamed.emit(seat, str(suit))
            case events.Called(seat):
                self.callMade.emit(seat)
            case events.CallMissed(seat):
                self.callMissed.emit(seat)
            case events.Drew(seat, count=count):
                self.cardsDrawn.emit(seat, count)
            case events.Refilled():
                self.stockRefilled.emit()
            case events.Charged(seat, owed):
                self.cardsOwed.emit(seat, owed)
            case events.Skipped(seat):
                self.seatSkipped.emit(seat)
            case events.Reversed():
                self.directionTurned.emit()
            case events.RoundEnded():
                self.roundEnded.emit(self._scene.viewer in self._screen.winners)
                if self._screen.winners:
                    self.gameEnded.emit()

    @property
    def _scene(self) -> "Scene":
        return self._screen.scene

    def _words(self, text: Text | str) -> str:
        return with_units_kept(self._language.wording(text))

    def _label(self, thing: Card | Suit | None) -> str:
        return "" if thing is None else self._language.wording.label(thing)

    def _suit(self) -> Suit | None:
        pending = self._draft.pending
        if pending and pending.card and self._draft.awaits_call:
            return pending.wish or pending.card.suit
        return self._scene.suit

    def _suit_is_wish(self) -> bool:
        pending = self._draft.pending
        return pending.wish is not None if pending else self._scene.wished

    def _clockwise(self) -> bool:
        return (self._scene.direction == 1) == (self._scene.rules.direction == "clockwise")

    def _reversible(self) -> bool:
        return bool(self._scene.rules.cards_with(Effect.REVERSE))

    def _can(self, move: Move) -> bool:
        return self._draft.deciding and self._draft.may(move)

    def _hinted_action(self) -> str:
        return self._draft.hint.action.value if self._draft.hint else ""

    def _computer_wish(self) -> str:
        return str(self._scene.wishing.suit) if self._scene.wishing else ""


def _or_nobody(seat: int | None) -> int:
    return -1 if seat is None else seat
