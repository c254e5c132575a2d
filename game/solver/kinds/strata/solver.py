"""The solver for strata."""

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
    """Gives advice from a search that builds the strip band by band."""

    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        return bands.complete(self.puzzle, placed, should_stop)

    def _retreat_from(self, solution: Position, state: Position, should_stop: ShouldStop) -> Advice:
        """Lead to a solution that keeps one of the player's pieces, or else to `solution`."""
        own = state.difference(self.puzzle.given)
        with suppress(Stopped):
            if found := bands.keeping_some(self.puzzle, own, should_stop):
                solution = frozenset(found)
        return self.towards(solution, state).unsure()
