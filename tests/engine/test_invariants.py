"""What holds under random play, for the classic rules and for any others."""

from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from maumau_qt.engine import events
from maumau_qt.engine.cards import SUITS, Rank
from maumau_qt.engine.chance import Chance
from maumau_qt.engine.conflicts import conflicts
from maumau_qt.engine.game import Game
from maumau_qt.engine.legal import legal_moves
from maumau_qt.engine.moves import DRAW, PASS, play_of, wish_of
from maumau_qt.engine.presets import PRESETS
from maumau_qt.engine.refusals import IllegalMoveError
from maumau_qt.engine.rules import Rules
from maumau_qt.engine.scratch import MOVE_LIMIT
from maumau_qt.engine.wording import Wording
from maumau_qt.players import reference
from tests.rounds import any_card_rule_sets, played_out, rule_sets

numbers = st.integers(0, 10**6)
any_rules = st.just(Rules()) | rule_sets() | any_card_rule_sets()
YARDSTICKS = (reference.random, reference.greedy, reference.classic)


def forgetful(view):
    """Also draws without need, and forgets calls."""
    chance = reference.chance_of(view)
    move = reference.random(view) if chance.below(5) else chance.choice(view.legal)
    return move.with_call(bool(chance.below(2)))


@settings(max_examples=200)
@given(any_rules, numbers, st.sampled_from([*YARDSTICKS, forgetful]))
def test_no_card_is_lost_there_is_always_a_move_and_the_round_ends(rules, number, player):
    assert not conflicts(rules)
    for game in played_out(Game.new(rules, number), player):
        round_ = game.round
        assert sorted(sum(round_.hands, round_.stock + round_.discard)) == sorted(rules.deck_cards)
        assert bool(legal_moves(round_)) != bool(round_.result)
        assert round_.result or round_.turn not in round_.out
        assert round_.moves <= MOVE_LIMIT


def conceivable_moves(round_):
    yield from (DRAW, PASS, *map(wish_of, SUITS))
    for card in round_.rules.distinct_cards:
        yield play_of(card)
        if card in round_.hand:
            yield from (play_of(card, suit) for suit in SUITS)
            yield from (play_of(card, demand=rank) for rank in Rank)
            yield from (play_of(card, wish, more=True) for wish in (None, SUITS[0]))


@settings(max_examples=40)
@given(any_rules, numbers)
@example(Rules(), 1)
def test_listed_moves_are_accepted_and_all_others_refused_with_a_reason(rules, number):
    states = list(played_out(Game.new(rules, number), forgetful))
    for game in states[:: 1 + len(states) // 12] + states[-1:]:
        accepted, reasons = [], {}
        for move in conceivable_moves(game.round):
            try:
                game.play(move)
                accepted.append(move)
            except IllegalMoveError as error:
                reasons[error.reason.source] = error.reason
        assert sorted(accepted, key=str) == sorted(legal_moves(game.round), key=str)
        assert all("None" not in Wording()(reason) for reason in reasons.values())


@settings(max_examples=40)
@given(any_rules, numbers)
def test_every_game_ends(rules, number):
    # Places count only if someone can go out before the stock does.
    stuck = rules.scoring == "places" and rules.empty_stock in ("end_round", "stays_empty")
    stuck |= rules.might_never_end
    rules = replace(
        rules, point_limit=min(rules.point_limit, 3), round_limit=min(rules.round_limit, 3)
    )
    game = Game.new(replace(rules, game_end="rounds") if stuck else rules, number)
    for _ in range(100):
        *_, game = played_out(game)
        if game.over:
            break
        game = game.next_round()
    best = (min if rules.lowest_wins else max)(game.totals)
    assert game.winners == tuple(seat for seat, total in enumerate(game.totals) if total == best)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_plays_to_its_end(preset):
    game = Game.new(PRESETS[preset].rules, 7)
    while not (game := list(played_out(game))[-1]).over:
        game = game.next_round()
    assert len(game.results) == game.round_number


@settings(max_examples=30)
@given(any_rules, numbers)
def test_a_view_is_the_same_however_the_hidden_cards_lie(rules, number):
    for game in list(played_out(Game.new(rules, number)))[:-1:5]:
        round_, seat = game.round, game.round.turn
        others = [hand for each, hand in enumerate(round_.hands) if each != seat]
        hidden = list(Chance(round_.moves).shuffled(sum(others, round_.stock)))
        hands = tuple(
            hand if each == seat else tuple(hidden.pop() for _ in hand)
            for each, hand in enumerate(round_.hands)
        )
        seed = (number + 1, round_.seed[1])
        other = game._replace(round=round_._replace(hands=hands, stock=tuple(hidden), seed=seed))
        assert other.view(seat) == game.view(seat)
        assert not any(each.cards for each in round_.history if isinstance(each, events.Drew))
