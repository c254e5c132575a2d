"""Bit boards: sets of cells held as the bits of an `int`.

Union, overlap and difference are then `|`, `&` and `& ~`, and `cells & -cells` is the first cell.
There are two layouts. `BitGrid` is a flat rectangle, in which a shift moves all the cells at once.
`BitBoard` takes any board, glued ones too, and looks up the neighbours of each cell in a table.
"""

from collections.abc import Iterable, Iterator
from itertools import product

from game.geometry.boards import Board
from game.geometry.lattices import SQUARES, Cell, Lattice
from game.geometry.pieces import Piece


def members(bits: int) -> Iterator[int]:
    """Yield the positions of the bits that are set, from the lowest.

    >>> list(members(0b1010))
    [1, 3]
    """
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def bitset(positions: Iterable[int]) -> int:
    """Return the number whose bits are set at these positions. A position may come twice.

    >>> bin(bitset([1, 3, 3]))
    '0b1010'
    """
    bits = 0
    for position in positions:
        bits |= 1 << position
    return bits


class BitGrid:
    """A flat rectangle of cells, laid out row by row.

    An unused bit follows each row, so that a step sideways cannot land in another row.
    """

    def __init__(self, rows: int, columns: int, lattice: Lattice = SQUARES) -> None:
        self._columns = columns
        self._lattice = lattice
        self._has_squares = lattice.is_grid
        self.stride = columns + 1
        """The shift that moves a cell down by one row."""

        cells = list(product(range(rows), range(columns)))
        self.whole = self.bits(cells)
        """All the cells of the rectangle."""

        self._joined_below = self.bits(
            (row, column)
            for row, column in cells
            if (row + 1, column) in lattice.beside((row, column))
        )
        """The cells that share an edge with the one below: all squares, but half the triangles."""

        self._like_origin = self.bits(cell for cell in cells if lattice.can_shift(cell))
        """The cells that point the same way as cell (0, 0): all squares, but half the triangles."""

    def bits(self, cells: Iterable[Cell]) -> int:
        """Turn cells into bits."""
        return bitset(row * self.stride + column for row, column in cells)

    def cells(self, bits: int) -> frozenset[Cell]:
        """Turn bits into cells."""
        return frozenset(divmod(position, self.stride) for position in members(bits))

    def beside(self, cells: int) -> int:
        """Return the cells that share an edge with any of these. Some of these may be included."""
        below = (cells & self._joined_below) << self.stride
        above = (cells >> self.stride) & self._joined_below
        return (cells << 1 | cells >> 1 | below | above) & self.whole

    def flood(self, seeds: int, within: int) -> int:
        """Return the seeds, and every cell of `within` that is connected to them inside it."""
        stride = self.stride
        before = 0
        if self._has_squares:
            # Searches spend much of their time here, and squares need none of the masks.
            while seeds != before:
                before = seeds
                seeds |= (seeds << 1 | seeds >> 1 | seeds << stride | seeds >> stride) & within
        else:
            while seeds != before:
                before = seeds
                seeds |= self.beside(seeds) & within
        return seeds

    def count_regions(self, cells: int) -> int:
        """Count the connected groups that these cells form."""
        count = 0
        while cells:
            cells ^= self.flood(cells & -cells, cells)
            count += 1
        return count

    def placements(self, piece: Piece, within: int) -> Iterator[int]:
        """Yield the cells of every placement of a piece that lies inside `within`."""
        for shape in piece.orientations:
            columns = [column for _, column in shape]
            if max(columns) - min(columns) >= self._columns:
                continue
            cells = self.bits(shape)
            first = next(members(cells))
            cells >>= first

            # Find at once all the places where the shape's first cell can lie.
            if self._lattice.can_shift(shape[0]):
                starts = within & self._like_origin
            else:
                starts = within & ~self._like_origin
            for offset in members(cells):
                starts &= within >> offset
            for start in members(starts):
                yield cells << start


class BitBoard:
    """The free cells of any board. A cell's bit is its place in reading order, `board.number`."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.whole = (1 << len(board.cells)) - 1
        """All the free cells."""

        self.neighbours = [self.bits(board.neighbours(cell)) for cell in board.cells]
        """For each cell's number, the free cells that share an edge with it."""

    def bits(self, cells: Iterable[Cell]) -> int:
        """Turn cells into bits."""
        number = self._board.number
        return bitset(number[cell] for cell in cells)

    def cells(self, bits: int) -> frozenset[Cell]:
        """Turn bits into cells."""
        return frozenset(self._board.cells[number] for number in members(bits))

    def beside(self, cells: int) -> int:
        """Return the cells that share an edge with any of these. Some of these may be included."""
        neighbours = self.neighbours
        reached = 0
        while cells:
            number = cells.bit_length() - 1
            reached |= neighbours[number]
            cells ^= 1 << number
        return reached

    def small_regions(self, cells: int, seeds: int, largest: int) -> list[int]:
        """Return the connected groups of `cells` that hold a seed, the smallest first.

        A group of more than `largest` cells is left out, and is not explored to its end.
        """
        found = []
        seeds &= cells
        while seeds:
            region = frontier = seeds & -seeds
            while frontier and region.bit_count() <= largest:
                frontier = self.beside(frontier) & cells & ~region
                region |= frontier
            seeds &= ~region
            if not frontier:
                found.append(region)
        return sorted(found, key=int.bit_count)
