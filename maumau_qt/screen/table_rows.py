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
from maumau_qt.screen.moods import mood_of
from maumau_qt.screen.scene import Lying, Scene
from maumau_qt.screen.screen import Screen
from maumau_qt.table.record import Seat
from maumau_qt.words.event_sentences import Narrator, call_word
from maumau_qt.words.line_breaks import with_units_kept
from maumau_qt.words.standing import total_words

# No skin shows more of the pile than its top few cards.
_PILE_DEPTH = 7
_FACE_DOWN = Text("play", "Card, face down")


class CardRow(NamedTuple):
    key: str
    card: str  # empty while it is face down
    name: str
    origin: str  # "stock" or a seat's place: let it travel from there. Empty: it is just there.
    marks: str = ""  # as "draw 2,wish", the most telling first; empty if they are switched off
    does: str = ""  # the same in words
    points: int = 0  # once the round is over
    playable: bool = False
    several: bool = False  # it can be laid with another to follow
    selected: bool = False
    fresh: bool = False  # just drawn
    hinted: bool = False


class SeatRow(NamedTuple):
    seat: int
    place: str  # bottom, left, top-left, top, top-right or right
    name: str
    level: str  # empty for a person
    picture: str  # empty for the animal that the seat is named for
    mood: str
    away: bool  # a guest whose phone is not connected
    standIn: bool  # a computer plays for the guest
    hand: RowList  # of CardRow
    faceUp: bool
    cardCount: int
    total: int
    totalWords: str  # in points or in wins
    rank: int  # by the totals, from 1; equals share one
    inTurn: bool
    skipped: bool
    warded: bool  # has just warded off a debt
    struck: int  # the cards that it had to draw at once, until it moves
    struckBy: str  # the card that made it
    struckWords: str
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
        return [_card_row(lying, screen, words) for lying in scene.hands[seat]]
    away = scene.key_of(draft.pending.card) if draft.pending else ""
    held = [(each.card, each) for each in scene.own_hand if each.card and each.key != away]
    if sort:
        held.sort(key=lambda pair: _sorting(pair[0], scene))
    selected, hinted = (
        scene.key_of(draft.selected),
        scene.key_of(draft.hint.card if draft.hint else None),
    )
    return [
        _card_row(lying, screen, words)._replace(
            playable=draft.deciding and draft.can_play(card),
            several=draft.deciding and draft.can_add_to(card),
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
    return [_card_row(lying, screen, words) for lying in pile]


def seat_rows(screen: Screen, hands: Sequence[RowList], words: Wording) -> list[SeatRow]:
    scene, narrator = screen.scene, screen.narrator
    result = scene.result
    standings = sorted(scene.totals, reverse=not scene.rules.lowest_wins)
    placed = scene.out if scene.rules.plays_on else ()
    winners = winners_of(scene.rules, result) if result else ()
    struck = {seat: drew for seat, drew in scene.struck.items() if drew.count and not result}
    return [
        SeatRow(
            seat=seat,
            place=scene.place(seat),
            name=words(narrator.name(seat)),
            level=words(level_label(sitter.level)) if sitter.level else "",
            picture=_picture(sitter),
            mood=mood_of(scene, seat, screen.winners or winners),
            away=seat in screen.facts.away,
            standIn=_stands_in(sitter),
            hand=hands[seat],
            faceUp=bool(result) or any(lying.card for lying in scene.hands[seat]),
            cardCount=len(hands[seat].rows),
            total=scene.totals[seat],
            totalWords=words(total_words(scene.rules, scene.totals[seat])),
            rank=standings.index(scene.totals[seat]) + 1,
            inTurn=seat == scene.turn,
            skipped=seat == scene.skipped,
            warded=seat == scene.warded,
            struck=struck[seat].count if seat in struck else 0,
            struckBy=str(struck[seat].because) if seat in struck else "",
            struckWords=words(narrator.tell(struck[seat]) or "") if seat in struck else "",
            call=words(call_word(scene.rules, scene.calls[seat])) if seat in scene.calls else "",
            outPlace=placed.index(seat) + 1 if seat in placed else 0,
            held=result.held[seat] if result else 0,
            points=result.points[seat] if result else 0,
            wonRound=seat in winners,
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


def _stands_in(sitter: Seat) -> bool:
    """A phone's seat that no guest has taken is a computer's like any other."""
    return sitter.guest and bool(sitter.name) and not sitter.human


def _picture(sitter: Seat) -> str:
    if sitter.picture:
        from maumau_qt.pictures.art.portraits import ANIMALS, PEOPLE

        if sitter.picture in (*ANIMALS, *PEOPLE):  # a game file may name any
            return sitter.picture
    return "cat" if sitter.human or _stands_in(sitter) else ""


def _card_row(lying: Lying, screen: Screen, words: Wording) -> CardRow:
    key, card, origin = lying
    if card is None:
        return CardRow(key, "", words(_FACE_DOWN), origin)
    scene, marks = screen.scene, screen.marks_of(card)
    signs, does = ",".join(map(str, marks)), ", ".join(words(mark.label) for mark in marks)
    points = scene.rules.points[card] if scene.result else 0
    return CardRow(key, str(card), words.label(card), origin, signs, does, points)


def _sorting(card: Card, scene: Scene) -> tuple[int, int, int]:
    """Black and red in turn, and last the wild cards and jokers, which belong to no suit."""
    if card.suit is None:
        return 2, 0, card
    return scene.rules.effects_of(card).wild, SUIT_ORDER.index(card.suit), card
