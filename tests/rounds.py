"""Builds positions for tests, from the short notation or by random play."""

import json
from dataclasses import replace
from pathlib import Path

from hypothesis import strategies as st

from maumau_qt.engine.cards import deck, ranks_of_deck
from maumau_qt.engine.conflicts import largest_hand
from maumau_qt.engine.deal import Deal
from maumau_qt.engine.game import Game
from maumau_qt.engine.notation import parse_card, parse_move
from maumau_qt.engine.presets import PRESETS, RuleSet
from maumau_qt.engine.rules import RULES, Effect, Rules
from maumau_qt.players import reference
from maumau_qt.table.record import Purpose, Record, RoundRecord, Seat

CASES = Path(__file__).parent / "cases"


def cases(name):
    lines = (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def cards(written):
    return tuple(map(parse_card, written.split() if isinstance(written, str) else written))


def dealt(hands, discard, stock="", starter=0, preset="classic", **changes):
    """A game at its first move; cards that are not named lie under the stock."""
    rules = replace(PRESETS[preset].rules, **changes | {"players": len(hands)})
    hands, discard, stock = tuple(map(cards, hands)), cards(discard), cards(stock)
    named = {*discard, *stock}.union(*hands)
    stock += tuple(card for card in deck(rules.deck) if card not in named)
    return Game.at(rules, 0, Deal(hands, discard, stock, starter))


def dealt_case(case):
    layout = {key: case[key] for key in ("hands", "discard", "stock", "starter") if key in case}
    return dealt(**layout, **case.get("rules", {}))


def after(game, moves):
    for move in moves.split():
        game, _ = game.play(parse_move(move))
    return game


def record_of(game, level="classic", purpose=Purpose.PLAYED):
    """A record that starts with this deal: a person against computers."""
    seats = (Seat(), *[Seat(level=level)] * (game.rules.players - 1))
    return Record(game.number, RuleSet(game.rules), seats, [RoundRecord(game.deal)], purpose)


def played_out(game, player=reference.random):
    """Every state of the round from here on, the last one included."""
    yield game
    while not game.round.result:
        game, _ = game.play(player(game.view(game.round.turn)))
        yield game


@st.composite
def rule_sets(draw):
    """Any playable rules, derived from the declarations."""
    values = {key: draw(st.sampled_from(rule.values)) for key, rule in RULES.items()}
    ranks = draw(st.permutations(ranks_of_deck(values["deck"])))
    for effect, rank in zip(Effect, ranks, strict=False):
        values[effect.value] = str(rank) if draw(st.integers(0, 3)) < 3 else "none"
    rules = Rules(**values)
    return replace(rules, hand_size=min(rules.hand_size, largest_hand(rules)))
