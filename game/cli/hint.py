"""`pentomino hint`: say what to do next in a part-filled board."""

from argparse import Namespace

from game.cli.boards import Printer, for_each_board
from game.cli.status import status_of
from game.formats.level_file import Level
from game.geometry.lattices import Lattice
from game.queries import questions
from game.queries.reports import hint_report
from game.solver.answers import Advice


def run(options: Namespace) -> int:
    """Print each board's hint, with a picture of where it leads, and return the exit status."""

    def answer(level: Level, printer: Printer) -> int:
        advice = questions.hint(level, options.seconds)
        report = hint_report(level.puzzle, advice)
        if advice.onward:
            puzzle = level.puzzle.unpinned()  # a hint may lift the pieces that a picture gives
            after = puzzle.after(level.position, [*advice.back, advice.onward[0]])
            move = report.get("move") or _tiling_move(advice, puzzle.board.lattice)
            printer.report(report, f"{advice.result}: {move}", puzzle, after)
        elif advice.result == "solved":
            printer.report(report, "solved: nothing is left to place")
        else:
            printer.report(report, f"{advice.result}: {advice.reason or 'time ran out'}")
        return status_of(advice.result)

    return for_each_board(options, answer)


def _tiling_move(advice: Advice, lattice: Lattice) -> str:
    """Say which pieces to lift, if any, and then which to place where, and why."""
    placement = advice.rest[0]
    spot = lattice.name(advice.spot or min(placement.cells))
    place = f"place {placement.piece} at {spot} ({advice.reason})"
    if not advice.remove:
        return place
    names = ", ".join(lifted.piece for lifted in advice.remove)
    return f"lift {names}, then {place}"
