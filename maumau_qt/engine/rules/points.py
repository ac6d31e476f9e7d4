"""What a round gives, and when the game is over."""

from typing import TYPE_CHECKING

from maumau_qt.engine.cards import ranks_of_deck
from maumau_qt.engine.declaration import (
    OWN_VALUE,
    Group,
    Keywords,
    Moot,
    Option,
    Says,
    choice,
    declarations,
    number,
    switch,
)
from maumau_qt.engine.rules.moots import NO_SPECIAL_FINISH, NO_WILD
from maumau_qt.engine.text import Text
from maumau_qt.engine.values import card_value

if TYPE_CHECKING:
    from maumau_qt.engine.rules import Rules

_BY_PLACES = Moot(lambda r: r.scoring == "places", Text("rules", "Only the places count."))
_LOWEST_WINS = Says(Text("rules", "The lowest total wins."), lambda r: r.lowest_wins)
_HIGHEST_WINS = Says(Text("rules", "The highest total wins."), lambda r: r.scoring == "collect")


def _values_matter(rules: "Rules") -> bool:
    """When only wins count, the cards decide just the rounds in which nobody goes out."""
    return rules.scoring != "wins" or rules.empty_stock == "end_round"


def card_values_in_words(rules: "Rules") -> Text:
    worth = {
        r: card_value(rules.card_values, r, rules.wild_rank) for r in ranks_of_deck(rules.deck)
    }
    if set(worth.values()) == {1}:
        return Text("rules", "Every card counts one point.")
    pips = [rank for rank in worth if rank.isdigit() and rank != rules.wild_rank]
    if all(worth[rank] == int(rank) for rank in pips):
        sentence = Text("rules", "The cards count: {values}; all others their number.")
        worth = {rank: points for rank, points in worth.items() if rank not in pips}
    else:
        sentence = Text("rules", "The cards count: {values}.")
    entry = Text("rules", "{rank} {points}")
    ranks = sorted(worth, key=worth.__getitem__)
    return sentence.fill(values=[entry.fill(rank=rank, points=worth[rank]) for rank in ranks])


@declarations
class PointRules:
    scoring: str = choice(
        Group.SCORE,
        Text("rules", "What counts"),
        Text("rules", "What a round adds to each player’s total."),
        Option(
            "penalty",
            Text("rules", "Penalty points"),
            Text("rules", "After a round, the cards you still hold count against you."),
        ),
        Option(
            "collect",
            Text("rules", "Winner collects"),
            Text("rules", "The winner of a round scores all the cards that the others still hold."),
        ),
        Option(
            "wins",
            Text("rules", "Rounds won"),
            Text("rules", "Only the rounds that you win are counted."),
        ),
        Option(
            "places",
            Text("rules", "Places"),
            Text("rules", "You get a penalty point for each player who went out before you."),
        ),
        Says(
            Text("rules", "A round goes on until only one player holds cards."),
            lambda r: r.players > 2,
            value="places",
        ),
        Says(
            Text("rules", "If nobody goes out, the hand that is worth least wins the round."),
            lambda r: not r.lowest_wins and _values_matter(r),
        ),
        Keywords(Text("keywords", "scoring points wins")),
    )
    card_values: str = choice(
        Group.SCORE,
        Text("rules", "Card values"),
        Text("rules", "What the cards left in a hand are worth."),
        Option("classic", Text("rules", "Classic")),
        Option("face", Text("rules", "Face value")),
        Option("skat", Text("rules", "Like Skat")),
        Option("eights", Text("rules", "Crazy Eights")),
        Option("count", Text("rules", "One a card")),
        Says(card_values_in_words, _values_matter),
        _BY_PLACES,
    )
    wild_finish_doubles: bool = switch(
        True,
        Group.SCORE,
        Text("rules", "Wild finish doubles"),
        Text("rules", "A round that ends with a wild card counts double."),
        Says(
            Text("rules", "A round that ends with {wild_rank:a} counts double."),
            lambda r: r.scoring != "wins",
            value=True,
        ),
        Says(
            Text("rules", "Going out with {wild_rank:a} counts as two wins."),
            lambda r: r.scoring == "wins",
            value=True,
        ),
        NO_WILD,
        _BY_PLACES,
        NO_SPECIAL_FINISH,
        Moot(lambda r: r.finish_ban == "wild", NO_SPECIAL_FINISH.reason),
        Keywords(Text("keywords", "joker twice")),
    )
    game_end: str = choice(
        Group.SCORE,
        Text("rules", "End of the game"),
        Text("rules", "Whether the game ends at a total or after a number of rounds."),
        Option("points", Text("rules", "By points")),
        Option("rounds", Text("rules", "By rounds")),
    )
    point_limit: int = number(
        250,
        (1, 1000),
        Group.SCORE,
        Text("rules", "Point limit"),
        Text("rules", "The game ends when a total reaches this."),
        Says(
            Text("rules", "The game ends when someone reaches %n point(s).", None, OWN_VALUE),
            lambda r: r.scoring != "wins",
        ),
        Says(
            Text("rules", "The first to win %n round(s) wins the game.", None, OWN_VALUE),
            lambda r: r.scoring == "wins",
        ),
        _LOWEST_WINS,
        _HIGHEST_WINS,
        Moot(lambda r: r.game_end != "points", Text("rules", "The game ends by rounds.")),
        Keywords(Text("keywords", "target length wins")),
    )
    round_limit: int = number(
        10,
        (1, 50),
        Group.SCORE,
        Text("rules", "Rounds"),
        Text("rules", "The game ends after this many rounds."),
        Says(Text("rules", "The game ends after %n round(s).", None, OWN_VALUE)),
        _LOWEST_WINS,
        _HIGHEST_WINS,
        Says(
            Text("rules", "Whoever has the most wins then wins the game."),
            lambda r: r.scoring == "wins",
        ),
        Moot(lambda r: r.game_end != "rounds", Text("rules", "The game ends by points.")),
    )
