"""Which moves are legal. Views, opponents and checks all ask ``legal_moves``."""

from collections.abc import Sequence
from enum import Enum, auto

from maumau_qt.engine.cards import FULL_DECK, SUITS, Card, Cards
from maumau_qt.engine.moves import DRAW, PASS, Move, play_of
from maumau_qt.engine.round import Phase, Round
from maumau_qt.engine.rules import Effect, Rules

_PLAYS = tuple(play_of(card) for card in FULL_DECK)
_WISHES = tuple(tuple(play_of(card, suit) for suit in SUITS) for card in FULL_DECK)


class Obstacle(Enum):
    """Why a card cannot be played now."""

    NO_MATCH = auto()
    NO_ANSWER = auto()
    NO_COUNTER = auto()
    NOT_DRAWN = auto()
    WILD_ON_WILD = auto()
    WILD_OFF_SUIT = auto()
    FINISH_BAN = auto()


# Looking up a member of an enum costs as much as the rest of a card's check.
_TURN = Phase.TURN
_WITHOUT_A_CARD = {Phase.TURN: DRAW, Phase.DEBT: DRAW, Phase.SKIP: PASS, Phase.DRAWN: PASS}


# A round is asked twice in a row: for the player's view, and to check the player's move.
_last_answer: tuple[Round | None, tuple[Move, ...]] = (None, ())


def legal_moves(round_: Round) -> tuple[Move, ...]:
    """Without calls: any play may carry one."""
    global _last_answer  # noqa: PLW0603 (hashing a round for lru_cache would cost more than it saves)
    asked, moves = _last_answer
    if asked is not round_:
        moves = _legal_moves(round_)
        _last_answer = round_, moves
    return moves


def _legal_moves(round_: Round) -> tuple[Move, ...]:
    if round_.result:
        return ()
    rules, phase, hand = round_.rules, round_.phase, round_.hands[round_.turn]
    moves: list[Move] = []
    for card in _matching(round_, hand):
        if _ban_on(round_, card) is None:
            if card.rank == rules.wild_rank and not _ends_round(round_):
                moves += _WISHES[card]
            else:
                moves.append(_PLAYS[card])
    if not (rules.must_play and moves) or phase in (Phase.DEBT, Phase.SKIP):
        moves.append(_WITHOUT_A_CARD[phase])
    return tuple(moves)


def forced_move(round_: Round) -> Move | None:
    """The pass or penalty draw that is the only move, and so needs no decision."""
    if round_.phase is Phase.TURN:
        return None
    moves = legal_moves(round_)
    return moves[0] if moves in ((DRAW,), (PASS,)) else None


def obstacle(round_: Round, card: Card) -> Obstacle | None:
    """What keeps a card from being played. Drawing until one fits asks of the stock's cards too."""
    if _matching(round_, (card,)):
        return _ban_on(round_, card)
    return _barred_in_phase(round_, card) or Obstacle.NO_MATCH


def _matching(round_: Round, cards: Cards) -> Sequence[Card]:
    """Those that have the demanded suit, the top card's rank, or a rank that goes on anything."""
    rules, suit = round_.rules, round_.suit
    ranks = (round_.discard[-1].rank, rules.wild_rank, rules.anytime_rank)
    return [card for card in cards if card.suit == suit or card.rank in ranks] if suit else cards


def _ban_on(round_: Round, card: Card) -> Obstacle | None:
    """What forbids a card although it matches. A rule that limits moves belongs here."""
    rules = round_.rules
    if round_.phase is not _TURN and (barred := _barred_in_phase(round_, card)):
        return barred
    if card.rank == rules.wild_rank:
        if card.rank == round_.top.rank:
            if not rules.wild_on_wild:
                return Obstacle.WILD_ON_WILD
        elif rules.wild_must_match and card.suit != round_.suit:
            return Obstacle.WILD_OFF_SUIT
    if len(round_.hands[round_.turn]) == 1 and _banned_as_last(rules, card):
        return Obstacle.FINISH_BAN
    return None


def answers_debt(rules: Rules) -> tuple[Effect, ...]:
    """The kinds of card that may be played on a debt."""
    stacking = (Effect.DRAW,) if rules.draw_stacking != "off" else ()
    return (*stacking, Effect.WILD) if rules.wild_answers_draw else stacking


def _barred_in_phase(round_: Round, card: Card) -> Obstacle | None:
    rules = round_.rules
    if round_.phase is Phase.DEBT:
        return None if rules.effects.get(card.rank) in answers_debt(rules) else Obstacle.NO_ANSWER
    if round_.phase is Phase.SKIP:
        return None if card.rank == rules.skip_rank else Obstacle.NO_COUNTER
    if round_.phase is Phase.DRAWN and rules.after_draw == "drawn_card" and card != round_.hand[-1]:
        return Obstacle.NOT_DRAWN
    return None


def _banned_as_last(rules: Rules, card: Card) -> bool:
    match rules.finish_ban:
        case "wild":
            return card.rank == rules.wild_rank
        case "again":
            return card.rank == rules.again_rank
        case "special":
            return card.rank in rules.effects
    return False


def _ends_round(round_: Round) -> bool:
    """Whether playing a card now, with any call that is due, ends the round."""
    last_but_one_player = len(round_.hands) - len(round_.out) == 2
    return len(round_.hand) == 1 and (round_.rules.scoring != "places" or last_but_one_player)
