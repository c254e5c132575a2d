"""`pentomino hint`: what to do next."""

from argparse import Namespace

from game.cli.boards import Printer, for_each_board
from game.cli.status import status_of
from game.formats.level_file import Level
from game.queries import questions
from game.queries.reports import hint_report
from game.solver.answers import Advice


def run(options: Namespace) -> int:
    def answer(level: Level, printer: Printer) -> int:
        advice = questions.hint(level, options.seconds)
        puzzle, report = level.puzzle.unpinned(), hint_report(level.puzzle, advice)
        if advice.onward:
            after = puzzle.after(level.position, [*advice.back, advice.onward[0]])
            text = report.get("move") or _placing(advice)
            printer.report(report, f"{advice.result}: {text}", puzzle, after)
        else:
            why = "nothing is left to place" if advice.result == "solved" else advice.reason
            printer.report(report, f"{advice.result}: {why or 'time ran out'}")
        return status_of(advice.result)

    return for_each_board(options, answer)


def _placing(advice: Advice) -> str:
    lift = f"lift {', '.join(p.piece for p in advice.remove)}, then " if advice.remove else ""
    where = " at [{}, {}]".format(*advice.spot or min(advice.rest[0].cells))
    return f"{lift}place {advice.rest[0].piece}{where} ({advice.reason})"
