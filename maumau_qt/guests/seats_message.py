"""Everyone at the table, as a guest sees them."""

from collections.abc import Collection

from maumau_qt.engine import events
from maumau_qt.engine.rules import Rules
from maumau_qt.engine.scoring import winners_of
from maumau_qt.engine.text import Text
from maumau_qt.engine.view import SeatView
from maumau_qt.engine.wording import Wording
from maumau_qt.guests.hand_message import Json
from maumau_qt.pictures.art.portraits import ANIMALS
from maumau_qt.table.record import Seat
from maumau_qt.table.updates import Update
from maumau_qt.words.event_sentences import Narrator, call_word
from maumau_qt.words.standing import total_words


def seats_message(
    update: Update, narrator: Narrator, wording: Wording, away: Collection[int]
) -> list[Json]:
    """The guest first, then the others from left to right."""
    view = update.view
    players, step = view.rules.players, 1 if view.rules.direction == "clockwise" else -1
    seats = ((view.seat + step * distance) % players for distance in range(players))
    return [_seat(seat, update, narrator, wording, seat in away) for seat in seats]


def _seat(seat: int, update: Update, narrator: Narrator, wording: Wording, away: bool) -> Json:
    view, sitter = update.view, update.facts.seats[seat]
    count, total = view.hand_sizes[seat], view.totals[seat]
    kind, tag = _tag(seat, sitter, view, away and seat != view.seat)
    name = wording(narrator.name(seat))
    spoken = (
        name,
        Text("play", "%n card(s)", None, count),
        total_words(view.rules, total),
        tag,
    )
    return {
        "seat": seat,
        "name": name,
        "portrait": f"{_picture(seat, sitter)}/{_mood(seat, update)}",
        "count": count,
        "total": total,
        "score": wording(_short_total(view.rules, total)),
        "inTurn": seat == view.turn and not view.result,
        "tag": {"kind": kind, "words": wording(tag)} if kind else None,
        "label": ", ".join(wording(part) for part in spoken if part),
        "result": _result(seat, update, wording),
    }


def _short_total(rules: Rules, total: int) -> Text:
    if rules.scoring == "wins":
        return total_words(rules, total)
    return Text("phone", "{total} pts").fill(total=str(total).replace("-", "−"))


def _picture(seat: int, sitter: Seat) -> str:
    return sitter.picture or ("cat" if sitter.human or sitter.guest else ANIMALS[seat])


def _mood(seat: int, update: Update) -> str:
    view = update.view
    if seat in update.facts.winners:
        return "triumphant"
    if view.result:
        return "pleased" if seat in winners_of(view.rules, view.result) else "calm"
    return "worried" if view.owed and seat == view.turn else "calm"


def _tag(seat: int, sitter: Seat, view: SeatView, away: bool) -> tuple[str, Text | str]:
    """The one thing that is most worth knowing about a seat."""
    if sitter.guest and not sitter.human:
        return "away", Text("phone", "Stand-in")
    if away:
        return "away", Text("phone", "Away")
    if view.result:
        return "", ""
    if seat in view.out:
        return "out", Text("phone", "Out")
    if view.hand_sizes[seat] != 1:
        return "", ""
    own = (each for each in reversed(view.history) if getattr(each, "seat", None) == seat)
    last = next((each for each in own if isinstance(each, events.Called | events.Drew)), None)
    if isinstance(last, events.Called):
        return "call", call_word(view.rules, last.last)
    return "call", Text("phone", "One card")


def _result(seat: int, update: Update, wording: Wording) -> Json | None:
    view = update.view
    if not (view.result and view.open_hands):
        return None
    standings = sorted(view.totals, reverse=not view.rules.lowest_wins)
    return {
        "points": view.result.points[seat],
        "place": standings.index(view.totals[seat]) + 1,
        "won": seat in (update.facts.winners or winners_of(view.rules, view.result)),
        "cards": [{"card": str(c), "name": wording.label(c)} for c in view.open_hands[seat]],
    }
