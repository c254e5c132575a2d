"""The jobs that the window can ask the solver's process to run.

Each runs on a thread of its own. Its first argument, `cancelled`, tells it when the window no
longer wants the answer. A job imports the compiled solver only when it runs, so that the window can
import this module, and the jobs that need no compiled code can answer at once.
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
from game.solver.duel.findings import Moment, Study
from game.solver.kinds.duel import DuelSolver
from game.solver.kinds.tiling.solver import compile_kernels
from game.solver.kinds.tiling.standard_form import canonical_picture, count_familiar
from game.solver.limits import ShouldStop, Stopped, shared, within
from game.solver.protocol import HINT_SECONDS
from game.solver.registry import solver_for

COUNT_SECONDS = 5.0

Job = Callable[..., Any]

_solver = shared(solver_for)
"""Gives a puzzle's solver. The latest is kept, so that jobs reuse what it has worked out."""


def _duel_solver(duel: Duel) -> DuelSolver:
    return cast(DuelSolver, _solver(duel))


def warm_up(cancelled: ShouldStop) -> None:
    """Load the compiled code for tilings, compiling it first if need be."""
    compile_kernels()


def prepare(cancelled: ShouldStop, puzzle: Puzzle[Any, Any]) -> None:
    """Do the work that makes a puzzle's later hints quick, such as listing its solutions."""
    _solver(puzzle).prepare(cancelled)


def advise(
    cancelled: ShouldStop, puzzle: Puzzle[Any, Any], state: Any, known: Any = None
) -> Advice:
    """Find a hint for a position. `known` is a finished position to fall back on."""
    return _solver(puzzle).advise_player(state, cancelled, known)


def justify(cancelled: ShouldStop, puzzle: Puzzle[Any, Any], state: Any, advice: Advice) -> Advice:
    """Add to some advice the slides that explain it."""
    return _solver(puzzle).justify(state, advice, cancelled)


def solve(cancelled: ShouldStop, puzzle: Puzzle[Any, Any]) -> Solution:
    """Look for one solution, for as long as a hint may take."""
    _solver(puzzle).warm_up()
    return _solver(puzzle).solve(within(HINT_SECONDS, cancelled))


def count(cancelled: ShouldStop, tiling: Tiling, placed: Position) -> Count:
    """Count the solutions that keep the placed pieces, or as many as are found in time."""
    from game.solver.kinds.tiling.counting import count_tilings

    compile_kernels()
    return count_tilings(tiling, placed, within(COUNT_SECONDS, cancelled))


def solutions(cancelled: ShouldStop, tiling: Tiling, most: int) -> list[str]:
    """List pictures of up to `most` distinct solutions, as many as are found in time."""
    from game.solver.kinds.tiling.solving import each_solution

    compile_kernels()
    found = []
    stream = each_solution(tiling, within(COUNT_SECONDS, cancelled), raw=False)
    with suppress(Stopped):
        for solution in islice(stream, most):
            if solution.result == "solved":
                found.append(board_text(tiling, solution.pieces))
    return found


def standard_forms(cancelled: ShouldStop, tiling: Tiling, found: tuple[str, ...]) -> dict[str, str]:
    """Map each picture of a solution to its standard orientation, and any other to itself."""
    forms = {picture: picture for picture in found}
    for picture in found:
        with suppress(BadInput):
            forms[picture] = canonical_picture(tiling, tiling.read_picture(picture), cancelled)
    return forms


def familiar(
    cancelled: ShouldStop, tiling: Tiling, placed: Position, finds: tuple[str, ...]
) -> int:
    """Count the player's found solutions that keep the placed pieces."""
    return count_familiar(tiling, placed, finds, cancelled)


def choose(cancelled: ShouldStop, duel: Duel, state: DuelPosition, strength: Strength) -> Verdict:
    """Choose the computer's move at a strength."""
    return _duel_solver(duel).choose(state, strength, cancelled)


def judge(cancelled: ShouldStop, duel: Duel, state: DuelPosition, seconds: float) -> Verdict:
    """Find out who wins a position with best play, if that can be done in time."""
    return _duel_solver(duel).judge(state, seconds, cancelled)


def study(cancelled: ShouldStop, duel: Duel, state: DuelPosition) -> Study:
    """Count a position's winning moves, and find its regions and a way to the end."""
    return _duel_solver(duel).study(state, cancelled)


def moments(
    cancelled: ShouldStop, duel: Duel, game: DuelPosition, own_moves: list[int]
) -> list[Moment]:
    """Choose the moments of a finished duel that its review tells."""
    return _duel_solver(duel).moments(game, own_moves, cancelled)


def first_moves(cancelled: ShouldStop) -> list[FirstMove]:
    """List the book's openings, fewest replies first. Raises BadInput if there is no book."""
    from game.solver.duel.book import book_path, load_book, refutations, standard_duel
    from game.solver.duel.moves import Moves

    moves = Moves(standard_duel())
    openings = sorted(load_book(moves, book_path()), key=lambda opening: len(opening.answers))
    found = []
    for opening in openings:
        refutation = next(map(moves.placement, refutations(moves, opening)), None)
        found.append(FirstMove(moves.placement(opening.move), opening.value, refutation))
    return found


def generate(cancelled: ShouldStop, seed: str, difficulty: int) -> Definition:
    """Make the tiling puzzle that a seed gives. It has exactly one solution."""
    from game.solver.kinds.tiling.generator import generate_puzzle

    return generate_puzzle(seed, difficulty, cancelled)


def generate_logical(cancelled: ShouldStop, seed: str, difficulty: int) -> Definition:
    """Make the tiling puzzle that a seed gives, one that never needs a guess."""
    from game.solver.kinds.tiling.logic import generate_logic
    from game.solver.kinds.tiling.logic_course import ENDLESS

    made = generate_logic(seed, ENDLESS[difficulty], cancelled)
    return {**made, "grade": difficulty + 1}
