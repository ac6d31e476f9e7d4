"""The command line."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from pathlib import Path

from maumau_qt import __version__
from maumau_qt.engine.game import LARGEST_NUMBER
from maumau_qt.engine.presets import PRESETS
from maumau_qt.engine.wording import LANGUAGES
from maumau_qt.options import SKINS
from maumau_qt.players.roster import PLAYERS

_RULES_HELP = f"a rule file, or one of: {', '.join(PRESETS)}"
_PLAYERS_HELP = f"one of: {', '.join(PLAYERS)}"


def parse(words: Sequence[str]) -> Namespace:
    """``command`` names the subcommand, or is ``None`` for the window."""
    command = words[0] if words and words[0] in _COMMANDS else None
    if command is None:
        return _for_the_window(words)
    summary, add_arguments = _COMMANDS[command]
    parser = ArgumentParser(prog=f"maumau {command}", description=summary, allow_abbrev=False)
    add_arguments(parser)
    return parser.parse_args(words[1:], Namespace(command=command))


def _for_the_window(words: Sequence[str]) -> Namespace:
    parser = _window()
    args = parser.parse_args(words, Namespace(command=None))
    if args.file and not args.file.suffix and not os.path.exists(args.file):  # noqa: PTH110 (never raises)
        from difflib import get_close_matches

        for command in get_close_matches(str(args.file), _COMMANDS, n=1, cutoff=0.8):
            parser.error(f"no such file; the command comes first, as in: maumau {command} ...")
    return args


def _window() -> ArgumentParser:
    commands = "\n".join(f"  {name:10}{summary}" for name, (summary, _) in _COMMANDS.items())
    parser = ArgumentParser(
        prog="maumau",
        description="Play Mau-Mau. Flags hold for this run only.",
        epilog=f"commands that need no display (see maumau COMMAND --help):\n{commands}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a scenario or an exported game; --rules and --deal do not change it",
    )
    add("--skin", type=str.lower, choices=SKINS)
    add("--lang", type=str.lower, choices=LANGUAGES)
    add("--rules", metavar="PRESET|FILE", help=f"start a game under {_RULES_HELP}")
    add("--deal", type=_number(0, LARGEST_NUMBER), metavar="N", help="start game number N")
    add("--opponents", type=_player, metavar="PLAYER", help=_PLAYERS_HELP)
    add("--speed", type=str.lower, choices=("slow", "normal", "fast", "instant"))
    add("--demo", action="store_true", help="watch the computer play")
    add("--version", action="version", version=f"maumau {__version__}")
    _data_dir(parser)
    return parser


def _replay(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    _json(parser)
    parser.add_argument(
        "--ask", type=_player, metavar="PLAYER", help=f"add this player's move; {_PLAYERS_HELP}"
    )


def _rules(parser: ArgumentParser) -> None:
    parser.add_argument("rules", nargs="?", metavar="PRESET|FILE", help=_RULES_HELP)
    _json(parser)
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES)
    _data_dir(parser)


def _simulate(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", type=_players, required=True, metavar="A,B,C", help=f"each {_PLAYERS_HELP}")
    add("--games", type=_number(1, 10**9), default=900, metavar="N", help="default: 900")
    add("--rules", metavar="PRESET|FILE", help=_RULES_HELP)
    add("--seed", type=int, default=0, metavar="S", help="default: 0")
    add("--jobs", type=_number(1, 1024), metavar="J", help="processes; default: one a core")
    _json(parser)


def _stats(parser: ArgumentParser) -> None:
    _json(parser)
    _data_dir(parser)


def _export(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        type=_number(0, LARGEST_NUMBER),
        metavar="GAME",
        help="as in the list of past games; default: the latest",
    )
    _data_dir(parser)


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "replay": ("run the moves of a scenario or a game, and print the outcome", _replay),
    "rules": ("print the rule book", _rules),
    "simulate": ("let computer players play each other", _simulate),
    "stats": ("print your statistics", _stats),
    "export": ("print a game from the archive as a game file", _export),
}


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON for programs")


def _data_dir(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="keep games and settings in this folder"
    )


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(written: str) -> int:
        digits = written.strip()
        if not (digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most):
            raise ArgumentTypeError(f"{written!r} is no whole number from {least} to {most}")
        return int(digits)

    return read


def _player(written: str) -> str:
    name = written.strip().lower()
    if name not in PLAYERS:
        raise ArgumentTypeError(f"{written!r} is no player; choose {_PLAYERS_HELP}")
    return name


def _players(written: str) -> list[str]:
    names = [_player(name) for name in written.split(",")]
    if not 2 <= len(names) <= 4:
        raise ArgumentTypeError("name two to four players, with commas between them")
    return names
