"""An exact search in plain Python. It gives hints on small boards while the kernels compile."""

from collections.abc import Collection

from game.geometry.placements import Placement
from game.puzzles.tiler import Remainder
from game.puzzles.tiling import Tiling
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.limits import ShouldStop, check
from game.solver.reasoning.position import Rows
from game.solver.reasoning.techniques import Techniques

MAX_CELLS = 64
"""The most empty cells for which this search is quick enough."""


class PlainSolver(ArrangingSolver[Tiling]):
    """Solves a tiling by always branching on the cell or piece that has the fewest moves."""

    def __init__(self, puzzle: Tiling) -> None:
        super().__init__(puzzle)
        self._rows = Rows(puzzle)
        self._techniques = Techniques(self._rows)

    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        """Return a solution that includes these pieces, or None if none does. Raises Stopped."""

        def moves_to_try(position: Remainder) -> int | None:
            """Return a bitset of moves, of which a solution has one; or None if it is solved."""
            check(should_stop)
            if len(position.cells) <= self._rows.spare:
                return None
            topics = self._rows.topics(position)
            if not topics:
                return 0
            _, fewest_moves = topics[0]
            return fewest_moves

        start = self._rows.position(placed)
        if self._techniques.flaw(start):
            return None
        rest = self._rows.search(start, moves_to_try)
        return None if rest is None else [*placed, *rest]

    def finishes(self, placed: Collection[Placement], should_stop: ShouldStop) -> bool:
        """Return whether these pieces are part of a solution. Raises Stopped."""
        return self.complete(placed, should_stop) is not None
