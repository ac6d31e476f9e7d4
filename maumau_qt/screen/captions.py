"""The lines of text at the table: status, advice, a message, a remark."""

from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from maumau_qt.engine import events
from maumau_qt.engine.chance import Chance
from maumau_qt.engine.events import Event
from maumau_qt.engine.round import Phase
from maumau_qt.engine.scoring import Result
from maumau_qt.engine.text import Text
from maumau_qt.qt.settings import Settings
from maumau_qt.screen.screen import Screen
from maumau_qt.table.record import Purpose
from maumau_qt.table.seating import ANIMALS
from maumau_qt.words import standing, turn_advice
from maumau_qt.words.event_sentences import call_word

_RECALLED = 5  # sentences: one for each of the others at the largest table


class Message(NamedTuple):
    """Stays until the player's next move, so that there is time to read it and no timer runs."""

    text: Text | str = ""
    kind: str = ""  # refusal, early (out of turn), hint, or notice: what befell the player


class Remark(NamedTuple):
    text: Text | str = ""
    seat: int = -1


class Captions(QObject):
    said = Signal(object)  # a message that no event stands behind

    def __init__(self, screen: Screen, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._screen, self._settings = screen, settings
        self.message, self.remark = Message(), Remark()
        screen.presenter.began.connect(self._follow)
        screen.snapped.connect(self.clear)
        screen.forced.connect(self._explain)
        screen.hinted.connect(self._hint)
        screen.handedOver.connect(self._recall)
        screen.asked.connect(self._forget_early_tap)

    def say(self, text: Text, kind: str) -> None:
        self.message, self.remark = Message(text, kind), Remark()
        self.said.emit(text)

    def clear(self) -> None:
        self.message, self.remark = Message(), Remark()

    def dismiss(self) -> None:
        """The player looks through the hand: all is read but a hint, which is still needed."""
        if self.message.kind != "hint":
            self.clear()

    @property
    def progress(self) -> Text:
        """Which round it is, and how long the game lasts."""
        scene = self._screen.scene
        text = standing.progress(scene.rules, scene.round_number)
        practice = self._screen.facts.purpose is Purpose.PRACTICE
        return Text("play", "Practice · {progress}").fill(progress=text) if practice else text

    @property
    def status(self) -> Text:
        """Whose turn it is, or who has won."""
        screen = self._screen
        scene, narrator = screen.scene, screen.narrator
        if not screen.dealt:
            return Text("play", "Welcome to Mau-Mau!")
        if screen.winners:
            return narrator.game_winners(screen.winners)
        if scene.result:
            return narrator.round_winners(scene.result)
        if scene.turn is None:
            return Text("play", "Dealing…")
        return narrator.whose_turn(scene.turn, scene.again)

    @property
    def advice(self) -> Text | str:
        """What the player can do now, or what was unusual about the round's end."""
        draft, scene = self._screen.draft, self._screen.scene
        if scene.result:
            return self._ending(scene.result)
        if (seat := self._screen.curtain_for) is not None:
            name = self._screen.narrator.name(seat)
            return Text("play", "Pass the screen to {name}. No peeking!").fill(name=name)
        if draft.turn is None:
            return self._wait_for_guest()
        if draft.choosing_rank:
            return turn_advice.WHICH_RANK
        if draft.choosing_suit and draft.pending:
            return turn_advice.WHICH_SUIT
        if draft.awaits_call:
            return Text("play", "Quick: {word}!").fill(word=self.call_word)
        view = draft.turn.view
        advice = turn_advice.advice(view, self._settings.now.mark_playable)
        if view.phase is Phase.TURN and any(move.more for move in view.legal):
            return _joined(advice, Text("play", "With + you lay several."))
        return advice

    @property
    def call_word(self) -> Text:
        scene = self._screen.scene
        return call_word(scene.rules, last=len(scene.hands[scene.viewer]) == 1)

    @property
    def awaits_guest(self) -> bool:
        """Whether the game is held up by a phone that is not connected."""
        turn, facts = self._screen.scene.turn, self._screen.facts
        return turn is not None and turn in facts.away and facts.seats[turn].human

    def _wait_for_guest(self) -> Text | str:
        turn = self._screen.scene.turn
        if turn is None or not self.awaits_guest:
            return ""
        name = self._screen.narrator.name(turn)
        return Text("phone", "Waiting for {name} to come back.").fill(name=name)

    def _ending(self, result: Result) -> Text | str:
        scene, narrator = self._screen.scene, self._screen.narrator
        top = scene.discard[-1].card
        told = [narrator.ending(result, top)] if top else []
        told += [narrator.tell(events.TotalReset(seat)) for seat in scene.reset]
        sentences: list[Text | str] = list(filter(None, told))
        return reduce(_joined, sentences) if sentences else ""

    def _explain(self, reason: Text) -> None:
        self.say(reason, "notice")

    def _hint(self, hint: Text) -> None:
        self.say(hint, "hint")

    def _recall(self, missed: list[Event]) -> None:
        """The moves are shown again, but whoever looks up too late can still read the last."""
        tell = self._screen.narrator.tell
        told = list(filter(None, map(tell, missed)))
        if len(told) > _RECALLED:  # then only what has moved a card
            moved = (each for each in missed if isinstance(each, events.Played | events.Drew))
            told = list(filter(None, map(tell, moved)))[-_RECALLED:]
        if told:
            self.message = Message(reduce(_joined, told), "notice")

    def _follow(self, event: Event) -> None:
        scene, narrator = self._screen.scene, self._screen.narrator
        told = narrator.tell(event)
        if told is None:
            return
        self._forget_early_tap()
        own = narrator.is_you(getattr(event, "seat", None))
        if isinstance(event, events.RoundEnded):
            self.clear()
        elif (
            own
            and isinstance(event, events.Wished | events.Demanded)
            and self.message.kind == "hint"
        ):
            self.message = Message()  # one that was asked for with the card already on the pile
        elif own and isinstance(event, events.Drew) and event.because:
            self.message = Message(narrator.tell(scene.struck[event.seat]) or told, "notice")
        elif isinstance(event, events.Played | events.Drew) and not own:
            self.remark = self._remark_on(event)
        elif own and isinstance(event, events.CallMissed):
            self.message = Message(
                turn_advice.why_penalised(told, scene.rules.call_penalty(event.last)), "notice"
            )
        elif own and isinstance(event, events.Skipped) and not self._as_in_2003:
            # It is still there when the turn has come round.
            if not self.message.text:
                self.message = Message(Text("play", "You had to miss a turn."), "notice")
        elif own and not self.message.text and _needs_telling(event):
            self.message = Message(told, "notice")

    @property
    def _as_in_2003(self) -> bool:
        return self._settings.now.on_lcd and self._screen.scene.classic

    def _forget_early_tap(self) -> None:
        if self.message.kind == "early":
            self.message = Message()

    def _remark_on(self, event: events.Played | events.Drew) -> Remark:
        from maumau_qt.words.computer_remarks import remark_on  # the start needs none

        scene = self._screen.scene
        chance = Chance(scene.round_number, len(scene.log), scene.stock, sum(scene.totals))
        sitter = self._screen.facts.seats[event.seat]
        animal = "" if self._as_in_2003 else sitter.picture or ANIMALS[event.seat]
        text = remark_on(event, scene.rules, len(scene.hands[event.seat]), chance, animal)
        by_computer = not (sitter.human or sitter.guest)  # a stand-in puts no words in their mouth
        return (
            Remark(text, event.seat)
            if text and by_computer and self._settings.now.remarks
            else Remark()
        )


def _joined(first: Text | str, second: Text | str) -> Text:
    return Text("play", "{first} {second}").fill(first=first, second=second)


def _needs_telling(event: Event) -> bool:
    """What happens to the player with no card to show for it."""
    return isinstance(event, events.Skipped) or (isinstance(event, events.Drew) and not event.count)
