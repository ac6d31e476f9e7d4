"""A game: round after round, until a limit is reached."""

from typing import NamedTuple

from maumau_qt.engine.deal import Deal, deal
from maumau_qt.engine.events import Events
from maumau_qt.engine.legal import legal_moves
from maumau_qt.engine.moves import Move
from maumau_qt.engine.play import begin, play
from maumau_qt.engine.round import Round
from maumau_qt.engine.rules import Rules
from maumau_qt.engine.scoring import Result
from maumau_qt.engine.view import ONLOOKER, SeatView

# The most that every JSON reader keeps exact.
LARGEST_NUMBER = 2**53 - 1


class Game(NamedTuple):
    round: Round
    deal: Deal  # of this round
    results: tuple[Result, ...]  # of the finished rounds, this one too once it is over
    totals: tuple[int, ...]

    @classmethod
    def new(cls, rules: Rules, number: int) -> "Game":
        return cls.at(rules, number, deal(rules, number, 1, starter=0))

    @classmethod
    def at(cls, rules: Rules, number: int, deal: Deal, results: tuple[Result, ...] = ()) -> "Game":
        """The game at the start of the round that follows these results."""
        round_ = begin(rules, deal, (number, len(results) + 1))
        return cls(round_, deal, results, totals_of(rules, results))

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def number(self) -> int:
        return self.round.seed[0]

    @property
    def round_number(self) -> int:
        return self.round.seed[1]

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""
        return game_winners(self.rules, self.results) if self.round.result else ()

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def play(self, move: Move) -> tuple["Game", Events]:
        round_, events = play(self.round, move)
        if round_.result is None:
            return Game(round_, self.deal, self.results, self.totals), events
        results = (*self.results, round_.result)
        return Game(round_, self.deal, results, totals_of(self.rules, results)), events

    def next_round(self) -> "Game":
        dealt = deal(self.rules, self.number, self.round_number + 1, self._next_starter())
        return Game.at(self.rules, self.number, dealt, self.results)

    def view(self, seat: int, all_open: bool = False) -> SeatView:
        round_ = self.round
        return SeatView(
            round_.rules,
            seat,
            () if seat == ONLOOKER else round_.hands[seat],
            legal_moves(round_) if seat == round_.turn else (),
            tuple(map(len, round_.hands)),
            len(round_.stock),
            round_.discard,
            round_.turn,
            round_.suit,
            round_.phase,
            round_.owed,
            round_.direction,
            round_.out,
            round_.moves,
            round_.empty_draws,
            round_.history,
            round_.seed[1],
            self.totals,
            round_.result,
            round_.hands if round_.result or all_open else None,
        )

    def _next_starter(self) -> int:
        rules, last = self.rules, self.results[-1]
        if rules.starter == "rotate":
            return (self.deal.starter + 1) % rules.players
        standing = last.points if rules.scoring == "places" else last.held
        return standing.index(min(standing) if rules.starter == "winner" else max(standing))


def totals_of(rules: Rules, results: tuple[Result, ...]) -> tuple[int, ...]:
    return tuple(sum(result.points[seat] for result in results) for seat in range(rules.players))


def game_winners(rules: Rules, results: tuple[Result, ...]) -> tuple[int, ...]:
    """Who has won after these rounds; nobody if the game goes on."""
    totals = totals_of(rules, results)
    by_points = rules.game_end == "points"
    if (max(totals) < rules.point_limit) if by_points else (len(results) < rules.round_limit):
        return ()
    best = min(totals) if rules.lowest_wins else max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)
