"""The outline of a group of cells, for drawing. Points are (x, y), in cells."""

from collections.abc import Collection
from math import cos, hypot, pi, sin

from game.geometry.lattices import SQUARES, Cell, Lattice, Point


def outlines(
    cells: Collection[Cell], inset: float = 0.0, lattice: Lattice = SQUARES
) -> list[list[Point]]:
    """The corners of each closed border, moved inwards. Outer ones run clockwise, holes not."""
    inside, sides = set(cells), lattice.sides
    edges = {
        (cell, side)
        for cell in inside
        for side, other in enumerate(lattice.beside(cell))
        if other not in inside
    }
    loops = []
    for cell, side in sorted(edges):
        loop: list[Point] = []
        while (cell, side) in edges:
            edges.remove((cell, side))
            corners, onward = lattice.corners(cell), (side + 1) % sides
            before, at = corners[side], corners[onward]
            while (beyond := lattice.beside(cell)[onward]) in inside:  # swing round the corner
                cell, onward = beyond, (lattice.opposite(onward) + 1) % sides
            if onward != side:
                after = lattice.corners(cell)[(onward + 1) % sides]
                loop.append(_moved_in(before, at, after, inset))
            side = onward
        if loop:
            loops.append(loop)
    return loops


def _moved_in(before: Point, at: Point, after: Point, inset: float) -> Point:
    (in_x, in_y), (out_x, out_y) = _direction(before, at), _direction(at, after)
    reach = inset / (1 + in_x * out_x + in_y * out_y)
    return at[0] - (in_y + out_y) * reach, at[1] + (in_x + out_x) * reach


def is_hole(loop: list[Point]) -> bool:
    pairs = zip(loop, [*loop[1:], loop[0]], strict=True)
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairs) < 0


def rounded(loop: list[Point], outer: float, inner: float, steps: int = 7) -> list[Point]:
    """The loop with arcs for its corners: one radius where it bulges, another where it dents."""
    points = []
    for before, (x, y), after in zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False):
        (in_x, in_y), (out_x, out_y) = _direction(before, (x, y)), _direction((x, y), after)
        radius = outer if in_x * out_y - in_y * out_x > 0 else inner
        for step in range(steps + 1):
            angle = pi / 2 * step / steps
            back, on = radius * (sin(angle) - 1), radius * (1 - cos(angle))
            points.append((x + in_x * back + out_x * on, y + in_y * back + out_y * on))
    return points


def _direction(start: Point, end: Point) -> Point:
    x, y = end[0] - start[0], end[1] - start[1]
    length = hypot(x, y)
    return x / length, y / length
