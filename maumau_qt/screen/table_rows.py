"""The rows of the table's lists, as QML gets them."""

from collections.abc import Sequence
from typing import NamedTuple

from maumau_qt.engine.cards import SUIT_ORDER, Card
from maumau_qt.engine.events import Event, Played
from maumau_qt.engine.scoring import winners_of
from maumau_qt.engine.text import Text
from maumau_qt.engine.wording import Wording
from maumau_qt.players.roster import level_label
from maumau_qt.qt.row_list import RowList
from maumau_qt.screen.scene import Lying, Scene
from maumau_qt.screen.screen import Screen
from maumau_qt.words.event_sentences import Narrator, call_word
from maumau_qt.words.line_breaks import with_units_kept

# No skin shows more of the pile than its top few cards.
_PILE_DEPTH = 7
_FACE_DOWN = Text("play", "Card, face down")


class CardRow(NamedTuple):
    key: str
    card: str  # empty while it is face down
    name: str
    origin: str  # "stock" or a seat's place: let it travel from there. Empty: it is just there.
    points: int = 0  # once the round is over
    playable: bool = False
    selected: bool = False
    fresh: bool = False  # just drawn
    hinted: bool = False


class SeatRow(NamedTuple):
    seat: int
    place: str  # bottom, left, top or right
    name: str
    level: str  # empty for a person
    hand: RowList  # of CardRow
    cardCount: int
    total: int
    rank: int  # by the totals, from 1; equals share one
    inTurn: bool
    skipped: bool
    call: str  # what the seat has called, while that holds
    outPlace: int  # from 1, once the seat is out
    # Once the round is over
    held: int  # what the hand is worth
    points: int  # what the round gives
    wonRound: bool
    wonGame: bool


class LogRow(NamedTuple):
    number: int
    words: str
    seat: int  # -1 if it is nobody's doing
    card: str  # if one was played


def hand_rows(screen: Screen, seat: int, words: Wording, sort: bool) -> list[CardRow]:
    scene, draft = screen.scene, screen.draft
    if seat != scene.viewer:
        return [_card_row(lying, scene, words) for lying in scene.hands[seat]]
    away = scene.key_of(draft.pending.card) if draft.pending else ""
    held = [(each.card, each) for each in scene.own_hand if each.card and each.key != away]
    if sort:
        held.sort(key=lambda pair: _sorting(pair[0], scene))
    selected, hinted = (
        scene.key_of(draft.selected),
        scene.key_of(draft.hint.card if draft.hint else None),
    )
    return [
        _card_row(lying, scene, words)._replace(
            playable=draft.deciding and draft.can_play(card),
            selected=lying.key == selected,
            fresh=lying.key in scene.fresh,
            hinted=lying.key == hinted,
        )
        for card, lying in held
    ]


def discard_rows(screen: Screen, words: Wording) -> list[CardRow]:
    scene, pending = screen.scene, screen.draft.pending
    pile = scene.discard[-_PILE_DEPTH:]
    if pending:
        laid = Lying(scene.key_of(pending.card), pending.card, scene.place(scene.viewer))
        pile = [*pile, laid][-_PILE_DEPTH:]
    return [_card_row(lying, scene, words) for lying in pile]


def seat_rows(screen: Screen, hands: Sequence[RowList], words: Wording) -> list[SeatRow]:
    scene, narrator = screen.scene, screen.narrator
    result = scene.result
    standings = sorted(scene.totals, reverse=not scene.rules.lowest_wins)
    placed = scene.out if scene.rules.scoring == "places" else ()
    return [
        SeatRow(
            seat=seat,
            place=scene.place(seat),
            name=words(narrator.name(seat)),
            level=words(level_label(sitter.level)) if sitter.level else "",
            hand=hands[seat],
            cardCount=len(hands[seat].rows),
            total=scene.totals[seat],
            rank=standings.index(scene.totals[seat]) + 1,
            inTurn=seat == scene.turn,
            skipped=seat == scene.skipped,
            call=words(call_word(scene.rules, scene.calls[seat])) if seat in scene.calls else "",
            outPlace=placed.index(seat) + 1 if seat in placed else 0,
            held=result.held[seat] if result else 0,
            points=result.points[seat] if result else 0,
            wonRound=result is not None and seat in winners_of(scene.rules, result),
            wonGame=seat in screen.winners,
        )
        for seat, sitter in enumerate(narrator.seats)
    ]


def log_rows(log: Sequence[Event], start: int, narrator: Narrator, words: Wording) -> list[LogRow]:
    return [
        LogRow(
            number,
            with_units_kept(words(told)),
            getattr(event, "seat", -1),
            str(event.card) if isinstance(event, Played) else "",
        )
        for number, event in enumerate(log[start:], start)
        if (told := narrator.tell(event))
    ]


def _card_row(lying: Lying, scene: Scene, words: Wording) -> CardRow:
    key, card, origin = lying
    if card is None:
        return CardRow(key, "", words(_FACE_DOWN), origin)
    points = scene.rules.points[card] if scene.result else 0
    return CardRow(key, str(card), words.label(card), origin, points)


def _sorting(card: Card, scene: Scene) -> tuple[bool, int, int]:
    """Black and red in turn, and the wild cards last, since they belong to no suit."""
    last = scene.rules.effects_of(card).wild or card.suit is None
    return last, (*SUIT_ORDER, None).index(card.suit), card
