"""The window: the models on the stage, and its size."""

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtGui import QWindow
from PySide6.QtQuick import QQuickWindow

from maumau_qt.app.app_model import AppModel
from maumau_qt.app.session import Session
from maumau_qt.app.stage import Stage
from maumau_qt.screen.game_model import GameModel
from maumau_qt.screen.sound_cues import SoundCues

_WINDOWED, _MAXIMIZED = QWindow.Visibility.Windowed, QWindow.Visibility.Maximized


class Window(QObject):
    view: QQuickWindow  # once it is shown
    drawn = Signal()  # once, when all is on the screen

    def __init__(self, session: Session, stage: Stage) -> None:
        super().__init__()
        self.session = session
        self.game = GameModel(session)
        self.app = AppModel(session, self.game)
        self.cues = SoundCues(session)
        self._stage = stage
        self._steps = [self._draw_the_rest, self._finish]  # one after each of the first frames
        self._after_the_frame = QTimer(self, singleShot=True)
        self._after_the_frame.timeout.connect(self._take_step)

    def show(self) -> QQuickWindow:
        session = self.session
        self.view = view = self._stage.load(session.language, self.app, self.game, session.pages)
        session.reworded.connect(self._translate)
        view.frameSwapped.connect(self._frame_drawn)
        now, room = session.settings.now, view.screen().availableSize()
        view.resize(min(now.width, room.width()), min(now.height, room.height()))
        self._own_size = view.size()
        view.widthChanged.connect(self._note_size)
        view.heightChanged.connect(self._note_size)
        view.setVisibility(_MAXIMIZED if now.maximized else _WINDOWED)
        return view

    def remember_size(self) -> None:
        """Full screen is for one run; a maximized window keeps the size it will go back to."""
        state = self.view.windowStates()
        size, change = self._own_size, self.session.settings.change
        change(width=size.width(), height=size.height())
        if not state or state == state.WindowMaximized:
            change(maximized=bool(state))

    def close(self) -> None:
        self._steps.clear()
        self.session.close()
        self.session.reworded.disconnect(self._translate)
        self._stage.close()

    @Slot()
    def _note_size(self) -> None:
        """The size of a maximized window may arrive before the news of that."""
        size, room = self.view.size(), self.view.screen().availableSize()
        if not self.view.windowStates() and size.width() != room.width():
            self._own_size = size

    @Slot()
    def _frame_drawn(self) -> None:
        self._after_the_frame.start()

    def _take_step(self) -> None:
        if self._steps:  # a render thread may have sent one frame more
            self._steps.pop(0)()

    def _draw_the_rest(self) -> None:
        self.app.show_all()
        self.view.update()

    def _finish(self) -> None:
        self.view.frameSwapped.disconnect(self._frame_drawn)
        self.drawn.emit()

    def _translate(self) -> None:
        self._stage.translate(self.session.language)
