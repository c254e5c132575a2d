"""The solver of blocks."""

from collections.abc import Collection
from contextlib import suppress

from game.geometry.placements import Placement
from game.puzzles.blocks import Blocks
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.kinds.blocks.annealing import anneal
from game.solver.kinds.blocks.bits import choices, hub
from game.solver.kinds.blocks.exhaustive import Search, Spent
from game.solver.limits import ShouldStop, check

_POSITIONS, _STEPS_TO_A_POSITION = 100, 20


class BlockSolver(ArrangingSolver[Blocks]):
    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        """The two searches take turns, each twice as long as the last."""
        check(should_stop)
        puzzle, budget = self.puzzle, _POSITIONS
        barehub = any(hub(puzzle) & puzzle.blocks[puzzle.block_of(p)] - p.cells for p in placed)
        if barehub or puzzle.faults(placed):
            return None
        while True:
            with suppress(Spent):
                return next(Search(puzzle, should_stop, budget).figures(placed), None)
            for options in choices(puzzle, placed):
                steps = budget * _STEPS_TO_A_POSITION
                if found := anneal(puzzle, placed, options, steps, should_stop):
                    return found
            budget *= 2
