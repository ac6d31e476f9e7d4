"""An ordinary turn: playing and drawing."""

from maumau_qt.engine.declaration import Group, Keywords, Option, Says, choice, declarations, switch
from maumau_qt.engine.text import Text


@declarations
class TurnRules:
    must_play: bool = switch(
        False,
        Group.TURN,
        Text("rules", "Must play"),
        Text("rules", "Whoever holds a card that fits may not draw instead."),
        Says(
            Text("rules", "If you cannot, or would rather not, draw a card from the stock."),
            value=False,
        ),
        Says(
            Text("rules", "If you can play, you must. If you cannot, draw a card from the stock."),
            value=True,
        ),
        Keywords(Text("keywords", "forced compulsory")),
    )
    draw_until_playable: bool = switch(
        False,
        Group.TURN,
        Text("rules", "Draw until it fits"),
        Text("rules", "Whoever draws goes on drawing until a card fits."),
        Says(Text("rules", "Go on drawing until you get one that fits."), value=True),
        Keywords(Text("keywords", "pick up take")),
    )
    after_draw: str = choice(
        Group.TURN,
        Text("rules", "After drawing"),
        Text("rules", "Whether you may still play after you have drawn a card."),
        Option("turn_ends", Text("rules", "Turn ends"), Text("rules", "That ends your turn.")),
        Option("drawn_card", Text("rules", "Play that card")),
        Option("any_card", Text("rules", "Play any card")),
        Says(
            Text("rules", "If the card you drew fits, you may play it at once."),
            lambda r: not r.must_play,
            value="drawn_card",
        ),
        Says(
            Text("rules", "If the card you drew fits, you must play it at once."),
            lambda r: r.must_play,
            value="drawn_card",
        ),
        Says(
            Text("rules", "After that you may still play any card that fits."),
            lambda r: not r.must_play,
            value="any_card",
        ),
        Says(
            Text("rules", "If any of your cards fits then, you must play one."),
            lambda r: r.must_play,
            value="any_card",
        ),
        Keywords(Text("keywords", "pick up straight away")),
    )
    empty_stock: str = choice(
        Group.TURN,
        Text("rules", "Empty stock"),
        Text("rules", "What happens when someone must draw and the stock is used up."),
        Option(
            "reshuffle",
            Text("rules", "Shuffle discards"),
            Text(
                "rules",
                "When the stock runs out, the discards under the top card are shuffled and reused.",
            ),
        ),
        Option(
            "turn_over",
            Text("rules", "Turn discards over"),
            Text(
                "rules",
                "When the stock runs out, the discards under the top card are simply turned over.",
            ),
        ),
        Option(
            "end_round",
            Text("rules", "Round ends"),
            Text(
                "rules",
                "When someone must draw and the stock is empty, the round is scored as it stands.",
            ),
        ),
        Keywords(Text("keywords", "pile reshuffle")),
    )
