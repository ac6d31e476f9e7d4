"""Opens a file that holds either an exported game or scenarios, whatever it is called."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from maumau_qt.storage.game_file import is_game_file, parse_game
from maumau_qt.storage.scenario import Scenario, read_scenarios
from maumau_qt.storage.text_file import MEGABYTE, file_error, read_pieces
from maumau_qt.table.record import Position, Purpose, Record, RoundRecord, Seat

_LIMIT = 100 * MEGABYTE
_ENOUGH_TO_TELL = 10_000  # characters


def game_or_scenarios(path: Path) -> Record | Iterator[Scenario]:
    """Reads the file once, so it may be a pipe. Raises ``FileError``, also while iterating."""
    pieces, head = read_pieces(path, _LIMIT), ""
    while len(head) < _ENOUGH_TO_TELL and (piece := next(pieces, None)) is not None:
        head += piece
    if is_game_file(head):
        return parse_game(head + "".join(pieces), str(path))
    return read_scenarios(chain([head], pieces), path)


def open_record(path: Path, level: str) -> Record:
    """A practice game at the file's last move; of several scenarios, the first.

    A scenario names no players, so the computers play at ``level``. Raises ``FileError``.
    """
    contents = game_or_scenarios(path)
    if isinstance(contents, Record):
        return contents
    scenario = next(contents)
    game, illegal = scenario.played()
    if illegal:
        raise file_error(path, illegal.explained(), scenario.line)
    seats = (Seat(), *[Seat(level=level)] * (game.rules.players - 1))
    played = RoundRecord(scenario.deal, list(scenario.moves), game.round.result)
    position = Position(0, len(scenario.moves))
    return Record(0, scenario.rule_set, seats, [played], Purpose.PRACTICE, position)
