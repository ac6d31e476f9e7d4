"""Which sound goes with what. The Pocket Viewer was silent, and so is its skin."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from maumau_qt.app.session import Session
from maumau_qt.engine import events

if TYPE_CHECKING:
    from maumau_qt.qt.sounds import Sounds

_CUES = {
    events.Dealt: "shuffle",
    events.Refilled: "shuffle",
    events.Played: "play",
    events.Drew: "draw",
    events.Wished: "wish",
    events.Skipped: "skip",
    events.Reversed: "skip",
    events.Called: "call",
    events.CallMissed: "refuse",
    events.RoundEnded: "round",
}


class SoundCues(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.muted = False  # whatever the settings say
        self._heard_early = False
        host = session.host
        host.presenter.began.connect(self._follow)
        host.person.laidDown.connect(self._lay_down)
        host.person.refused.connect(self._refuse)

    @cached_property
    def sounds(self) -> "Sounds":
        from maumau_qt.qt.sounds import Sounds

        return Sounds(self)

    def prepare(self) -> None:
        """While nothing moves, so that the first card flies smoothly."""
        if self._wanted:
            self.sounds.prepare()

    @property
    def _wanted(self) -> bool:
        now = self._session.settings.now
        return now.sound and not (now.on_lcd or self.muted)

    def _follow(self, event: events.Event) -> None:
        table, cue = self._session.table, _CUES.get(type(event))
        heard, self._heard_early = self._heard_early, False
        if cue == "round" and table and table.record.viewer in table.game.winners:
            cue = "win"
        if cue and not (heard and cue == "play"):
            self._play(cue)

    def _lay_down(self) -> None:
        self._heard_early = True
        self._play("play")

    def _refuse(self) -> None:
        self._play("refuse")

    def _play(self, cue: str) -> None:
        # At instant speed a whole turn's sounds would come as one noise.
        audible = self._session.settings.now.speed != "instant" or cue in ("refuse", "round", "win")
        if self._wanted and audible:
            self.sounds.play(cue)
