"""The user's own folders."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths

_Location = QStandardPaths.StandardLocation


def default_data_dir() -> Path:
    return Path(QStandardPaths.writableLocation(_Location.GenericDataLocation)) / "maumau"


def default_cache_dir() -> Path:
    return Path(QStandardPaths.writableLocation(_Location.CacheLocation))


def documents_dir() -> Path:
    documents = Path(QStandardPaths.writableLocation(_Location.DocumentsLocation))
    return documents if documents.is_dir() else Path.home()
