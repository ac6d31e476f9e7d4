"""``maumau stats``: the statistics, for people or as JSON."""

import argparse
import json
from collections.abc import Iterator
from contextlib import closing

from maumau_qt.engine.wording import Wording
from maumau_qt.storage import statistics_report as report
from maumau_qt.storage.archive import Archive
from maumau_qt.storage.archive_file import FILE_NAME
from maumau_qt.storage.statistics import Statistics, Tally
from maumau_qt.storage.text_file import as_folder, one_line

_LABEL_WIDTH = 28


def run(args: argparse.Namespace) -> int:
    with closing(Archive.to_read(as_folder(args.data_dir) / FILE_NAME)) as archive:
        statistics = Statistics(archive.counted())
    if args.json:
        print(json.dumps(_as_json(statistics)))
    else:
        from maumau_qt.words.language import wording

        print("\n".join(_lines(statistics, wording())))
    return 0


def _as_json(statistics: Statistics) -> dict[str, object]:
    return _figures(statistics.all) | {
        "by_rules": [
            {"name": rules.name or None, "preset": rules.preset or None, "changed": rules.changed}
            | _figures(tally)
            for rules, tally in statistics.by_rules.items()
        ],
        "by_opponents": [
            {"opponents": levels} | _figures(tally)
            for levels, tally in statistics.by_opponents.items()
        ],
        "by_help": {
            "unassisted": _figures(statistics.unassisted),
            "assisted": _figures(statistics.assisted),
        },
    }


def _figures(tally: Tally) -> dict[str, object]:
    points = {
        scoring: {
            "rounds": each.rounds,
            "average": round(each.average, 2),
            "best": each.best,
            "worst": each.worst,
        }
        for scoring, each in tally.points.items()
    }
    return vars(tally) | {"points": points}


def _lines(statistics: Statistics, words: Wording) -> Iterator[str]:
    def line(label: report.Words, value: report.Words) -> str:
        return f"  {one_line(words(label)):{_LABEL_WIDTH}} {words(value)}"

    if statistics.all.empty:
        yield words(report.NOTHING_YET)
        return
    for section in report.headline(statistics):
        yield words(section.title)
        yield from (line(*figure) for figure in section.figures)
    for breakdown in report.breakdowns(statistics):
        yield words(breakdown.title)
        yield from (line(name, report.won_of(tally)) for name, tally in breakdown.parts)
