"""The review of a finished round, for the seat whose cards are shown."""

from collections.abc import Callable
from typing import NamedTuple

from maumau_qt.analysis.review_luck import Luck, luck_of
from maumau_qt.analysis.review_moves import Finding, compared, difference_at
from maumau_qt.analysis.review_trials import Work, part_of, trial_players
from maumau_qt.engine.legal import legal_moves
from maumau_qt.engine.scoring import Result
from maumau_qt.engine.text import RefusalError, Text
from maumau_qt.table.record import Record

_MOST_FINDINGS = 3


class Review(NamedTuple):
    result: Result
    choices: int  # the moves at which there was more than one thing to do
    agreed: int  # of those, the ones that the expert makes too
    findings: list[Finding]  # the costliest few, in the order of play
    luck: Luck | None = None


def review(
    record: Record, round_index: int, report: Callable[[Review], object] = lambda done: None
) -> Work[Review]:
    """``report`` hears of the moves before the work on luck begins.

    Raises ``RefusalError`` if the round is not over, or cannot be played again.
    """
    played = record.rounds[round_index] if round_index < len(record.results) else None
    if played is None or played.result is None:
        raise RefusalError(Text("review", "A round can be reviewed once it is over."))

    choices, differences = 0, []
    for game, move in zip(record.states(round_index), played.moves, strict=False):
        yield 0
        if game.round.turn == record.viewer:
            difference = difference_at(game, move)
            choices += bool(difference) or len(legal_moves(game.round)) > 1
            differences += [difference] if difference else []

    players = trial_players(record)
    findings, share = [], 1 / (len(differences) + 2)
    for place, difference in enumerate(differences):
        if finding := (yield from part_of(compared(difference, players), place * share, share)):
            findings.append(finding)
    costliest = sorted(findings, key=lambda finding: -finding.gain)[:_MOST_FINDINGS]
    costliest.sort(key=lambda finding: finding.moves)

    done = Review(played.result, choices, choices - len(differences), costliest)
    report(done)
    luck = luck_of(next(record.states(round_index)), played.result, record.viewer, players)
    return done._replace(luck=(yield from part_of(luck, 1 - 2 * share, 2 * share)))
