"""The questions that the command line and the API put to the solver about one level.

They run in the caller's process. Time limits start once the kernels are compiled.
"""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from game.errors import BadInput, IllegalMove
from game.formats.art.living import figure_of
from game.formats.lessons import lesson_of
from game.formats.level_file import Level
from game.geometry.placements import Placement
from game.puzzles.duel import Duel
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
    """A tiling's solution, and the deductions that lead to it."""

    solution: Solution
    steps: list[tuple[Deduction, str]]
    """Each deduction, with its reason in words."""


def as_tiling(level: Level) -> Tiling:
    """Return a level's tiling, with the pieces of its position fixed. Other kinds are BadInput."""
    if not isinstance(level.puzzle, Tiling):
        raise BadInput(
            f"{level.id} is a {level.kind} level, and only tilings are counted, listed or explained"
        )
    return replace(level.puzzle, given=_placed_pieces(level))


def as_duel(level: Level) -> Duel:
    """Return a duel from the position of a duel or a tiling. Other kinds are BadInput."""
    if not (is_tiling(level.puzzle) or level.puzzle.seats):
        raise BadInput(f"{level.id} is a {level.kind} level, not a board for a duel")
    return Duel(level.puzzle.board, level.puzzle.pieces, _placed_pieces(level))


def all_cores() -> int:
    """Return how many processor cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def solve(level: Level, seconds: float | None) -> Solution:
    """Find a solution that goes on from the level's position."""
    _check_solo(level)
    puzzle = as_tiling(level) if is_tiling(level.puzzle) else level.puzzle
    solver = solver_for(puzzle)
    known = _advice_without_search(level)
    # A tiling has its position built in. Other solvers begin at the start, so they are told the
    # whole way: the moves that were made, and then the moves from there to a finish.
    moves_made = [] if is_tiling(puzzle) else puzzle.moves_to(level.position)
    if moves_made:
        advice = known or solver.advise(level.position, _time_limit(solver, seconds))
        if advice.result == "unknown":
            return Solution("unknown")
        if advice.result not in ("solvable", "solved"):
            return Solution("impossible", reason=NO_WAY)
        known = Advice("solvable", onward=(*moves_made, *advice.onward))
    should_stop = never if known else _time_limit(solver, seconds)
    return solver.solve(should_stop, known)


def hint(level: Level, seconds: float | None) -> Advice:
    """Find what to do next in the level's position. In a tiling, any piece may be lifted."""
    _check_solo(level)
    solver = solver_for(level.puzzle.unpinned())
    known = _advice_without_search(level)
    return known or solver.advise(level.position, _time_limit(solver, seconds))


def fault_in(level: Level, seconds: float | None = None) -> str | None:
    """Return what is wrong with a level, or None. Raises Stopped if time runs out first."""
    try:
        solver = solver_for(level.puzzle)
        known = _advice_without_search(level)
        lesson_of(level)  # raises BadInput if the level's lesson is broken
        if level.figure:
            figure_of(level)  # likewise
        should_stop = never if known else _time_limit(solver, seconds)
        return solver.fault(should_stop, known)
    except (BadInput, IllegalMove) as error:
        return str(error)


def solutions(tiling: Tiling, seconds: float | None, raw: bool) -> Iterator[Solution]:
    """Yield each distinct solution as it is found; with `raw`, turned and mirrored copies too.

    The last result is `impossible` if there was no solution, and `unknown` if time ran out.
    """
    from game.solver.kinds.tiling.solving import each_solution

    try:
        yield from each_solution(tiling, _time_limit(solver_for(tiling), seconds), raw=raw)
    except Stopped:
        yield Solution("unknown")


def explain(tiling: Tiling, seconds: float | None) -> Explanation:
    """Solve a tiling step by step. If time runs out, the result has the steps so far."""
    if len(tiling.empty_cells(tiling.given)) > MAX_EXPLAINED_CELLS or not within_reach(tiling):
        raise BadInput(
            f"a board to explain has up to {MAX_EXPLAINED_CELLS} empty cells, "
            f"and up to {MAX_POSES} cells times ways to turn a piece"
        )
    solver = solver_for(tiling)
    should_stop = _time_limit(solver, seconds)
    solution = solver.solve(should_stop)
    if solution.result != "solved":
        return Explanation(solution, [])
    steps = []
    try:
        for step in explainer(tiling).steps(tiling.start(), solution.pieces, should_stop):
            steps.append(step)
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
    """Count a tiling's solutions on `jobs` threads, or on all cores.

    `progress` is called with the share that is done. `pivot` names the piece on which the board's
    symmetry is broken; without it, the solver chooses one.
    """
    from game.solver.kinds.tiling.counting import count_tilings

    should_stop = _time_limit(solver_for(tiling), seconds)
    threads = jobs or all_cores()
    return count_tilings(
        tiling, tiling.given, should_stop, jobs=threads, progress=progress, pivot=pivot
    )


def duel(game: Duel, seconds: float | None) -> Verdict:
    """Find whether the player to move wins, and with which move."""
    return DuelSolver(game).judge(game.given, seconds, never)


def _placed_pieces(level: Level) -> tuple[Placement, ...]:
    """Return the pieces on a level's board, whether a picture or a code's moves put them there."""
    return tuple(level.puzzle.shown(level.position))


def _check_solo(level: Level) -> None:
    if level.puzzle.seats:
        raise BadInput(f"{level.id} is a duel, which has no solution; try `pentomino duel`")


def _time_limit(solver: Solver[Any], seconds: float | None) -> ShouldStop:
    """Return a function that says when `seconds` are up. Kernels are compiled before it starts."""
    if seconds is not None:
        solver.warm_up()
    return within(seconds)


def _advice_without_search(level: Level) -> Advice | None:
    """Return the way on from the level's position, if its stored solution shows one.

    Raises BadInput if the stored solution is wrong.
    """
    stored_solution(level)
    return Guide(level).at_hand(level.position)
