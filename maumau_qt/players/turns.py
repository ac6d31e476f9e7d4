"""What every level needs to know of a turn: who comes next, and when to call."""

from maumau_qt.engine.moves import Move
from maumau_qt.engine.rules import Effect
from maumau_qt.engine.view import SeatView


def rivals_of(view: SeatView) -> list[int]:
    """The others who still hold cards, in the order of play."""
    players = len(view.hand_sizes)
    seats = [(view.seat + step * view.direction) % players for step in range(1, players)]
    return [seat for seat in seats if seat not in view.out]


def next_to_move(view: SeatView, move: Move) -> int:
    """Who gets to choose after this card. A draw or a pass counts as the end of the turn."""
    rivals = rivals_of(view)
    match view.rules.effects.get(move.card.rank) if move.card else None:
        case Effect.SKIP if not view.rules.skip_counter:
            return [*rivals, view.seat][1]
        case Effect.REVERSE:
            return rivals[-1] if len(rivals) > 1 else view.seat
        case Effect.AGAIN:
            return view.seat
    return rivals[0]


def called(view: SeatView, move: Move) -> Move:
    """The move with its call, if one is due."""
    return move.with_call(view.call_is_due)
