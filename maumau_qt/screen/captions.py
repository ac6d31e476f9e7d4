"""The lines of text at the table, and what a screen reader is told."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from maumau_qt.engine import events
from maumau_qt.engine.events import Event
from maumau_qt.engine.text import Text
from maumau_qt.qt.settings import Settings
from maumau_qt.screen.host import Host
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
    announced = Signal(object)

    def __init__(self, host: Host, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._host, self._settings = host, settings
        self.message, self.remark = Message(), Remark()
        host.presenter.began.connect(self._follow)
        host.snapped.connect(self.clear)
        host.forced.connect(self._explain)
        host.hinted.connect(self._hint)
        host.asked.connect(self._announce_turn)
        host.scoresOpened.connect(self._announce_scores)

    def say(self, text: Text, kind: str) -> None:
        self.message, self.remark = Message(text, kind), Remark()
        self.announced.emit(text)

    def clear(self) -> None:
        self.message, self.remark = Message(), Remark()

    def dismiss(self) -> None:
        """The player looks through the hand: all is read but a hint, which is still needed."""
        if self.message.kind != "hint":
            self.clear()

    @property
    def progress(self) -> Text:
        """Which round it is, and how long the game lasts."""
        scene = self._host.presenter.scene
        rules = scene.rules
        if rules.game_end == "points":
            text = Text("play", "Round {round} · to %n point(s)", None, rules.point_limit)
        elif rules.round_limit > 1:
            text = Text("play", "Round {round} of {rounds}")
        else:
            text = Text("play", "One round")
        text = text.fill(round=scene.round_number, rounds=rules.round_limit)
        practice = self._host.table and self._host.table.record.purpose is Purpose.PRACTICE
        return Text("play", "Practice · {progress}").fill(progress=text) if practice else text

    @property
    def status(self) -> Text:
        """Whose turn it is, or who has won."""
        table, scene, narrator = self._host.table, self._host.presenter.scene, self._host.narrator
        if table is None:
            return Text("play", "Welcome to Mau-Mau!")
        if scene.result:
            champions = table.game.winners
            return (
                narrator.game_winners(champions)
                if champions
                else narrator.round_winners(scene.result)
            )
        if scene.turn is None:
            return Text("play", "Dealing…")
        return narrator.about(scene.turn, Text("play", "Your turn"), Text("play", "{name} to play"))

    @property
    def advice(self) -> Text | str:
        """What the player can do now, or what was unusual about the round's end."""
        person, scene = self._host.person, self._host.presenter.scene
        if scene.result:
            return self._host.narrator.ending(scene.result) or ""
        if person.turn is None:
            return ""
        if person.choosing_suit:
            return Text("play", "Which suit do you ask for?")
        if person.awaits_call:
            return Text("play", "Quick: {word}!").fill(word=self.call_word)
        return turn_advice.advice(person.turn.view, self._settings.now.mark_playable)

    @property
    def call_word(self) -> Text:
        scene = self._host.presenter.scene
        return call_word(scene.rules, last=len(scene.hands[scene.viewer]) == 1)

    def _explain(self, reason: Text) -> None:
        self.say(reason, "notice")

    def _hint(self, hint: Text) -> None:
        self.say(hint, "hint")

    def _follow(self, event: Event) -> None:
        scene, narrator = self._host.presenter.scene, self._host.narrator
        told = narrator.tell(event)
        if told is None:
            return
        self._forget_early_tap()
        seat = getattr(event, "seat", None)
        own = seat == scene.viewer and narrator.seats[scene.viewer].human
        if isinstance(event, events.RoundEnded):
            self.clear()
        elif own and isinstance(event, events.Wished) and self.message.kind == "hint":
            self.message = Message()  # one that was asked for with the wild already on the pile
        elif isinstance(event, events.Played | events.Drew) and not own:
            remark = remark_on(event, scene) if self._settings.now.remarks else None
            self.remark = Remark(remark, event.seat) if remark else Remark()
        elif own and isinstance(event, events.CallMissed):
            self.message = Message(
                turn_advice.why_penalised(told, scene.rules.mau_penalty), "notice"
            )
        elif own and not self.message.text and _needs_telling(event):
            self.message = Message(told, "notice")
        self.announced.emit(told)
        if isinstance(event, events.Drew) and event.cards:
            self.announced.emit(Text("play", "New: {cards}.").fill(cards=event.cards))

    def _forget_early_tap(self) -> None:
        if self.message.kind == "early":
            self.message = Message()

    def _announce_turn(self) -> None:
        self._forget_early_tap()
        turn = Text("play", "Your turn. {advice}")
        self.announced.emit(turn.fill(advice=self.advice))

    def _announce_scores(self) -> None:
        scene, narrator = self._host.presenter.scene, self._host.narrator
        totals = [
            Text("play", "{name}: {total}").fill(name=narrator.name(seat), total=total)
            for seat, total in enumerate(scene.totals)
        ]
        scores = Text("play", "{verdict} Totals: {totals}.")
        self.announced.emit(scores.fill(verdict=self.status, totals=totals))


def _needs_telling(event: Event) -> bool:
    """What happens to the player with no card to show for it."""
    return isinstance(event, events.Skipped) or (isinstance(event, events.Drew) and not event.count)
