"""The window: the models, the QML engine and what ties them together."""

from collections.abc import Iterator

import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent, QLibraryInfo, QObject, QTranslator, QUrl
from PySide6.QtGui import QWindow
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from maumau_qt.cli.language import translator
from maumau_qt.models.app_model import AppModel
from maumau_qt.models.card_art import CardImages
from maumau_qt.models.game_model import GameModel
from maumau_qt.models.icon_art import IconImages
from maumau_qt.models.lcd_images import LcdImages
from maumau_qt.models.session import Session
from maumau_qt.models.singleton import offer
from maumau_qt.models.sound_cues import SoundCues
from maumau_qt.paths import RESOURCES

_WINDOWED, _MAXIMIZED = QWindow.Visibility.Windowed, QWindow.Visibility.Maximized


class Window(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.game = GameModel(session)
        self.app = AppModel(session, self.game)
        self.cues = SoundCues(session)
        self._language = ""
        self._translators: list[QTranslator] = []
        self._engine = QQmlApplicationEngine()
        self._engine.addImageProvider("cards", CardImages())
        self._engine.addImageProvider("icons", IconImages())
        self._engine.addImageProvider("lcd", LcdImages())
        offer(self._engine, self.app, self.game, session.pages)
        session.reworded.connect(self._translate)
        self._translate()

    def show(self) -> QQuickWindow:
        self._engine.load(QUrl.fromLocalFile(RESOURCES / "qml" / "Main.qml"))
        view = next(iter(self._engine.rootObjects()), None)
        if not isinstance(view, QQuickWindow):
            raise RuntimeError("Main.qml did not load")
        self.view = view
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
        # Bindings complain if the models go before the engine does.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        shiboken6.delete(self._engine)
        self._install([])

    def _translate(self) -> None:
        if self._language != self.session.language:
            self._language = self.session.language
            self._install([translator(self._language), *_qt_translators(self._language)])
            self._engine.retranslate()

    def _install(self, translators: list[QTranslator]) -> None:
        for each in self._translators:
            QCoreApplication.removeTranslator(each)
        self._translators = translators
        for each in translators:
            QCoreApplication.installTranslator(each)


def _qt_translators(language: str) -> Iterator[QTranslator]:
    """For Qt's own file picker, which stands in where the desktop has none."""
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for module in ("qtbase", "qtdeclarative"):
        loaded = QTranslator()
        if loaded.load(f"{module}_{language}", folder):
            yield loaded
