"""The solver of strata."""

from collections.abc import Collection

from game.geometry.placements import Placement
from game.puzzles.strata import Strata
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.kinds.strata import bands
from game.solver.limits import ShouldStop


class StrataSolver(ArrangingSolver[Strata]):
    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        return bands.complete(self.puzzle, placed, should_stop)
