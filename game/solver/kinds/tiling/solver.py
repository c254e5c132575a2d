"""The solver for tilings: exact hints from the kernels, with reasons that a person can follow."""

import threading
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from game.geometry.placements import Placement
from game.puzzles.arranging import Position
from game.puzzles.placing import PieceMove
from game.puzzles.slides import Slide
from game.puzzles.tiling import Tiling
from game.solver.answers import Advice, Solution
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.kinds.tiling import plain
from game.solver.kinds.tiling.effort import effort_of
from game.solver.kinds.tiling.explaining import Explainer
from game.solver.limits import ShouldStop, Stopped, never, shared, within
from game.solver.protocol import HINT_SECONDS, TINY
from game.solver.reasoning.position import within_reach
from game.words import gettext

if TYPE_CHECKING:
    from game.solver.kinds.tiling.hints import Hinter

_LISTING_SECONDS = 3.0
"""The time for listing all the solutions, when a level opens."""

_REASONING_SECONDS = 1.0
"""The time for finding the reason for a hint."""

_PLAIN_SECONDS = 0.5
"""The time for a search in plain Python, while the kernels compile."""

_LOADING_SECONDS = 0.3
"""How long a hint waits for the kernels before it turns to plain Python. Stored kernels load in
this time, but they would be held up if a search in Python were running."""

_NO_REASON = gettext("No reason is known here: there are too many possibilities to look through.")
_compiled = threading.Event()


@shared
def compile_kernels() -> None:
    """Compile or load the kernels for tilings, once, by running each on a tiny puzzle."""
    from game.solver.exact_cover.backtrack import Backtrack
    from game.solver.exact_cover.searches import listing_search
    from game.solver.kinds.tiling.setup import cover_of

    cover = cover_of(Tiling(*TINY))
    listing_search(cover).advance()
    Backtrack(cover).advance()
    _compiled.set()


@shared
def _hinter(tiling: Tiling) -> "Hinter":
    """Return the hinter of a tiling. The last one is kept, with the solutions that it listed."""
    from game.solver.kinds.tiling.hints import Hinter

    return Hinter(tiling, tiling.given)


@shared
def explainer(tiling: Tiling) -> Explainer:
    """Return the explainer of a tiling. The last one is kept."""
    return Explainer(tiling, _hinter(tiling).finishes)


def _with_quick_reason(
    reasons: Explainer, state: Position, advice: Advice, should_stop: ShouldStop
) -> Advice:
    """Return the advice with a reason for its move, or unchanged if none is found in time."""
    try:
        return reasons.reasoned(state, advice, within(_REASONING_SECONDS, should_stop))
    except Stopped:
        return advice


def _with_explanation(
    reasons: Explainer, state: Position, advice: Advice, should_stop: ShouldStop
) -> Advice:
    """Explain the next move, or else why the position is a dead end. Raises Stopped."""
    if advice.result == "solvable":
        return reasons.reasoned(state, advice, should_stop)
    return reasons.dead_end(state, advice, should_stop)


class TilingSolver(ArrangingSolver[Tiling]):
    """Gives hints for tilings. Until the kernels are ready, plain Python serves small boards."""

    explains = True

    def warm_up(self) -> None:
        compile_kernels()

    def prepare(self, cancelled: ShouldStop) -> None:
        """Load the kernels, list the solutions if they are few, and set up the explainer."""
        self.warm_up()
        _hinter(self.puzzle).list_all(within(_LISTING_SECONDS, cancelled))
        if within_reach(self.puzzle) and not cancelled():
            explainer(self.puzzle)

    def search(self, state: Position, should_stop: ShouldStop) -> Advice:
        advice = _hinter(self.puzzle).hint(state, should_stop)
        if advice.rest and within_reach(self.puzzle):
            return _with_quick_reason(explainer(self.puzzle), state, advice, should_stop)
        return advice

    def advise_player(
        self, state: Position, cancelled: ShouldStop, known: Position | None = None
    ) -> Advice:
        if stand_in := self._stand_in():
            advice = stand_in.advise(state, within(_PLAIN_SECONDS, cancelled))
            if advice.rest:
                reasons = Explainer(self.puzzle, stand_in.finishes)
                return _with_quick_reason(reasons, state, advice, cancelled)
        return super().advise_player(state, cancelled, known)

    def justify(self, state: Position, advice: Advice, cancelled: ShouldStop) -> Advice:
        with suppress(Stopped):
            if stand_in := self._stand_in():
                reasons = Explainer(self.puzzle, stand_in.finishes)
                return _with_explanation(reasons, state, advice, within(_PLAIN_SECONDS, cancelled))
        self.warm_up()
        with suppress(Stopped):
            if within_reach(self.puzzle):
                reasons = explainer(self.puzzle)
                return _with_explanation(reasons, state, advice, within(HINT_SECONDS, cancelled))
        return replace(advice, why=(Slide(_NO_REASON),))

    def _stand_in(self) -> plain.PlainSolver | None:
        """Return a solver in plain Python, if the board is small and the kernels are not ready."""
        if len(self.puzzle.empty_cells(self.puzzle.given)) > plain.MAX_CELLS:
            return None
        if _compiled.wait(_LOADING_SECONDS):
            return None
        return plain.PlainSolver(self.puzzle)

    def effort(self) -> float | None:
        return effort_of(self.puzzle)

    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        return _hinter(self.puzzle).complete(placed, should_stop)

    def solve(self, should_stop: ShouldStop = never, known: Advice | None = None) -> Solution:
        """Find one solution with the kernels.

        Its moves are not played through the rules, which would take minutes on the largest
        boards. `fault` does play them.
        """
        from game.solver.kinds.tiling.solving import solve_tiling

        solution = solve_tiling(self.puzzle, self.puzzle.given, should_stop)
        given = self.puzzle.start()
        moves = (PieceMove.placing(piece) for piece in solution.pieces if piece not in given)
        return replace(solution, moves=tuple(moves))
