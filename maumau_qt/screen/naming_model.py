"""The choice of a suit or a rank as QML sees it: ``Game.naming``. Its lists run side by side."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Property, QObject, Signal
from PySide6.QtQml import QmlElement, QmlUncreatable

from maumau_qt.engine.cards import SUIT_ORDER, Rank, Suit
from maumau_qt.words.card_marks import rank_letter
from maumau_qt.words.turn_advice import NO_RANK

if TYPE_CHECKING:
    from maumau_qt.qt.language import Language
    from maumau_qt.screen.move_draft import MoveDraft

QML_IMPORT_NAME = "MauMau"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlUncreatable("It is part of the game.")  # type: ignore[operator]
class NamingModel(QObject):
    changed = Signal()

    def __init__(self, draft: "MoveDraft", language: "Language", parent: QObject) -> None:
        super().__init__(parent)
        self._draft, self._language = draft, language

    # The counts say how many of each the player holds.
    suits = Property(list, lambda self: list(map(str, SUIT_ORDER)), constant=True)
    suitNames = Property(list, lambda self: list(map(self.label, SUIT_ORDER)), notify=changed)
    suitCounts = Property(list, lambda self: list(map(self._held, SUIT_ORDER)), notify=changed)
    focusedSuit = Property(str, lambda self: str(self._draft.suit_focus), notify=changed)

    # The last rank is empty, and demands none.
    ranks = Property(list, lambda self: [str(each or "") for each in self._ranks], notify=changed)
    rankNames = Property(list, lambda self: list(map(self.label, self._ranks)), notify=changed)
    rankLetters = Property(list, lambda self: list(map(self._letter, self._ranks)), notify=changed)
    rankCounts = Property(list, lambda self: list(map(self._held, self._ranks)), notify=changed)
    focusedRank = Property(str, lambda self: str(self._draft.rank_focus or ""), notify=changed)

    # The dealer, who names a suit for the turned-up card, has none to take back.
    canTakeBack = Property(bool, lambda self: self._draft.pending is not None, notify=changed)

    def label(self, option: Suit | Rank | None) -> str:
        words = self._language.wording
        return words.label(option) if option else words(NO_RANK)

    @property
    def _ranks(self) -> list[Rank | None]:
        return self._draft.ranks

    def _held(self, option: Suit | Rank | None) -> int:
        return self._draft.held(option)

    def _letter(self, rank: Rank | None) -> str:
        words = self._language.wording
        return words(rank_letter(rank, words.deck)) if rank else ""
