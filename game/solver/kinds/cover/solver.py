"""The solver for common covers: the smallest ones, and large irreducible ones."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.shapes import Shape, extent, turned
from game.puzzles.cover import CommonCover, Painted, Stroke
from game.solver.answers import NO_COVER_FOUND, NO_WAY, Advice
from game.solver.kinds.cover.smallest import small_covers
from game.solver.limits import ShouldStop
from game.solver.protocol import TINY, Solver


class CoverSolver(Solver[CommonCover]):
    """Finds the cover that needs the fewest of the player's painted cells to be erased."""

    def warm_up(self) -> None:
        if self.puzzle.irreducible:
            CoverSolver(CommonCover(*TINY, cells=1, irreducible=True)).advise(frozenset())

    def search(self, state: Painted, should_stop: ShouldStop) -> Advice:
        puzzle = self.puzzle
        if puzzle.irreducible:
            advice = self._grow_irreducible(state, state, should_stop)
            return advice or Advice("unknown", reason=NO_COVER_FOUND)
        for cells in range(1, puzzle.cells + 1):
            covers = small_covers(puzzle.pieces, cells, should_stop)
            if advice := _towards_nearest(puzzle, sorted(covers), state):
                # If the level allows more cells than this, a larger cover might erase less.
                return advice if cells == puzzle.cells else advice.unsure()
        return Advice("impossible", reason=NO_WAY)

    def retreat(
        self, state: Painted, known: Painted | None, should_stop: ShouldStop
    ) -> Advice | None:
        """Lead to the `known` cover, or else to an irreducible one that is grown from nothing."""
        advice = None
        if known:
            advice = self.towards(known, state)
        elif self.puzzle.irreducible:
            advice = self._grow_irreducible(frozenset(), state, should_stop)
        return advice.unsure() if advice else None

    def towards(self, solution: Painted, state: Painted) -> Advice | None:
        return _towards_nearest(self.puzzle, [solution], state)

    def _grow_irreducible(
        self, seed: Painted, state: Painted, should_stop: ShouldStop
    ) -> Advice | None:
        """Grow an irreducible cover from `seed`, and lead there from `state`; None if it fails."""
        from game.solver.kinds.cover.irreducible import irreducible_cover

        cover = irreducible_cover(self.puzzle, seed, should_stop)
        return self.towards(cover, state) if cover else None


class _LaidCover(NamedTuple):
    """A cover, turned and moved to some place on the grid. The greater of two is the better."""

    cells_kept: int
    """How many of the painted cells are part of it."""

    centrality: float
    """Its distance from the middle of the grid, negated."""

    corner: Cell
    shape: Shape


def _towards_nearest(
    puzzle: CommonCover, covers: Iterable[Iterable[Cell]], painted: Painted
) -> Advice | None:
    """Lead to whichever cover needs the least erasing, when it is turned and moved to suit.

    Return None if no cover fits the grid.
    """
    candidates = (laid for cover in covers for laid in _ways_to_lay(puzzle, cover, painted))
    best = max(candidates, default=None)
    if best is None:
        return None
    top, left = best.corner
    goal = frozenset((top + row, left + column) for row, column in best.shape)
    return _strokes_to(puzzle, goal, painted)


def _ways_to_lay(
    puzzle: CommonCover, cover: Iterable[Cell], painted: Painted
) -> Iterator[_LaidCover]:
    """Yield each way to turn a cover and to lay it on the grid."""
    surface = puzzle.board.surface
    lattice = surface.lattice
    cells = list(cover)
    for shape in {turned(turn, cells, lattice) for turn in lattice.turns}:
        # Each pair of a painted cell and a cell of the shape coincides for one corner.
        kept_at = Counter(
            (row - down, column - right) for row, column in painted for down, right in shape
        )
        rows, columns = extent(shape)
        spare_rows = surface.rows - rows
        spare_columns = surface.columns - columns
        for corner in product(range(spare_rows + 1), range(spare_columns + 1)):
            if lattice.can_shift(corner):
                top, left = corner
                off_centre = abs(top - spare_rows / 2) + abs(left - spare_columns / 2)
                yield _LaidCover(kept_at[corner], -off_centre, corner, shape)


def _strokes_to(puzzle: CommonCover, goal: Painted, painted: Painted) -> Advice:
    """Return advice to erase the cells outside `goal`, and then to paint it piece by piece.

    Each stroke makes room for the missing piece that needs the fewest new cells.
    """
    extra = painted - goal
    back = (Stroke(extra, False),) if extra else ()
    in_goal = [copy for copies in puzzle.copies(goal).values() for copy in copies]
    painted &= goal
    onward = []
    first = None
    while painted != goal:
        fitting = puzzle.copies(painted)
        missing = [copy for copy in in_goal if copy.piece not in fitting]
        if missing:
            piece = min(missing, key=lambda copy: len(copy.cells - painted))
        else:
            piece = Placement.of_cells("", goal)
        onward.append(Stroke(piece.cells - painted, True))
        painted |= piece.cells
        if first is None:
            first = piece
    return Advice("stuck" if back else "solvable", back, tuple(onward), first)
