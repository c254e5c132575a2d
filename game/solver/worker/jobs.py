"""What the worker can be asked. Each job takes a `cancelled` check first, and runs on a thread.

Jobs import the compiled solver as they need it, so those that do not can answer at once.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Any, cast

from game.errors import BadInput
from game.formats.pictures import board_text
from game.puzzles.arranging import Position
from game.puzzles.duel import Duel, DuelPosition
from game.puzzles.protocol import Definition, Puzzle
from game.puzzles.tiling import Tiling
from game.solver.answers import Advice, Count, FirstMove, Solution, Strength, Verdict
from game.solver.duel.findings import Study
from game.solver.kinds.duel import DuelSolver
from game.solver.kinds.tiling.solver import compile_kernels
from game.solver.kinds.tiling.standard_form import canonical_picture, count_familiar
from game.solver.limits import ShouldStop, Stopped, shared, within
from game.solver.protocol import HINT_SECONDS
from game.solver.registry import solver_for

COUNT_SECONDS = 5.0

Job = Callable[..., Any]

_solver = shared(solver_for)


def warm_up(cancelled: ShouldStop) -> None:
    compile_kernels()


def prepare(cancelled: ShouldStop, puzzle: Puzzle[Any, Any]) -> None:
    _solver(puzzle).prepare(cancelled)


def advise(
    cancelled: ShouldStop, puzzle: Puzzle[Any, Any], state: Any, known: Any = None
) -> Advice:
    return _solver(puzzle).advise_player(state, cancelled, known)


def justify(cancelled: ShouldStop, puzzle: Puzzle[Any, Any], state: Any, advice: Advice) -> Advice:
    return _solver(puzzle).justify(state, advice, cancelled)


def solve(cancelled: ShouldStop, puzzle: Puzzle[Any, Any]) -> Solution:
    _solver(puzzle).warm_up()
    return _solver(puzzle).solve(within(HINT_SECONDS, cancelled))


def count(cancelled: ShouldStop, tiling: Tiling, placed: Position) -> Count:
    from game.solver.kinds.tiling.counting import count_tilings

    compile_kernels()
    return count_tilings(tiling, placed, within(COUNT_SECONDS, cancelled))


def solutions(cancelled: ShouldStop, tiling: Tiling, most: int) -> list[str]:
    """Pictures of the first distinct solutions, as many as come in time."""
    from game.solver.kinds.tiling.solving import each_solution

    compile_kernels()
    found, stream = [], each_solution(tiling, within(COUNT_SECONDS, cancelled), raw=False)
    with suppress(Stopped):
        for solution in islice(stream, most):
            if solution.result == "solved":
                found.append(board_text(tiling, solution.pieces))
    return found


def standard_forms(cancelled: ShouldStop, tiling: Tiling, found: tuple[str, ...]) -> dict[str, str]:
    """Each picture of a solution in its standard orientation. Any other picture stays as it is."""
    forms = {picture: picture for picture in found}
    for picture in found:
        with suppress(BadInput):
            forms[picture] = canonical_picture(tiling, tiling.read_picture(picture), cancelled)
    return forms


def familiar(
    cancelled: ShouldStop, tiling: Tiling, placed: Position, finds: tuple[str, ...]
) -> int:
    return count_familiar(tiling, placed, finds, cancelled)


def choose(cancelled: ShouldStop, duel: Duel, state: DuelPosition, strength: Strength) -> Verdict:
    return cast(DuelSolver, _solver(duel)).choose(state, strength, cancelled)


def judge(cancelled: ShouldStop, duel: Duel, state: DuelPosition, seconds: float) -> Verdict:
    return cast(DuelSolver, _solver(duel)).judge(state, seconds, cancelled)


def study(cancelled: ShouldStop, duel: Duel, state: DuelPosition) -> Study:
    return cast(DuelSolver, _solver(duel)).study(state, cancelled)


def first_moves(cancelled: ShouldStop) -> list[FirstMove]:
    """The book's openings, with the most cramping first. Raises BadInput if there is no book."""
    from game.solver.duel.book import book_path, load_book, refutations, standard_duel
    from game.solver.duel.moves import Moves

    moves = Moves(standard_duel())
    return [
        FirstMove(
            moves.placement(opening.move),
            opening.value,
            next(map(moves.placement, refutations(moves, opening)), None),
        )
        for opening in sorted(load_book(moves, book_path()), key=lambda o: len(o.answers))
    ]


def generate(cancelled: ShouldStop, seed: str, difficulty: int) -> Definition:
    from game.solver.kinds.tiling.generator import generate_puzzle

    return generate_puzzle(seed, difficulty, cancelled)


def generate_logical(cancelled: ShouldStop, seed: str, difficulty: int) -> Definition:
    from game.solver.kinds.tiling.logic import generate_logic
    from game.solver.kinds.tiling.logic_course import ENDLESS, GOAL

    made = generate_logic(seed, ENDLESS[difficulty], cancelled)
    return {**made, "goal": GOAL, "grade": difficulty + 1}
