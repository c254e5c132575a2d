"""The jobs that only the workshop asks for. They are run like those in `jobs`."""

from game.geometry.pieces import PieceSet
from game.puzzles.tiling import Tiling
from game.solver.answers import Count, MadePuzzle, NoPuzzle, Rating, Solution
from game.solver.kinds.tiling.rating import rate_tiling
from game.solver.kinds.tiling.solver import compile_kernels
from game.solver.limits import ShouldStop, within

_RATING_SECONDS = 20.0


def rate(cancelled: ShouldStop, tiling: Tiling, solution: Solution, count: Count) -> Rating:
    """Grade a tiling that has been solved and counted, and see whether it needs a guess."""
    return rate_tiling(tiling, solution.pieces, count.raw, within(_RATING_SECONDS, cancelled))


def make_puzzle(cancelled: ShouldStop, tiling: Tiling, offered: PieceSet) -> MadePuzzle | NoPuzzle:
    """Choose pieces and clues that give a board one solution, or say what stands in the way."""
    from game.solver.kinds.tiling.making import puzzle_from

    compile_kernels()
    return puzzle_from(tiling, offered, cancelled)
