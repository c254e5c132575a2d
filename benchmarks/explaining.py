"""How much of 200 dailies and of the tiling levels is explained, and how fast, beside a count."""

import time
from collections import Counter
from datetime import date, timedelta
from functools import partial
from statistics import median

from benchmarks.common import percentile, timed
from game.geometry.boards import Board
from game.geometry.sets import pentominoes
from game.play.daily import daily_grade, daily_id, daily_level
from game.puzzles.tiling import Tiling, is_tiling
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.generator import generate_puzzle
from game.solver.kinds.tiling.solver import TilingSolver, explainer
from game.solver.limits import never
from game.solver.reasoning.reasons import Deduction
from game.storage.catalog import Catalog

Steps = list[tuple[Deduction, float]]


def explained(tiling: Tiling) -> Steps:
    """Each step with its seconds. The first has those of solving and setting up too."""
    steps, last = [], time.perf_counter()
    solution = TilingSolver(tiling).solve().pieces
    for case, _ in explainer(tiling).steps(tiling.start(), solution, never):
        steps.append((case, -last + (last := time.perf_counter())))
    return steps


def spread(values: list[int]) -> str:
    return f"median {median(values):g}, 95% {percentile(values, 0.95)}, most {max(values)}"


def report(name: str, tilings: list[Tiling], limit: float) -> None:
    boards = [explained(tiling) for tiling in tilings]
    cases = [case for steps in boards for case, _ in steps]
    whole = sum(all(case.reasoned for case, _ in steps) for steps in boards)
    print(f"{name}: {whole} of {len(boards)} with no search; {len(cases)} steps")
    print(f"  rivals: {spread([len(case.rivals) for case in cases])}")
    print(f"  moves followed in the longest chain: {spread([x.longest_chain for x in cases])}")
    print(f"  steps that use: {dict(Counter(t for case in cases for t in case.techniques))}")
    small = [steps for x, steps in zip(tilings, boards, strict=True) if len(x.board.free) <= 60]
    for unit, times in (
        ("steps", [seconds for steps in small for _, seconds in steps]),
        ("whole boards", [sum(seconds for _, seconds in steps) for steps in small]),
    ):
        share = sum(seconds < limit for seconds in times) / len(times)
        slow = 1000 * percentile(times, 0.95)
        print(f"  {unit}, up to 60 cells: {share:.1%} within five counts; 95% in {slow:.0f} ms")


def main() -> None:
    classic = Tiling(Board.rectangle(6, 10), pentominoes())
    count = median(timed(partial(count_tilings, classic, ()))[0] for _ in range(15))
    print(f"five counts of 6×10: {5000 * count:.0f} ms")
    days = [date(2027, 1, 1) + timedelta(n) for n in range(200)]
    dailies = [daily_level(day, generate_puzzle(daily_id(day), daily_grade(day))) for day in days]
    for name, levels in (("dailies", dailies), ("levels", list(Catalog()))):
        report(name, [x.puzzle for x in levels if is_tiling(x.puzzle)], 5 * count)


if __name__ == "__main__":
    main()
