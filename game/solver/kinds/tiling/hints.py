"""Exact hints: can this be finished, what must be lifted, and what goes where next."""

from collections.abc import Collection, Sequence

import numpy as np

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.tiling import Tiling
from game.solver.answers import NO_WAY, Advice
from game.solver.arrays import Ints
from game.solver.exact_cover.cover import GAP, ExactCover
from game.solver.exact_cover.obstacles import obstacle
from game.solver.exact_cover.searches import find_one
from game.solver.kinds.arranging import keeping_most
from game.solver.kinds.tiling.setup import cover_of
from game.solver.kinds.tiling.solving import every_solution
from game.solver.limits import ShouldStop, Stopped, check, never

_MAX_LISTED_ROWS = 3_000_000
_TIGHTEST = "it fills the tightest spot left"

_Listing = tuple[Ints, Ints, Ints]
"""Every solution's rows; and for each row, as `holders[starts[row]:]`, the solutions with it."""


class Hinter:
    """Hints for one level. They come from a search, or from a filter once `list_all` has run."""

    def __init__(self, tiling: Tiling, fixed: Collection[Placement] = ()) -> None:
        self._tiling, self._fixed = tiling, frozenset(fixed)
        self._root = cover_of(tiling, fixed)
        self._listed: _Listing | None = None

    def list_all(self, should_stop: ShouldStop = never) -> bool:
        """Keep every solution, unless there are too many or time runs out."""
        found, size = [np.empty((0, 0), np.int32)], 0
        try:
            for batch in every_solution(self._tiling, self._fixed, should_stop, raw=True):
                lines = -np.sort(-batch)
                found.append(lines[:, : np.count_nonzero(lines.max(axis=0) >= 0)])
                if (size := size + found[-1].size) > _MAX_LISTED_ROWS:
                    return False
        except Stopped:
            return False
        width = max(1, *(lines.shape[1] for lines in found))
        solutions = np.concatenate(
            [np.pad(x, ((0, 0), (0, width - x.shape[1])), constant_values=-1) for x in found]
        )
        order = np.argsort(solutions, axis=None, kind="stable")
        starts = np.searchsorted(solutions.ravel()[order], range(len(self._root.table.piece) + 1))
        self._listed = solutions, starts, order // width
        return True

    def hint(self, placed: Collection[Placement], should_stop: ShouldStop = never) -> Advice:
        if self._tiling.status(frozenset(placed)).finished:
            return Advice("solved")
        own = {self._root.table.row_of(p): p for p in placed if p not in self._fixed}
        mine, listed = sorted(own), self._listed  # once: another thread may be about to set it
        try:
            way = _nearest_listed(listed, mine) if listed else self._nearest(mine, should_stop)
        except Stopped:
            return Advice("unknown")
        if way is None:
            return Advice("impossible", reason=obstacle(self._root) or NO_WAY)
        solution = [row for row in way if row >= 0]
        remove = tuple(own[row] for row in mine if row not in solution)
        cover = self._root.after([row for row in mine if row in solution])
        rest = [row for row in solution if row not in own]
        row, spot = _tightest(cover, rest)
        rest.sort(key=lambda other: (other != row, cover.table.cells[other].min()))
        return Advice.placing(cover.placements(rest), remove, reason=_TIGHTEST, spot=spot)

    def finishes(self, placed: Collection[Placement], should_stop: ShouldStop) -> bool:
        """Whether a solution keeps all of these. Raises Stopped."""
        mine = [self._root.table.row_of(p) for p in placed if p not in self._fixed]
        if listed := self._listed:
            return (way := _nearest_listed(listed, mine)) is not None and {*mine} <= {*way}
        return self._keeping(mine, should_stop) is not None

    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop
    ) -> list[Placement] | None:
        """All the pieces of a solution that keeps these. Raises Stopped."""
        mine = [self._root.table.row_of(p) for p in placed if p not in self._fixed]
        rows = self._keeping(mine, should_stop)
        return None if rows is None else [*placed, *self._root.placements(rows[len(mine) :])]

    def _keeping(self, kept: Sequence[int], should_stop: ShouldStop) -> list[int] | None:
        cover = self._root.after(kept)
        hopeful = cover.rows_per_cell[cover.open].all() and not obstacle(cover)
        rows = find_one(cover, should_stop) if hopeful else None
        return None if rows is None else [*kept, *rows.tolist()]

    def _nearest(self, mine: list[int], should_stop: ShouldStop) -> list[int] | None:
        """A solution that keeps as many of the player's rows as any can: lift 0, then 1, ..."""
        for kept in keeping_most(mine):
            if (way := self._keeping(kept, should_stop)) is not None:
                return way
            check(should_stop)
            if len(kept) == len(mine) and (
                not mine or obstacle(self._root) or find_one(self._root, should_stop) is None
            ):
                break
        return None


def _nearest_listed(listed: _Listing, mine: list[int]) -> list[int] | None:
    """A solution that keeps the most of the player's rows."""
    solutions, starts, holders = listed
    holding = [holders[starts[row] : starts[row + 1]] for row in mine]
    shared = np.bincount(np.concatenate([holders[:0], *holding]), minlength=len(solutions))
    return solutions[shared.argmax()].tolist() if len(solutions) else None


def _tightest(cover: ExactCover, rest: list[int]) -> tuple[int, Cell]:
    """Of a solution's remaining rows, the one on the cell that the fewest moves can cover."""
    table = cover.table
    rest = [row for row in rest if table.pieces[table.piece[row]].name != GAP.name]
    choices = cover.rows_per_cell[table.cells[rest]]
    index, square = np.unravel_index(choices.argmin(), choices.shape)
    return rest[index], table.board.cells[table.cells[rest[index], square]]
