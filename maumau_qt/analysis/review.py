"""The review of a finished round, for one seat."""

from collections.abc import Callable
from typing import NamedTuple

from maumau_qt.analysis.deadline import Deadline
from maumau_qt.analysis.review_luck import TRIALS, Luck, LuckTrials
from maumau_qt.analysis.review_moves import Comparison, Difference, Finding, difference_at, settle
from maumau_qt.analysis.review_trials import Work, part_of, played_out, trial_players, until
from maumau_qt.engine.game import Game
from maumau_qt.engine.legal import legal_moves
from maumau_qt.engine.scoring import Result
from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.table.record import Record

SECONDS = 18  # that a review takes at most, unless it is given a deadline

_MOST_FINDINGS = 3
_FOR_THE_MOVES = 0.7  # of the time; the rest is for luck
_ROUNDS_A_DIFFERENCE = 60  # what comparing two moves usually costs, in whole rounds


class Review(NamedTuple):
    result: Result
    choices: int  # the moves at which there was more than one thing to do
    agreed: int  # of those, the ones that the expert makes too
    findings: list[Finding]  # the costliest few, in the order of play
    hurried: bool = False  # it looked less closely, to keep its deadline
    luck: Luck | None = None  # not yet known, or there was no time for it


def review(
    record: Record,
    round_index: int,
    report: Callable[[Review], object] = lambda done: None,
    deadline: Deadline | None = None,
    seat: int | None = None,
) -> Work[Review]:
    """``report`` hears of the moves before the work on luck begins. The seat is the viewer's.

    Raises ``RefusalError`` if the round is not over, or cannot be played again.
    """
    played = record.rounds[round_index] if round_index < len(record.results) else None
    if played is None or played.result is None:
        raise RefusalError(Text("review", "A round can be reviewed once it is over."))
    deadline, seat = deadline or Deadline(SECONDS), record.viewer if seat is None else seat

    choices, differences = yield from _choices(record, round_index, seat)
    start = next(record.states(round_index))
    quick = yield from _too_slow(record, start, seat, len(differences), deadline)
    players = trial_players(record, seat, quick)

    comparisons = [Comparison(each, players) for each in differences]
    share = min(_FOR_THE_MOVES, len(differences) / (len(differences) + 2))
    settled = yield from part_of(
        until(deadline.share(_FOR_THE_MOVES), settle(comparisons)), 0, share
    )
    agreed, hurried = choices - len(differences), quick or not settled
    done = Review(played.result, choices, agreed, _costliest(comparisons), hurried)
    report(done)

    trials = LuckTrials(start, seat, players)
    complete = yield from part_of(until(deadline.share(1), trials.play()), share, 1 - share)
    return done._replace(hurried=hurried or not complete, luck=trials.luck(played.result))


def _choices(record: Record, round_index: int, seat: int) -> Work[tuple[int, list[Difference]]]:
    """How many the seat had, and those that the expert makes differently."""
    choices, differences = 0, []
    moves = record.rounds[round_index].moves
    for game, move in zip(record.states(round_index), moves, strict=False):
        yield 0
        if game.round.turn == seat:
            difference = difference_at(game, move)
            choices += bool(difference) or len(legal_moves(game.round)) > 1
            differences += [difference] if difference else []
    return choices, differences


def _too_slow(
    record: Record, start: Game, seat: int, differences: int, deadline: Deadline
) -> Work[bool]:
    """Whether experts in the other seats take too long, judged by one trial round."""
    players = trial_players(record, seat)
    if players == trial_players(record, seat, quick=True):
        return False
    rounds = TRIALS + _ROUNDS_A_DIFFERENCE * differences
    trial = until(deadline.share(1 / rounds), played_out(start, players, 0))
    return not (yield from part_of(trial, 0, 0))


def _costliest(comparisons: list[Comparison]) -> list[Finding]:
    findings = [finding for each in comparisons if (finding := each.finding())]
    costliest = sorted(findings, key=lambda finding: -finding.gain)[:_MOST_FINDINGS]
    return sorted(costliest, key=lambda finding: finding.moves)
