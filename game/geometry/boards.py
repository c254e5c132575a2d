"""A board: the free cells of a surface."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from game.errors import BadInput
from game.geometry.lattices import SQUARES, Cell, Lattice
from game.geometry.shapes import regions
from game.geometry.surfaces import Cutting, Grid, Links, Sectors, Stack, Surface, Wrap, links_of

FREE, BLOCKED = ".", "#"
SIZE = re.compile(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*")


@dataclass(frozen=True)
class Board:
    surface: Surface
    free: frozenset[Cell]

    @classmethod
    def rectangle(cls, rows: int, columns: int, wrap: Wrap = Wrap.PLANE) -> "Board":
        surface = Grid(rows, columns, wrap)
        return cls(surface, frozenset(product(range(rows), range(columns))))

    def repeated(self, count: int) -> "Board":
        """This many separate copies, as one board."""
        if count == 1:
            return self
        if not isinstance(self.surface, Grid):
            raise BadInput("a board of sectors cannot be repeated")
        stack = Stack(self.surface, count)
        tops = range(0, stack.rows, stack.step)
        return Board(stack, frozenset((top + r, c) for top in tops for r, c in self.free))

    @property
    def lattice(self) -> Lattice:
        return self.surface.lattice

    @property
    def is_flat_rectangle(self) -> bool:
        return self.surface.is_plane and len(self.free) == len(self.links)

    def __reduce__(self) -> tuple[type["Board"], tuple[Surface, frozenset[Cell]]]:
        return Board, (self.surface, self.free)  # without the cached tables

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The free cells in reading order. A cell's place here is its number in the solver."""
        return tuple(sorted(self.free))

    @cached_property
    def number(self) -> dict[Cell, int]:
        return {cell: number for number, cell in enumerate(self.cells)}

    @cached_property
    def links(self) -> Links:
        return links_of(self.surface)

    @cached_property
    def parts(self) -> dict[Cell, int]:
        """The number of each cell's connected part."""
        regions = self.regions(self.free)
        return {cell: number for number, region in enumerate(regions) for cell in region}

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [link[0] for link in self.links[cell] if link and link[0] in self.free]

    def regions(self, cells: Iterable[Cell]) -> list[frozenset[Cell]]:
        """The groups of these cells that are connected on this board."""
        return regions(cells, self.neighbours)

    def picture(self, marks: dict[Cell, str] | None = None) -> list[str]:
        marks = marks or {}
        return [
            "".join(
                marks.get((row, column), FREE if (row, column) in self.free else BLOCKED)
                for column in range(self.surface.columns)
            )
            for row in range(self.surface.rows)
        ]


class Ground(NamedTuple):
    """What a picture does not show of its surface."""

    wrap: Wrap = Wrap.PLANE
    shift: int = 0
    lattice: Lattice = SQUARES
    sectors: int = 0
    """The picture shows them all side by side, or one that they all repeat."""
    cutting: str = ""

    @classmethod
    def of(cls, surface: Surface) -> "Ground":
        sectors = surface.count if isinstance(surface, Sectors) else 0
        shift, cutting = getattr(surface, "shift", 0), getattr(surface, "word", "")
        return cls(surface.wrap, shift, surface.lattice, sectors, cutting)


def sized_picture(rows: int, columns: int, lattice: Lattice = SQUARES) -> list[str]:
    """A rectangle; of triangles, a parallelogram whose sides are so long."""
    if lattice == SQUARES:
        return Board.rectangle(rows, columns).picture()
    lead = rows - 1 + (rows - 1) % 2
    Grid(rows, lead + 2 * columns + 1)
    return [
        (BLOCKED * (lead - row) + FREE * 2 * columns).ljust(lead + 2 * columns, BLOCKED)
        for row in range(rows)
    ]


def parse_picture(picture: str, ground: Ground = Ground()) -> tuple[Board, dict[Cell, str]]:  # noqa: B008
    """Read a clean picture: the board, and the letter on each cell that holds one.

    A size, such as `6x10`, stands for an empty board.
    """
    wrap, shift, lattice, sectors, cutting = ground
    if size := SIZE.fullmatch(picture):
        picture = "/".join(sized_picture(int(size[1]), int(size[2]), lattice))
    rows = picture.replace("/", "\n").split()
    if not rows:
        raise BadInput("the board's picture is empty")
    surface: Surface = Grid(len(rows), len(rows[0]), wrap, shift, lattice)
    if (sectors or cutting) and (wrap, lattice, bool(sectors and cutting)) != (
        Wrap.PLANE,
        SQUARES,
        False,
    ):
        raise BadInput("a board of rhombs cannot be glued in any other way, or take triangles")
    if sectors:
        surface = Sectors(len(rows), sectors)
        rows = [line * sectors for line in rows] if len(rows[0]) == len(rows) else rows
        if len(rows[0]) != surface.columns:
            raise BadInput("sectors must be square")
    elif cutting:
        surface = Cutting(cutting)
        if [len(rows), len(rows[0])] != [surface.rows] * 2:
            raise BadInput(f"this cutting's picture has {surface.rows} rows and as many columns")
        rows = [BLOCKED * row + line[row:] for row, line in enumerate(rows)]
    marks: dict[Cell, str] = {}
    for row, line in enumerate(rows):
        if len(line) != len(rows[0]):
            raise BadInput(f"row {row + 1} of the board has {len(line)} cells, not {len(rows[0])}")
        for column, mark in enumerate(line):
            if not (mark.isalpha() or mark in (FREE, BLOCKED)):
                raise BadInput(f"row {row + 1} of the board has {mark!r}; use '.', '#' and letters")
            if mark != BLOCKED:
                marks[row, column] = mark
    if not marks:
        raise BadInput("the board has no free cell")
    board = Board(surface, frozenset(marks))
    return board, {cell: mark for cell, mark in marks.items() if mark != FREE}
