"""The solver for packings and colourings."""

from collections.abc import Collection
from contextlib import suppress

from game.geometry.placements import Placement
from game.puzzles.arranging import Position
from game.puzzles.coloured import Coloured
from game.puzzles.colouring import Colouring
from game.puzzles.packing import Packing
from game.solver.answers import Advice
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.kinds.coloured.choosing import with_colours
from game.solver.limits import ShouldStop, Stopped, never, shared
from game.solver.protocol import TINY


@shared
def _compile() -> None:
    """Compile the beam kernel, once, by solving a tiny packing."""
    ColouredSolver(Packing(*TINY)).complete((), never)


class ColouredSolver(ArrangingSolver[Coloured]):
    """Searches for the places of the pieces, and then chooses their colours."""

    def warm_up(self) -> None:
        _compile()

    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        from game.solver.kinds.coloured import beam, mutual

        if isinstance(self.puzzle, Colouring) and self.puzzle.mutual:
            return mutual.complete(self.puzzle, placed, should_stop)
        return beam.complete(self.puzzle, placed, should_stop, recolour)

    def _retreat_from(self, solution: Position, state: Position, should_stop: ShouldStop) -> Advice:
        """Mend a solution. In a packing, first look for one that has any of the player's pieces."""
        from game.solver.kinds.coloured.one_piece import keeping_one

        if isinstance(self.puzzle, Packing):
            with suppress(Stopped):
                found = keeping_one(self.puzzle, state, should_stop)
                if not found:  # it is proved that every piece must be lifted
                    return self.towards(solution, state)
                solution = frozenset(found)
        return super()._retreat_from(solution, state, should_stop)

    def coloured(self, pieces: list[Placement]) -> list[Placement]:
        return with_colours(self.puzzle, pieces)
