"""A small tiling search in plain Python, for pockets and small boards.

Every placement of a piece is a numbered *row*, as in an exact cover. Sets of rows and sets of cells
are the bits of an `int`, so trying a move takes microseconds. Cells have the numbers that
`board.number` gives them, and pieces are numbered in the order of their set.
"""

from collections import defaultdict
from collections.abc import Callable, Set
from functools import lru_cache
from typing import NamedTuple

from game.geometry.bitboards import bitset, members
from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement, placements

_CACHED_BITS = 200_000_000
"""The most memory that the cache of clashing rows may take."""


class Remainder(NamedTuple):
    """A position, seen as what remains: the empty cells, the moves and the pieces."""

    cells: list[int]
    """The numbers of the empty cells."""

    empty: int
    """The empty cells as a bitset."""

    live: int
    """The rows that can still be played, as a bitset."""

    stock: tuple[int, ...]
    """How many copies of each piece are left."""


class Tiler:
    """All the placements of some pieces on some empty cells, and a search over them."""

    def __init__(self, board: Board, pieces: PieceSet, empty: Set[Cell]) -> None:
        self.placements: list[Placement] = []
        """The placement of each row."""

        self.piece_of: list[int] = []
        """The number of each row's piece."""

        self.of_piece: list[int] = []
        """For each piece, the bitset of its rows."""

        for number, piece in enumerate(pieces):
            found = list(placements(board, piece, empty))
            self.of_piece.append(((1 << len(found)) - 1) << len(self.placements))
            self.placements += found
            self.piece_of += [number] * len(found)

        self.covered = [[board.number[cell] for cell in each.cells] for each in self.placements]
        """For each row, the numbers of the cells that it covers."""

        self.at_cell = self._rows_at_each_cell(len(board.cells))
        """For each cell, the bitset of the rows that cover it."""

        cells = sorted(board.number[cell] for cell in empty)
        every_row = (1 << len(self.placements)) - 1
        unlimited = len(empty) + 1  # more copies than can ever be used up
        stock = tuple(copies or unlimited for copies in pieces.copies.values())
        self.start = Remainder(cells, bitset(cells), every_row, stock)

        cache_size = _CACHED_BITS // (len(self.placements) + 1)
        self.clashes = lru_cache(cache_size)(self._find_clashes)
        """Given a row, return the bitset of the rows that can never be played as well as it."""

    def _rows_at_each_cell(self, cell_count: int) -> list[int]:
        # Setting one bit copies a whole `int`, so the bits are gathered in byte arrays first.
        length = len(self.covered) // 8 + 1
        gathered: dict[int, bytearray] = defaultdict(lambda: bytearray(length))
        for row, cells in enumerate(self.covered):
            byte, bit = divmod(row, 8)
            for cell in cells:
                gathered[cell][byte] |= 1 << bit
        at_cell = [0] * cell_count
        for cell, rows in gathered.items():
            at_cell[cell] = int.from_bytes(rows, "little")
        return at_cell

    def _find_clashes(self, row: int) -> int:
        """Return the rows that overlap this one, or that need the only copy of its piece."""
        piece = self.piece_of[row]
        clashing = self.of_piece[piece] if self.start.stock[piece] == 1 else 0
        for cell in self.covered[row]:
            clashing |= self.at_cell[cell]
        return clashing

    def after(self, position: Remainder, row: int) -> Remainder:
        """Return the position that playing a row leads to."""
        covered = self.covered[row]
        cells = [cell for cell in position.cells if cell not in covered]
        empty = position.empty
        for cell in covered:
            empty ^= 1 << cell

        piece = self.piece_of[row]
        stock = list(position.stock)
        stock[piece] -= 1
        ruled_out = self.clashes(row)
        if stock[piece] == 0:
            ruled_out |= self.of_piece[piece]
        return Remainder(cells, empty, position.live & ~ruled_out, tuple(stock))

    def search(
        self, position: Remainder, rows_to_try: Callable[[Remainder], int | None]
    ) -> list[Placement] | None:
        """Search depth first for placements that reach a goal. Return None if there are none.

        `rows_to_try` returns None for a position that has reached the goal. For any other, it
        returns a bitset of live rows, one of which every way to the goal must play.
        """
        rows = rows_to_try(position)
        if rows is None:
            return []
        for row in members(rows):
            rest = self.search(self.after(position, row), rows_to_try)
            if rest is not None:
                return [self.placements[row], *rest]
        return None

    def can_fill(self, position: Remainder, region: int) -> bool:
        """Return whether the pieces that are left can cover a region, given as a bitset."""

        def rows_on_last_empty_cell(current: Remainder) -> int | None:
            unfilled = region & current.empty
            if not unfilled:
                return None
            return self.at_cell[unfilled.bit_length() - 1] & current.live

        return self.search(position, rows_on_last_empty_cell) is not None
