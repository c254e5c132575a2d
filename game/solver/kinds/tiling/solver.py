"""The solver of tilings."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.puzzles.arranging import Position
from game.puzzles.placing import PieceMove
from game.puzzles.tiling import Tiling
from game.solver.answers import Advice, Solution
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.kinds.tiling.effort import effort_of
from game.solver.limits import ShouldStop, never, shared, within
from game.solver.protocol import TINY

if TYPE_CHECKING:
    from game.solver.kinds.tiling.hints import Hinter

_LISTING_SECONDS = 3.0


@shared
def compile_kernels() -> None:
    from game.solver.exact_cover.backtrack import Backtrack
    from game.solver.exact_cover.searches import listing_search
    from game.solver.kinds.tiling.setup import cover_of

    cover = cover_of(Tiling(*TINY))
    listing_search(cover).advance()
    Backtrack(cover).advance()


@shared
def _hinter(tiling: Tiling) -> "Hinter":
    from game.solver.kinds.tiling.hints import Hinter

    return Hinter(tiling, tiling.given)


class TilingSolver(ArrangingSolver[Tiling]):
    explains = True

    def warm_up(self) -> None:
        compile_kernels()

    def prepare(self, cancelled: ShouldStop) -> None:
        self.warm_up()
        _hinter(self.puzzle).list_all(within(_LISTING_SECONDS, cancelled))

    def search(self, state: Position, should_stop: ShouldStop) -> Advice:
        return _hinter(self.puzzle).hint(state, should_stop)

    def effort(self) -> float | None:
        return effort_of(self.puzzle)

    def retreat(self, state: Position, cancelled: ShouldStop) -> None:
        return None

    def solve(self, should_stop: ShouldStop = never, known: Advice | None = None) -> Solution:
        """The rules would take minutes over the largest boards, so only `fault` asks them."""
        from game.solver.kinds.tiling.solving import solve_tiling

        solution, given = (
            solve_tiling(self.puzzle, self.puzzle.given, should_stop),
            self.puzzle.start(),
        )
        moves = (PieceMove.placing(piece) for piece in solution.pieces if piece not in given)
        return replace(solution, moves=tuple(moves))
