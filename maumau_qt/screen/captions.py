"""The lines of text at the table: status, advice, a message, a remark."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from maumau_qt.engine import events
from maumau_qt.engine.chance import Chance
from maumau_qt.engine.events import Event
from maumau_qt.engine.text import Text
from maumau_qt.qt.settings import Settings
from maumau_qt.screen.screen import Screen
from maumau_qt.table.record import Purpose
from maumau_qt.words import turn_advice
from maumau_qt.words.computer_remarks import remark_on
from maumau_qt.words.event_sentences import call_word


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
        rules = scene.rules
        if rules.game_end == "points":
            text = Text("play", "Round {round} · to %n point(s)", None, rules.point_limit)
        elif rules.round_limit > 1:
            text = Text("play", "Round {round} of {rounds}")
        else:
            text = Text("play", "One round")
        text = text.fill(round=scene.round_number, rounds=rules.round_limit)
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
        return narrator.about(scene.turn, Text("play", "Your turn"), Text("play", "{name} to play"))

    @property
    def advice(self) -> Text | str:
        """What the player can do now, or what was unusual about the round's end."""
        draft, scene = self._screen.draft, self._screen.scene
        if scene.result:
            return self._screen.narrator.ending(scene.result, scene.discard[-1].card) or ""
        if draft.turn is None:
            return ""
        if draft.choosing_suit:
            return Text("play", "Which suit do you ask for?")
        if draft.awaits_call:
            return Text("play", "Quick: {word}!").fill(word=self.call_word)
        return turn_advice.advice(draft.turn.view, self._settings.now.mark_playable)

    @property
    def call_word(self) -> Text:
        scene = self._screen.scene
        return call_word(scene.rules, last=len(scene.hands[scene.viewer]) == 1)

    def _explain(self, reason: Text) -> None:
        self.say(reason, "notice")

    def _hint(self, hint: Text) -> None:
        self.say(hint, "hint")

    def _follow(self, event: Event) -> None:
        scene, narrator = self._screen.scene, self._screen.narrator
        told = narrator.tell(event)
        if told is None:
            return
        self._forget_early_tap()
        own = narrator.is_you(getattr(event, "seat", None))
        if isinstance(event, events.RoundEnded):
            self.clear()
        elif own and isinstance(event, events.Wished) and self.message.kind == "hint":
            self.message = Message()  # one that was asked for with the wild already on the pile
        elif isinstance(event, events.Played | events.Drew) and not own:
            self.remark = self._remark_on(event)
        elif own and isinstance(event, events.CallMissed):
            self.message = Message(
                turn_advice.why_penalised(told, scene.rules.call_penalty(event.last)), "notice"
            )
        elif own and not self.message.text and _needs_telling(event):
            self.message = Message(told, "notice")

    def _forget_early_tap(self) -> None:
        if self.message.kind == "early":
            self.message = Message()

    def _remark_on(self, event: events.Played | events.Drew) -> Remark:
        scene = self._screen.scene
        chance = Chance(scene.round_number, len(scene.log), scene.stock, sum(scene.totals))
        text = remark_on(event, scene.rules, len(scene.hands[event.seat]), chance)
        by_computer = not self._screen.facts.seats[event.seat].human
        return (
            Remark(text, event.seat)
            if text and by_computer and self._settings.now.remarks
            else Remark()
        )


def _needs_telling(event: Event) -> bool:
    """What happens to the player with no card to show for it."""
    return isinstance(event, events.Skipped) or (isinstance(event, events.Drew) and not event.count)
