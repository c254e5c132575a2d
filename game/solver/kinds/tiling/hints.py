"""Exact hints: can this be finished, what must be lifted, and what goes where next."""

from collections.abc import Collection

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
            ways = _nearest_listed(listed, mine) if listed else self._nearest(mine, should_stop)
        except Stopped:
            return Advice("unknown")
        if ways is None:
            return Advice("impossible", reason=obstacle(self._root) or NO_WAY)
        solution = [row for row in ways[0].tolist() if row >= 0]
        remove = tuple(own[row] for row in mine if row not in solution)
        cover = self._root.after([row for row in mine if row in solution])
        rest = [row for row in solution if row not in own]
        row, spot, reason = _most_forced(cover, rest, ways if listed else None)
        rest.sort(key=lambda other: (other != row, cover.table.cells[other].min()))
        return Advice.placing(cover.placements(rest), remove, reason=reason, spot=spot)

    def _nearest(self, mine: list[int], should_stop: ShouldStop) -> Ints | None:
        """A solution that keeps as many of the player's rows as any can: lift 0, then 1, ..."""
        for kept in keeping_most(mine):
            cover = self._root.after(kept)
            hopeful = cover.rows_per_cell[cover.open].all() and not obstacle(cover)
            if hopeful and (rows := find_one(cover, should_stop)) is not None:
                return np.array([[*kept, *rows]])
            check(should_stop)
            if len(kept) == len(mine) and (
                not mine or obstacle(self._root) or find_one(self._root, should_stop) is None
            ):
                break
        return None


def _nearest_listed(listed: _Listing, mine: list[int]) -> Ints | None:
    """The solutions that keep the same largest set of the player's rows."""
    solutions, starts, holders = listed
    if not len(solutions):
        return None
    holding = [holders[starts[row] : starts[row + 1]] for row in mine]
    shared = np.bincount(np.concatenate([holders[:0], *holding]), minlength=len(solutions))
    best = solutions[shared.argmax()].tolist()
    kept = [held for row, held in zip(mine, holding, strict=True) if row in best]
    shared = np.bincount(np.concatenate([holders[:0], *kept]), minlength=len(solutions))
    return solutions.compress(shared == len(kept), axis=0)


def _most_forced(cover: ExactCover, rest: list[int], ways: Ints | None) -> tuple[int, Cell, str]:
    """Which of a solution's remaining rows to suggest, the cell it is about, and why."""
    table = cover.table
    rest = [row for row in rest if table.pieces[table.piece[row]] != GAP]
    choices = cover.rows_per_cell[table.cells[rest]]
    index, square = np.unravel_index(choices.argmin(), choices.shape)
    row, fitting = rest[index], int(choices[index, square])
    cell = int(table.cells[row, square])
    spot, name = table.board.cells[cell], table.pieces[table.piece[row]].name
    around = table.neighbours[cell]
    north, east, south, west = exits = (around >= 0) & cover.open[around]
    place = "nook" if exits.sum() <= 1 else "corner" if north != south and east != west else "gap"
    rivals = cover.rows_at(cell)
    if (table.piece[rivals] == table.piece[row]).all():
        return row, spot, f"only the {name} fits this {place}"
    if cover.needs_every_piece:
        places = np.bincount(table.piece[cover.live], minlength=len(cover.stock))
        for other in rest:
            if places[table.piece[other]] == 1:
                lone = table.placement(other)
                return other, min(lone.cells), "it has only one place left"
    if ways is not None and (ways[0] == row).any() and np.count_nonzero(ways == row) == len(ways):
        return row, spot, f"{fitting} moves fit this {place}, but only this one leads to a finish"
    return row, spot, f"it fills this {place}, the tightest spot left"
