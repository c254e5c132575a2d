"""The outline of a group of cells, for drawing. Points are (x, y), in cells."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import atan2, cos, hypot, pi, sin

from game.geometry.lattices import SQUARES, Cell, Point


def outlines(cells: Iterable[Cell], inset: float = 0.0) -> list[list[Point]]:
    """Of squares."""
    return borders(map(SQUARES.corners, cells), inset)


def edges_of(polygons: Iterable[Sequence[Point]]) -> set[tuple[Point, Point]]:
    """One that two polygons share is there in both directions."""
    exact = ([(round(x, 4), round(y, 4)) for x, y in polygon] for polygon in polygons)
    return {edge for corners in exact for edge in pairwise([*corners, corners[0]])}


def borders(polygons: Iterable[Sequence[Point]], inset: float = 0.0) -> list[list[Point]]:
    """The corners of each closed border, moved inwards. Outer ones run clockwise, holes not."""
    every = edges_of(polygons)
    edges, onward = {(a, b) for a, b in every if (b, a) not in every}, dict[Point, list[Point]]()
    for start, end in edges:
        onward.setdefault(start, []).append(end)
    loops = []
    for before, at in sorted(edges):
        loop: list[Point] = []
        while (before, at) in edges:
            edges.remove((before, at))
            bend, after = max((_bend(before, at, end), end) for end in onward.get(at, [before]))
            if abs(bend) > 0.01:
                loop.append(_moved_in(before, at, after, inset))
            before, at = at, after
        if loop:
            loops.append(loop)
    return loops


def centroid(polygon: Sequence[Point]) -> Point:
    xs, ys = zip(*polygon, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def depth(polygon: Sequence[Point], point: Point) -> float:
    """How far a point is inside a convex polygon; below zero outside it."""
    sides = ((a, _direction(a, b)) for a, b in pairwise([*polygon, polygon[0]]))
    return min(x * (point[1] - a[1]) - y * (point[0] - a[0]) for a, (x, y) in sides)


def _bend(before: Point, at: Point, after: Point) -> float:
    """Clockwise. Where two borders touch at a point, each takes its sharpest turn."""
    (in_x, in_y), (out_x, out_y) = _direction(before, at), _direction(at, after)
    return atan2(in_x * out_y - in_y * out_x, in_x * out_x + in_y * out_y)


def _moved_in(before: Point, at: Point, after: Point, inset: float) -> Point:
    (in_x, in_y), (out_x, out_y) = _direction(before, at), _direction(at, after)
    reach = inset / max(1 + in_x * out_x + in_y * out_y, 0.3 if inset < 0 else 0.01)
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
