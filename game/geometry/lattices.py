"""Lattices: how the cells of a plane adjoin, how they turn, and what one looks like."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

Cell = tuple[int, int]
"""(row, column). Rows count downwards."""

Point = tuple[float, float]
"""(x, y), in columns and rows until a `Form` has been applied."""

Polygon = tuple[Point, ...]
"""Its corners, going clockwise."""

Side = int
"""A direction in which a cell may have a neighbour, counted clockwise from north."""

Turn = int
"""Below the lattice's `mirror`, so many sides clockwise; from there on, the same after a flip."""

STAY, CLOCKWISE = 0, 1


class Form(NamedTuple):
    """How a lattice is squeezed or slanted in a picture."""

    aspect: float = 1.0
    slant: float = 0.0
    height: float = 1.0

    def apply(self, point: Point) -> Point:
        return point[0] * self.aspect + point[1] * self.slant, point[1] * self.height

    def undo(self, point: Point) -> Point:
        return (point[0] - point[1] / self.height * self.slant) / self.aspect, point[
            1
        ] / self.height


@dataclass(frozen=True)
class Lattice:
    sides: ClassVar[int]
    form: ClassVar[Form] = Form()
    """That in which its cells are regular."""

    def step(self, cell: Cell, side: Side) -> Cell | None:
        """The cell beyond a side; None if this cell has no such side."""
        raise NotImplementedError

    def beside(self, cell: Cell) -> list[Cell]:
        """The cells that share an edge with this one in the plane."""
        return [other for side in range(self.sides) if (other := self.step(cell, side))]

    def can_shift(self, by: Cell) -> bool:
        """Whether cells keep their shapes when they are moved so far."""
        return True

    def turn_cell(self, turn: Turn, cell: Cell) -> Cell:
        raise NotImplementedError

    def corners(self, cell: Cell) -> list[Point]:
        """The cell's outline, going clockwise."""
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

    def step(self, cell: Cell, side: Side) -> Cell:
        return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]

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
    """A cell points up where row + column is even, and then has the odd sides."""

    sides, form = 6, Form(3**-0.5)

    def step(self, cell: Cell, side: Side) -> Cell | None:
        down, right = STEPS[(0, 1, 1, 2, 3, 3)[side]]
        return (cell[0] + down, cell[1] + right) if (sum(cell) + side) % 2 else None

    def can_shift(self, by: Cell) -> bool:
        return sum(by) % 2 == 0

    def turn_cell(self, turn: Turn, cell: Cell) -> Cell:
        """About the tip of cell (0, 0), from which a centre is columns and thirds of a row."""
        across, down = -cell[1] if self.flips(turn) else cell[1], 3 * cell[0] + 2 - sum(cell) % 2
        for _ in range(turn % 6):
            across, down = (across - down) // 2, (3 * across + down) // 2
        return down // 3, across

    def corners(self, cell: Cell) -> list[Point]:
        y, x = cell
        if sum(cell) % 2:
            return [(x - 0.5, y), (x + 1.5, y), (x + 0.5, y + 1)]
        return [(x + 0.5, y), (x + 1.5, y + 1), (x - 0.5, y + 1)]


SQUARES, TRIANGLES = Squares(), Triangles()
ANTICLOCKWISE, MIRROR, UPSIDE_DOWN = 3, 4, 6
"""Turns of the square."""
