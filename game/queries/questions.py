"""The questions that the command line and the API put to the solver about one level.

They run in the caller's process. Time limits start once the kernels are compiled.
"""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from game.errors import BadInput, IllegalMove
from game.formats.lessons import lesson_of
from game.formats.level_file import Level
from game.geometry.placements import Placement
from game.puzzles.duel import Duel
from game.puzzles.protocol import Puzzle
from game.puzzles.tiling import Tiling, is_tiling
from game.solver.answers import NO_WAY, Advice, Count, Solution, Verdict
from game.solver.guide import Guide, stored_solution
from game.solver.kinds.duel import DuelSolver
from game.solver.kinds.tiling.solver import explainer
from game.solver.limits import ShouldStop, Stopped, never, within
from game.solver.protocol import Solver
from game.solver.reasoning.position import MAX_POSES, within_reach
from game.solver.reasoning.reasons import Deduction
from game.solver.registry import solver_for

MAX_EXPLAINED_CELLS = 400


class Explanation(NamedTuple):
    solution: Solution
    steps: list[tuple[Deduction, str]]
    """Each with its reason in words."""


def as_tiling(level: Level) -> Tiling:
    if not isinstance(level.puzzle, Tiling):
        raise BadInput(
            f"{level.id} is a {level.kind} level, and only tilings are counted, listed or explained"
        )
    return replace(level.puzzle, given=_fixed(level))


def _fixed(level: Level) -> tuple[Placement, ...]:
    """What a code has placed is fixed, like the letters of a picture."""
    return tuple(level.puzzle.shown(level.position))


def as_duel(level: Level) -> Duel:
    if not (is_tiling(level.puzzle) or level.puzzle.seats):
        raise BadInput(f"{level.id} is a {level.kind} level, not a board for a duel")
    return Duel(level.puzzle.board, level.puzzle.pieces, _fixed(level))


def all_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _clock(solver: Solver[Any], seconds: float | None) -> ShouldStop:
    if seconds is not None:
        solver.warm_up()
    return within(seconds)


def _known(level: Level) -> Advice | None:
    """A stored solution saves the search. Raises BadInput if it is wrong."""
    stored_solution(level)
    return Guide(level).at_hand(level.position)


def _solo(level: Level) -> Puzzle[Any, Any]:
    if level.puzzle.seats:
        raise BadInput(f"{level.id} is a duel, which has no solution; try `pentomino duel`")
    return level.puzzle


def solve(level: Level, seconds: float | None) -> Solution:
    puzzle = as_tiling(level) if is_tiling(_solo(level)) else level.puzzle
    solver, known = solver_for(puzzle), _known(level)
    if not is_tiling(puzzle) and (moves := puzzle.moves_to(level.position)):
        advice = known or solver.advise(level.position, _clock(solver, seconds))
        if advice.result not in ("solvable", "solved"):
            unknown = advice.result == "unknown"
            return Solution("unknown") if unknown else Solution("impossible", reason=NO_WAY)
        known = Advice("solvable", onward=(*moves, *advice.onward))
    return solver.solve(never if known else _clock(solver, seconds), known)


def hint(level: Level, seconds: float | None) -> Advice:
    """From the level's position. In a tiling, any piece in the picture may be lifted."""
    solver = solver_for(_solo(level).unpinned())
    return _known(level) or solver.advise(level.position, _clock(solver, seconds))


def fault_in(level: Level, seconds: float | None = None) -> str | None:
    """What is wrong with a level, or None. Raises Stopped if time runs out first."""
    try:
        solver, known, _ = solver_for(level.puzzle), _known(level), lesson_of(level)
        return solver.fault(never if known else _clock(solver, seconds), known)
    except (BadInput, IllegalMove) as error:
        return str(error)


def solutions(tiling: Tiling, seconds: float | None, raw: bool) -> Iterator[Solution]:
    """Each solution as it is found; then one `impossible` if there was none, or one `unknown`."""
    from game.solver.kinds.tiling.solving import each_solution

    try:
        yield from each_solution(tiling, _clock(solver_for(tiling), seconds), raw=raw)
    except Stopped:
        yield Solution("unknown")


def explain(tiling: Tiling, seconds: float | None) -> Explanation:
    """If time runs out, it holds the steps so far."""
    if len(tiling.empty_cells(tiling.given)) > MAX_EXPLAINED_CELLS or not within_reach(tiling):
        raise BadInput(
            f"a board to explain has up to {MAX_EXPLAINED_CELLS} empty cells, "
            f"and up to {MAX_POSES} cells times ways to turn a piece"
        )
    solver, steps = solver_for(tiling), list[tuple[Deduction, str]]()
    solution = solver.solve(should_stop := _clock(solver, seconds))
    try:
        if solution.result == "solved":
            steps.extend(explainer(tiling).steps(tiling.start(), solution.pieces, should_stop))
    except Stopped:
        solution = Solution("unknown")
    return Explanation(solution, steps)


def count(
    tiling: Tiling,
    seconds: float | None,
    jobs: int | None,
    progress: Callable[[float], None] | None = None,
    pivot: str | None = None,
) -> Count:
    from game.solver.kinds.tiling.counting import count_tilings

    should_stop, threads = _clock(solver_for(tiling), seconds), jobs or all_cores()
    return count_tilings(
        tiling, tiling.given, should_stop, jobs=threads, progress=progress, pivot=pivot
    )


def duel(game: Duel, seconds: float | None) -> Verdict:
    return DuelSolver(game).judge(game.given, seconds, never)
