"""Shapes in the plane as integers, so that a piece is tried in every place at once."""

from collections.abc import Iterable, Iterator

from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet


def bits(word: int) -> Iterator[int]:
    """The places of the set bits, from the lowest."""
    while word:
        yield (word & -word).bit_length() - 1
        word &= word - 1


class BitGrid:
    """A rectangle of cells, row by row. An empty column keeps the rows apart."""

    def __init__(self, rows: int, columns: int, pieces: PieceSet) -> None:
        self.width = columns + 1
        self.whole = self.word((row, column) for row in range(rows) for column in range(columns))
        self.lattice, every = pieces.lattice, self.cells(self.whole)
        self._rising = self.word(x for x in every if (x[0] + 1, x[1]) in self.lattice.beside(x))
        """The cells that have a neighbour below."""
        self._lanes = [
            self.word(x for x in every if self.lattice.can_shift((x[0], x[1] + n))) for n in (0, 1)
        ]
        self.forms = [
            [
                self._form(shape)
                for shape in piece.orientations
                if max(c for _, c in shape) < columns
            ]
            for piece in pieces
        ]
        """For each way that each piece can lie: its word, those bits, and where it may start."""

    def _form(self, shape: Iterable[Cell]) -> tuple[int, tuple[int, ...], int]:
        word = self.word(shape)
        first = next(bits(word))
        return word >> first, tuple(bits(word >> first)), self._lanes[first % 2]

    def word(self, cells: Iterable[Cell]) -> int:
        return sum(1 << row * self.width + column for row, column in cells)

    def cells(self, word: int) -> frozenset[Cell]:
        return frozenset(divmod(place, self.width) for place in bits(word))

    def rim(self, word: int) -> int:
        """The cells beside these."""
        upright = (word & self._rising) << self.width | word >> self.width & self._rising
        return (word << 1 | word >> 1 | upright) & self.whole & ~word

    def group(self, seed: int, within: int) -> int:
        """The cells that are connected to a seed."""
        while more := self.rim(seed) & within:
            seed |= more
        return seed

    def fits(self, piece: int, within: int) -> Iterator[int]:
        """Every placement of a piece inside these cells."""
        for word, squares, lanes in self.forms[piece]:
            places = within & lanes
            for square in squares:
                places &= within >> square
            while places:
                yield word * (places & -places)
                places &= places - 1
