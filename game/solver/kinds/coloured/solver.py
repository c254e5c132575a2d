"""The solver of packings and colourings."""

from collections.abc import Collection
from contextlib import suppress

from game.geometry.placements import Placement
from game.puzzles.arranging import Position
from game.puzzles.coloured import Coloured
from game.puzzles.colouring import Colouring
from game.puzzles.packing import Packing
from game.solver.answers import Advice
from game.solver.kinds.arranging import ArrangingSolver
from game.solver.limits import ShouldStop, Stopped, never, shared
from game.solver.protocol import TINY


@shared
def _compile() -> None:
    ColouredSolver(Packing(*TINY)).complete((), never)


class ColouredSolver(ArrangingSolver[Coloured]):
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
        from game.solver.kinds.coloured.one_piece import keeping_one

        if isinstance(self.puzzle, Packing):
            with suppress(Stopped):
                if not (found := keeping_one(self.puzzle, state, should_stop)):
                    return self.towards(solution, state)
                solution = frozenset(found)
        return super()._retreat_from(solution, state, should_stop)

    def coloured(self, pieces: list[Placement]) -> list[Placement]:
        """The pieces in colours that do not clash, changing as few as can be."""
        puzzle = self.puzzle
        alike = [piece._replace(colour=1) for piece in pieces]
        rivals = [[n for n, b in enumerate(alike) if a != b and puzzle.clash(a, b)] for a in alike]
        colours: dict[int, int] = {}

        def paint(group: list[int], changes: int) -> bool:
            if not group or changes < 0:
                return changes >= 0
            first, own = group[0], pieces[group[0]].colour
            for colour in sorted(puzzle.palette, key=lambda colour: colour != own):
                if all(colours.get(other) != colour for other in rivals[first]):
                    colours[first] = colour
                    if paint(group[1:], changes - (own not in (0, colour))):
                        return True
                    del colours[first]
            return False

        for seed in sorted(range(len(pieces)), key=lambda n: not pieces[n].colour):
            group = [seed] * (seed not in colours)
            for member in group:
                group += [other for other in rivals[member] if other not in group]
            if puzzle.colours > 3:  # then all are rivals, and those with a colour must choose first
                group.sort(key=lambda n: not pieces[n].colour)
            next(changes for changes in range(len(group) + 1) if paint(group, changes))
        return [piece._replace(colour=colours[n]) for n, piece in enumerate(pieces)]
