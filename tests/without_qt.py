"""A pytest plug-in for a Python without Qt (``-p tests.without_qt``): skips what needs it."""

import sys
from types import SimpleNamespace

import pytest

from maumau_qt import words
from maumau_qt.engine.wording import Wording

_QT = ("PySide6", "shiboken6", "pytestqt")
_ALL_ABOUT_QT = ("gui", "app", "pages", "pictures", "qt", "screen", "test_translations.py")
_REASON = "needs Qt"


@pytest.fixture
def qapp():
    pytest.skip(_REASON)


@pytest.fixture
def qtbot():
    pytest.skip(_REASON)


def english_only(language=None, deck="french"):
    if language == "de":
        pytest.skip(_REASON)
    return Wording(deck=deck)


def pytest_configure():
    """The commands need Qt only to translate, so their tests can run in English."""
    words.language = SimpleNamespace(wording=english_only, system_language=lambda: "en")
    sys.modules["maumau_qt.words.language"] = words.language


def pytest_addoption(parser):
    for option in ("qt_api", "qt_log_level_fail"):
        parser.addini(option, "pytest-qt's; without effect")


def pytest_ignore_collect(collection_path):
    return collection_path.name in _ALL_ABOUT_QT or None


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    report = yield
    if report.failed and any(f"No module named '{name}'" in report.longreprtext for name in _QT):
        report.outcome, report.longrepr = "skipped", (str(collector.path), 0, _REASON)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except ModuleNotFoundError as error:
        if error.name in _QT:
            pytest.skip(_REASON)
        raise
