"""Exact hints for tilings: can this be finished, what must be lifted, and what goes where next.

A *row* is the number of a placement in the solver's table.
"""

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
from game.words import gettext

_MAX_LISTED_ROWS = 3_000_000
_PADDING = -1

# Translators: a reason, which follows "Try the F:". "It" is that piece.
_TIGHTEST = gettext("it fills the tightest spot left")


class _SolutionList:
    """Every solution of a level, with an index from each row to the solutions that use it."""

    def __init__(self, batches: list[Ints], row_count: int) -> None:
        """Join arrays that have a line of rows for each solution. They may differ in width."""
        width = max([1] + [batch.shape[1] for batch in batches])
        padded = [np.empty((0, width), np.int32)]
        for batch in batches:
            extra_columns = width - batch.shape[1]
            padded.append(np.pad(batch, ((0, 0), (0, extra_columns)), constant_values=_PADDING))
        self._solutions = np.concatenate(padded)

        # The solutions that use a row are `_users[_starts[row] : _starts[row + 1]]`.
        order = np.argsort(self._solutions, axis=None, kind="stable")
        self._users = order // width
        self._starts = np.searchsorted(self._solutions.ravel()[order], range(row_count + 1))

    def nearest(self, rows: list[int]) -> list[int] | None:
        """Return a solution that keeps the most of these rows, or None if the list is empty."""
        if len(self._solutions) == 0:
            return None
        best = 0
        if rows:
            users = [self._users[self._starts[row] : self._starts[row + 1]] for row in rows]
            rows_kept = np.bincount(np.concatenate(users), minlength=len(self._solutions))
            best = int(rows_kept.argmax())
        solution: list[int] = self._solutions[best].tolist()
        return solution


class Hinter:
    """Gives hints for one level, in which the `fixed` pieces cannot be lifted.

    Each hint takes a search, unless `list_all` has stored every solution.
    """

    def __init__(self, tiling: Tiling, fixed: Collection[Placement] = ()) -> None:
        self._tiling = tiling
        self._fixed = frozenset(fixed)
        self._start = cover_of(tiling, fixed)
        self._listed: _SolutionList | None = None

    def list_all(self, should_stop: ShouldStop = never) -> bool:
        """Store every solution. Return False if there are too many, or the search is stopped."""
        batches = []
        size = 0
        try:
            for batch in every_solution(self._tiling, self._fixed, should_stop, raw=True):
                batches.append(_trimmed(batch))
                size += batches[-1].size
                if size > _MAX_LISTED_ROWS:
                    return False
        except Stopped:
            return False
        self._listed = _SolutionList(batches, len(self._start.table.piece))
        return True

    def hint(self, placed: Collection[Placement], should_stop: ShouldStop = never) -> Advice:
        """Return advice that lifts as few pieces as it can, and then fills the tightest spot."""
        if self._tiling.status(frozenset(placed)).finished:
            return Advice("solved")
        own = self._own_pieces(placed)
        own_rows = sorted(own)
        try:
            nearest = self._nearest(own_rows, should_stop)
        except Stopped:
            return Advice("unknown")
        if nearest is None:
            return Advice("impossible", reason=obstacle(self._start) or NO_WAY)

        solution = [row for row in nearest if row != _PADDING]
        remove = [own[row] for row in own_rows if row not in solution]
        cover = self._start.after([row for row in own_rows if row in solution])
        rest = [row for row in solution if row not in own]
        first, spot = _tightest(cover, rest)
        # After the first piece, the others come in reading order.
        rest.sort(key=lambda row: (row != first, cover.table.cells[row].min()))
        return Advice.placing(cover.placements(rest), remove, reason=_TIGHTEST, spot=spot)

    def finishes(self, placed: Collection[Placement], should_stop: ShouldStop) -> bool:
        """Say whether some solution keeps all of these pieces. Raises Stopped."""
        own_rows = list(self._own_pieces(placed))
        if self._listed is None:
            return self._search_keeping(own_rows, should_stop) is not None
        nearest = self._listed.nearest(own_rows)
        return nearest is not None and set(own_rows).issubset(nearest)

    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop
    ) -> list[Placement] | None:
        """Return all the pieces of a solution that keeps `placed`, or None. Raises Stopped."""
        own_rows = list(self._own_pieces(placed))
        rows = self._search_keeping(own_rows, should_stop)
        if rows is None:
            return None
        return [*placed, *self._start.placements(rows[len(own_rows) :])]

    def _own_pieces(self, placed: Collection[Placement]) -> dict[int, Placement]:
        """Return the pieces that the player has put down, by their rows."""
        table = self._start.table
        return {table.row_of(piece): piece for piece in placed if piece not in self._fixed}

    def _search_keeping(self, kept: Sequence[int], should_stop: ShouldStop) -> list[int] | None:
        """Search for a solution with these rows. Return its rows, `kept` first, or None."""
        cover = self._start.after(kept)
        can_cover_each_cell = cover.rows_per_cell[cover.open].all()
        if not can_cover_each_cell or obstacle(cover):
            return None
        rows = find_one(cover, should_stop)
        return None if rows is None else [*kept, *rows.tolist()]

    def _nearest(self, own_rows: list[int], should_stop: ShouldStop) -> list[int] | None:
        """Return a solution that keeps as many of these rows as any can, or None if there is none.

        Without a list of the solutions, this searches with 0, 1, 2, … of the rows lifted.
        """
        if self._listed is not None:
            return self._listed.nearest(own_rows)
        for kept in keeping_most(own_rows):
            solution = self._search_keeping(kept, should_stop)
            if solution is not None:
                return solution
            check(should_stop)
            # Before anything is lifted, make sure that the level has a solution at all.
            if own_rows and len(kept) == len(own_rows) and self._is_impossible(should_stop):
                break
        return None

    def _is_impossible(self, should_stop: ShouldStop) -> bool:
        return bool(obstacle(self._start)) or find_one(self._start, should_stop) is None


def _trimmed(batch: Ints) -> Ints:
    """Move the padding of each solution to its end, and drop the columns that hold nothing else."""
    descending = -np.sort(-batch)
    width = np.count_nonzero(descending.max(axis=0) != _PADDING)
    return descending[:, :width]


def _tightest(cover: ExactCover, rest: list[int]) -> tuple[int, Cell]:
    """Find the cell that the fewest moves can cover. Return the row of `rest` on it, and the cell.

    Cells that the solution leaves empty are passed over.
    """
    table = cover.table
    rest = [row for row in rest if table.pieces[table.piece[row]].name != GAP.name]
    choices = cover.rows_per_cell[table.cells[rest]]
    index, square = np.unravel_index(choices.argmin(), choices.shape)
    return rest[index], table.board.cells[table.cells[rest[index], square]]
