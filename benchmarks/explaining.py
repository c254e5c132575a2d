"""How much of 200 dailies and of the tiling levels is explained, from where, and how fast."""

import time
from collections import Counter
from datetime import date, timedelta
from statistics import median
from typing import NamedTuple

from benchmarks.common import limit_by_processor_time, percentile
from game.geometry.boards import Board
from game.geometry.sets import pentominoes
from game.play.daily import daily_grade, daily_id, daily_level
from game.puzzles.tiling import Tiling, is_tiling
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.generator import generate_puzzle
from game.solver.kinds.tiling.solver import TilingSolver, explainer
from game.solver.limits import never
from game.solver.reasoning.position import Rows
from game.solver.reasoning.reasons import Deduction
from game.storage.catalog import Catalog


class Step(NamedTuple):
    """One step of an explanation, with what is measured about it."""

    deduction: Deduction
    fewest_moves: int
    """The fewest moves that any cell or piece had, before the step."""

    seconds: float
    """The CPU time to find it. A board's first step has that of solving and setting up too."""


def explained(tiling: Tiling) -> list[Step]:
    """Solve a tiling, and return the steps that explain it."""
    rows = Rows(tiling)
    position = rows.start
    steps = []
    began = time.process_time()
    solution = TilingSolver(tiling).solve().pieces
    for deduction, _ in explainer(tiling).steps(tiling.start(), solution, never):
        seconds = time.process_time() - began
        fewest_moves = min(moves.bit_count() for _, moves in rows.topics(position))
        steps.append(Step(deduction, fewest_moves, seconds))
        if deduction.move:
            position = rows.after(position, rows.row_of(deduction.move))
        began = time.process_time()
    return steps


def spread(values: list[int]) -> str:
    return f"median {median(values):g}, 95% {percentile(values, 0.95)}, most {max(values)}"


def report(name: str, tilings: list[Tiling], limit: float) -> None:
    """Print the figures for some tilings. `limit` is the time of five counts, in seconds."""
    boards = [explained(tiling) for tiling in tilings]
    steps = [step for board in boards for step in board]
    deductions = [step.deduction for step in steps]
    whole = sum(all(step.deduction.reasoned for step in board) for board in boards)
    tight = sum(step.deduction.moves <= 2 * step.fewest_moves + 2 for step in steps)
    tightest = sum(step.deduction.moves == step.fewest_moves for step in steps)
    openings = [board[0].deduction.moves for board in boards if board]
    techniques = Counter(technique for each in deductions for technique in each.techniques)
    print(f"{name}: {whole} of {len(boards)} with no search; {len(steps)} steps")
    print(f"  at most twice the fewest moves, plus two: {tight} ({tight / len(steps):.1%})")
    print(f"  at the very tightest spot: {tightest} ({tightest / len(steps):.1%})")
    print(f"  moves in a board's first step: {spread(openings)}")
    print(f"  wrong moves: {spread([len(each.wrong_moves) for each in deductions])}")
    print(f"  moves followed, at most: {spread([each.longest_chain for each in deductions])}")
    print(f"  steps that use: {dict(techniques)}")

    small = [
        board for tiling, board in zip(tilings, boards, strict=True) if len(tiling.board.free) <= 60
    ]
    for unit, times in (
        ("steps", [step.seconds for board in small for step in board]),
        ("whole boards", [sum(step.seconds for step in board) for board in small]),
    ):
        share = sum(seconds < limit for seconds in times) / len(times)
        slow = 1000 * percentile(times, 0.95)
        print(f"  {unit}, up to 60 cells: {share:.1%} within five counts; 95% in {slow:.0f} ms")


def seconds_for_a_count() -> float:
    classic = Tiling(Board.rectangle(6, 10), pentominoes())
    began = time.process_time()
    count_tilings(classic, ())
    return time.process_time() - began


def main() -> None:
    limit_by_processor_time()
    count = median(seconds_for_a_count() for _ in range(15))
    print(f"five counts of 6×10: {5000 * count:.0f} ms")
    days = [date(2027, 1, 1) + timedelta(n) for n in range(200)]
    dailies = [daily_level(day, generate_puzzle(daily_id(day), daily_grade(day))) for day in days]
    for name, levels in (("dailies", dailies), ("levels", list(Catalog()))):
        report(name, [x.puzzle for x in levels if is_tiling(x.puzzle)], 5 * count)


if __name__ == "__main__":
    main()
