"""The last cards of a hand."""

from typing import TYPE_CHECKING

from maumau_qt.engine.cards import Rank
from maumau_qt.engine.declaration import (
    NO_RANK,
    OWN_VALUE,
    Called,
    Group,
    Keywords,
    Moot,
    Option,
    Says,
    choice,
    declarations,
    number,
)
from maumau_qt.engine.rules.moots import NO_SPECIAL, NO_WILD
from maumau_qt.engine.text import Text

if TYPE_CHECKING:
    from maumau_qt.engine.rules import Rules

_NO_CALL = Moot(lambda r: r.mau_call == "off", Text("rules", "Nobody has to call."))

_MAU_MAU = Text("rules", "call “Mau-Mau”")
_KNOCK = Text("rules", "knock on the table")
_CALLS = {
    "mau": (Text("rules", "call “Mau”"), _MAU_MAU),
    "last_card": (Text("rules", "call “Last card”"), _MAU_MAU),
    "tschau_sepp": (Text("rules", "call “Tschau”"), Text("rules", "call “Sepp”")),
    "knock": (_KNOCK, _KNOCK),
}


def _knocks(rules: "Rules") -> bool:
    return rules.call_words == "knock"


def _first_call(rules: "Rules") -> Text:
    sentence = Text("rules", "As you play your last card but one, {call}.")
    return sentence.fill(call=_CALLS[rules.call_words][0])


def _last_call(rules: "Rules") -> Text:
    sentence = Text("rules", "As you play your last card, {call}.")
    return sentence.fill(call=_CALLS[rules.call_words][1])


def _no_special_finish(rules: "Rules") -> Text:
    sentence = Text("rules", "{ranks:plural} may not be played as the last card.")
    return sentence.fill(ranks=[rank for rank in Rank if rank in rules.effects])


@declarations
class GoingOutRules:
    mau_call: str = choice(
        Group.FINISH,
        Text("rules", "Calling"),
        Text("rules", "With which of your final cards you have to call."),
        Option("off", Text("rules", "Never"), Text("rules", "Nobody has to call “Mau”.")),
        Option("mau", Text("rules", "Last card but one")),
        Option("last", Text("rules", "Last card")),
        Option("mau_mau", Text("rules", "Both cards")),
        Says(_first_call, lambda r: r.call_is_due(1)),
        Says(_last_call, lambda r: r.call_is_due(0)),
        Called(Text("rules", "Knocking"), _knocks),
        Keywords(Text("keywords", "say shout knock Mau-Mau Uno")),
    )
    call_words: str = choice(
        Group.FINISH,
        Text("rules", "What you call"),
        Text("rules", "The words your family uses."),
        Option("mau", Text("rules", "Mau, Mau-Mau")),
        Option("last_card", Text("rules", "Last card")),
        Option("tschau_sepp", Text("rules", "Tschau, Sepp")),
        Option("knock", Text("rules", "A knock")),
        _NO_CALL,
    )
    mau_penalty: int = number(
        2,
        (1, 5),
        Group.FINISH,
        Text("rules", "Forgotten call"),
        Text("rules", "How many cards you draw when you forget to call."),
        Says(
            Text("rules", "If you forget, you draw %n card(s) and play goes on.", None, OWN_VALUE)
        ),
        Called(Text("rules", "Forgotten knock"), _knocks),
        _NO_CALL,
        Keywords(Text("keywords", "Mau penalty forgot")),
    )
    finish_ban: str = choice(
        Group.FINISH,
        Text("rules", "Not as last card"),
        Text("rules", "The kind of card that nobody may go out with."),
        Option("none", Text("rules", "No ban")),
        Option(
            "wild",
            Text("rules", "Wild card"),
            Text("rules", "{wild_rank:a} may not be your last card."),
        ),
        Option(
            "again",
            Text("rules", "Play-again card"),
            Text("rules", "{again_rank:a} may not be your last card."),
        ),
        Option("special", Text("rules", "Any special card")),
        Says(_no_special_finish, value="special"),
        NO_SPECIAL,
        Moot(lambda r: r.finish_ban == "wild" and r.wild_rank == NO_RANK, NO_WILD.reason),
        Moot(
            lambda r: r.finish_ban == "again" and r.again_rank == NO_RANK,
            Text("rules", "No card gives another turn."),
        ),
        Keywords(Text("keywords", "finish end")),
    )
