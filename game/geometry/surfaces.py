"""Surfaces: the cells of a lattice, and for each side the cell it is joined to."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import product
from math import cos, fsum, isqrt, pi, sin

from game.errors import BadInput
from game.geometry.lattices import (
    MIRROR,
    SQUARES,
    STAY,
    STEPS,
    UPSIDE_DOWN,
    Cell,
    Lattice,
    Point,
    Side,
    Turn,
)
from game.geometry.rhombs import bent_point, quarters_to

Link = tuple[Cell, Turn]
"""The cell beyond a side, and the turn that a piece undergoes as it crosses."""

Links = dict[Cell, tuple[Link | None, ...]]
"""For each cell, its link on each side; None at an open edge."""

MAX_SIDE = 200
MAX_SECTORS = 8
MAX_BOARDS = 12
MAX_RHOMBS = 300


class Wrap(StrEnum):
    PLANE = "plane"
    CYLINDER = "cylinder"
    MOBIUS = "mobius"
    TORUS = "torus"
    KLEIN = "klein"
    PROJECTIVE = "projective"

    @classmethod
    def parse(cls, name: str) -> "Wrap":
        try:
            return cls(name)
        except ValueError:
            raise BadInput(f"{name!r} is no surface; use one of: {', '.join(cls)}") from None

    @property
    def seams(self) -> tuple[Turn | None, Turn | None]:
        """The turn across the left and right edges, and across the top and bottom ones."""
        return _SEAMS[self]

    @property
    def two_sided(self) -> bool:
        """Whether a piece comes back from every trip round the surface unflipped."""
        return not any(self.seams)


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
            raise BadInput(
                f"a board of {self.rows}x{self.columns} is outside the limit "
                f"of 1 to {MAX_SIDE} cells a side"
            )
        if self.shift and self.wrap is not Wrap.TORUS:
            raise BadInput("only a torus can have a shift", ": add --wrap torus")
        if self.lattice != SQUARES and not self.is_plane:
            raise BadInput("a board of triangles cannot be glued")

    @property
    def is_plane(self) -> bool:
        return self.wrap is Wrap.PLANE

    @property
    def keeps_direction(self) -> bool:
        """Whether a piece lies the same way on both sides of every seam."""
        return self.wrap.two_sided

    def corners(self, cell: Cell) -> list[Point]:
        """Where a cell is in a picture of the surface."""
        return self.lattice.corners(cell)

    def link(self, cell: Cell, side: Side) -> Link | None:
        spot = self.lattice.step(cell, side)
        return self.fold(spot) if spot else None

    def fold(self, spot: Cell) -> Link | None:
        """The cell at a spot of the unrolled surface, and the turn from there to that cell."""
        laps_down, row = divmod(spot[0], self.rows)
        laps, column = divmod(spot[1] + laps_down * self.shift, self.columns)
        across, down = self.wrap.seams
        if (laps and across is None) or (laps_down and down is None):
            return None
        turn = STAY
        if across and laps % 2:
            row, turn = self.rows - 1 - row, across
        if down and laps_down % 2:
            column, turn = self.columns - 1 - column, SQUARES.compose(down, turn)
        return (row, column), turn


@dataclass(frozen=True)
class Sectors:
    """Equal square sectors round a centre. Four make the plane; more make rhombs.

    The picture has them side by side. Cell (0, 0) of each touches the centre, and cell (0, k)
    shares an edge with cell (k, 0) of the next.
    """

    rows: int
    count: int
    wrap, lattice = Wrap.PLANE, SQUARES
    is_plane = keeps_direction = False

    def __post_init__(self) -> None:
        if not 3 <= self.count <= MAX_SECTORS or self.columns > MAX_SIDE:
            raise BadInput(f"a board has 3 to {MAX_SECTORS} sectors, and {MAX_SIDE} columns in all")

    @property
    def columns(self) -> int:
        return self.rows * self.count

    def corners(self, cell: Cell) -> list[Point]:
        sector, column = divmod(cell[1], self.rows)
        return [bent_point(self.count, sector, at) for at in SQUARES.corners((cell[0], column))]

    def link(self, cell: Cell, side: Side) -> Link | None:
        sector, column = divmod(cell[1], self.rows)
        return self.fold((cell[0] + STEPS[side][0], column + STEPS[side][1]), sector)

    def fold(self, spot: Cell, sector: int) -> Link | None:
        """The cell at a spot of the plane in which `sector` is the lower right quarter."""
        row, column = spot
        quarters = quarters_to((column, row))
        for _ in range(quarters % 4):
            row, column = column, -1 - row
        if max(row, column) >= self.rows:
            return None
        return (row, (sector + quarters) % self.count * self.rows + column), quarters % 4


@dataclass(frozen=True)
class Stack:
    """Separate copies of a grid. The picture has them one below another, a row apart."""

    grid: Grid
    count: int
    is_plane, lattice = False, SQUARES

    def __post_init__(self) -> None:
        if not 2 <= self.count <= MAX_BOARDS or self.rows > MAX_SIDE:
            raise BadInput(f"a level has 1 to {MAX_BOARDS} boards, and {MAX_SIDE} rows in all")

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
        copy, row = divmod(cell[0], self.step)
        spot = row + STEPS[side][0], cell[1] + STEPS[side][1]
        return self.fold(spot, copy) if row < self.grid.rows else None

    def fold(self, spot: Cell, copy: int) -> Link | None:
        link = self.grid.fold(spot)
        return link and ((link[0][0] + copy * self.step, link[0][1]), link[1])


@dataclass(frozen=True)
class Cutting:
    """A regular polygon of 2n sides, cut into one rhomb for each two of its n directions.

    A path of n edges sweeps across it. Each letter of `word` swaps two neighbouring edges, `a` the
    first two, and so passes over a rhomb. That of directions i < j is the cell (i, j - 1).
    """

    word: str
    wrap, lattice = Wrap.PLANE, SQUARES
    is_plane = keeps_direction = False

    def __post_init__(self) -> None:
        if (
            not 1 <= len(self.word) <= MAX_RHOMBS
            or len(self._rhombs) != self.rows * (self.rows + 1) // 2
        ):
            raise BadInput(
                f"a cutting must swap each two directions once, in up to {MAX_RHOMBS} letters"
            )

    @property
    def rows(self) -> int:
        return isqrt(2 * len(self.word))

    @property
    def columns(self) -> int:
        return self.rows

    @cached_property
    def _rhombs(self) -> dict[Cell, tuple[frozenset[int], ...]]:
        """A corner is the directions that lead to it from the start of the path."""
        path, rhombs = list(range(self.rows + 1)), {}
        for place in (ord(letter) - ord("a") for letter in self.word):
            if not 0 <= place < self.rows or path[place] > path[place + 1]:
                return {}
            low, high = path[place : place + 2]
            steps = ((), (low,), (low, high), (high,))
            rhombs[low, high - 1] = tuple(frozenset((*path[:place], *step)) for step in steps)
            path[place : place + 2] = high, low
        return rhombs

    @cached_property
    def _sides(self) -> dict[tuple[frozenset[int], frozenset[int]], tuple[Cell, Side]]:
        sides = product(self._rhombs.items(), range(4))
        return {(at[side], at[(side + 1) % 4]): (cell, side) for (cell, at), side in sides}

    def corners(self, cell: Cell) -> list[Point]:
        angle = pi / (self.rows + 1)
        ways = ([(n + 0.5) * angle for n in sorted(corner)] for corner in self._rhombs[cell])
        return [(fsum(map(cos, angles)), fsum(map(sin, angles))) for angles in ways]

    def link(self, cell: Cell, side: Side) -> Link | None:
        at = self._rhombs.get(cell)
        beyond = self._sides.get((at[(side + 1) % 4], at[side])) if at else None
        return (beyond[0], (beyond[1] + 2 - side) % 4) if beyond else None


Surface = Grid | Sectors | Stack | Cutting


@lru_cache(maxsize=8)
def links_of(surface: Surface) -> Links:
    sides = range(surface.lattice.sides)
    cells = product(range(surface.rows), range(surface.columns))
    return {cell: tuple(surface.link(cell, side) for side in sides) for cell in cells}
