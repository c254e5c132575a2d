"""`pentomino explain`: a solution, step by step, with reasons."""

from argparse import Namespace

from game.cli.boards import Printer, for_each_board
from game.cli.status import status_of
from game.formats.level_file import Level
from game.queries import questions
from game.queries.reports import explanation_report


def run(options: Namespace) -> int:
    def answer(level: Level, printer: Printer) -> int:
        tiling = questions.as_tiling(level)
        solution, steps = explanation = questions.explain(tiling, options.seconds)
        outcome = solution.reason or "time ran out"
        if solution.result == "solved":
            outcome = f"{len(steps)} step{'s' * (len(steps) != 1)}"
        printer.report(explanation_report(explanation), f"{solution.result}: {outcome}")
        placed = [*tiling.given]
        for number, (case, reason) in enumerate([] if printer.json else steps, 1):
            placed += filter(None, [case.move])
            where = "" if isinstance(case.topic, str) else " at [{}, {}]".format(*case.topic)
            print(f"\n{number}. Place the {placed[-1].piece}{where}: {reason}.")
            printer.draw(tiling, placed)
        return status_of(solution.result)

    return for_each_board(options, answer)
