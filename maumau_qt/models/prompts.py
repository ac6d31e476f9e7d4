"""What the player is told to do, and why a move makes itself."""

from maumau_qt.engine.moves import DRAW, Move
from maumau_qt.engine.round import Phase
from maumau_qt.engine.text import Text
from maumau_qt.engine.view import SeatView


def advice(view: SeatView, tell_if_stuck: bool) -> Text:
    """For the seat in turn."""
    if view.phase is Phase.DEBT:
        text = Text("play", "Answer {rank:the_object}, or draw %n card(s).", None, view.owed)
    elif view.phase is Phase.SKIP:
        text = Text("play", "Play {rank:a_object} too, or miss your turn.")
    elif view.phase is Phase.DRAWN:
        text = _after_drawing(view)
    elif tell_if_stuck and view.legal == (DRAW,):
        text = Text("play", "No card fits: draw one.")
    elif view.suit is None:
        text = Text("play", "Play any suit.")
    elif view.top.rank == view.rules.wild_rank:
        text = Text("play", "Play {suit}.")
    else:
        text = Text("play", "Play {suit} or {rank:a_object}.")
    return text.fill(suit=view.suit, rank=view.top.rank)


def why_forced(view: SeatView) -> Text:
    if view.phase is Phase.DEBT:
        text = Text("play", "No answer to {rank:the_object}: you draw %n card(s).", None, view.owed)
    elif view.phase is Phase.SKIP:
        text = Text("play", "No answer to {rank:the_object}: you miss a turn.")
    else:
        text = Text("play", "{card:the} does not fit: you pass.")
        return text.fill(card=view.hand[-1])
    return text.fill(rank=view.top.rank)


def why_penalised(missed: Text, penalty: int) -> Text:
    return Text("play", "{missed} That costs %n card(s).", None, penalty).fill(missed=missed)


def hint_text(move: Move, reason: Text | None) -> Text:
    if move.card is None:
        text = Text("play", "Hint: draw.") if move == DRAW else Text("play", "Hint: pass.")
    elif move.wish:
        text = Text("play", "Hint: play {card:the_object} and ask for {suit}.")
    else:
        text = Text("play", "Hint: play {card:the_object}.")
    text = text.fill(card=move.card, suit=move.wish)
    return Text("play", "{hint} {reason}").fill(hint=text, reason=reason) if reason else text


def _after_drawing(view: SeatView) -> Text:
    if view.rules.must_play:
        return Text("play", "Now a card fits, so you must play.")
    if view.rules.after_draw == "drawn_card":
        return Text("play", "Play the card you drew, or pass.")
    return Text("play", "Play a card, or pass.")
