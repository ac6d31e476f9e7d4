"""Hands QML the models that Python made, as the singletons ``App``, ``Game`` and ``Pages``."""

from PySide6.QtCore import QObject
from PySide6.QtQml import QQmlEngine


def offer(engine: QQmlEngine, *models: QObject) -> None:
    for model in models:
        QQmlEngine.setObjectOwnership(model, QQmlEngine.ObjectOwnership.CppOwnership)
        engine.setProperty(type(model).__name__, model)


def offered(engine: QQmlEngine, kind: type[QObject]) -> QObject:
    model: QObject = engine.property(kind.__name__)
    return model
