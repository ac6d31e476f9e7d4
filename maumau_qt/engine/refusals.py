"""Why a move is refused, in words for the player who tried it."""

from maumau_qt.engine.cards import Card
from maumau_qt.engine.legal import Obstacle, answers_debt, legal_moves, obstacle
from maumau_qt.engine.moves import DRAW, PASS, Move, play_of
from maumau_qt.engine.round import Phase, Round
from maumau_qt.engine.rules import Effect
from maumau_qt.engine.text import RefusalError, Text


class IllegalMoveError(RefusalError):
    pass


def why_refused(round_: Round, move: Move) -> Text:
    """The rule that an illegal move breaks."""
    if round_.phase is Phase.OVER:
        return Text("refusals", "The round is over.")
    if move.card is None:
        return _why_not_draw_or_pass(round_, move)
    if move.card not in round_.hand:
        return Text("refusals", "You do not hold {card:the_object}.").fill(card=move.card)
    if found := obstacle(round_, move.card):
        return _why_not_card(round_, move.card, found)
    if play_of(move.card) not in legal_moves(round_):
        return Text("refusals", "{rank:a} must name a suit.").fill(rank=move.card.rank)
    if move.card.rank == round_.rules.wild_rank:
        return Text("refusals", "The card that ends the round names no suit.")
    return Text("refusals", "{rank:a} names no suit.").fill(rank=move.card.rank)


def _why_not_draw_or_pass(round_: Round, move: Move) -> Text:
    if round_.phase is Phase.DEBT:
        return _answer_or_draw(round_)
    if round_.phase is Phase.SKIP:
        return _counter_or_pass(round_)
    if move == DRAW and round_.phase is Phase.DRAWN:
        return Text("refusals", "You have drawn already.")
    if move == PASS and DRAW in legal_moves(round_):
        return Text("refusals", "Play a card or draw one.")
    return Text("refusals", "Whoever can play must play.")


def _why_not_card(round_: Round, card: Card, found: Obstacle) -> Text:
    match found:
        case Obstacle.NO_ANSWER:
            return _answer_or_draw(round_)
        case Obstacle.NO_COUNTER:
            return _counter_or_pass(round_)
        case Obstacle.NOT_DRAWN:
            reason = Text("refusals", "Only the card just drawn may be played.")
        case Obstacle.WILD_ON_WILD:
            reason = Text("refusals", "{rank:a} may not go on {rank:a_object}.")
        case Obstacle.WILD_OFF_SUIT:
            reason = Text("refusals", "{rank:a} must follow suit too: {suit}.")
        case Obstacle.FINISH_BAN:
            reason = Text("refusals", "{rank:a} may not be the last card.")
        case Obstacle.NO_MATCH if round_.top.rank == round_.rules.wild_rank:
            reason = Text("refusals", "{card:the} does not fit: the suit demanded is {suit}.")
        case Obstacle.NO_MATCH:
            reason = Text("refusals", "{card:the} does not fit: play {suit} or {top:a_object}.")
    return reason.fill(card=card, rank=card.rank, suit=round_.suit, top=round_.top.rank)


def _answer_or_draw(round_: Round) -> Text:
    rules, owed = round_.rules, round_.owed
    answers = [rank for effect in answers_debt(rules) if (rank := rules.rank_of(effect))]
    if not answers:
        return Text("refusals", "You must draw %n card(s).", None, owed)
    if len(answers) == 1:
        reason = Text("refusals", "Play {rank:a_object} or draw %n card(s).", None, owed)
    else:
        reason = Text(
            "refusals", "Play {rank:a_object} or {other:a_object}, or draw %n card(s).", None, owed
        )
    return reason.fill(rank=answers[0], other=answers[-1])


def _counter_or_pass(round_: Round) -> Text:
    reason = Text("refusals", "Play {rank:a_object} or miss your turn.")
    return reason.fill(rank=round_.rules.rank_of(Effect.SKIP))
