"""The solver of tilings."""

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

if TYPE_CHECKING:
    from game.solver.kinds.tiling.hints import Hinter

_LISTING_SECONDS, _REASONING_SECONDS, _PLAIN_SECONDS = 3.0, 1.0, 0.5
_LOADING_SECONDS = 0.3
"""Stored kernels load within this, unless a search in Python takes the interpreter from them."""

_NO_REASON = "No reason is known here: there are too many possibilities to look through."
_compiled = threading.Event()


@shared
def compile_kernels() -> None:
    from game.solver.exact_cover.backtrack import Backtrack
    from game.solver.exact_cover.searches import listing_search
    from game.solver.kinds.tiling.setup import cover_of

    cover = cover_of(Tiling(*TINY))
    listing_search(cover).advance()
    Backtrack(cover).advance()
    _compiled.set()


@shared
def _hinter(tiling: Tiling) -> "Hinter":
    from game.solver.kinds.tiling.hints import Hinter

    return Hinter(tiling, tiling.given)


@shared
def explainer(tiling: Tiling) -> Explainer:
    return Explainer(tiling, _hinter(tiling).finishes)


def _reasoned(own: Explainer, state: Position, advice: Advice, should_stop: ShouldStop) -> Advice:
    with suppress(Stopped):
        return own.reasoned(state, advice, within(_REASONING_SECONDS, should_stop))
    return advice


def _justified(own: Explainer, state: Position, advice: Advice, should_stop: ShouldStop) -> Advice:
    explain = own.reasoned if advice.result == "solvable" else own.dead_end
    return explain(state, advice, should_stop)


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
        if advice.rest and within_reach(self.puzzle):
            return _reasoned(explainer(self.puzzle), state, advice, should_stop)
        return advice

    def advise_player(
        self, state: Position, cancelled: ShouldStop, known: Position | None = None
    ) -> Advice:
        if early := self._early():
            advice = early.advise(state, within(_PLAIN_SECONDS, cancelled))
            if advice.rest:
                return _reasoned(Explainer(self.puzzle, early.finishes), state, advice, cancelled)
        return super().advise_player(state, cancelled, known)

    def justify(self, state: Position, advice: Advice, cancelled: ShouldStop) -> Advice:
        with suppress(Stopped):
            if early := self._early():
                own = Explainer(self.puzzle, early.finishes)
                return _justified(own, state, advice, within(_PLAIN_SECONDS, cancelled))
        self.warm_up()
        with suppress(Stopped):
            if within_reach(self.puzzle):
                own = explainer(self.puzzle)
                return _justified(own, state, advice, within(HINT_SECONDS, cancelled))
        return replace(advice, why=(Slide(_NO_REASON),))

    def _early(self) -> plain.PlainSolver | None:
        small = len(self.puzzle.empty_cells(self.puzzle.given)) <= plain.MAX_CELLS
        return (
            plain.PlainSolver(self.puzzle)
            if small and not _compiled.wait(_LOADING_SECONDS)
            else None
        )

    def effort(self) -> float | None:
        return effort_of(self.puzzle)

    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        return _hinter(self.puzzle).complete(placed, should_stop)

    def solve(self, should_stop: ShouldStop = never, known: Advice | None = None) -> Solution:
        """The rules would take minutes over the largest boards, so only `fault` asks them."""
        from game.solver.kinds.tiling.solving import solve_tiling

        solution, given = (
            solve_tiling(self.puzzle, self.puzzle.given, should_stop),
            self.puzzle.start(),
        )
        moves = (PieceMove.placing(piece) for piece in solution.pieces if piece not in given)
        return replace(solution, moves=tuple(moves))
