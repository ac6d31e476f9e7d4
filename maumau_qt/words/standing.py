"""How far a game has come, in points or in wins."""

from maumau_qt.engine.rules import Rules
from maumau_qt.engine.text import Text


def progress(rules: Rules, round_number: int) -> Text:
    """Which round it is, and how long the game lasts."""
    if rules.game_end == "points" and rules.scoring == "wins":
        text = Text("play", "Round {round} · to %n win(s)", None, rules.point_limit)
    elif rules.game_end == "points":
        text = Text("play", "Round {round} · to %n point(s)", None, rules.point_limit)
    elif rules.round_limit > 1:
        text = Text("play", "Round {round} of {rounds}")
    else:
        text = Text("play", "One round")
    return text.fill(round=round_number, rounds=rules.round_limit)


def total_words(rules: Rules, total: int) -> Text:
    if total < 0:  # Qt takes a negative count for none at all
        points = -total
        return Text("play", "−%n point(s)", None, points)
    if rules.scoring == "wins":
        return Text("play", "%n win(s)", None, total)
    return Text("play", "%n point(s)", None, total)


def cards_count(rules: Rules, anyone_out: bool) -> bool:
    """Whether it matters what the hands are worth at a round's end."""
    return rules.scoring != "places" and not (rules.scoring == "wins" and anyone_out)
