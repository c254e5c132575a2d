"""Boards, which are the free cells of a surface, and their pictures in text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from game.errors import BadInput
from game.geometry.lattices import SQUARES, Cell, Lattice, cube
from game.geometry.shapes import regions
from game.geometry.solid_pictures import SOLID_SIZE, check_layer_size, split_layers, titled
from game.geometry.surfaces import (
    Cutting,
    Grid,
    Links,
    Sectors,
    Solid,
    Stack,
    Surface,
    Wrap,
    links_of,
)
from game.words import gettext, ngettext

FREE = "."
BLOCKED = "#"
SIZE = re.compile(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*")
"""Matches a size such as `6x10`. The groups are the rows and the columns."""


@dataclass(frozen=True)
class Board:
    """A surface, with the cells of it that pieces may cover."""

    surface: Surface
    free: frozenset[Cell]

    @classmethod
    def rectangle(cls, rows: int, columns: int, wrap: Wrap = Wrap.PLANE) -> "Board":
        """Return a rectangle whose cells are all free."""
        surface = Grid(rows, columns, wrap)
        return cls(surface, frozenset(product(range(rows), range(columns))))

    @classmethod
    def box(cls, layers: int, rows: int, columns: int) -> "Board":
        """Return a solid box whose cubes are all free."""
        solid = Solid(layers, rows, columns)
        return cls(solid, solid.cells)

    def repeated(self, count: int) -> "Board":
        """Return one board that is made of this many separate copies of this one."""
        if count == 1:
            return self
        if not isinstance(self.surface, Grid):
            raise BadInput(gettext("a board of sectors cannot be repeated"))
        stack = Stack(self.surface, count)
        tops = range(0, stack.rows, stack.step)
        free = frozenset((top + row, column) for top in tops for row, column in self.free)
        return Board(stack, free)

    @property
    def lattice(self) -> Lattice:
        return self.surface.lattice

    @property
    def lies_in_lattice(self) -> bool:
        """Whether the board is simply a part of its lattice, so that pieces move by shifts."""
        return self.surface.is_plane or self.lattice.is_solid

    @property
    def is_flat_rectangle(self) -> bool:
        """Whether the board is a rectangle with no seam and no blocked cell."""
        return self.surface.is_plane and len(self.free) == len(self.links)

    def __reduce__(self) -> tuple[type["Board"], tuple[Surface, frozenset[Cell]]]:
        """Pickle the board without its cached tables."""
        return Board, (self.surface, self.free)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The free cells in reading order. A cell's place here is its number in the solver."""
        return tuple(sorted(self.free))

    @cached_property
    def number(self) -> dict[Cell, int]:
        """The place of each free cell in reading order."""
        return {cell: number for number, cell in enumerate(self.cells)}

    @cached_property
    def links(self) -> Links:
        """For each cell of the surface, free or blocked, what lies beyond each of its sides."""
        return links_of(self.surface)

    @cached_property
    def parts(self) -> dict[Cell, int]:
        """For each free cell, the number of the connected part of the board that holds it."""
        regions = self.regions(self.free)
        return {cell: number for number, region in enumerate(regions) for cell in region}

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the free cells that share an edge with this one, across seams too."""
        # A link is (cell, turn), or None at an open edge.
        return [link[0] for link in self.links[cell] if link and link[0] in self.free]

    def regions(self, cells: Iterable[Cell]) -> list[frozenset[Cell]]:
        """Split cells into the groups that are connected on this board."""
        return regions(cells, self.neighbours)

    def picture(self, marks: dict[Cell, str] | None = None) -> list[str]:
        """Draw the board as lines of `.` and `#`. A cell in `marks` shows its mark instead.

        A solid is drawn layer by layer, each under its title.
        """
        shown = dict.fromkeys(self.free, FREE) | (marks or {})
        columns = range(self.surface.columns)

        def rows_of(layer: int) -> list[str]:
            return [
                "".join(shown.get(cube(layer, row, column), BLOCKED) for column in columns)
                for row in range(self.surface.rows)
            ]

        if isinstance(self.surface, Solid):
            return titled(map(rows_of, range(self.surface.layers)))
        return rows_of(0)


class Ground(NamedTuple):
    """The facts about a surface that its picture does not show."""

    wrap: Wrap = Wrap.PLANE
    shift: int = 0
    """On a torus, how many columns a piece moves to the right as it leaves by the bottom."""

    lattice: Lattice = SQUARES
    sectors: int = 0
    """The number of sectors, or 0. The picture shows them side by side, or one that all repeat."""

    cutting: str = ""
    """The word that says how a polygon is cut into rhombs, if the surface is a `Cutting`."""

    @classmethod
    def of(cls, surface: Surface) -> "Ground":
        """Return what is needed to read a picture as a board on this surface."""
        return cls(
            wrap=surface.wrap,
            shift=surface.shift if isinstance(surface, Grid) else 0,
            lattice=surface.lattice,
            sectors=surface.count if isinstance(surface, Sectors) else 0,
            cutting=surface.word if isinstance(surface, Cutting) else "",
        )


def sized_picture(rows: int, columns: int, lattice: Lattice = SQUARES) -> list[str]:
    """Draw an empty board of this size: a rectangle of squares, or a parallelogram of triangles."""
    if lattice.is_grid:
        return Board.rectangle(rows, columns).picture()
    # Each row starts one column left of the one above. The indent is even, so that each starts
    # with a triangle that points up.
    indent = rows - 1 + (rows - 1) % 2
    width = indent + 2 * columns
    Grid(rows, width + 1)  # raises BadInput for a size past the limit, before any line is made
    return [
        (BLOCKED * (indent - row) + FREE * 2 * columns).ljust(width, BLOCKED) for row in range(rows)
    ]


def parse_picture(picture: str, ground: Ground = Ground()) -> tuple[Board, dict[Cell, str]]:  # noqa: B008
    """Read a picture of `.`, `#` and letters. Return the board, and the letters by their cells.

    Rows are parted by `/` or white space. A size, such as `6x10`, stands for an empty board.
    """
    if ground.lattice.is_solid:
        return _parse_solid(picture, ground)
    if size := SIZE.fullmatch(picture):
        lines = sized_picture(int(size[1]), int(size[2]), ground.lattice)
    else:
        lines = picture.replace("/", "\n").split()
    if not lines:
        raise BadInput(gettext("the board's picture is empty"))
    surface, lines = _surface_of(lines, ground)
    return _board_and_letters(surface, _unblocked_marks(lines))


def _parse_solid(picture: str, ground: Ground) -> tuple[Board, dict[Cell, str]]:
    """Read a size such as `3x4x5`, or the titled layers of a solid."""
    if ground != Ground(lattice=ground.lattice):
        raise BadInput(gettext("a solid cannot be glued"))
    if size := SOLID_SIZE.fullmatch(picture):
        return Board.box(*map(int, size.groups())), {}
    layers = split_layers(picture)
    sizes = [(len(lines), max(map(len, lines), default=0)) for lines in layers]
    solid = Solid(len(layers), *sizes[0])
    marks: dict[Cell, str] = {}
    for layer, lines in enumerate(layers):
        check_layer_size(layer + 1, sizes[layer], sizes[0])
        try:
            layer_marks = _unblocked_marks(lines)
        except BadInput as error:
            raise error.within(gettext("layer {number}").format(number=layer + 1)) from None
        marks |= {cube(layer, *cell): mark for cell, mark in layer_marks.items()}
    return _board_and_letters(solid, marks)


def _board_and_letters(surface: Surface, marks: dict[Cell, str]) -> tuple[Board, dict[Cell, str]]:
    """Return the board whose free cells are those with marks, and the marks that are letters."""
    if not marks:
        raise BadInput(gettext("the board has no free cell"))
    letters = {cell: mark for cell, mark in marks.items() if mark != FREE}
    return Board(surface, frozenset(marks)), letters


def _surface_of(lines: list[str], ground: Ground) -> tuple[Surface, list[str]]:
    """Return the surface that a picture shows, and the picture's lines as they lie on it."""
    rows = len(lines)
    columns = len(lines[0])
    grid = Grid(rows, columns, ground.wrap, ground.shift, ground.lattice)
    if not ground.sectors and not ground.cutting:
        return grid, lines
    if not grid.is_plane or not ground.lattice.is_grid or (ground.sectors and ground.cutting):
        raise BadInput(
            gettext("a board of rhombs cannot be glued in any other way, or take triangles")
        )

    if ground.sectors:
        sectors = Sectors(rows, ground.sectors)
        if columns == rows:  # the picture shows one sector, which all of them repeat
            return sectors, [line * ground.sectors for line in lines]
        if columns != sectors.columns:
            raise BadInput(gettext("sectors must be square"))
        return sectors, lines

    cutting = Cutting(ground.cutting)
    if rows != cutting.rows or columns != cutting.rows:
        raise BadInput(
            ngettext(
                "this cutting's picture has {count} row and as many columns",
                "this cutting's picture has {count} rows and as many columns",
                cutting.rows,
            ).format(count=cutting.rows)
        )
    # A cutting has no cells below the diagonal of its picture.
    return cutting, [BLOCKED * row + line[row:] for row, line in enumerate(lines)]


def _unblocked_marks(lines: list[str]) -> dict[Cell, str]:
    """Return the mark on each cell that is not blocked. Refuse uneven lines and unknown marks."""
    width = len(lines[0])
    marks = {}
    for row, line in enumerate(lines):
        if len(line) != width:
            raise BadInput(
                ngettext(
                    "row {row} of the board has {count} cell, not {width}",
                    "row {row} of the board has {count} cells, not {width}",
                    len(line),
                ).format(row=row + 1, count=len(line), width=width)
            )
        for column, mark in enumerate(line):
            if mark == FREE or mark.isalpha():
                marks[row, column] = mark
            elif mark != BLOCKED:
                message = gettext("row {row} of the board has {mark}; use '.', '#' and letters")
                raise BadInput(message.format(row=row + 1, mark=repr(mark)))
    return marks
