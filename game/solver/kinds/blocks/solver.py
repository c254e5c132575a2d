"""The solver for blocks."""

from collections.abc import Collection
from contextlib import suppress

from game.geometry.placements import Placement
from game.puzzles.blocks import Blocks
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.kinds.blocks.annealing import anneal
from game.solver.kinds.blocks.exhaustive import FigureSearch, OverBudget
from game.solver.kinds.blocks.options import centre_cells, starting_options
from game.solver.limits import ShouldStop, check

_FIRST_BUDGET = 100
"""The positions that the complete search may try on its first turn."""

_STEPS_PER_POSITION = 20
"""The steps that annealing gets for each of those positions."""


class BlockSolver(ArrangingSolver[Blocks]):
    """Runs two searches in turns, each turn twice as long as the last.

    Annealing is the quicker to find a figure. Only the complete search can show that there is none.
    """

    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        check(should_stop)
        puzzle = self.puzzle
        if any(map(self._leaves_gap_at_centre, placed)) or puzzle.faults(placed):
            return None
        budget = _FIRST_BUDGET
        while True:
            with suppress(OverBudget):
                return next(FigureSearch(puzzle, should_stop, budget).figures(placed), None)
            steps = budget * _STEPS_PER_POSITION
            for options in starting_options(puzzle, placed):
                if found := anneal(puzzle, placed, options, steps, should_stop):
                    return found
            budget *= 2

    def _leaves_gap_at_centre(self, piece: Placement) -> bool:
        """Say whether a piece leaves a cell of its block empty that every solution fills."""
        gaps = self.puzzle.blocks[self.puzzle.block_of(piece)] - piece.cells
        return not gaps.isdisjoint(centre_cells(self.puzzle))
