"""Measured numbers as a player's language writes them."""

from maumau_qt.engine.text import Text


def with_tenths(number: float) -> Text:
    whole, tenth = f"{number:.1f}".split(".")
    return Text("figures", "{whole}.{tenth}").fill(whole=whole, tenth=tenth)
