"""The solver of strata."""

from collections.abc import Collection
from contextlib import suppress

from game.geometry.placements import Placement
from game.puzzles.arranging import Position
from game.puzzles.strata import Strata
from game.solver.answers import Advice
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.kinds.strata import bands
from game.solver.limits import ShouldStop, Stopped


class StrataSolver(ArrangingSolver[Strata]):
    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        return bands.complete(self.puzzle, placed, should_stop)

    def _retreat_from(self, solution: Position, state: Position, should_stop: ShouldStop) -> Advice:
        own = state.difference(self.puzzle.given)
        with suppress(Stopped):
            solution = frozenset(bands.keeping_some(self.puzzle, own, should_stop) or solution)
        return self.towards(solution, state).unsure()
