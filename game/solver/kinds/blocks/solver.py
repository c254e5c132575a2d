"""The solver of blocks."""

from collections.abc import Collection
from contextlib import suppress

from game.geometry.placements import Placement
from game.puzzles.arranging import Position
from game.puzzles.blocks import Blocks
from game.solver.answers import Advice
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.kinds.blocks.annealing import anneal
from game.solver.kinds.blocks.bits import choices, hub
from game.solver.kinds.blocks.exhaustive import Search, Spent
from game.solver.limits import ShouldStop, Stopped, check, within
from game.solver.protocol import RETREAT_SECONDS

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

    def retreat(self, state: Position, cancelled: ShouldStop) -> Advice | None:
        """Keep the player's pieces one by one, each if a figure is then soon found."""
        kept, best = [*self.puzzle.given], None
        all_told = within(6 * RETREAT_SECONDS, cancelled)
        for piece in sorted(state.difference(kept)):
            with suppress(Stopped):
                if found := self.complete([*kept, piece], within(RETREAT_SECONDS, all_told)):
                    kept, best = [*kept, piece], found
        if best is None:
            return super().retreat(state, cancelled)
        return self.towards(frozenset(best), state).unsure()
