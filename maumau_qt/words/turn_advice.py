"""What the player is told to do, and why a move makes itself."""

from maumau_qt.engine.cards import Rank
from maumau_qt.engine.legal import Obstacle, must_cover, obstacle
from maumau_qt.engine.moves import DRAW, Move, play_of
from maumau_qt.engine.refusals import what_is_due, why_refused
from maumau_qt.engine.round import Phase
from maumau_qt.engine.text import Text
from maumau_qt.engine.view import SeatView


def advice(view: SeatView, tell_if_stuck: bool) -> Text:
    """For the seat in turn."""
    if view.phase is Phase.DEBT:
        text = Text("play", "Answer {rank:the_object}, or draw %n card(s).", None, view.owed)
    elif view.phase is Phase.SKIP:
        text = Text("play", "Play {rank:a_object} too, or miss your turn.")
    elif due := what_is_due(view):
        return due
    elif view.phase is Phase.DRAWN:
        text = _after_drawing(view)
    elif tell_if_stuck and view.legal == (DRAW,):
        text = Text("play", "No card fits: draw one.")
    elif view.rank:
        return Text("play", "{rank:plural} are demanded.").fill(rank=view.rank)
    elif view.suit is None:
        text = Text("play", "Play any suit.")
    else:
        return _what_fits(view)
    return text.fill(rank=view.top.rank)


def why_forced(view: SeatView) -> Text:
    owed, drawn = view.owed, view.hand[-1]
    if view.phase is Phase.DEBT:
        text = Text("play", "No answer to {rank:the_object}: you draw %n card(s).", None, owed)
    elif view.phase is Phase.SKIP:
        text = Text("play", "No answer to {rank:the_object}: you miss a turn.")
    elif obstacle(view, drawn) is Obstacle.NO_MATCH:
        text = Text("play", "{card:the} did not fit: you pass.")
    else:
        text = Text("play", "{reason} You pass.").fill(reason=why_refused(view, play_of(drawn)))
    return text.fill(rank=view.top.rank, card=drawn)


def why_penalised(missed: Text, penalty: int) -> Text:
    return Text("play", "{missed} That costs %n card(s).", None, penalty).fill(missed=missed)


def hint_text(move: Move, reason: Text | None) -> Text:
    if move.card is None and move.wish:
        text = Text("play", "Hint: ask for {suit}.")
    elif move.card is None:
        text = Text("play", "Hint: draw.") if move == DRAW else Text("play", "Hint: pass.")
    elif move.wish:
        text = Text("play", "Hint: play {card:the_object} and ask for {suit}.")
    elif move.demand:
        text = Text("play", "Hint: play {card:the_object} and demand {rank:plural}.")
    elif move.more:
        text = Text("play", "Hint: play {card:the_object}, and another with it.")
    else:
        text = Text("play", "Hint: play {card:the_object}.")
    text = text.fill(card=move.card, suit=move.wish, rank=move.demand)
    return Text("play", "{hint} {reason}").fill(hint=text, reason=reason) if reason else text


def _after_drawing(view: SeatView) -> Text:
    only_that = view.rules.after_draw == "drawn_card"
    if must_cover(view):
        return Text("play", "Play the card you drew.")
    if view.legal == (DRAW,):
        return Text("play", "Still no card fits: draw again.")
    if DRAW in view.legal:
        that = Text("play", "Play the card you drew, or draw again.")
        return that if only_that else Text("play", "Play a card, or draw again.")
    if view.rules.must_play:
        return Text("play", "Now a card fits, so you must play.")
    if only_that:
        return Text("play", "Play the card you drew, or pass.")
    return Text("play", "Play a card, or pass.")


def _what_fits(view: SeatView) -> Text:
    """The suit, the top card's rank, and a card in the hand that goes on anything."""
    effects, follow = view.rules.card_effects, view.follow
    held = {
        card.rank
        for card in (move.card for move in view.legal)
        if card and (effects[card].wild or effects[card].anytime or effects[card].clear)
    }
    special = [rank for rank in Rank if rank in held]
    ranks = list(dict.fromkeys(special if effects[follow].wild else [follow.rank, *special]))[:2]
    text = (
        Text("play", "Play {suit}."),
        Text("play", "Play {suit} or {rank:a_object}."),
        Text("play", "Play {suit}, {rank:a_object} or {other:a_object}."),
    )[len(ranks)]
    return text.fill(suit=view.suit, **dict(zip(("rank", "other"), ranks, strict=False)))
