"""Lattices of squares and of triangles: which cells adjoin, how they turn, and how they look."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

Cell = tuple[int, int]
"""(row, column). Rows count downwards."""

Point = tuple[float, float]
"""(x, y), in columns and rows until a `Form` has been applied."""

Polygon = tuple[Point, ...]
"""The corners of a polygon, going clockwise."""

Side = int
"""A direction in which a cell may have a neighbour, counted clockwise from north."""

Turn = int
"""A rotation or a flip. On a lattice with n sides, turn k < n rotates by k sides clockwise.
Turn n + k flips from left to right, and then rotates by k sides."""

STAY: Turn = 0
CLOCKWISE: Turn = 1

MIRROR: Turn = 4
"""The flip of squares from left to right."""

UPSIDE_DOWN: Turn = 6
"""The flip of squares from top to bottom."""


class Form(NamedTuple):
    """How a lattice is squeezed or slanted in a picture, to draw oblongs or rhombs for squares."""

    aspect: float = 1.0
    """The width of a column."""

    slant: float = 0.0
    """How far each row is shifted to the right of the one above."""

    height: float = 1.0
    """The height of a row."""

    def apply(self, point: Point) -> Point:
        """Return where a point, given in columns and rows, lies in the picture."""
        x, y = point
        return x * self.aspect + y * self.slant, y * self.height

    def undo(self, point: Point) -> Point:
        """Return a point of the picture in columns and rows. This is the inverse of `apply`."""
        x, y = point
        row = y / self.height
        return (x - row * self.slant) / self.aspect, row


@dataclass(frozen=True)
class Lattice:
    """A way to divide the endless plane into cells, with the turns that keep that pattern."""

    sides: ClassVar[int]
    """The number of directions in which a cell may have a neighbour."""

    form: ClassVar[Form] = Form()
    """The form in which the cells look regular."""

    def step(self, cell: Cell, side: Side) -> Cell | None:
        """Return the cell beyond a side, or None if this cell has no such side."""
        raise NotImplementedError

    def beside(self, cell: Cell) -> list[Cell]:
        """Return the cells that share an edge with this one in the plane."""
        return [other for side in range(self.sides) if (other := self.step(cell, side))]

    def can_shift(self, by: Cell) -> bool:
        """Say whether cells keep their shapes when they move by (rows, columns).

        A triangle that moves by one column would land on one that points the other way.
        """
        return True

    def turn_cell(self, turn: Turn, cell: Cell) -> Cell:
        """Return where a cell goes when the whole plane is turned about a fixed point."""
        raise NotImplementedError

    def corners(self, cell: Cell) -> list[Point]:
        """Return the corners of a cell, going clockwise."""
        raise NotImplementedError

    @property
    def turns(self) -> range:
        """All the rotations, and then all the flips."""
        return range(2 * self.sides)

    @property
    def mirror(self) -> Turn:
        """The flip from left to right."""
        return self.sides

    def flips(self, turn: Turn) -> bool:
        """Say whether a turn makes a mirror image."""
        return turn >= self.sides

    def opposite(self, side: Side) -> Side:
        """Return the side that faces the other way."""
        return (side + self.sides // 2) % self.sides

    def turn_side(self, turn: Turn, side: Side) -> Side:
        """Return the direction in which a side faces after a turn."""
        if turn >= self.sides:
            return (turn - side) % self.sides
        return (turn + side) % self.sides

    def compose(self, second: Turn, first: Turn) -> Turn:
        """Return the turn that does `first`, and then `second`."""
        rotation = self.turn_side(second, first)
        flipped = (first >= self.sides) != (second >= self.sides)
        return self.sides + rotation if flipped else rotation

    def inverse(self, turn: Turn) -> Turn:
        """Return the turn that undoes this one. A flip undoes itself."""
        return turn if turn >= self.sides else -turn % self.sides


STEPS: tuple[Cell, ...] = ((-1, 0), (0, 1), (1, 0), (0, -1))
"""For each side of a square, the rows and columns to its neighbour."""

_TRIANGLE_STEPS: tuple[Cell, ...] = ((-1, 0), (0, 1), (0, 1), (1, 0), (0, -1), (0, -1))


class Squares(Lattice):
    """The lattice of squares."""

    sides = 4

    def step(self, cell: Cell, side: Side) -> Cell:
        down, right = STEPS[side]
        return cell[0] + down, cell[1] + right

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


class Triangles(Lattice):
    """The lattice of equilateral triangles. In each row they point up and down in turn.

    There are six directions, and a triangle has a side in every other one. Where row + column is
    even, it points up and has sides 1, 3 and 5. Elsewhere it points down and has sides 0, 2 and 4.
    """

    sides = 6
    form = Form(aspect=3**-0.5)

    def step(self, cell: Cell, side: Side) -> Cell | None:
        down, right = _TRIANGLE_STEPS[side]
        return (cell[0] + down, cell[1] + right) if (sum(cell) + side) % 2 else None

    def can_shift(self, by: Cell) -> bool:
        return sum(by) % 2 == 0

    def turn_cell(self, turn: Turn, cell: Cell) -> Cell:
        """Turn a cell about the tip of cell (0, 0).

        The cell's centre is measured from that tip, across in columns and down in thirds of a
        row. In those units, a rotation by 60 degrees needs only whole numbers.
        """
        row, column = cell
        across = -column if self.flips(turn) else column
        points_down = (row + column) % 2 == 1
        down = 3 * row + (1 if points_down else 2)
        for _ in range(turn % 6):
            across, down = (across - down) // 2, (3 * across + down) // 2
        return down // 3, across

    def corners(self, cell: Cell) -> list[Point]:
        y, x = cell
        if sum(cell) % 2:
            return [(x - 0.5, y), (x + 1.5, y), (x + 0.5, y + 1)]
        return [(x + 0.5, y), (x + 1.5, y + 1), (x - 0.5, y + 1)]


SQUARES = Squares()
TRIANGLES = Triangles()
