"""Loads the translations, which needs Qt's core library but no display."""

from functools import cache

from PySide6.QtCore import QLocale, QTranslator

from maumau_qt.engine.wording import LANGUAGES, Wording, untranslated
from maumau_qt.paths import RESOURCES


def system_language() -> str:
    preferred = (tag.split("-")[0] for tag in QLocale.system().uiLanguages())
    return next((language for language in preferred if language in LANGUAGES), "en")


@cache
def translator(language: str) -> QTranslator:
    loaded = QTranslator()
    loaded.load(str(RESOURCES / "i18n" / f"maumau_{language}.qm"))
    return loaded


def wording(language: str | None = None, deck: str = "french") -> Wording:
    """Words in a language; ``None`` is the system's."""
    loaded = translator(language or system_language())

    def translate(context: str, source: str, comment: str | None, n: int) -> str:
        found = loaded.translate(context, source, comment, n)  # type: ignore[arg-type,unused-ignore]
        return found or untranslated(context, source, comment, n)

    return Wording(translate, deck)
