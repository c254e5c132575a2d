"""The ways to add to a strip of strata that is filled from the left up to some edge.

A new band must cover every cell that touches the old ones, even at a corner. Those cells form a
path from top to bottom, so the band is connected at once. It may then grow by a piece at a time.
Any pocket that a step walls in is filled with the same letter, as part of that step.

Cells are held as bits, column by column. A *letter* is the number of a piece in the set.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from game.geometry.bitboards import BitGrid, members
from game.geometry.lattices import Cell
from game.geometry.pieces import Piece
from game.geometry.shapes import extent
from game.puzzles.strata import Strata

_REMEMBERED_EDGES = 20_000  # each takes some kilobytes


class BandStep(NamedTuple):
    """Some copies of one letter that are added together."""

    letter: int
    cells: int
    """All the cells that are added."""

    pieces: tuple[int, ...]
    """The cells of each copy."""

    raggedness: int
    """How far the new edge runs along the strip, back and forth, in cells."""


class Edges:
    """Works out and remembers the steps that can follow each edge, as if the strip had no end.

    The caller shifts full columns away, so that an edge is the same wherever it lies.
    """

    def __init__(self, puzzle: Strata) -> None:
        self.rows = puzzle.board.surface.rows
        self.piece_size = next(iter(puzzle.pieces)).size

        # A row of this grid is a column of the strip. Steps may run past the end of the board.
        length = puzzle.board.surface.columns + 4 * self.piece_size
        self._grid = BitGrid(length, self.rows)
        self._stride = self._grid.stride
        """The shift that moves a cell one column to the right."""

        self._first_column = self.full_columns(1)
        self._above_bottom = self._grid.whole & (self._grid.whole >> 1)
        self._shapes = [self._at_left_end(piece) for piece in puzzle.pieces]
        self.fewest_copies = [self._fewest_copies(piece) for piece in puzzle.pieces]
        """For each letter, a lower bound on the copies in its band."""

        self._covering = cache(self._find_covering)
        self.new_bands = lru_cache(_REMEMBERED_EDGES)(self._find_new_bands)
        self.growths = lru_cache(_REMEMBERED_EDGES)(self._find_growths)

    def bits(self, cells: Iterable[Cell]) -> int:
        """Turn cells of the strip into bits."""
        return self._grid.bits((column, row) for row, column in cells)

    def cells(self, bits: int) -> set[Cell]:
        """Turn bits into cells of the strip."""
        return {(row, column) for column, row in self._grid.cells(bits)}

    def full_columns(self, count: int) -> int:
        """Return the cells of the first `count` columns."""
        return self._grid.whole & ((1 << (count * self._stride)) - 1)

    def shift_to_edge(self, filled: int) -> int:
        """Return the shift that removes the full columns from the left of a region."""
        empty = self._grid.whole ^ filled
        first_empty = (empty & -empty).bit_length() - 1
        return first_empty - first_empty % self._stride

    def _at_left_end(self, piece: Piece) -> list[int]:
        """Return the placements of a piece that start in the first column."""
        found = []
        for shape in piece.orientations:
            height, _ = extent(shape)
            found += [self.bits(shape) << top for top in range(self.rows - height + 1)]
        return found

    def _fewest_copies(self, piece: Piece) -> int:
        """Count the copies of a piece that are needed to reach from the top to the bottom."""
        heights = [height for height, _ in map(extent, piece.orientations) if height <= self.rows]
        return ceil(self.rows / max(heights, default=1))

    def _find_covering(self, letter: int, cell: int) -> list[int]:
        """Return the placements of a letter that cover one cell, which is given as a bit."""
        shifts = range(0, cell.bit_length(), self._stride)[-self.piece_size :]
        moved = (shape << shift for shape in self._shapes[letter] for shift in shifts)
        return [piece for piece in moved if piece & cell]

    def _find_new_bands(self, filled: int) -> list[list[BandStep]]:
        """For each letter, return every way to start its band against a filled region."""
        taller = (filled | filled << 1 | filled >> 1) & self._grid.whole
        touching = taller | taller << self._stride | taller >> self._stride | self._first_column
        letters = range(len(self._shapes))
        return [list(self._cover(letter, filled, touching, ())) for letter in letters]

    def _find_growths(self, filled: int, letter: int) -> list[BandStep]:
        """Return every way to add one piece to the last band, whose letter this is."""
        rim = (self._grid.beside(filled) | self._first_column) & ~filled
        pieces = {
            piece
            for position in members(rim)
            for piece in self._covering(letter, 1 << position)
            if not piece & filled
        }
        steps: list[BandStep] = []
        for piece in sorted(pieces):
            steps += self._cover(letter, filled | piece, 0, (piece,))
        return steps

    def _cover(
        self, letter: int, filled: int, needed: int, pieces: tuple[int, ...]
    ) -> Iterator[BandStep]:
        """Yield each way to cover the `needed` cells, and then any pockets, with one letter.

        `pieces` are those that this step has added so far. They are part of `filled`.
        """
        needed = (needed & ~filled) or self._pockets(filled)
        if not needed:
            yield BandStep(letter, sum(pieces), pieces, self._raggedness(filled))
            return
        for piece in self._covering(letter, needed & -needed):
            if not piece & filled:
                yield from self._cover(letter, filled | piece, needed, (*pieces, piece))

    def _pockets(self, filled: int) -> int:
        """Return the empty cells that are cut off from the open end of the strip."""
        columns_used = ceil(filled.bit_length() / self._stride)
        empty = self.full_columns(columns_used + 1) & ~filled
        open_column = self._first_column << (columns_used * self._stride)
        return empty & ~self._grid.flood(open_column, empty)

    def _raggedness(self, filled: int) -> int:
        """Count the places where a filled cell lies above or below an empty one."""
        return ((filled ^ (filled >> 1)) & self._above_bottom).bit_count()
