"""Shapes: groups of cells in the plane, apart from where they lie."""

from collections.abc import Callable, Iterable
from functools import cache

from game.geometry.lattices import SQUARES, Cell, Lattice, Turn

Shape = tuple[Cell, ...]
"""Cells in reading order, moved up to row 0 and column 0; triangles may stop at column 1."""

beside = SQUARES.beside
"""The four squares that share an edge with a cell."""


def normalise(cells: Iterable[Cell], lattice: Lattice = SQUARES) -> Shape:
    """Move cells to the top left corner and sort them, so that equal shapes compare equal."""
    ordered = sorted(cells)
    top, _ = ordered[0]
    left = min(column for _, column in ordered)
    if not lattice.can_shift((top, left)):
        left -= 1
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
    """Read a picture such as `##./.##`, in which `#` is a cell and `/` ends a row."""
    return normalise(
        (row, column)
        for row, line in enumerate(picture.split("/"))
        for column, mark in enumerate(line)
        if mark == "#"
    )


def format_shape(shape: Shape) -> str:
    """Write a shape as a picture such as `##./.##`, which `parse_shape` reads."""
    rows, columns = extent(shape)
    return "/".join(
        "".join("#" if (row, column) in shape else "." for column in range(columns))
        for row in range(rows)
    )
