"""The solver of covers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.shapes import extent, turned
from game.puzzles.cover import CommonCover, Painted, Stroke
from game.solver.answers import NO_WAY, Advice
from game.solver.kinds.cover.smallest import small_covers
from game.solver.limits import ShouldStop
from game.solver.protocol import TINY, Solver


class CoverSolver(Solver[CommonCover]):
    def warm_up(self) -> None:
        if self.puzzle.irreducible:
            CoverSolver(CommonCover(*TINY, cells=1, irreducible=True)).advise(frozenset())

    def search(self, state: Painted, should_stop: ShouldStop) -> Advice:
        puzzle = self.puzzle
        if puzzle.irreducible:
            missed = Advice("unknown", reason="the search found no cover, but it can miss one")
            return self._grown(state, state, should_stop) or missed
        for cells in range(1, puzzle.cells + 1):
            found = small_covers(puzzle.pieces, cells, should_stop)
            if advice := _towards(puzzle, sorted(found), state):
                return advice if cells == puzzle.cells else advice.unsure()
        return Advice("impossible", reason=NO_WAY)

    def retreat(
        self, state: Painted, known: Painted | None, should_stop: ShouldStop
    ) -> Advice | None:
        way = self.towards(known, state) if known else None
        if not known and self.puzzle.irreducible:
            way = self._grown(frozenset(), state, should_stop)
        return way and way.unsure()

    def towards(self, solution: Painted, state: Painted) -> Advice | None:
        return _towards(self.puzzle, [solution], state)

    def _grown(self, seed: Painted, state: Painted, should_stop: ShouldStop) -> Advice | None:
        from game.solver.kinds.cover.irreducible import irreducible_cover

        cover = irreducible_cover(self.puzzle, seed, should_stop)
        return self.towards(cover, state) if cover else None


def _towards(
    puzzle: CommonCover, covers: Iterable[Iterable[Cell]], painted: Painted
) -> Advice | None:
    """Any of these shapes may be turned and moved; the one that needs least erasing is taken."""
    placings = (placing for cover in covers for placing in _placings(puzzle, cover, painted))
    best = max(placings, default=None)
    if best is None:
        return None
    _, _, (top, left), shape = best
    goal = frozenset((top + row, left + column) for row, column in shape)
    back = (Stroke(painted - goal, False),) if painted - goal else ()
    now, onward, first = painted & goal, [], None
    ways = [way for ways in puzzle.copies(goal).values() for way in ways]
    while now != goal:
        fitting = puzzle.copies(now)
        way = min(
            (way for way in ways if way.piece not in fitting),
            key=lambda way: len(way.cells - now),
            default=Placement.of_cells("", goal),
        )
        onward.append(Stroke(way.cells - now, True))
        now, first = now | way.cells, first or way
    return Advice("stuck" if back else "solvable", back, tuple(onward), first)


def _placings(
    puzzle: CommonCover, cover: Iterable[Cell], painted: Painted
) -> Iterator[tuple[int, float, Cell, tuple[Cell, ...]]]:
    """Each way to lay a shape on the grid: the painted cells it keeps, and how central it is."""
    surface, cells = puzzle.board.surface, list(cover)
    for shape in {turned(turn, cells, surface.lattice) for turn in surface.lattice.turns}:
        down, across = surface.rows - extent(shape)[0], surface.columns - extent(shape)[1]
        kept = Counter((row - r, column - c) for row, column in painted for r, c in shape)
        for corner in filter(
            surface.lattice.can_shift, product(range(down + 1), range(across + 1))
        ):
            yield (
                kept[corner],
                -abs(corner[0] - down / 2) - abs(corner[1] - across / 2),
                corner,
                shape,
            )
