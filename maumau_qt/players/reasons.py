"""What can be said for a move. Each function gives its sentence if that is true, or nothing."""

from collections.abc import Callable

from maumau_qt.engine import events
from maumau_qt.engine.cards import Card, Suit, deck
from maumau_qt.engine.moves import Move
from maumau_qt.engine.round import Phase
from maumau_qt.engine.rules import Effect
from maumau_qt.engine.text import Text
from maumau_qt.engine.view import SeatView
from maumau_qt.players.endgame import going_out_loses
from maumau_qt.players.turns import next_to_move, rivals_of

Reason = Callable[[SeatView, Move], Text | None]

_NEARLY_OUT = 2


def goes_out(view: SeatView, move: Move) -> Text | None:
    if _rest(view, move):
        return None
    if _effect(view, move) is Effect.WILD and _wild_doubles(view):
        return Text("hints", "You go out, and the round counts double.")
    return Text("hints", "It is your last card: you go out.")


def plays_on(view: SeatView, move: Move) -> Text | None:
    if move.card is None and going_out_loses(view):
        return Text("hints", "Going out now would probably end the game with someone else ahead.")
    return None


def wards_off(view: SeatView, move: Move) -> Text | None:
    if move.card and view.phase is Phase.DEBT:
        return Text("hints", "That saves you from drawing %n card(s).", None, view.owed)
    if move.card and view.phase is Phase.SKIP:
        return Text("hints", "That hands the missed turn on.")
    return None


def stops_the_next(view: SeatView, move: Move) -> Text | None:
    if view.hand_sizes[rivals_of(view)[0]] > _NEARLY_OUT:
        return None
    if _effect(view, move) is Effect.DRAW:
        return Text("hints", "The next player is nearly out, and now faces a penalty.")
    if _effect(view, move) is Effect.SKIP:
        return Text("hints", "The next player is nearly out, and now faces a missed turn.")
    return None


def moves_again(view: SeatView, move: Move) -> Text | None:
    if next_to_move(view, move) == view.seat and _rest(view, move):
        return Text("hints", "It is then your turn again.")
    return None


def keeps_the_wild(view: SeatView, move: Move) -> Text | None:
    rules, rest = view.rules, _rest(view, move)
    wild = rules.rank_of(Effect.WILD)
    if not any(card.rank == wild for card in rest) or _effect(view, move) is Effect.WILD:
        return None
    for_last = move.card is not None and len(rest) == 1
    if for_last and _wild_doubles(view) and rules.finish_ban not in ("wild", "special"):
        reason = Text("hints", "That keeps {rank:the_object} for last: it would count double.")
    else:
        reason = Text("hints", "That saves {rank:a_object} for when you need one.")
    return reason.fill(rank=wild)


def sheds_the_wild(view: SeatView, move: Move) -> Text | None:
    if not move.card or _effect(view, move) is not Effect.WILD or not _points_cost(view):
        return None
    if min(view.hand_sizes[seat] for seat in rivals_of(view)) > _NEARLY_OUT:
        return None
    points = view.rules.points[move.card]
    reason = Text("hints", "Someone is nearly out, and {rank:a} counts %n point(s).", None, points)
    return reason.fill(rank=move.card.rank)


def demands_a_spent_suit(view: SeatView, move: Move) -> Text | None:
    suit, seen = _demanded(move), {*view.hand, *view.discard}
    if suit and seen.issuperset(card for card in deck(view.rules.deck) if card.suit == suit):
        return Text("hints", "Nobody else has any {suit} left.").fill(suit=suit)
    return None


def demands_what_the_next_lacked(view: SeatView, move: Move) -> Text | None:
    suit, seat = _demanded(move), rivals_of(view)[0]
    if suit and next_to_move(view, move) == seat and _last_drew_on(view, seat) == suit:
        reason = Text("hints", "The next player last drew a card when {suit} were demanded.")
        return reason.fill(suit=suit)
    return None


def sheds_most_points(view: SeatView, move: Move) -> Text | None:
    if not move.card or not _points_cost(view):
        return None
    rules, points = view.rules, view.rules.points[move.card]
    choices = [each.card for each in view.legal if each.card]
    plain = [rules.points[card] for card in choices if card.rank != rules.wild_rank]
    if _effect(view, move) is Effect.WILD or not min(plain) < points == max(plain):
        return None
    return Text("hints", "That rids you of %n point(s).", None, points)


def demands_the_longest_suit(view: SeatView, move: Move) -> Text | None:
    suit, wild = _demanded(move), view.rules.wild_rank
    held = [card.suit for card in _rest(view, move) if card.rank != wild]
    if not suit or suit not in held:
        return None
    if held.count(suit) > max(1, *[held.count(other) for other in Suit if other != suit]):
        return Text("hints", "Of the cards you keep, {suit} are your longest suit.").fill(suit=suit)
    return None


def keeps_a_defence(view: SeatView, move: Move) -> Text | None:
    rank = view.rules.rank_of(Effect.DRAW)
    if view.rules.draw_stacking == "off" or all(card.rank != rank for card in _rest(view, move)):
        return None
    return Text("hints", "You keep {rank:a_object} to pass a penalty on.").fill(rank=rank)


def can_follow(view: SeatView, move: Move) -> Text | None:
    suit, wild = _demanded(move), view.rules.wild_rank
    if any(card.suit == suit and card.rank != wild for card in _rest(view, move)):
        return Text("hints", "You can follow {suit} yourself.").fill(suit=suit)
    return None


def clears_a_suit(view: SeatView, move: Move) -> Text | None:
    card, wild = move.card, view.rules.wild_rank
    kept = {each.suit for each in _rest(view, move) if each.rank != wild}
    if card and card.rank != wild and kept and card.suit not in kept:
        return Text("hints", "Then you have no more {suit} to get rid of.").fill(suit=card.suit)
    return None


def only_fit(view: SeatView, move: Move) -> Text | None:
    if {each.card for each in view.legal if each.card} == {move.card}:
        return Text("hints", "It is the only card you may play.")
    return None


# The weightier first.
REASONS: tuple[Reason, ...] = (
    goes_out,
    plays_on,
    wards_off,
    stops_the_next,
    moves_again,
    keeps_the_wild,
    sheds_the_wild,
    demands_a_spent_suit,
    demands_what_the_next_lacked,
    sheds_most_points,
    demands_the_longest_suit,
    keeps_a_defence,
    clears_a_suit,
    can_follow,
    only_fit,
)


def _rest(view: SeatView, move: Move) -> list[Card]:
    return [card for card in view.hand if card != move.card]


def _effect(view: SeatView, move: Move) -> Effect | None:
    return view.rules.effects.get(move.card.rank) if move.card else None


def _demanded(move: Move) -> Suit | None:
    return (move.wish or move.card.suit) if move.card else None


def _points_cost(view: SeatView) -> bool:
    return view.rules.scoring in ("penalty", "collect") and view.rules.card_values != "count"


def _wild_doubles(view: SeatView) -> bool:
    return view.rules.wild_finish_doubles and view.rules.scoring != "places"


def _last_drew_on(view: SeatView, seat: int) -> Suit | None:
    """The suit demanded at the seat's latest ordinary draw, unless they have followed it since."""
    demanded = lacked = None
    for event in view.history:
        match event:
            case events.Dealt(top=top) if top.rank != view.rules.wild_rank:
                demanded = top.suit
            case events.Played(seat=player, card=card):
                demanded = card.suit
                if player == seat and card.suit == lacked:
                    lacked = None
            case events.Wished(suit=suit):
                demanded = suit
            case events.Drew(seat=drawer, cause=cause) if drawer == seat:
                lacked = demanded if cause is events.Cause.TURN else None
    return lacked
