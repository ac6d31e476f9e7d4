"""The window: the models on the stage, and its size."""

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtGui import QWindow
from PySide6.QtQuick import QQuickWindow

from maumau_qt.models.app_model import AppModel
from maumau_qt.models.game_model import GameModel
from maumau_qt.models.session import Session
from maumau_qt.models.sound_cues import SoundCues
from maumau_qt.stage import Stage

_WINDOWED, _MAXIMIZED = QWindow.Visibility.Windowed, QWindow.Visibility.Maximized


class Window(QObject):
    view: QQuickWindow  # once it is shown
    drawn = Signal()  # once, when the first frame is on the screen

    def __init__(self, session: Session, stage: Stage) -> None:
        super().__init__()
        self.session = session
        self.game = GameModel(session)
        self.app = AppModel(session, self.game)
        self.cues = SoundCues(session)
        self._stage = stage
        self._awaits_frame = True
        self._after_the_frame = QTimer(self, singleShot=True)
        self._after_the_frame.timeout.connect(self.drawn)
        session.reworded.connect(self._translate)

    def show(self) -> QQuickWindow:
        self.view = view = self._stage.load(self.app, self.game, self.session.pages)
        view.frameSwapped.connect(self._first_frame)
        now, room = self.session.settings.now, view.screen().availableSize()
        view.resize(min(now.width, room.width()), min(now.height, room.height()))
        view.setVisibility(_MAXIMIZED if now.maximized else _WINDOWED)
        return view

    def remember_size(self) -> None:
        """Full screen is for one run; a maximized window keeps the size it will go back to."""
        state = self.view.windowStates()
        if not state:
            size = self.view.size()
            self.session.settings.change(width=size.width(), height=size.height(), maximized=False)
        elif state == state.WindowMaximized:
            self.session.settings.change(maximized=True)

    def close(self) -> None:
        self.session.close()
        self.session.reworded.disconnect(self._translate)
        self._stage.close()

    @Slot()
    def _first_frame(self) -> None:
        if self._awaits_frame:  # a render thread may have sent a second by now
            self._awaits_frame = False
            self.view.frameSwapped.disconnect(self._first_frame)
            self._after_the_frame.start()

    def _translate(self) -> None:
        self._stage.translate(self.session.language)
