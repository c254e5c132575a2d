"""The solver of tilings."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from game.puzzles.arranging import Position
from game.puzzles.placing import PieceMove
from game.puzzles.slides import Slide
from game.puzzles.tiling import Tiling
from game.solver.answers import Advice, Solution
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.kinds.tiling.effort import effort_of
from game.solver.kinds.tiling.explaining import Explainer
from game.solver.limits import ShouldStop, Stopped, never, shared, within
from game.solver.protocol import HINT_SECONDS, TINY
from game.solver.reasoning.position import within_reach

if TYPE_CHECKING:
    from game.solver.kinds.tiling.hints import Hinter

_LISTING_SECONDS, _REASONING_SECONDS = 3.0, 1.0
_NO_REASON = "No reason is known here: there are too many possibilities to look through."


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


@shared
def explainer(tiling: Tiling) -> Explainer:
    return Explainer(tiling, _hinter(tiling).finishes)


class TilingSolver(ArrangingSolver[Tiling]):
    explains = True

    def warm_up(self) -> None:
        compile_kernels()

    def prepare(self, cancelled: ShouldStop) -> None:
        self.warm_up()
        _hinter(self.puzzle).list_all(within(_LISTING_SECONDS, cancelled))
        if within_reach(self.puzzle) and not cancelled():
            explainer(self.puzzle)

    def search(self, state: Position, should_stop: ShouldStop) -> Advice:
        advice = _hinter(self.puzzle).hint(state, should_stop)
        with suppress(Stopped):
            if advice.rest and within_reach(self.puzzle):
                soon = within(_REASONING_SECONDS, should_stop)
                return explainer(self.puzzle).reasoned(state, advice, soon)
        return advice

    def justify(self, state: Position, advice: Advice, cancelled: ShouldStop) -> Advice:
        self.warm_up()
        with suppress(Stopped):
            if within_reach(self.puzzle):
                own, sound = explainer(self.puzzle), advice.result == "solvable"
                explain = own.reasoned if sound else own.dead_end
                return explain(state, advice, within(HINT_SECONDS, cancelled))
        return replace(advice, why=(Slide(_NO_REASON),))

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
