"""Surfaces: the cells of a lattice, and for each side the cell it is joined to."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import product

from game.errors import BadInput
from game.geometry.lattices import (
    MIRROR,
    SQUARES,
    STAY,
    STEPS,
    UPSIDE_DOWN,
    Cell,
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
    lattice = SQUARES

    def __post_init__(self) -> None:
        if not (1 <= self.rows <= MAX_SIDE and 1 <= self.columns <= MAX_SIDE):
            raise BadInput(
                f"a board of {self.rows}x{self.columns} is outside the limit "
                f"of 1 to {MAX_SIDE} cells a side"
            )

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
        return self.fold((cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]))

    def fold(self, spot: Cell) -> Link | None:
        """The cell at a spot of the unrolled surface, and the turn from there to that cell."""
        (laps_down, row), (laps, column) = divmod(spot[0], self.rows), divmod(spot[1], self.columns)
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


Surface = Grid | Sectors | Stack


@lru_cache(maxsize=8)
def links_of(surface: Surface) -> Links:
    sides = range(surface.lattice.sides)
    cells = product(range(surface.rows), range(surface.columns))
    return {cell: tuple(surface.link(cell, side) for side in sides) for cell in cells}
