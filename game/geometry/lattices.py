"""Lattices: how the cells of a plane adjoin, how they turn, and what one looks like."""

from dataclasses import dataclass
from typing import ClassVar

Cell = tuple[int, int]
"""(row, column). Rows count downwards."""

Point = tuple[float, float]
"""(x, y), in lengths of a cell's side."""

Side = int
"""A direction in which a cell may have a neighbour, counted clockwise from north."""

Turn = int
"""Below the lattice's `mirror`, so many sides clockwise; from there on, the same after a flip."""

STAY, CLOCKWISE = 0, 1


@dataclass(frozen=True)
class Lattice:
    sides: ClassVar[int]

    def beside(self, cell: Cell) -> list[Cell]:
        """The cells that share an edge with this one in the plane, by side."""
        raise NotImplementedError

    def turn_cell(self, turn: Turn, cell: Cell) -> Cell:
        raise NotImplementedError

    def corners(self, cell: Cell) -> list[Point]:
        """The cell's outline: where each side starts, going clockwise."""
        raise NotImplementedError

    @property
    def turns(self) -> range:
        return range(2 * self.sides)

    @property
    def mirror(self) -> Turn:
        """The flip from left to right."""
        return self.sides

    def flips(self, turn: Turn) -> bool:
        return turn >= self.sides

    def opposite(self, side: Side) -> Side:
        return (side + self.sides // 2) % self.sides

    def turn_side(self, turn: Turn, side: Side) -> Side:
        return (turn - side if turn >= self.sides else turn + side) % self.sides

    def compose(self, second: Turn, first: Turn) -> Turn:
        """The turn that does `first`, then `second`."""
        flipped = (first >= self.sides) != (second >= self.sides)
        return flipped * self.sides + self.turn_side(second, first)

    def inverse(self, turn: Turn) -> Turn:
        return turn if turn >= self.sides else -turn % self.sides


STEPS: tuple[Cell, ...] = ((-1, 0), (0, 1), (1, 0), (0, -1))


class Squares(Lattice):
    sides = 4

    def beside(self, cell: Cell) -> list[Cell]:
        return [(cell[0] + down, cell[1] + right) for down, right in STEPS]

    def turn_cell(self, turn: Turn, cell: Cell) -> Cell:
        row, column = cell
        if turn >= MIRROR:
            column = -column
        for _ in range(turn % 4):
            row, column = column, -row
        return row, column

    def corners(self, cell: Cell) -> list[Point]:
        y, x = cell
        return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]


SQUARES = Squares()
ANTICLOCKWISE, MIRROR, UPSIDE_DOWN = 3, 4, 6
"""Turns of the square."""
