"""Fitting pieces closely together on a page, so that few pages and few cuts are needed."""

from collections.abc import Sequence
from typing import NamedTuple

from game.geometry.pieces import Piece
from game.geometry.shapes import Shape, extent

_MOST_TRIES = 20_000
"""A search gives up after placing this many pieces. The last piece then goes on the next page."""


class Nested(NamedTuple):
    """A piece in one of its orientations, with the row and column of that shape's top left."""

    piece: Piece
    shape: Shape
    row: int
    column: int


def nest(pieces: Sequence[Piece], rows: int, columns: int) -> list[Nested]:
    """Fit as many as can be of the first pieces, which are of squares, into a rectangle."""
    count = 0
    area = 0
    while count < len(pieces) and area + pieces[count].size <= rows * columns:
        area += pieces[count].size
        count += 1
    for length in range(count, 0, -1):
        if found := _Search(pieces[:length], rows, columns).run():
            return found
    return []


class _Search:
    """Fills the first empty cell with each piece in turn, or leaves it as waste.

    The rectangle is the bits of an integer, row after row.
    """

    def __init__(self, pieces: Sequence[Piece], rows: int, columns: int) -> None:
        self._left = {piece: pieces.count(piece) for piece in pieces}
        self._count = len(pieces)
        self._spare = rows * columns - sum(piece.size for piece in pieces)
        self._placed: list[Nested] = []
        self._tries = 0
        self._starting_at: dict[int, list[tuple[int, Nested]]] = {}
        """The places of the pieces, with their bits, by the bit of their first cell."""

        for piece in self._left:
            for shape in piece.orientations:
                height, width = extent(shape)
                bits = sum(1 << (row * columns + column) for row, column in shape)
                for top in range(rows - height + 1):
                    for left in range(columns - width + 1):
                        moved = bits << (top * columns + left)
                        places = self._starting_at.setdefault(moved & -moved, [])
                        places.append((moved, Nested(piece, shape, top, left)))

    def run(self) -> list[Nested]:
        """Return a place for every piece, or nothing if none was found in time."""
        return self._placed if self._fill(0, self._spare) else []

    def _fill(self, taken: int, spare: int) -> bool:
        if len(self._placed) == self._count:
            return True
        while spare >= 0 and self._tries < _MOST_TRIES:
            first_empty = ~taken & (taken + 1)
            for bits, place in self._starting_at.get(first_empty, ()):
                if bits & taken or not self._left[place.piece]:
                    continue
                self._tries += 1
                self._left[place.piece] -= 1
                self._placed.append(place)
                if self._fill(taken | bits, spare):
                    return True
                self._placed.pop()
                self._left[place.piece] += 1
            taken |= first_empty
            spare -= 1
        return False
