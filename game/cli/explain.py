"""`pentomino explain`: solve a tiling step by step, with the reason for each move."""

from argparse import Namespace

from game.cli.boards import Printer, for_each_board
from game.cli.status import status_of
from game.formats.level_file import Level
from game.puzzles.tiling import Tiling
from game.queries import questions
from game.queries.questions import Explanation
from game.queries.reports import explanation_report


def run(options: Namespace) -> int:
    """Print each board's explanation, and return the exit status."""

    def answer(level: Level, printer: Printer) -> int:
        tiling = questions.as_tiling(level)
        explanation = questions.explain(tiling, options.seconds)
        result = explanation.solution.result
        report = explanation_report(tiling, explanation)
        printer.report(report, f"{result}: {_summary(explanation)}")
        if not printer.json:
            _print_steps(tiling, explanation, printer)
        return status_of(result)

    return for_each_board(options, answer)


def _summary(explanation: Explanation) -> str:
    if explanation.solution.result != "solved":
        return explanation.solution.reason or "time ran out"
    return "1 step" if len(explanation.steps) == 1 else f"{len(explanation.steps)} steps"


def _print_steps(tiling: Tiling, explanation: Explanation, printer: Printer) -> None:
    """Print each move with its reason, and the board as it is after that move."""
    placed = list(tiling.given)
    for number, (deduction, reason) in enumerate(explanation.steps, 1):
        if deduction.move:
            placed.append(deduction.move)
        where = ""
        if not isinstance(deduction.topic, str):  # the step is about a cell, not a piece
            where = f" at {tiling.board.lattice.name(deduction.topic)}"
        print(f"\n{number}. Place the {placed[-1].piece}{where}: {reason}.")
        printer.draw(tiling, placed)
