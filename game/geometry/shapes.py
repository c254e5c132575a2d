"""Groups of cells in the plane."""

from collections.abc import Callable, Iterable
from functools import cache

from game.geometry.lattices import SQUARES, Cell, Lattice, Turn

Shape = tuple[Cell, ...]
"""Cells in reading order, moved up to row 0 and column 0; triangles may stop at column 1."""

beside = SQUARES.beside


def normalise(cells: Iterable[Cell], lattice: Lattice = SQUARES) -> Shape:
    ordered = sorted(cells)
    top, left = ordered[0][0], min(column for _, column in ordered)
    left -= not lattice.can_shift((top, left))
    return tuple((row - top, column - left) for row, column in ordered)


def turned(turn: Turn, cells: Iterable[Cell], lattice: Lattice = SQUARES) -> Shape:
    return normalise((lattice.turn_cell(turn, cell) for cell in cells), lattice)


def canonical(cells: Iterable[Cell], lattice: Lattice = SQUARES) -> Shape:
    """The same shape for every turn of these cells."""
    shape = tuple(cells)
    return min(turned(turn, shape, lattice) for turn in lattice.turns)


def corner(cells: Iterable[Cell]) -> Cell:
    """The top left of the bounding box."""
    rows, columns = zip(*cells, strict=True)
    return min(rows), min(columns)


def extent(shape: Shape) -> tuple[int, int]:
    """(rows, columns) of the bounding box."""
    return shape[-1][0] + 1, max(column for _, column in shape) + 1


def around(cell: Cell) -> list[Cell]:
    """The eight cells that share an edge or a corner with this one."""
    row, column = cell
    return [*beside(cell), *((row + r, column + c) for r in (-1, 1) for c in (-1, 1))]


def regions(
    cells: Iterable[Cell], neighbours: Callable[[Cell], Iterable[Cell]] = beside
) -> list[frozenset[Cell]]:
    """The edge-connected groups of cells, in reading order."""
    unseen = set(cells)
    found = []
    for seed in sorted(unseen):
        if seed not in unseen:
            continue
        unseen.remove(seed)
        region = [seed]
        for cell in region:
            for other in neighbours(cell):
                if other in unseen:
                    unseen.remove(other)
                    region.append(other)
        found.append(frozenset(region))
    return found


@cache
def polyominoes(size: int, lattice: Lattice = SQUARES) -> tuple[Shape, ...]:
    """Every free shape of this many cells, grown from the smaller ones."""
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
    """Read `##./.##`, where `/` ends a row."""
    return normalise(
        (row, column)
        for row, line in enumerate(picture.split("/"))
        for column, mark in enumerate(line)
        if mark == "#"
    )


def format_shape(shape: Shape) -> str:
    rows, columns = extent(shape)
    return "/".join(
        "".join("#" if (row, column) in shape else "." for column in range(columns))
        for row in range(rows)
    )
