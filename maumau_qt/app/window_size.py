"""The window's size: as it was left, and wholly on the screen."""

from PySide6.QtCore import QObject, QRect, QTimer, Slot
from PySide6.QtGui import QWindow

from maumau_qt.qt.settings import Settings

_WINDOWED, _MAXIMIZED = QWindow.Visibility.Windowed, QWindow.Visibility.Maximized
_SETTLING_MS = 500  # the size and the frame of a new state come one by one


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
        self._settled = QTimer(self, singleShot=True)
        # As a keyword, PySide would not find "interval" under a Turkish locale.
        self._settled.setInterval(_SETTLING_MS)
        self._settled.timeout.connect(self._shrink_if_too_tall)
        view.windowStateChanged.connect(self._state_changed)

    def show(self) -> None:
        self._view.setVisibility(_MAXIMIZED if self._settings.now.maximized else _WINDOWED)

    @Slot()
    def keep_on_screen(self) -> None:
        """Once the window stands, since only then does the desktop tell how thick its frame is."""
        view, room = self._view, self._room()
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

    def _room(self) -> QRect:
        return self._view.screen().availableGeometry().marginsRemoved(self._view.frameMargins())

    @Slot()
    def _note_size(self) -> None:
        view, size, frame = self._view, self._view.size(), self._view.frameMargins()
        # The size of a maximized window may arrive before the news of that.
        if view.windowStates() or size.width() == view.screen().availableSize().width():
            self._settled.start()
        elif size != self._own_size and size == self._own_size.shrunkBy(frame):
            # Back from full screen, Weston takes the frame off a size that has none.
            QTimer.singleShot(0, self, self._restore_size)
        else:
            self._own_size = size

    @Slot()
    def _restore_size(self) -> None:
        if not self._view.windowStates():
            self._view.resize(self._own_size)

    @Slot()
    def _state_changed(self) -> None:
        self._settled.start()

    @Slot()
    def _shrink_if_too_tall(self) -> None:
        """A window that started maximized shows its own size and frame only later."""
        if self._view.height() > self._room().height():
            self.keep_on_screen()
