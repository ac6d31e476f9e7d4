"""What the computers say as they play. It depends on nothing that they hold."""

from maumau_qt.engine.chance import Chance
from maumau_qt.engine.effects import Effect
from maumau_qt.engine.events import Cause, Drew, Played
from maumau_qt.engine.rules import Rules
from maumau_qt.engine.text import Text

# Each fits the LCD's player line.
_SPECIAL: dict[Effect, tuple[Text, ...]] = {
    Effect.DRAW: (
        Text("remarks", "A little present!"),
        Text("remarks", "Help yourself."),
        Text("remarks", "Nothing personal."),
    ),
    Effect.SKIP: (Text("remarks", "Have a rest."), Text("remarks", "You look tired.")),
    Effect.WILD: (Text("remarks", "Time for a change."), Text("remarks", "I have a wish.")),
    Effect.REVERSE: (Text("remarks", "About turn!"),),
    Effect.AGAIN: (Text("remarks", "Me again!"),),
}
_PLAIN = (
    Text("remarks", "One fewer to carry."),
    Text("remarks", "All part of the plan."),
    Text("remarks", "Watch and learn."),
    Text("remarks", "Beat that."),
    Text("remarks", "Never liked that one."),
)
_NEARLY_OUT = (Text("remarks", "Getting nervous?"), Text("remarks", "Start counting."))
_DRAWING = (
    Text("remarks", "Who shuffled these?"),
    Text("remarks", "I collect them."),
    Text("remarks", "Pure tactics."),
)
_PAYING = (Text("remarks", "I won't forget this."), Text("remarks", "Too kind."))


def remark_on(event: Played | Drew, rules: Rules, cards_left: int, chance: Chance) -> Text | None:
    """For about one move in three."""
    fitting = _fitting(event, rules, cards_left)
    return chance.choice(fitting) if chance.below(3) == 0 else None


def _fitting(event: Played | Drew, rules: Rules, cards_left: int) -> tuple[Text, ...]:
    if isinstance(event, Drew):
        return _DRAWING if event.cause is Cause.TURN else _PAYING
    if cards_left <= 1:
        return _NEARLY_OUT
    does = rules.effects_of(event.card)
    if does.makes_draw:
        return _SPECIAL[Effect.DRAW]
    return next((remarks for effect, remarks in _SPECIAL.items() if effect in does), _PLAIN)
