"""A position as an exact cover: open cells, live rows, and the pieces in stock."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from game.geometry.pieces import Piece
from game.geometry.placements import Placement
from game.solver.arrays import Flags, Ints
from game.solver.exact_cover.table import PlacementTable

GAP = Piece("gap", ((0, 0),))
"""A cell that stays empty is covered by this piece, which the rules never see."""


@dataclass(frozen=True)
class ExactCover:
    table: PlacementTable
    live: Ints
    """The table's rows that still fit."""

    open: Flags
    stock: Ints
    """Copies left of each piece. `any` is more than the board can hold."""

    @classmethod
    def whole(cls, table: PlacementTable, stock: Sequence[int]) -> "ExactCover":
        live, cells = np.arange(len(table.piece), dtype=np.int32), len(table.board.cells)
        return cls(table, live, np.ones(cells, np.bool_), np.array(stock, np.int64))

    @cached_property
    def size(self) -> int:
        return int(np.count_nonzero(self.open))

    @cached_property
    def needs_every_piece(self) -> bool:
        return int(self.stock @ self.table.sizes) == self.size

    @cached_property
    def limited(self) -> Flags:
        """The pieces whose stock can run out before the board is full."""
        return (self.stock > 0) & ((self.stock + 1) * self.table.sizes <= self.size)

    @cached_property
    def rows_per_cell(self) -> Ints:
        table, counts = self.table, np.zeros(len(self.open), np.int64)
        sizes = table.sizes.take(table.piece.take(self.live))
        for square, cells in enumerate(table.cells.T):
            rows = self.live if square < table.smallest else self.live.compress(sizes > square)
            counts += np.bincount(cells[rows], minlength=len(counts))
        return counts

    def rows_at(self, cell: int) -> Ints:
        return self.live[np.unique(np.nonzero(self.table.cells[self.live] == cell)[0])]

    def rows_of(self, piece: int) -> Ints:
        return self.live.compress(self.table.piece.take(self.live) == piece)

    def after(self, rows: Sequence[int] | Ints) -> "ExactCover":
        """What is left once these rows are placed."""
        if not len(rows):
            return self
        table, still_open = self.table, self.open.copy()
        still_open[table.cells.take(rows, axis=0)] = False
        stock = self.stock - np.bincount(table.piece.take(rows), minlength=len(self.stock))
        fits = stock.take(table.piece.take(self.live)) > 0
        if len(table.exclusion_group):
            fits &= ~np.isin(
                table.exclusion_group.take(self.live), table.exclusion_group.take(rows)
            )
        for covered in still_open.take(table.cells.take(self.live, axis=0).T):
            fits &= covered
        return ExactCover(table, self.live.compress(fits), still_open, stock)

    def keeping(self, piece: int, rows: Ints) -> "ExactCover":
        """The same, with only these rows for one piece; with none, the piece leaves the stock."""
        others = self.live[self.table.piece[self.live] != piece]
        stock = self.stock.copy()
        stock[piece] *= len(rows) > 0
        return replace(self, live=np.concatenate((others, rows)), stock=stock)

    def placements(self, rows: Iterable[int]) -> list[Placement]:
        found = (self.table.placement(row) for row in rows if row >= 0)
        return [placement for placement in found if placement.piece != GAP.name]
