"""The window's size: as it was left, and wholly on the screen."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QWindow

from maumau_qt.qt.settings import Settings

_WINDOWED, _MAXIMIZED = QWindow.Visibility.Windowed, QWindow.Visibility.Maximized


class WindowSize(QObject):
    def __init__(self, view: QWindow, settings: Settings) -> None:
        super().__init__(view)
        self._view = view
        self._settings = settings
        now, room = settings.now, view.screen().availableSize()
        view.setMinimumSize(view.minimumSize().boundedTo(room))
        view.resize(min(now.width, room.width()), min(now.height, room.height()))
        self._own_size = view.size()
        view.widthChanged.connect(self._note_size)
        view.heightChanged.connect(self._note_size)

    def show(self) -> None:
        self._view.setVisibility(_MAXIMIZED if self._settings.now.maximized else _WINDOWED)

    @Slot()
    def keep_on_screen(self) -> None:
        """Once the window stands, since only then does the desktop tell how thick its frame is."""
        view = self._view
        room = view.screen().availableGeometry().marginsRemoved(view.frameMargins())
        view.setMinimumSize(view.minimumSize().boundedTo(room.size()))
        if view.windowStates() or room.contains(view.geometry()):
            return
        place = view.geometry()
        place.setSize(place.size().boundedTo(room.size()))
        place.moveLeft(max(room.left(), min(place.left(), room.right() + 1 - place.width())))
        place.moveTop(max(room.top(), min(place.top(), room.bottom() + 1 - place.height())))
        view.setGeometry(place)

    def remember(self) -> None:
        """Full screen is for one run; a maximized window keeps the size it will go back to."""
        state = self._view.windowStates()
        self._settings.change(width=self._own_size.width(), height=self._own_size.height())
        if not state or state == state.WindowMaximized:
            self._settings.change(maximized=bool(state))

    @Slot()
    def _note_size(self) -> None:
        """The size of a maximized window may arrive before the news of that."""
        size, room = self._view.size(), self._view.screen().availableSize()
        if not self._view.windowStates() and size.width() != room.width():
            self._own_size = size
