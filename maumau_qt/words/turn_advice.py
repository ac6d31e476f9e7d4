"""What the player is told to do, and why a move makes itself."""

from maumau_qt.engine.cards import RANKS
from maumau_qt.engine.legal import Obstacle, obstacle
from maumau_qt.engine.moves import DRAW, Move, play_of
from maumau_qt.engine.refusals import why_refused
from maumau_qt.engine.round import Phase, Round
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
    else:
        return _what_fits(view)
    return text.fill(rank=view.top.rank)


def why_forced(view: SeatView) -> Text:
    hands = (view.hand,) * len(view.hand_sizes)
    round_ = Round(
        view.rules, (0, 0), hands, (), view.discard, view.turn, view.suit, view.phase, view.owed
    )
    owed, drawn = round_.owed, round_.hand[-1]
    if round_.phase is Phase.DEBT:
        text = Text("play", "No answer to {rank:the_object}: you draw %n card(s).", None, owed)
    elif round_.phase is Phase.SKIP:
        text = Text("play", "No answer to {rank:the_object}: you miss a turn.")
    elif obstacle(round_, drawn) is Obstacle.NO_MATCH:
        text = Text("play", "{card:the} did not fit: you pass.")
    else:
        text = Text("play", "{reason} You pass.").fill(reason=why_refused(round_, play_of(drawn)))
    return text.fill(rank=round_.top.rank, card=drawn)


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


def _what_fits(view: SeatView) -> Text:
    """The suit, the top card's rank, and a card in the hand that goes on anything."""
    top, rules = view.top.rank, view.rules
    held = {move.card.rank for move in view.legal if move.card}
    special = [
        rank for rank in RANKS if rank in held and rank in (rules.wild_rank, rules.anytime_rank)
    ]
    ranks = list(dict.fromkeys(special if top == rules.wild_rank else [top, *special]))[:2]
    text = (
        Text("play", "Play {suit}."),
        Text("play", "Play {suit} or {rank:a_object}."),
        Text("play", "Play {suit}, {rank:a_object} or {other:a_object}."),
    )[len(ranks)]
    return text.fill(suit=view.suit, **dict(zip(("rank", "other"), ranks, strict=False)))
