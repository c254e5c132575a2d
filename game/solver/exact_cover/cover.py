"""A position as an exact cover: the open cells, the rows that still fit, and the pieces left."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from game.geometry.pieces import Piece
from game.geometry.placements import Placement
from game.solver.arrays import Flags, Ints
from game.solver.exact_cover.table import PlacementTable

GAP = Piece("gap", ((0, 0),))
"""The one-cell piece that covers a cell which is to stay empty. The rules never see it."""


@dataclass(frozen=True)
class ExactCover:
    """What is left of a tiling. Cells, pieces and rows (placements) go by their numbers."""

    table: PlacementTable
    live: Ints
    """The table's rows that still fit."""

    open: Flags
    """For each cell of the board, whether it is still to be covered."""

    stock: Ints
    """The copies left of each piece. A piece without a limit has more than the board can hold."""

    @classmethod
    def whole(cls, table: PlacementTable, stock: Sequence[int]) -> "ExactCover":
        """Return the cover of the empty board."""
        every_row = np.arange(len(table.piece), dtype=np.int32)
        every_cell = np.ones(len(table.board.cells), np.bool_)
        return cls(table, every_row, every_cell, np.array(stock, np.int64))

    @cached_property
    def size(self) -> int:
        """The number of open cells."""
        return int(np.count_nonzero(self.open))

    @cached_property
    def stock_area(self) -> int:
        """The number of cells that all the pieces in stock would cover."""
        return int(self.stock @ self.table.sizes)

    @property
    def needs_every_piece(self) -> bool:
        return self.stock_area == self.size

    @cached_property
    def limited(self) -> Flags:
        """For each piece, whether it is in stock and can run out while one more would still fit."""
        return (self.stock > 0) & ((self.stock + 1) * self.table.sizes <= self.size)

    @cached_property
    def rows_per_cell(self) -> Ints:
        """For each cell of the board, the number of live rows that cover it."""
        table = self.table
        counts = np.zeros(len(self.open), np.int64)
        sizes = table.sizes.take(table.piece.take(self.live))
        for square, cells in enumerate(table.cells.T):
            # A small piece's row repeats its last cell, which must count only once.
            rows = self.live if square < table.smallest else self.live.compress(sizes > square)
            counts += np.bincount(cells[rows], minlength=len(counts))
        return counts

    def rows_per_piece(self) -> Ints:
        """Return the number of live rows of each piece."""
        return np.bincount(self.table.piece.take(self.live), minlength=len(self.stock))

    def rows_at(self, cell: int) -> Ints:
        """Return the live rows that cover a cell."""
        return self.live.compress((self.table.cells[self.live] == cell).any(axis=1))

    def rows_of(self, piece: int) -> Ints:
        """Return the live rows of a piece."""
        return self.live.compress(self.table.piece.take(self.live) == piece)

    def after(self, rows: Sequence[int] | Ints) -> "ExactCover":
        """Return the cover that is left once these rows are placed."""
        if not len(rows):
            return self
        table = self.table
        still_open = self.open.copy()
        still_open[table.cells.take(rows, axis=0)] = False
        stock = self.stock - np.bincount(table.piece.take(rows), minlength=len(self.stock))
        fits = stock.take(table.piece.take(self.live)) > 0
        if len(table.exclusion_group):
            used_groups = table.exclusion_group.take(rows)
            fits &= ~np.isin(table.exclusion_group.take(self.live), used_groups)
        for square_is_open in still_open.take(table.cells.take(self.live, axis=0).T):
            fits &= square_is_open
        return ExactCover(table, self.live.compress(fits), still_open, stock)

    def keeping(self, piece: int, rows: Ints) -> "ExactCover":
        """Return this cover with only these rows for one piece. With none, it leaves the stock."""
        others = self.live[self.table.piece[self.live] != piece]
        stock = self.stock.copy()
        if not len(rows):
            stock[piece] = 0
        return replace(self, live=np.concatenate((others, rows)), stock=stock)

    def placements(self, rows: Iterable[int]) -> list[Placement]:
        """Return the placements that some rows stand for. Gaps and -1s are left out."""
        found = (self.table.placement(row) for row in rows if row >= 0)
        return [placement for placement in found if placement.piece != GAP.name]
