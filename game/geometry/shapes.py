"""Shapes: groups of cells, apart from where they lie."""

from collections.abc import Callable, Iterable
from functools import cache

from game.geometry.lattices import CUBES, SQUARES, Cell, Lattice, Turn, cube

Shape = tuple[Cell, ...]
"""Cells in reading order, moved up to row 0 and column 0; triangles may stop at column 1."""

beside = SQUARES.beside
"""The four squares that share an edge with a cell."""


def normalise(cells: Iterable[Cell], lattice: Lattice = SQUARES) -> Shape:
    """Move cells to the top left corner and sort them, so that equal shapes compare equal."""
    ordered = sorted(cells)
    top, left = lattice.origin(ordered)
    return tuple((row - top, column - left) for row, column in ordered)


def turned(turn: Turn, cells: Iterable[Cell], lattice: Lattice = SQUARES) -> Shape:
    """Return the shape that these cells have after a turn."""
    return normalise((lattice.turn_cell(turn, cell) for cell in cells), lattice)


def canonical(cells: Iterable[Cell], lattice: Lattice = SQUARES) -> Shape:
    """Return a standard form of a shape, which is the same for all its rotations and flips."""
    shape = tuple(cells)
    return min(turned(turn, shape, lattice) for turn in lattice.turns)


def corner(cells: Iterable[Cell]) -> Cell:
    """Return the top left cell of the bounding box."""
    rows, columns = zip(*cells, strict=True)
    return min(rows), min(columns)


def extent(shape: Shape) -> tuple[int, int]:
    """Return the (rows, columns) of the bounding box."""
    last_row, _ = shape[-1]
    return last_row + 1, max(column for _, column in shape) + 1


def solid_extent(cells: Iterable[Cell]) -> tuple[int, int, int]:
    """Return the (layers, rows, columns) of the box from cube (0, 0, 0) that holds these cubes."""
    layers, rows, columns = zip(*map(CUBES.coordinates, cells), strict=True)
    return max(layers) + 1, max(rows) + 1, max(columns) + 1


def around(cell: Cell) -> list[Cell]:
    """Return the eight cells that share an edge or a corner with this one."""
    row, column = cell
    diagonal = [(row + down, column + right) for down in (-1, 1) for right in (-1, 1)]
    return beside(cell) + diagonal


def regions(
    cells: Iterable[Cell], neighbours: Callable[[Cell], Iterable[Cell]] = beside
) -> list[frozenset[Cell]]:
    """Split cells into connected groups, which come in the reading order of their first cells."""
    unseen = set(cells)
    found = []
    for seed in sorted(unseen):
        if seed not in unseen:
            continue
        unseen.remove(seed)
        region = [seed]
        for cell in region:  # the list grows as it is read
            for other in neighbours(cell):
                if other in unseen:
                    unseen.remove(other)
                    region.append(other)
        found.append(frozenset(region))
    return found


@cache
def polyominoes(size: int, lattice: Lattice = SQUARES) -> tuple[Shape, ...]:
    """Return every shape of this many cells, counting rotations and flips as the same shape.

    They are made by adding a cell, in every way, to the shapes that are one cell smaller.
    """
    if size == 1:
        return (((0, 0),),)
    grown = {
        canonical((*shape, extra), lattice)
        for shape in polyominoes(size - 1, lattice)
        for cell in shape
        for extra in lattice.beside(cell)
        if extra not in shape
    }
    return tuple(sorted(grown))


def parse_shape(picture: str) -> Shape:
    """Read a picture such as `##./.##`, in which `#` is a cell and `/` ends a row.

    In the picture of a solid shape, `|` ends a layer. The lowest comes first.
    """
    cells = [
        cube(layer, row, column)
        for layer, rows in enumerate(picture.split("|"))
        for row, line in enumerate(rows.split("/"))
        for column, mark in enumerate(line)
        if mark == "#"
    ]
    return normalise(cells, CUBES if "|" in picture else SQUARES)


def format_shape(shape: Shape) -> str:
    """Write a shape as a picture such as `##./.##` or `##|#.`, which `parse_shape` reads."""
    layers, rows, columns = solid_extent(shape)

    def line(layer: int, row: int) -> str:
        cells = (cube(layer, row, column) for column in range(columns))
        return "".join("#" if cell in shape else "." for cell in cells)

    return "|".join("/".join(line(layer, row) for row in range(rows)) for layer in range(layers))
