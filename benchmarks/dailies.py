"""How fast a year's Logic boards are made, how easy their steps are, and how hard Calendar is."""

import time
from datetime import date, timedelta
from statistics import median

from benchmarks.explaining import explained
from game.geometry.placements import placements
from game.play.daily import Variety, generate_daily
from game.puzzles.registry import build_puzzle
from game.puzzles.tiling import Tiling, is_tiling
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.effort import explore
from game.solver.kinds.tiling.logic import followable
from game.solver.limits import never

LEAP_YEAR = [date(2028, 1, 1) + timedelta(days) for days in range(366)]

SOLUTIONS_EXPLORED = 100
"""A calendar's effort is estimated from its first solutions, as it has thousands."""


def make(variety: Variety, days: list[date]) -> list[Tiling]:
    """Make the puzzles of some days, and print how much processor time each took."""
    tilings = []
    seconds = []
    for day in days:
        began = time.process_time()
        puzzle = build_puzzle(generate_daily(never, day, variety))
        seconds.append(time.process_time() - began)
        assert is_tiling(puzzle)
        tilings.append(puzzle)
    times = f"median {median(seconds):.3f} s, slowest {max(seconds):.3f} s"
    print(f"{variety.name}: {len(set(tilings))} different of {len(days)}; {times}", flush=True)
    return tilings


def report_logic(tilings: list[Tiling]) -> None:
    """Print how many of the steps that Why? gives are forced, and within Pure logic's limits."""
    steps = [step.deduction for tiling in tilings for step in explained(tiling)]
    easy = [step for step in steps if step.reasoned and not step.is_choice and followable(step)]
    most_wrong = max(len(step.wrong_moves) for step in steps)
    print(f"  {len(easy)} of {len(steps)} steps within the limits; most wrong moves {most_wrong}")


def report_calendar(tilings: list[Tiling]) -> None:
    """Print the range of the dates' numbers of solutions, and of their efforts."""
    counts = [count_tilings(tiling, ()).raw or 0 for tiling in tilings]
    print(f"  solutions: fewest {min(counts)}, median {median(counts):g}, most {max(counts)}")
    efforts = [estimated_effort(tiling) for tiling in tilings]
    print(f"  effort: least {min(efforts)}, median {median(efforts):g}, most {max(efforts)}")


def estimated_effort(tiling: Tiling) -> float:
    board = tiling.board
    options = [
        (placement.piece, placement.cells)
        for piece in tiling.pieces
        for placement in placements(board, piece, board.free)
    ]
    effort = explore(board.free, options, tiling.pieces.copies, SOLUTIONS_EXPLORED).effort
    assert effort is not None, "every date has a solution"
    return effort


def main() -> None:
    report_logic(make(Variety.LOGIC, LEAP_YEAR))
    make(Variety.CLASSIC, LEAP_YEAR[:56])
    report_calendar(make(Variety.CALENDAR, LEAP_YEAR))


if __name__ == "__main__":
    main()
