"""`pentomino count`: count the solutions of each board."""

from argparse import Namespace

from game.cli.boards import Printer, for_each_board
from game.cli.progress import progress_bar
from game.cli.status import ANSWERED, UNKNOWN
from game.formats.level_file import Level
from game.queries import questions
from game.queries.reports import count_report
from game.solver.answers import Count


def run(options: Namespace) -> int:
    """Print each board's count, and return the exit status."""

    def answer(level: Level, printer: Printer) -> int:
        tiling = questions.as_tiling(level)
        with progress_bar(printer.name) as progress:
            count = questions.count(tiling, options.seconds, options.jobs, progress, options.pivot)
        printer.report(count_report(count), _summary(count))
        return UNKNOWN if count.distinct is None else ANSWERED

    return for_each_board(options, answer)


def _summary(count: Count) -> str:
    if count.distinct is None:
        text = f"unknown: at least {count.at_least} distinct, {count.raw_at_least} raw so far"
    else:
        text = f"{count.distinct} distinct, {count.raw} raw"
    return f"{text}: {count.reason}" if count.reason else text
