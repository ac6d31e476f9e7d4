"""The cards that do something, and how."""

from typing import TYPE_CHECKING

from maumau_qt.engine.card_table import CardTable
from maumau_qt.engine.cards import JOKER, Card
from maumau_qt.engine.declaration import (
    NO_RANK,
    OWN_VALUE,
    Called,
    Condition,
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
    table,
)
from maumau_qt.engine.effect_words import sentences_on_effects
from maumau_qt.engine.effects import Effect
from maumau_qt.engine.rules.moots import (
    NO_AGAIN,
    NO_DRAW,
    NO_SPECIAL_FINISH,
    NO_WILD,
    by_card,
    by_rank,
    without,
)
from maumau_qt.engine.text import Text

if TYPE_CHECKING:
    from maumau_qt.engine.rules import Rules


def _tells(key: str) -> Condition:
    """Whether the book says what this key's rank does, and does not go card by card."""
    return lambda rules: by_rank(rules) and getattr(rules, key) != NO_RANK


def _draw_counts(rules: "Rules") -> set[int]:
    return {rules.effects_of(card).draw for card in rules.cards_with(Effect.DRAW)}


def _draw_ranks(rules: "Rules") -> int:
    return len({card.rank for card in rules.cards_with(Effect.DRAW)})


def _draws_at_once(rules: "Rules") -> bool:
    return any(map(rules.cards_with, (Effect.NEXT, Effect.PREVIOUS, Effect.OTHERS)))


def _meets_penalties(rules: "Rules", card: Card) -> bool:
    does = rules.effects_of(card)
    return bool(does.draw or does.cancel or does.ward)


def _adding_up(rules: "Rules") -> Text:
    count, *others = _draw_counts(rules)
    if others:
        return Text("rules", "If they play {draw_rank:a} too, the penalties add up and pass on.")
    sentence = Text(
        "rules", "If they play {draw_rank:a} too, the penalty passes on and grows by {count}."
    )
    return sentence.fill(count=count)


def _growing_penalty(rules: "Rules") -> Text:
    count, third = min(_draw_counts(rules)), 4 if rules.draw_stacking == "double" else 3
    sentence = Text("rules", "So it goes {first}, {second}, {third} and so on.")
    return sentence.fill(first=count, second=2 * count, third=third * count)


def _as_last_card(rules: "Rules") -> Text:
    if _draws_at_once(rules):
        acts = Text("rules", "A card that makes others draw does so even as someone’s last card.")
        ignored = Text("rules", "Someone’s last card makes nobody draw.")
    else:
        acts = Text("rules", "{draw_rank:a} takes effect even as someone’s last card.")
        ignored = Text("rules", "If someone goes out with {draw_rank:a}, nobody has to draw.")
    return acts if rules.last_draw == "acts" else ignored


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
            Text("rules", "{draw_rank:a} makes the next player draw %n card(s).", None, OWN_VALUE),
            by_rank,
        ),
        NO_DRAW,
        Moot(lambda r: r.draw_rank == NO_RANK, Text("rules", "Each draw card has its own number.")),
        Keywords(Text("keywords", "penalty pick up two +2")),
    )
    draw_stacking: str = choice(
        Group.DRAW_CARD,
        Text("rules", "Passing it on"),
        Text("rules", "What happens to the penalty when a draw card is answered with another."),
        Option("add", Text("rules", "Adds up")),
        Option(
            "double",
            Text("rules", "Doubles"),
            Text("rules", "If they play {draw_rank:a} too, the penalty passes on and doubles."),
        ),
        Option(
            "off", Text("rules", "Not allowed"), Text("rules", "The penalty cannot be passed on.")
        ),
        Says(_adding_up, value="add"),
        Says(_growing_penalty, lambda r: r.draw_stacking != "off" and len(_draw_counts(r)) == 1),
        NO_DRAW,
        Keywords(Text("keywords", "stacking chain counter")),
    )
    draw_answer: str = choice(
        Group.DRAW_CARD,
        Text("rules", "Which card answers"),
        Text("rules", "Which draw card passes a penalty on, where there are different ones."),
        Option(
            "rank",
            Text("rules", "Same rank"),
            Text("rules", "Only a draw card of the same rank passes the penalty on."),
        ),
        Option(
            "rank_or_suit",
            Text("rules", "Same rank or suit"),
            Text("rules", "Only a draw card of the same rank or suit passes the penalty on."),
        ),
        Option(
            "any",
            Text("rules", "Any draw card"),
            Text("rules", "Any draw card may answer any other."),
        ),
        Says(
            Text("rules", "For this, a joker has every suit."),
            lambda r: JOKER in r.cards_with(Effect.DRAW),
            value="rank_or_suit",
        ),
        NO_DRAW,
        Moot(lambda r: r.draw_stacking == "off", Text("rules", "The penalty cannot be passed on.")),
        Moot(lambda r: _draw_ranks(r) == 1, Text("rules", "All draw cards have the same rank.")),
    )
    wild_answers_draw: bool = switch(
        False,
        Group.DRAW_CARD,
        Text("rules", "Wild card wards off"),
        Text("rules", "A wild card may answer a draw card, and then nobody draws."),
        Says(
            Text("rules", "{wild_rank:a} is no help against the penalty."),
            lambda r: not any(_meets_penalties(r, card) for card in r.cards_with(Effect.WILD)),
            value=False,
        ),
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
        Option("acts", Text("rules", "Still counts")),
        Option("ignored", Text("rules", "Has no effect")),
        Says(_as_last_card),
        Moot(lambda r: NO_DRAW.when(r) and not _draws_at_once(r), NO_DRAW.reason),
        NO_SPECIAL_FINISH,
    )

    wild_rank: str = rank(
        "J",
        Group.WILD,
        Text("rules", "Wild card"),
        Text("rules", "Whoever plays this card names the suit that must follow."),
        Says(
            Text("rules", "Whoever plays {wild_rank:a} names the suit that must follow."),
            _tells("wild_rank"),
        ),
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
        Called(Text("rules", "{wild_rank} on {wild_rank}"), lambda r: not NO_WILD.when(r)),
        NO_WILD,
        Keywords(Text("keywords", "joker wish")),
    )

    skip_rank: str = rank(
        "8",
        Group.SPECIAL,
        Text("rules", "Miss a turn"),
        Text("rules", "This card makes the next player miss a turn."),
        Says(
            Text("rules", "{skip_rank:a} makes the next player miss a turn."), _tells("skip_rank")
        ),
        Keywords(Text("keywords", "skip stop sit out")),
    )
    skip_counter: bool = switch(
        False,
        Group.SPECIAL,
        Text("rules", "Pass on a missed turn"),
        Text("rules", "Whoever is to miss a turn may hand that on with the same kind of card."),
        Says(
            Text("rules", "If they play {skip_rank:a} too, it passes on to the player after them."),
            lambda r: r.players > 2 and by_rank(r),
            value=True,
        ),
        Says(
            Text("rules", "If they play {skip_rank:a} too, it comes back to you."),
            lambda r: r.players == 2 and by_rank(r),
            value=True,
        ),
        Says(
            Text("rules", "Whoever is to miss a turn may pass that on with {skip_rank:a_object}."),
            by_card,
            value=True,
        ),
        without(Effect.SKIP, Text("rules", "No card makes others miss a turn.")),
        Keywords(Text("keywords", "skip counter")),
    )
    reverse_rank: str = rank(
        NO_RANK,
        Group.SPECIAL,
        Text("rules", "Change direction"),
        Text("rules", "This card turns the direction of play; with two players you go again."),
        Says(
            Text("rules", "{reverse_rank:a} turns the direction of play."), _tells("reverse_rank")
        ),
        Says(
            Text("rules", "With two players, that means you go again."),
            lambda r: _tells("reverse_rank")(r) and (r.players == 2 or r.plays_on),
        ),
        Keywords(Text("keywords", "reverse back other way round")),
    )
    again_rank: str = rank(
        NO_RANK,
        Group.SPECIAL,
        Text("rules", "Play again"),
        Text("rules", "Whoever plays this card has another turn."),
        Says(Text("rules", "Whoever plays {again_rank:a} has another turn."), _tells("again_rank")),
        Keywords(Text("keywords", "extra repeat")),
    )
    again_cover: bool = switch(
        False,
        Group.SPECIAL,
        Text("rules", "Must be covered"),
        Text("rules", "Whoever plays again must cover their card, and draws until one fits."),
        Says(
            Text(
                "rules",
                "You must cover {again_rank:a_object} yourself: if need be, draw until one fits.",
            ),
            value=True,
        ),
        NO_AGAIN,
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
            ),
            _tells("anytime_rank"),
        ),
        Keywords(Text("keywords", "joker anytime")),
    )
    cards: CardTable[str] = table(
        (),
        Group.SPECIAL,
        Text("rules", "What each card does"),
        Text("rules", "Any effects for any rank or single card, in place of those set above."),
        Says(sentences_on_effects, by_card),
    )
