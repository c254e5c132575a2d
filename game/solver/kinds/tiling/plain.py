"""An exact search in plain Python. It gives small boards hints while the kernels compile."""

from collections.abc import Collection

from game.geometry.placements import Placement
from game.puzzles.tiling import Tiling
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.limits import ShouldStop, check
from game.solver.reasoning.position import Remainder, Rows, members
from game.solver.reasoning.techniques import Techniques

MAX_CELLS = 64


class PlainSolver(ArrangingSolver[Tiling]):
    def __init__(self, puzzle: Tiling) -> None:
        super().__init__(puzzle)
        self._rows = Rows(puzzle)
        self._techniques = Techniques(self._rows)

    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        position = self._rows.position(placed)
        rest = None if self._techniques.flaw(position) else self._finish(position, should_stop)
        return None if rest is None else [*placed, *rest]

    def finishes(self, placed: Collection[Placement], should_stop: ShouldStop) -> bool:
        return self.complete(placed, should_stop) is not None

    def _finish(self, position: Remainder, should_stop: ShouldStop) -> list[Placement] | None:
        check(should_stop)
        if len(position.cells) <= self._rows.spare:
            return []
        for _, ways in self._rows.topics(position)[:1]:
            for row in members(ways):
                rest = self._finish(self._rows.after(position, row), should_stop)
                if rest is not None:
                    return [self._rows.placements[row], *rest]
        return None
