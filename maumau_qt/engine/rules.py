"""The house rules, each declared once. Dialogs, files, rule book and tests derive from this."""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property

from maumau_qt.engine.cards import FULL_DECK, Rank
from maumau_qt.engine.declaration import NO_RANK, Group, Moot, Rule, choice, number, rank, switch
from maumau_qt.engine.text import Text
from maumau_qt.engine.values import card_value


class Effect(StrEnum):
    """What a special card does. The value is the key of the rule that gives it a rank."""

    DRAW = "draw_rank"
    SKIP = "skip_rank"
    WILD = "wild_rank"
    REVERSE = "reverse_rank"
    AGAIN = "again_rank"
    ANYTIME = "anytime_rank"


_NO_DRAW = Moot(lambda r: r.draw_rank == NO_RANK, Text("rules", "No card makes others draw."))
_NO_SKIP = Moot(
    lambda r: r.skip_rank == NO_RANK, Text("rules", "No card makes others miss a turn.")
)
_NO_WILD = Moot(lambda r: r.wild_rank == NO_RANK, Text("rules", "There is no wild card."))
_NO_SPECIAL = Moot(lambda r: not r.effects, Text("rules", "There are no special cards."))
_NO_CALL = Moot(lambda r: r.mau_call == "off", Text("rules", "Nobody has to call."))
_BY_PLACES = Moot(lambda r: r.scoring == "places", Text("rules", "Only the places count."))


@dataclass(frozen=True)
class Rules:
    """A value for every house rule, spelt as in files. ``Rules()`` are the classic rules."""

    players: int = number(
        3,
        (2, 4),
        Group.DEAL,
        Text("rules", "Players"),
        Text("rules", "How many sit at the table, you included."),
    )
    deck: int = choice(
        {
            32: Text("rules", "32 cards"),
            36: Text("rules", "36 cards"),
            52: Text("rules", "52 cards"),
        },
        Group.DEAL,
        Text("rules", "Deck"),
        Text("rules", "32 cards start at the seven, 36 at the six, 52 at the two."),
    )
    hand_size: int = number(
        7,
        (3, 10),
        Group.DEAL,
        Text("rules", "Cards dealt"),
        Text("rules", "How many cards each player starts with."),
    )
    starter: str = choice(
        {
            "rotate": Text("rules", "Each in turn"),
            "winner": Text("rules", "The winner"),
            "loser": Text("rules", "The loser"),
        },
        Group.DEAL,
        Text("rules", "Who opens"),
        Text("rules", "Who plays first from the second round on."),
        Moot(
            lambda r: r.game_end == "rounds" and r.round_limit == 1,
            Text("rules", "The game has only one round."),
        ),
    )
    first_card: str = choice(
        {
            "plain": Text("rules", "Has no effect"),
            "acts": Text("rules", "Takes effect"),
            "replace": Text("rules", "Is replaced"),
        },
        Group.DEAL,
        Text("rules", "Special first card"),
        Text("rules", "What happens when the card turned up after the deal is a special one."),
        _NO_SPECIAL,
    )
    direction: str = choice(
        {"clockwise": Text("rules", "Clockwise"), "counter": Text("rules", "Anticlockwise")},
        Group.DEAL,
        Text("rules", "Direction of play"),
        Text("rules", "Whether the player after you sits on your left or on your right."),
        Moot(lambda r: r.players == 2, Text("rules", "Two players simply take turns.")),
    )

    draw_rank: str = rank(
        "7",
        Group.DRAW_CARD,
        Text("rules", "Draw card"),
        Text("rules", "This card makes the next player draw."),
    )
    draw_count: int = number(
        2,
        (1, 4),
        Group.DRAW_CARD,
        Text("rules", "Cards to draw"),
        Text("rules", "How many cards one draw card costs."),
        _NO_DRAW,
    )
    draw_stacking: str = choice(
        {
            "add": Text("rules", "Adds up"),
            "double": Text("rules", "Doubles"),
            "off": Text("rules", "Not allowed"),
        },
        Group.DRAW_CARD,
        Text("rules", "Passing it on"),
        Text("rules", "What happens to the penalty when a draw card is answered with another."),
        _NO_DRAW,
    )
    wild_answers_draw: bool = switch(
        False,
        Group.DRAW_CARD,
        Text("rules", "Wild card wards off"),
        Text("rules", "A wild card may answer a draw card, and then nobody draws."),
        _NO_DRAW,
        _NO_WILD,
    )
    after_penalty: str = choice(
        {"turn_ends": Text("rules", "Turn ends"), "may_play": Text("rules", "May still play")},
        Group.DRAW_CARD,
        Text("rules", "After the penalty"),
        Text("rules", "Whether a player who has drawn the penalty still gets a turn."),
        _NO_DRAW,
    )
    last_draw: str = choice(
        {"acts": Text("rules", "Still counts"), "ignored": Text("rules", "Has no effect")},
        Group.DRAW_CARD,
        Text("rules", "Draw card as last card"),
        Text("rules", "Whether the next player must draw when someone goes out with a draw card."),
        _NO_DRAW,
        Moot(
            lambda r: r.finish_ban == "special",
            Text("rules", "Nobody may go out with that card."),
        ),
    )

    wild_rank: str = rank(
        "J",
        Group.WILD,
        Text("rules", "Wild card"),
        Text("rules", "This card goes on any other, and its player names the suit to follow."),
    )
    wild_on_wild: bool = switch(
        False,
        Group.WILD,
        Text("rules", "Wild on wild"),
        Text("rules", "A wild card may be played on another wild card."),
        _NO_WILD,
    )
    wild_must_match: bool = switch(
        False,
        Group.WILD,
        Text("rules", "Wild must follow suit"),
        Text("rules", "A wild card may only be played if it has the demanded suit."),
        _NO_WILD,
    )

    skip_rank: str = rank(
        "8",
        Group.SPECIAL,
        Text("rules", "Miss a turn"),
        Text("rules", "This card makes the next player miss a turn."),
    )
    skip_counter: bool = switch(
        False,
        Group.SPECIAL,
        Text("rules", "Pass on a missed turn"),
        Text("rules", "Whoever is to miss a turn may hand that on with the same kind of card."),
        _NO_SKIP,
    )
    reverse_rank: str = rank(
        NO_RANK,
        Group.SPECIAL,
        Text("rules", "Change direction"),
        Text("rules", "This card turns the direction of play; with two players you go again."),
    )
    again_rank: str = rank(
        NO_RANK,
        Group.SPECIAL,
        Text("rules", "Play again"),
        Text("rules", "Whoever plays this card has another turn."),
    )
    anytime_rank: str = rank(
        NO_RANK,
        Group.SPECIAL,
        Text("rules", "Always fits"),
        Text("rules", "This card goes on any other, but names no suit and wards nothing off."),
    )

    must_play: bool = switch(
        False,
        Group.TURN,
        Text("rules", "Must play"),
        Text("rules", "Whoever holds a card that fits may not draw instead."),
    )
    after_draw: str = choice(
        {
            "turn_ends": Text("rules", "Turn ends"),
            "drawn_card": Text("rules", "Play that card"),
            "any_card": Text("rules", "Play any card"),
        },
        Group.TURN,
        Text("rules", "After drawing"),
        Text("rules", "Whether you may still play after you have drawn a card."),
    )
    draw_until_playable: bool = switch(
        False,
        Group.TURN,
        Text("rules", "Draw until it fits"),
        Text("rules", "Whoever draws goes on drawing until a card fits."),
    )
    empty_stock: str = choice(
        {
            "reshuffle": Text("rules", "Shuffle discards"),
            "turn_over": Text("rules", "Turn them over"),
            "end_round": Text("rules", "Round ends"),
        },
        Group.TURN,
        Text("rules", "Empty stock"),
        Text("rules", "What happens when someone must draw and the stock is used up."),
    )

    mau_call: str = choice(
        {
            "off": Text("rules", "Never"),
            "mau": Text("rules", "Last but one card"),
            "last": Text("rules", "Last card"),
            "mau_mau": Text("rules", "Both cards"),
        },
        Group.FINISH,
        Text("rules", "Calling Mau"),
        Text("rules", "With which of your final cards you have to call."),
    )
    call_words: str = choice(
        {
            "mau": Text("rules", "Mau, Mau-Mau"),
            "last_card": Text("rules", "Last card"),
            "tschau_sepp": Text("rules", "Tschau, Sepp"),
            "knock": Text("rules", "A knock"),
        },
        Group.FINISH,
        Text("rules", "What you call"),
        Text("rules", "The words your family uses."),
        _NO_CALL,
    )
    mau_penalty: int = number(
        2,
        (1, 5),
        Group.FINISH,
        Text("rules", "Forgotten call"),
        Text("rules", "How many cards you draw when you forget to call."),
        _NO_CALL,
    )
    finish_ban: str = choice(
        {
            "none": Text("rules", "No ban"),
            "wild": Text("rules", "Wild card"),
            "again": Text("rules", "Play-again card"),
            "special": Text("rules", "Any special card"),
        },
        Group.FINISH,
        Text("rules", "Banned as last card"),
        Text("rules", "The kind of card that nobody may go out with."),
        _NO_SPECIAL,
        Moot(lambda r: r.finish_ban == "wild" and r.wild_rank == NO_RANK, _NO_WILD.reason),
        Moot(
            lambda r: r.finish_ban == "again" and r.again_rank == NO_RANK,
            Text("rules", "No card gives another turn."),
        ),
    )

    scoring: str = choice(
        {
            "penalty": Text("rules", "Penalty points"),
            "collect": Text("rules", "Winner collects"),
            "wins": Text("rules", "Rounds won"),
            "places": Text("rules", "Places"),
        },
        Group.SCORE,
        Text("rules", "What counts"),
        Text("rules", "What a round adds to each player's total."),
    )
    card_values: str = choice(
        {
            "classic": Text("rules", "Classic"),
            "face": Text("rules", "Face value"),
            "skat": Text("rules", "As in Skat"),
            "eights": Text("rules", "Crazy Eights"),
            "count": Text("rules", "One a card"),
        },
        Group.SCORE,
        Text("rules", "Card values"),
        Text("rules", "What the cards left in a hand are worth."),
        _BY_PLACES,
    )
    wild_finish_doubles: bool = switch(
        True,
        Group.SCORE,
        Text("rules", "Wild finish doubles"),
        Text("rules", "A round that ends with a wild card counts double."),
        _NO_WILD,
        _BY_PLACES,
        Moot(
            lambda r: r.finish_ban in ("wild", "special"),
            Text("rules", "Nobody may go out with that card."),
        ),
    )
    game_end: str = choice(
        {"points": Text("rules", "By points"), "rounds": Text("rules", "By rounds")},
        Group.SCORE,
        Text("rules", "End of the game"),
        Text("rules", "Whether the game ends at a total or after a number of rounds."),
    )
    point_limit: int = number(
        250,
        (1, 1000),
        Group.SCORE,
        Text("rules", "Point limit"),
        Text("rules", "The game ends when a total reaches this."),
        Moot(lambda r: r.game_end != "points", Text("rules", "The game ends by rounds.")),
    )
    round_limit: int = number(
        10,
        (1, 50),
        Group.SCORE,
        Text("rules", "Rounds"),
        Text("rules", "The game ends after this many rounds."),
        Moot(lambda r: r.game_end != "rounds", Text("rules", "The game ends by points.")),
    )

    def rank_of(self, effect: Effect) -> Rank | None:
        written = getattr(self, effect)
        return None if written == NO_RANK else Rank(written)

    @cached_property
    def effects(self) -> dict[Rank, Effect]:
        """The special ranks, and what each does."""
        return {rank: effect for effect in Effect if (rank := self.rank_of(effect))}

    @cached_property
    def points(self) -> tuple[int, ...]:
        """What each card is worth; index it with the card."""
        return tuple(card_value(self.card_values, card.rank, self.wild_rank) for card in FULL_DECK)

    @property
    def lowest_wins(self) -> bool:
        return self.scoring in ("penalty", "places")

    def call_is_due(self, cards_left: int) -> bool:
        """Whether the play that leaves this many cards needs a call."""
        if cards_left == 1:
            return self.mau_call in ("mau", "mau_mau")
        return cards_left == 0 and self.mau_call in ("last", "mau_mau")


RULES: dict[str, Rule] = {each.name: each.metadata["rule"] for each in fields(Rules)}
