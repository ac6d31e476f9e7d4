"""The QML engine, with its pictures and translations."""

from collections.abc import Iterator

import shiboken6
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator, QUrl
from PySide6.QtQml import QQmlApplicationEngine, QQmlComponent
from PySide6.QtQuick import QQuickWindow

from maumau_qt.cli.language import translator
from maumau_qt.models.app_model import AppModel
from maumau_qt.models.game_model import GameModel
from maumau_qt.models.images import provide_images
from maumau_qt.models.pages.stack import PageStack
from maumau_qt.models.picture_cache import PictureCache
from maumau_qt.models.settings import Preferences
from maumau_qt.models.singleton import offer
from maumau_qt.paths import RESOURCES

_IN_THE_BACKGROUND = QQmlComponent.CompilationMode.Asynchronous


class Stage:
    def __init__(self, now: Preferences, pictures: PictureCache | None) -> None:
        """Qt begins to read the QML in a thread of its own, and Python can set the game up."""
        self._engine = QQmlApplicationEngine()
        self._language = ""
        self._translators: list[QTranslator] = []
        self._needs_fonts = not now.on_lcd
        provide_images(self._engine, pictures)
        # First, since that thread asks the translators too: changing them under it can deadlock.
        self.translate(now.spoken)
        self._skin = _url(f"{now.skin}/Skin.qml")
        for url in (_url("Main.qml"), self._skin):
            QQmlComponent(self._engine, url, _IN_THE_BACKGROUND, self._engine)

    def load(self, app: AppModel, game: GameModel, pages: PageStack) -> QQuickWindow:
        """Importing these three has registered them, before Qt began to read."""
        if self._needs_fonts:
            _load_fonts()  # while Qt is still reading
        offer(self._engine, app, game, pages)
        self._engine.load(_url("Main.qml"))
        view = next(iter(self._engine.rootObjects()), None)
        errors = QQmlComponent(self._engine, self._skin).errorString()  # its Loader only warns
        if errors or not isinstance(view, QQuickWindow):
            raise RuntimeError(f"The QML did not load. {errors}")
        return view

    def translate(self, language: str) -> None:
        if self._language != language:
            self._language = language
            self._install([translator(language), *_qt_translators(language)])
            self._engine.retranslate()

    def close(self) -> None:
        """Before the models go, or bindings complain."""
        from PySide6.QtCore import QEvent  # slow to load

        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        shiboken6.delete(self._engine)
        self._install([])

    def _install(self, translators: list[QTranslator]) -> None:
        for each in self._translators:
            QCoreApplication.removeTranslator(each)
        self._translators = translators
        for each in translators:
            QCoreApplication.installTranslator(each)


def _url(file: str) -> QUrl:
    return QUrl.fromLocalFile(RESOURCES / "qml" / file)


def _load_fonts() -> None:
    from PySide6.QtGui import QFont, QFontMetrics

    QFontMetrics(QFont()).height()


def _qt_translators(language: str) -> Iterator[QTranslator]:
    """For Qt's own file picker, which stands in where the desktop has none."""
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for module in ("qtbase", "qtdeclarative"):
        loaded = QTranslator()
        if loaded.load(f"{module}_{language}", folder):
            yield loaded
