"""Lattices of squares, triangles and cubes: which cells adjoin, how they turn, how they look."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.geometry.turns import TurnGroup, after, repeats

Cell = tuple[int, int]
"""(row, column). Rows count downwards. A cube has its layer in the row too: see `Cubes`."""

Point = tuple[float, float]
"""(x, y), in columns and rows until a `Form` has been applied."""

Polygon = tuple[Point, ...]
"""The corners of a polygon, going clockwise."""

Side = int
"""A direction in which a cell may have a neighbour, counted clockwise from north."""

Turn = int
"""A rotation or a flip. Of a lattice's n rotations, turn k in the plane is by k sides clockwise.
Turn n + k flips from left to right, and then makes rotation k."""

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
    """A way to divide the plane or space into cells, with the turns that keep that pattern.

    A lattice says what its cells' neighbours are, its group of turns, and its colouring.
    """

    sides: ClassVar[int]
    """The number of directions in which a cell may have a neighbour."""

    group: ClassVar[TurnGroup]
    """Its rotations and flips."""

    is_grid: ClassVar[bool] = False
    """Whether its cells are the squares of a flat grid, which can be glued, stretched or bent."""

    is_solid: ClassVar[bool] = False
    """Whether its cells fill space, and so lie in layers."""

    form: ClassVar[Form] = Form()
    """The form in which the cells look regular."""

    def __reduce__(self) -> str:
        """Pickle a lattice as its constant's name, so that `is SQUARES` holds in the worker too."""
        return type(self).__name__.upper()

    def step(self, cell: Cell, side: Side) -> Cell | None:
        """Return the cell beyond a side, or None if this cell has no such side."""
        raise NotImplementedError

    def beside(self, cell: Cell) -> list[Cell]:
        """Return the cells that share a side with this one."""
        return [other for side in range(self.sides) if (other := self.step(cell, side))]

    def can_shift(self, by: Cell) -> bool:
        """Say whether cells keep their shapes when they move by (rows, columns).

        A triangle that moves by one column would land on one that points the other way.
        """
        return True

    def origin(self, ordered: Sequence[Cell]) -> Cell:
        """Return the shift to take from some sorted cells, so that they lie against the axes."""
        top, _ = ordered[0]
        left = min(column for _, column in ordered)
        if not self.can_shift((top, left)):
            left -= 1
        return top, left

    def is_dark(self, cell: Cell) -> bool:
        """Say whether a cell is dark when neighbours differ in colour, as on a chessboard."""
        row, column = cell
        return (row + column) % 2 == 1

    def coordinates(self, cell: Cell) -> tuple[int, ...]:
        """Return the numbers by which people and JSON know a cell."""
        return cell

    def name(self, cell: Cell) -> str:
        """Write a cell for a message, as `[2, 3]`."""
        return str(list(self.coordinates(cell)))

    def turn_cell(self, turn: Turn, cell: Cell) -> Cell:
        """Return where a cell goes when the whole lattice is turned about a fixed point."""
        raise NotImplementedError

    def corners(self, cell: Cell) -> list[Point]:
        """Return the corners of a cell, going clockwise."""
        raise NotImplementedError

    @property
    def turns(self) -> range:
        """All the rotations, and then all the flips."""
        return range(2 * self.group.rotations)

    @property
    def mirror(self) -> Turn:
        """The flip from left to right."""
        return self.group.rotations

    def flips(self, turn: Turn) -> bool:
        """Say whether a turn makes a mirror image."""
        return turn >= self.group.rotations

    def opposite(self, side: Side) -> Side:
        """Return the side that faces the other way."""
        return (side + self.sides // 2) % self.sides

    def turn_side(self, turn: Turn, side: Side) -> Side:
        """Return the direction in which a side faces after a turn."""
        return self.group.side_maps[turn][side]

    def compose(self, second: Turn, first: Turn) -> Turn:
        """Return the turn that does `first`, and then `second`."""
        return self.group.products[second][first]

    def inverse(self, turn: Turn) -> Turn:
        """Return the turn that undoes this one."""
        return self.group.products[turn].index(STAY)


STEPS: tuple[Cell, ...] = ((-1, 0), (0, 1), (1, 0), (0, -1))
"""For each side of a square, the rows and columns to its neighbour."""

_TRIANGLE_STEPS: tuple[Cell, ...] = ((-1, 0), (0, 1), (0, 1), (1, 0), (0, -1), (0, -1))


class Squares(Lattice):
    """The lattice of squares."""

    sides = 4
    group = TurnGroup(repeats((1, 2, 3, 0)), mirror=(0, 3, 2, 1))
    is_grid = True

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
    group = TurnGroup(repeats((1, 2, 3, 4, 5, 0)), mirror=(0, 5, 4, 3, 2, 1))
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


LAYER_ROWS = 1001
"""How many rows apart the layers of cubes are numbered.

It is far more than any solid has, so that layers never meet. It is odd, so that a cube and the one
above it differ in colour.
"""

NORTH, EAST, SOUTH, WEST, UP, DOWN = range(6)
"""The sides of a cube. Seen from above, a layer's rows count southwards and its columns east."""

_CUBE_STEPS: tuple[Cell, ...] = (*STEPS, (LAYER_ROWS, 0), (-LAYER_ROWS, 0))
_CUBE_OPPOSITES = (SOUTH, WEST, NORTH, EAST, DOWN, UP)

# Where north, east, south, west, up and down face after three quarter turns of a cube.
_SPIN = (EAST, SOUTH, WEST, NORTH, UP, DOWN)
_TIP_NORTH = (DOWN, EAST, UP, WEST, NORTH, SOUTH)
_TIP_EAST = (NORTH, DOWN, SOUTH, UP, EAST, WEST)
_TIPS = [*repeats(_TIP_NORTH), *repeats(_TIP_EAST)[1::2]]
"""Six rotations, which each bring another face to the top."""

TIP_NORTH: Turn = 4
"""The quarter turn that tips a solid piece over, so that its top faces north."""

TIP_EAST: Turn = 16
"""The quarter turn that tips a solid piece over, so that its top faces east."""


def cube(layer: int, row: int, column: int) -> Cell:
    """Return the cell of a cube. Layer 0 is the lowest."""
    return layer * LAYER_ROWS + row, column


class Cubes(Lattice):
    """The lattice of cubes.

    A cube is a pair like any other cell: its layer is kept in its row, as `cube` says. So cubes
    sort by layer, row and column, a shift is an addition, and a flat shape is that of layer 0.
    Rotation 4t + k is tip t, and then k quarter turns clockwise, seen from above.
    """

    sides = 6
    group = TurnGroup(
        [after(spin, tip) for tip in _TIPS for spin in repeats(_SPIN)],
        mirror=(NORTH, WEST, SOUTH, EAST, UP, DOWN),
    )
    is_solid = True

    def step(self, cell: Cell, side: Side) -> Cell:
        down, right = _CUBE_STEPS[side]
        return cell[0] + down, cell[1] + right

    def opposite(self, side: Side) -> Side:
        return _CUBE_OPPOSITES[side]

    def coordinates(self, cell: Cell) -> tuple[int, int, int]:
        """Return a cube's (layer, row, column). After a turn, any of them may be negative."""
        layered_row, column = cell
        layer = (layered_row + LAYER_ROWS // 2) // LAYER_ROWS
        return layer, layered_row - layer * LAYER_ROWS, column

    def origin(self, ordered: Sequence[Cell]) -> Cell:
        layers, rows, columns = zip(*map(self.coordinates, ordered), strict=True)
        return cube(min(layers), min(rows), min(columns))

    def turn_cell(self, turn: Turn, cell: Cell) -> Cell:
        """Turn a cube about cube (0, 0, 0): walk to it again, along the turned axes."""
        faces = self.group.side_maps[turn]
        row = 0
        column = 0
        for distance, side in zip(self.coordinates(cell), (UP, SOUTH, EAST), strict=True):
            down, right = _CUBE_STEPS[faces[side]]
            row += distance * down
            column += distance * right
        return row, column

    def corners(self, cell: Cell) -> list[Point]:
        """Return the corners of a cube as it is seen from above."""
        _, row, column = self.coordinates(cell)
        return SQUARES.corners((row, column))


SQUARES = Squares()
TRIANGLES = Triangles()
CUBES = Cubes()
