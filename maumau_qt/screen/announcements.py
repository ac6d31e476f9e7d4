"""What a screen reader is told of the table."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from maumau_qt.engine import events
from maumau_qt.engine.events import Event
from maumau_qt.engine.text import Text
from maumau_qt.screen.captions import Captions
from maumau_qt.screen.screen import Screen

if TYPE_CHECKING:
    from maumau_qt.screen.game_model import GameModel


class Announcements(QObject):
    def __init__(self, game: "GameModel", screen: Screen, captions: Captions) -> None:
        super().__init__(game)
        self._screen, self._captions = screen, captions
        self._say = game.announce
        game.happened.connect(self._tell_event)
        captions.said.connect(self._say)
        screen.asked.connect(self._tell_turn)
        screen.scoresOpened.connect(self._tell_scores)

    def _tell_event(self, event: Event) -> None:
        if told := self._screen.narrator.tell(event):
            self._say(told)
        if isinstance(event, events.Drew) and event.cards:
            self._say(Text("play", "New: {cards}.").fill(cards=event.cards))

    def _tell_turn(self) -> None:
        self._say(Text("play", "Your turn. {advice}").fill(advice=self._captions.advice))

    def _tell_scores(self) -> None:
        narrator = self._screen.narrator
        totals = [
            Text("play", "{name}: {total}").fill(name=narrator.name(seat), total=total)
            for seat, total in enumerate(self._screen.scene.totals)
        ]
        scores = Text("play", "{verdict} Totals: {totals}.")
        self._say(scores.fill(verdict=self._captions.status, totals=totals))
