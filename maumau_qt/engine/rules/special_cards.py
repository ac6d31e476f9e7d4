"""The ranks that do something, and how."""

from typing import TYPE_CHECKING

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
    rank,
    switch,
)
from maumau_qt.engine.rules.moots import NO_DRAW, NO_SPECIAL_FINISH, NO_WILD
from maumau_qt.engine.text import Text

if TYPE_CHECKING:
    from maumau_qt.engine.rules import Rules


def _growing_penalty(rules: "Rules") -> Text:
    count, third = rules.draw_count, 4 if rules.draw_stacking == "double" else 3
    sentence = Text("rules", "So it goes {first}, {second}, {third} and so on.")
    return sentence.fill(first=count, second=2 * count, third=third * count)


@declarations
class SpecialCardRules:
    draw_rank: str = rank(
        "7",
        Group.DRAW_CARD,
        Text("rules", "Draw card"),
        Text("rules", "This card makes the next player draw."),
        Keywords(Text("keywords", "penalty pick up two +2")),
    )
    draw_count: int = number(
        2,
        (1, 4),
        Group.DRAW_CARD,
        Text("rules", "Cards to draw"),
        Text("rules", "How many cards one draw card costs."),
        Says(
            Text("rules", "{draw_rank:a} makes the next player draw %n card(s).", None, OWN_VALUE)
        ),
        NO_DRAW,
        Keywords(Text("keywords", "penalty pick up two +2")),
    )
    draw_stacking: str = choice(
        Group.DRAW_CARD,
        Text("rules", "Passing it on"),
        Text("rules", "What happens to the penalty when a draw card is answered with another."),
        Option(
            "add",
            Text("rules", "Adds up"),
            Text(
                "rules",
                "If they play {draw_rank:a} too, the penalty passes on and grows by {draw_count}.",
            ),
        ),
        Option(
            "double",
            Text("rules", "Doubles"),
            Text("rules", "If they play {draw_rank:a} too, the penalty passes on and doubles."),
        ),
        Option(
            "off", Text("rules", "Not allowed"), Text("rules", "The penalty cannot be passed on.")
        ),
        Says(_growing_penalty, lambda r: r.draw_stacking != "off"),
        NO_DRAW,
        Keywords(Text("keywords", "stacking chain counter")),
    )
    wild_answers_draw: bool = switch(
        False,
        Group.DRAW_CARD,
        Text("rules", "Wild card wards off"),
        Text("rules", "A wild card may answer a draw card, and then nobody draws."),
        Says(Text("rules", "{wild_rank:a} is no help against the penalty."), value=False),
        Says(
            Text("rules", "{wild_rank:a} wards off the penalty, and then nobody draws."), value=True
        ),
        NO_DRAW,
        NO_WILD,
        Keywords(Text("keywords", "joker block cancel")),
    )
    after_penalty: str = choice(
        Group.DRAW_CARD,
        Text("rules", "After the penalty"),
        Text("rules", "Whether a player who has drawn the penalty still gets a turn."),
        Option(
            "turn_ends",
            Text("rules", "Turn ends"),
            Text("rules", "Whoever draws the penalty may not play in that turn."),
        ),
        Option(
            "may_play",
            Text("rules", "May still play"),
            Text("rules", "Whoever draws the penalty then takes their turn as usual."),
        ),
        NO_DRAW,
    )
    last_draw: str = choice(
        Group.DRAW_CARD,
        Text("rules", "As last card"),
        Text("rules", "Whether the next player must draw when someone goes out with a draw card."),
        Option(
            "acts",
            Text("rules", "Still counts"),
            Text("rules", "{draw_rank:a} takes effect even as someone’s last card."),
        ),
        Option(
            "ignored",
            Text("rules", "Has no effect"),
            Text("rules", "If someone goes out with {draw_rank:a}, nobody has to draw."),
        ),
        NO_DRAW,
        NO_SPECIAL_FINISH,
    )

    wild_rank: str = rank(
        "J",
        Group.WILD,
        Text("rules", "Wild card"),
        Text("rules", "Whoever plays this card names the suit that must follow."),
        Says(Text("rules", "Whoever plays {wild_rank:a} names the suit that must follow.")),
        Keywords(Text("keywords", "joker wish choose colour")),
    )
    wild_must_match: bool = switch(
        False,
        Group.WILD,
        Text("rules", "Wild must follow suit"),
        Text("rules", "A wild card may only be played if it has the demanded suit."),
        Says(Text("rules", "{wild_rank:plural} may be played on any suit."), value=False),
        Says(Text("rules", "{wild_rank:plural} must follow suit like any other card."), value=True),
        NO_WILD,
        Keywords(Text("keywords", "joker wish")),
    )
    wild_on_wild: bool = switch(
        False,
        Group.WILD,
        Text("rules", "Wild on wild"),
        Text("rules", "A wild card may be played on another wild card."),
        Says(Text("rules", "{wild_rank:a} may not go on another {wild_rank}."), value=False),
        Says(Text("rules", "{wild_rank:a} may go on another {wild_rank}."), value=True),
        Called(Text("rules", "{wild_rank} on {wild_rank}"), lambda r: r.wild_rank != NO_RANK),
        NO_WILD,
        Keywords(Text("keywords", "joker wish")),
    )

    skip_rank: str = rank(
        "8",
        Group.SPECIAL,
        Text("rules", "Miss a turn"),
        Text("rules", "This card makes the next player miss a turn."),
        Says(Text("rules", "{skip_rank:a} makes the next player miss a turn.")),
        Keywords(Text("keywords", "skip stop sit out")),
    )
    skip_counter: bool = switch(
        False,
        Group.SPECIAL,
        Text("rules", "Pass on a missed turn"),
        Text("rules", "Whoever is to miss a turn may hand that on with the same kind of card."),
        Says(
            Text("rules", "If they play {skip_rank:a} too, it passes on to the player after them."),
            lambda r: r.players > 2,
            value=True,
        ),
        Says(
            Text("rules", "If they play {skip_rank:a} too, it comes back to you."),
            lambda r: r.players == 2,
            value=True,
        ),
        Moot(lambda r: r.skip_rank == NO_RANK, Text("rules", "No card makes others miss a turn.")),
        Keywords(Text("keywords", "skip counter")),
    )
    reverse_rank: str = rank(
        NO_RANK,
        Group.SPECIAL,
        Text("rules", "Change direction"),
        Text("rules", "This card turns the direction of play; with two players you go again."),
        Says(Text("rules", "{reverse_rank:a} turns the direction of play.")),
        Says(
            Text("rules", "With two players, that means you go again."),
            lambda r: r.players == 2 or r.scoring == "places",
        ),
        Keywords(Text("keywords", "reverse back other way round")),
    )
    again_rank: str = rank(
        NO_RANK,
        Group.SPECIAL,
        Text("rules", "Play again"),
        Text("rules", "Whoever plays this card has another turn."),
        Says(Text("rules", "Whoever plays {again_rank:a} has another turn.")),
        Keywords(Text("keywords", "extra repeat")),
    )
    anytime_rank: str = rank(
        NO_RANK,
        Group.SPECIAL,
        Text("rules", "Always fits"),
        Text("rules", "This card goes on any other, but names no suit and wards nothing off."),
        Says(
            Text(
                "rules",
                "{anytime_rank:plural} go on any card, but name no suit and ward nothing off.",
            )
        ),
        Keywords(Text("keywords", "joker anytime")),
    )
