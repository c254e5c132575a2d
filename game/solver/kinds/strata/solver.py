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

    def retreat(
        self, state: Position, known: Position | None, should_stop: ShouldStop
    ) -> Advice | None:
        given = self.puzzle.given
        found = known or self.complete(given, should_stop)
        with suppress(Stopped):
            found = bands.keeping_some(self.puzzle, state.difference(given), should_stop) or found
        return self.towards(frozenset(found), state).unsure() if found else None
