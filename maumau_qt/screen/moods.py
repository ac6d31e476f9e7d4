"""How a seat's portrait looks. It follows only what all have seen, and so betrays no hand."""

from collections.abc import Collection

from maumau_qt.engine.events import Cause, Drew, Played
from maumau_qt.screen.scene import Scene

_MANY = 4  # cards


def mood_of(scene: Scene, seat: int, winners: Collection[int]) -> str:
    """One of ``portraits.MOODS``. ``winners``: of the round or the game, once it is over."""
    held = [len(hand) for hand in scene.hands]
    if scene.result:
        return "triumphant" if seat in winners else "sulking" if held[seat] >= _MANY else "calm"
    if scene.turn is None:
        return "calm"
    if held[seat] <= 1:
        return "pleased"
    last = _last_move(scene, seat)
    penalty = last.count if isinstance(last, Drew) and last.cause is not Cause.TURN else 0
    if penalty >= _MANY:
        return "sulking"
    if penalty or 1 in held or scene.skipped == seat or (scene.owed and scene.turn == seat):
        return "worried"
    attacked = isinstance(last, Played) and scene.rules.effects_of(last.card).makes_draw
    return "pleased" if attacked else "calm"


def _last_move(scene: Scene, seat: int) -> Played | Drew | None:
    moves = (each for each in reversed(scene.log) if isinstance(each, Played | Drew))
    return next((each for each in moves if each.seat == seat), None)
