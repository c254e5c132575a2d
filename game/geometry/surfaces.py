"""Surfaces: the cells of a lattice, and for each side of each cell, the cell that it is joined to.

Every kind of surface offers the same things:

- `rows` and `columns`, the size of its picture in text, by which its cells are named (for a
  solid, the size of one layer);
- `link(cell, side)`, what lies beyond a side, or None at an open edge;
- `corners(cell)`, where a cell is drawn;
- `is_plane`, whether it is a single flat grid with no seam;
- `keeps_direction`, whether a piece lies the same way on both sides of every seam.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import product
from math import cos, fsum, isqrt, pi, prod, sin

from game.errors import BadInput
from game.geometry.lattices import (
    CUBES,
    MIRROR,
    SQUARES,
    STAY,
    UPSIDE_DOWN,
    Cell,
    Lattice,
    Point,
    Side,
    Turn,
    cube,
)
from game.geometry.rhombs import bent_point, quarters_to
from game.words import gettext

Link = tuple[Cell, Turn]
"""The cell beyond a side, and the turn that a piece undergoes as it crosses."""

Links = dict[Cell, tuple[Link | None, ...]]
"""For each cell, its link on each side; None at an open edge."""

MAX_SIDE = 200
MAX_SECTORS = 8
MAX_BOARDS = 12
MAX_RHOMBS = 300
MAX_SOLID_SIDE = 60
MAX_CUBES = 2000


class Wrap(StrEnum):
    """How the opposite edges of a rectangle are glued together."""

    PLANE = "plane"
    CYLINDER = "cylinder"
    MOBIUS = "mobius"
    TORUS = "torus"
    KLEIN = "klein"
    PROJECTIVE = "projective"

    @classmethod
    def parse(cls, name: str) -> "Wrap":
        """Return the wrap that has this name, or raise BadInput."""
        try:
            return cls(name)
        except ValueError:
            message = gettext("{name} is no surface; use one of: {names}")
            raise BadInput(message.format(name=repr(name), names=", ".join(cls))) from None

    @property
    def seams(self) -> tuple[Turn | None, Turn | None]:
        """The turn that a piece makes across the side edges, and across the top and bottom.

        It is None for edges that are not glued.
        """
        return _SEAMS[self]

    @property
    def two_sided(self) -> bool:
        """Whether a piece comes back from every trip round the surface unflipped."""
        return all(turn in (None, STAY) for turn in self.seams)


_SEAMS = {
    Wrap.PLANE: (None, None),
    Wrap.CYLINDER: (STAY, None),
    Wrap.MOBIUS: (UPSIDE_DOWN, None),
    Wrap.TORUS: (STAY, STAY),
    Wrap.KLEIN: (UPSIDE_DOWN, STAY),
    Wrap.PROJECTIVE: (UPSIDE_DOWN, MIRROR),
}


@dataclass(frozen=True)
class Grid:
    """A rectangle of cells whose opposite edges may be glued."""

    rows: int
    columns: int
    wrap: Wrap = Wrap.PLANE
    shift: int = 0
    """On a torus, how many columns to the right a piece comes in when it leaves by the bottom."""

    lattice: Lattice = SQUARES

    def __post_init__(self) -> None:
        if not (1 <= self.rows <= MAX_SIDE and 1 <= self.columns <= MAX_SIDE):
            message = gettext(
                "a board of {rows}x{columns} is outside the limit of 1 to {limit} cells a side"
            )
            raise BadInput(message.format(rows=self.rows, columns=self.columns, limit=MAX_SIDE))
        if self.shift and self.wrap is not Wrap.TORUS:
            raise BadInput(gettext("only a torus can have a shift"), ": add --wrap torus")
        if not self.lattice.is_grid and not self.is_plane:
            raise BadInput(gettext("a board of triangles cannot be glued"))

    @property
    def is_plane(self) -> bool:
        return self.wrap is Wrap.PLANE

    @property
    def keeps_direction(self) -> bool:
        """Whether a piece lies the same way on both sides of every seam."""
        return self.wrap.two_sided

    def corners(self, cell: Cell) -> list[Point]:
        """Return the corners of a cell in a picture of the surface."""
        return self.lattice.corners(cell)

    def link(self, cell: Cell, side: Side) -> Link | None:
        """Return what lies beyond a side of a cell, or None at an open edge."""
        spot = self.lattice.step(cell, side)
        return self.fold(spot) if spot else None

    def fold(self, spot: Cell) -> Link | None:
        """Return the cell at a spot that may lie beyond the edges, and the turn on the way to it.

        Think of copies of the grid, laid edge to edge wherever it is glued. Return None if the
        spot lies beyond an edge that is not glued.
        """
        laps_down, row = divmod(spot[0], self.rows)
        laps_across, column = divmod(spot[1] + laps_down * self.shift, self.columns)
        turn_across, turn_down = self.wrap.seams
        if (laps_across and turn_across is None) or (laps_down and turn_down is None):
            return None
        # A seam that flips does so on every odd lap. STAY and None are both false.
        turn = STAY
        if turn_across and laps_across % 2:
            row = self.rows - 1 - row
            turn = turn_across
        if turn_down and laps_down % 2:
            column = self.columns - 1 - column
            turn = SQUARES.compose(turn_down, turn)
        return (row, column), turn


@dataclass(frozen=True)
class Sectors:
    """Equal square sectors round a centre. Four make the plane; more make rhombs.

    The picture has them side by side. Cell (0, 0) of each touches the centre, and cell (0, k)
    shares an edge with cell (k, 0) of the next.
    """

    rows: int
    count: int

    wrap = Wrap.PLANE
    lattice = SQUARES
    is_plane = False
    keeps_direction = False

    def __post_init__(self) -> None:
        if not 3 <= self.count <= MAX_SECTORS or self.columns > MAX_SIDE:
            message = gettext("a board has 3 to {sectors} sectors, and {columns} columns in all")
            raise BadInput(message.format(sectors=MAX_SECTORS, columns=MAX_SIDE))

    @property
    def columns(self) -> int:
        return self.rows * self.count

    def corners(self, cell: Cell) -> list[Point]:
        """Return the corners of a cell when the sectors are drawn round their centre."""
        sector, column = divmod(cell[1], self.rows)
        return [bent_point(self.count, sector, at) for at in SQUARES.corners((cell[0], column))]

    def link(self, cell: Cell, side: Side) -> Link | None:
        """Return what lies beyond a side of a cell, or None at the outer edge."""
        sector, column = divmod(cell[1], self.rows)
        return self.fold(SQUARES.step((cell[0], column), side), sector)

    def fold(self, spot: Cell, sector: int) -> Link | None:
        """Return the cell at a spot, and the turn on the way to it; None beyond the outer edge.

        The spot is in the plane whose lower right quarter is `sector`. A negative row or column
        lies in another quarter, and so in another sector.
        """
        row, column = spot
        quarters = quarters_to((column, row))
        for _ in range(quarters % 4):
            row, column = column, -1 - row
        if max(row, column) >= self.rows:
            return None
        new_sector = (sector + quarters) % self.count
        return (row, new_sector * self.rows + column), quarters % 4


@dataclass(frozen=True)
class Stack:
    """Separate copies of a grid. The picture has them one below another, a row apart."""

    grid: Grid
    count: int

    lattice = SQUARES
    is_plane = False

    def __post_init__(self) -> None:
        if not 2 <= self.count <= MAX_BOARDS or self.rows > MAX_SIDE:
            message = gettext("a level has 1 to {boards} boards, and {rows} rows in all")
            raise BadInput(message.format(boards=MAX_BOARDS, rows=MAX_SIDE))

    @property
    def step(self) -> int:
        """Rows from the top of one copy to the top of the next."""
        return self.grid.rows + 1

    @property
    def rows(self) -> int:
        return self.step * self.count - 1

    @property
    def columns(self) -> int:
        return self.grid.columns

    @property
    def wrap(self) -> Wrap:
        return self.grid.wrap

    @property
    def keeps_direction(self) -> bool:
        return self.grid.keeps_direction

    def corners(self, cell: Cell) -> list[Point]:
        return self.lattice.corners(cell)

    def link(self, cell: Cell, side: Side) -> Link | None:
        """Return what lies beyond a side of a cell. A row between two copies has no links."""
        copy, row = divmod(cell[0], self.step)
        if row == self.grid.rows:
            return None
        return self.fold(SQUARES.step((row, cell[1]), side), copy)

    def fold(self, spot: Cell, copy: int) -> Link | None:
        """Return the cell at a spot that is measured from one copy, and the turn on the way to it.

        The spot may lie beyond a glued edge. Beyond an open edge, the result is None.
        """
        link = self.grid.fold(spot)
        if link is None:
            return None
        (row, column), turn = link
        return (row + copy * self.step, column), turn


_Corner = frozenset[int]
"""A point of a cutting, as the directions of the edges that lead to it from the path's start."""


@dataclass(frozen=True)
class Cutting:
    """A regular polygon of 2n sides, cut into one rhomb for each pair of its n directions.

    The cutting is described by a path of n edges, one in each direction, that sweeps from one side
    of the polygon to the other. Each letter of `word` swaps two neighbouring edges of the path:
    `a` the first two, `b` the next two, and so on. Each swap passes over one rhomb. The rhomb
    whose sides have the directions i < j is the cell (i, j - 1).
    """

    word: str

    wrap = Wrap.PLANE
    lattice = SQUARES
    is_plane = False
    keeps_direction = False

    def __post_init__(self) -> None:
        pairs_of_directions = self.rows * (self.rows + 1) // 2
        if not 1 <= len(self.word) <= MAX_RHOMBS or len(self._rhombs) != pairs_of_directions:
            message = gettext(
                "a cutting must swap each two directions once, in up to {limit} letters"
            )
            raise BadInput(message.format(limit=MAX_RHOMBS))

    @property
    def rows(self) -> int:
        """One less than the number of directions. The word has rows × (rows + 1) / 2 letters."""
        return isqrt(2 * len(self.word))

    @property
    def columns(self) -> int:
        return self.rows

    @cached_property
    def _rhombs(self) -> dict[Cell, tuple[_Corner, ...]]:
        """The four corners of each rhomb; nothing if the word makes a swap that is not allowed."""
        path = list(range(self.rows + 1))
        rhombs: dict[Cell, tuple[_Corner, ...]] = {}
        for letter in self.word:
            place = ord(letter) - ord("a")
            if not 0 <= place < self.rows or path[place] > path[place + 1]:
                return {}
            low, high = path[place : place + 2]
            start = frozenset(path[:place])
            rhombs[low, high - 1] = (start, start | {low}, start | {low, high}, start | {high})
            path[place : place + 2] = high, low
        return rhombs

    @cached_property
    def _sides(self) -> dict[tuple[_Corner, _Corner], tuple[Cell, Side]]:
        """For each edge, as (start, end), the rhomb and the side that run along it that way."""
        return {
            (corners[side], corners[(side + 1) % 4]): (cell, side)
            for cell, corners in self._rhombs.items()
            for side in range(4)
        }

    def corners(self, cell: Cell) -> list[Point]:
        """Return the corners of a rhomb. Each is the sum of the unit edges that lead to it."""
        between_directions = pi / (self.rows + 1)
        points = []
        for corner in self._rhombs[cell]:
            angles = [(direction + 0.5) * between_directions for direction in sorted(corner)]
            points.append((fsum(map(cos, angles)), fsum(map(sin, angles))))
        return points

    def link(self, cell: Cell, side: Side) -> Link | None:
        """Return what lies beyond a side of a rhomb, or None at the edge of the polygon."""
        corners = self._rhombs.get(cell)
        if corners is None:
            return None
        # The neighbour runs along the shared edge in the other direction.
        beyond = self._sides.get((corners[(side + 1) % 4], corners[side]))
        if beyond is None:
            return None
        neighbour, its_side = beyond
        return neighbour, (SQUARES.opposite(its_side) - side) % 4


@dataclass(frozen=True)
class Solid:
    """A box of cubes. Its flat picture has the layers side by side, the lowest on the left."""

    layers: int
    rows: int
    columns: int

    wrap = Wrap.PLANE
    lattice = CUBES
    is_plane = False
    keeps_direction = True

    def __post_init__(self) -> None:
        sides = (self.layers, self.rows, self.columns)
        if min(sides) < 1 or max(sides) > MAX_SOLID_SIDE or prod(sides) > MAX_CUBES:
            message = gettext(
                "a solid of {size} is outside the limit of 1 to {side} cubes a side, "
                "and {cubes} in its box"
            )
            size = "x".join(map(str, sides))
            raise BadInput(message.format(size=size, side=MAX_SOLID_SIDE, cubes=MAX_CUBES))

    @cached_property
    def cells(self) -> frozenset[Cell]:
        """Every cube of the box."""
        places = product(range(self.layers), range(self.rows), range(self.columns))
        return frozenset(cube(*place) for place in places)

    def corners(self, cell: Cell) -> list[Point]:
        """Return the corners of a cube in the flat picture, where layers are a column apart."""
        layer, row, column = CUBES.coordinates(cell)
        return SQUARES.corners((row, layer * (self.columns + 1) + column))

    def link(self, cell: Cell, side: Side) -> Link | None:
        """Return the cube beyond a face of a cube, or None at the outside of the box."""
        beyond = CUBES.step(cell, side)
        return (beyond, STAY) if beyond in self.cells else None


Surface = Grid | Sectors | Stack | Cutting | Solid


@lru_cache(maxsize=8)
def links_of(surface: Surface) -> Links:
    """Return the links of every cell of a surface."""
    sides = range(surface.lattice.sides)
    if isinstance(surface, Solid):
        cells = sorted(surface.cells)
    else:
        cells = list(product(range(surface.rows), range(surface.columns)))
    return {cell: tuple(surface.link(cell, side) for side in sides) for cell in cells}
