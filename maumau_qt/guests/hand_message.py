"""A guest's cards and every move that they can make, so that the page needs to know no rule."""

from collections.abc import Iterable
from typing import Any

from maumau_qt.engine.cards import SUIT_ORDER, Card, Suit
from maumau_qt.engine.moves import DRAW, PASS, Action, Move, play_of
from maumau_qt.engine.refusals import why_refused
from maumau_qt.engine.rules import Rules
from maumau_qt.engine.text import Text
from maumau_qt.engine.view import SeatView
from maumau_qt.engine.wording import Wording
from maumau_qt.table.updates import Update
from maumau_qt.words.card_marks import Mark, marks_of
from maumau_qt.words.event_sentences import call_word
from maumau_qt.words.turn_advice import NO_RANK, WHICH_RANK, WHICH_SUIT

Json = dict[str, Any]


def hand_message(update: Update, wording: Wording) -> Json:
    view = update.view
    legal = view.legal if update.asks else ()
    hand = sorted(view.hand, key=lambda card: _sorting(card, view.rules))
    word = wording(call_word(view.rules, last=len(hand) == 1))
    return {
        "hand": [_card(card, view, legal, wording) for card in hand],
        "draw": wording(_draw_label(view)) if DRAW in legal else None,
        "pass": wording(Text("phone", "Pass")) if PASS in legal else None,
        "call": word if any(map(view.needs_call, legal)) else None,
        # A move that is no card, draw or pass: the dealer's suit.
        "question": _choice([move for move in legal if move.action is Action.WISH], view, wording),
    }


def marks_message(marks: Iterable[Mark]) -> list[Json]:
    return [{"sign": mark.sign, "cards": mark.cards} for mark in marks]


def picture_of(thing: Card | Suit) -> str:
    """Its address within a style of cards."""
    return f"suit/{thing}" if isinstance(thing, Suit) else str(thing)


def _sorting(card: Card, rules: Rules) -> tuple[bool, int, int]:
    suit = SUIT_ORDER.index(card.suit) if card.suit else len(SUIT_ORDER)
    return card.suit is None or rules.effects_of(card).wild, suit, card


def _draw_label(view: SeatView) -> Text:
    if view.owed:
        return Text("phone", "Draw {count}").fill(count=view.owed)
    return Text("phone", "Draw")


def _card(card: Card, view: SeatView, legal: tuple[Move, ...], wording: Wording) -> Json:
    plays = [move for move in legal if move.card == card]
    marks = marks_of(view.rules, card)
    return {
        "card": str(card),
        "name": wording.label(card),
        "marks": marks_message(marks),
        "does": ", ".join(wording(mark.label) for mark in marks),
        "choice": _choice(plays, view, wording),
        "refusal": wording(why_refused(view, play_of(card))) if legal and not plays else "",
    }


def _choice(moves: list[Move], view: SeatView, wording: Wording) -> Json | None:
    """The ways to play one card. The page asks only if there are several."""
    if not moves:
        return None
    if any(move.wish for move in moves):
        prompt = WHICH_SUIT
    elif any(move.demand for move in moves):
        prompt = WHICH_RANK
    else:
        prompt = Text("phone", "Will another card follow?")
    demands = any(move.demand for move in moves)
    options = [_option(move, demands, view, wording) for move in sorted(moves, key=_offered)]
    return {"prompt": wording(prompt), "options": options}


def _offered(move: Move) -> tuple[bool, bool, int]:
    return move.more, not move.demand, SUIT_ORDER.index(move.wish) if move.wish else 0


def _option(move: Move, demands: bool, view: SeatView, wording: Wording) -> Json:
    label: Text | str
    if move.wish:
        key, label = f"suit-{move.wish}", wording.label(move.wish)
    elif move.demand:
        key, label = f"rank-{move.demand}", wording.label(move.demand)
    elif move.more:
        key, label = "more", Text("phone", "Another follows")
    elif demands:
        key, label = "rank-none", NO_RANK
    else:
        key, label = "last", Text("phone", "Only this one")
    return {
        "key": key,
        "label": wording(label),
        "face": picture_of(move.wish) if move.wish else "",
        "move": str(move),
        "called": str(move.with_call()) if view.needs_call(move) else None,
    }
