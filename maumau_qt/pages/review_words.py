"""A review in a player's words."""

from collections.abc import Iterator

from maumau_qt.analysis.figures import with_tenths
from maumau_qt.analysis.review import Review
from maumau_qt.analysis.review_luck import Average, Cards, Luck
from maumau_qt.analysis.review_moves import Finding
from maumau_qt.engine.moves import DRAW, Move
from maumau_qt.engine.rules import Rules
from maumau_qt.engine.text import Text

_MOST_TRIALS = 2 / 3

_CARDS = {
    Cards.POOR: Text("review", "The deal was against you."),
    Cards.ORDINARY: Text("review", "The deal was about average."),
    Cards.GOOD: Text("review", "The deal was in your favour."),
}


def summary(done: Review) -> Text:
    if not done.choices:
        return Text("review", "You had no choice to make in this round.")
    choices = done.choices
    agreed = Text("review", "The expert agrees with {agreed} of %n choice(s).", None, choices)
    agreed = agreed.fill(agreed=done.agreed)
    if done.findings or done.agreed == choices:
        return agreed
    return _both(agreed, Text("review", "Where you differ, no clear mistake was found."))


def criticism(finding: Finding, rules: Rules) -> Iterator[Text]:
    played, better = finding.played, finding.better
    yield Text("review", "Move {move}:").fill(move=finding.moves + 1)
    if finding.only_the_call:
        unheard = Text("review", "You played {card:the_object} without the call.")
        yield unheard.fill(card=played.card)
        yield Text("review", "Better: make the call, and take no penalty cards.")
    else:
        yield _played(played)
        if finding.missed_call:
            yield Text("review", "You also missed the call.")
        # The same card would read as the same move.
        bare = (
            played.card == better.card
            and better.card
            and not (better.more or better.wish or better.demand)
        )
        yield _bare(played) if bare else _better(better)
    if finding.reason:
        yield finding.reason
    # The cost names its subject, so that it is true whatever sentence stands before it.
    points = round(finding.points)
    if points > 0 and rules.scoring in ("penalty", "collect"):
        yield Text("review", "On average your move cost you %n point(s).", None, points)
    else:
        yield Text("review", "Your move lowered your chances of winning the game.")


def haste() -> Text:
    return Text(
        "review",
        "To finish in time, the review looked less closely than usual. It may have missed"
        " something.",
    )


def no_verdict() -> Text:
    return Text("review", "There was no time to play this round often enough to tell.")


def verdict(luck: Luck, like_the_expert: bool) -> Text:
    """For one who has played like the expert, only the stock can have made the difference."""
    if like_the_expert and luck.worse > _MOST_TRIALS:
        result = Text("review", "You had good luck with the cards that were drawn.")
    elif like_the_expert and luck.better > _MOST_TRIALS:
        result = Text("review", "You had bad luck with the cards that were drawn.")
    elif luck.worse > _MOST_TRIALS:
        result = Text("review", "You did better than the expert usually does with these cards.")
    elif luck.better > _MOST_TRIALS:
        result = Text("review", "The expert usually does better with these cards.")
    else:
        result = Text("review", "With these cards the expert often does about as well as you did.")
    return _both(_CARDS[luck.cards], result)


def comparison(luck: Luck, points: int, rules: Rules) -> Iterator[Text]:
    if points < 0:
        yield Text("review", "This round took %n point(s) off your total.", None, -points)
    else:
        yield Text("review", "You got %n point(s) in this round.", None, points)
    same = Text(
        "review",
        "With the same cards the expert gets {points} points on average,"
        " and wins {share}% of the rounds.",
    )
    yield _with_average(same, luck.same_cards)
    usual = Text("review", "With cards dealt at random it gets {points} points, and wins {share}%.")
    yield _with_average(usual, luck.any_cards)
    if rules.lowest_wins:
        yield Text("review", "Fewer points are better.")


def method(luck: Luck) -> Text:
    return Text(
        "review",
        "The expert played your seat {trials} times with the same hands and a shuffled stock, and"
        " as often with any deal. Your own result also depends on the cards that were drawn.",
    ).fill(trials=luck.trials)


def _played(move: Move) -> Text:
    if move.card is None and not move.wish:
        return Text("review", "You drew.") if move == DRAW else Text("review", "You passed.")
    if move.card is None:
        text = Text("review", "You asked for {suit}.")
    elif move.wish:
        text = Text("review", "You played {card:the_object} and asked for {suit}.")
    elif move.demand:
        text = Text("review", "You played {card:the_object} and demanded {rank:a_object}.")
    elif move.more:
        text = Text("review", "You played {card:the_object} as one of several cards.")
    else:
        text = Text("review", "You played {card:the_object}.")
    return text.fill(card=move.card, suit=move.wish, rank=move.demand)


def _better(move: Move) -> Text:
    if move.card is None and not move.wish:
        return Text("review", "Better: draw.") if move == DRAW else Text("review", "Better: pass.")
    if move.card is None:
        text = Text("review", "Better: ask for {suit}.")
    elif move.wish:
        text = Text("review", "Better: play {card:the_object} and ask for {suit}.")
    elif move.demand:
        text = Text("review", "Better: play {card:the_object} and demand {rank:a_object}.")
    elif move.more:
        text = Text("review", "Better: play {card:the_object}, and another of its rank with it.")
    else:
        text = Text("review", "Better: play {card:the_object}.")
    return text.fill(card=move.card, suit=move.wish, rank=move.demand)


def _bare(played: Move) -> Text:
    if played.more:
        return Text("review", "Better: lay no further card.")
    return Text("review", "Better: demand no rank.")


def _with_average(text: Text, average: Average) -> Text:
    return text.fill(points=with_tenths(average.points), share=round(100 * average.wins))


def _both(first: Text, second: Text) -> Text:
    return Text("review", "{first} {second}").fill(first=first, second=second)
