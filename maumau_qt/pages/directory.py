"""The pages that a skin, a key or Tools can open by name. Each is imported when first wanted."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from maumau_qt.pages.page import Page

if TYPE_CHECKING:
    from maumau_qt.app.session import Session

# The name is also that of the module.
PAGES = {
    "tools": "ToolsPage",
    "new_game": "NewGamePage",
    "house_rules": "HouseRulesPage",
    "rule_book": "RuleBookPage",
    "score_table": "ScoreTablePage",
    "statistics": "StatisticsPage",
    "past_games": "PastGamesPage",
    "review": "ReviewPage",
    "preferences": "PreferencesPage",
    "keys": "KeysPage",
    "about": "AboutPage",
}


def open_page(session: "Session", name: str) -> None:
    kind: Callable[..., Page] = getattr(import_module(f"{__package__}.{name}"), PAGES[name])
    if name != "review":
        session.pages.attempt(lambda: session.pages.push(kind(session)))
    elif session.table and (finished := len(session.table.game.results)):
        session.pages.push(kind(session, session.table.record, finished - 1))
