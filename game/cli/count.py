"""`pentomino count`: how many solutions."""

from argparse import Namespace

from game.cli.boards import Printer, for_each_board
from game.cli.progress import progress_bar
from game.cli.status import ANSWERED, UNKNOWN
from game.formats.level_file import Level
from game.queries import questions
from game.queries.reports import count_report


def run(options: Namespace) -> int:
    def answer(level: Level, printer: Printer) -> int:
        tiling = questions.as_tiling(level)
        with progress_bar(printer.name) as progress:
            count = questions.count(tiling, options.seconds, options.jobs, progress, options.pivot)
        text = f"{count.distinct} distinct, {count.raw} raw"
        if count.distinct is None:
            text = f"unknown: at least {count.at_least} distinct, {count.raw_at_least} raw so far"
        printer.report(count_report(count), f"{text}: {count.reason}" if count.reason else text)
        return UNKNOWN if count.distinct is None else ANSWERED

    return for_each_board(options, answer)
