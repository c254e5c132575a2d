"""The outline of a group of cells, for drawing. Points are (x, y), in cells."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import atan2, cos, hypot, pi, sin

from game.geometry.lattices import SQUARES, Cell, Point

_DECIMALS = 4
"""Corners are rounded to this, so that those which two polygons share compare equal."""

_STRAIGHT = 0.01
"""A border that bends by no more than this many radians has no corner there."""

_LEAST_OUTWARD_DIVISOR = 0.3
_LEAST_INWARD_DIVISOR = 0.01
"""These two limit how far a very sharp corner moves, so that it makes no long spike."""


def outlines(cells: Iterable[Cell], inset: float = 0.0) -> list[list[Point]]:
    """Return the closed borders of a group of squares, each moved inwards by `inset`."""
    return borders(map(SQUARES.corners, cells), inset)


def edges_of(polygons: Iterable[Sequence[Point]]) -> set[tuple[Point, Point]]:
    """Return each edge as (start, end). One that two polygons share comes in both directions."""
    edges: set[tuple[Point, Point]] = set()
    for polygon in polygons:
        corners = [(round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in polygon]
        edges.update(pairwise([*corners, corners[0]]))
    return edges


def borders(polygons: Iterable[Sequence[Point]], inset: float = 0.0) -> list[list[Point]]:
    """Return the corners of each closed border round some polygons, moved inwards by `inset`.

    Outer borders run clockwise, and those of holes anticlockwise.
    """
    all_edges = edges_of(polygons)
    edges = {(start, end) for start, end in all_edges if (end, start) not in all_edges}
    ends_from: dict[Point, list[Point]] = {}
    for start, end in edges:
        ends_from.setdefault(start, []).append(end)

    loops = []
    for before, at in sorted(edges):
        loop: list[Point] = []
        while (before, at) in edges:
            edges.remove((before, at))
            # Where two borders touch at a point, each takes its sharpest clockwise turn.
            bend, after = max((_bend(before, at, end), end) for end in ends_from.get(at, [before]))
            if abs(bend) > _STRAIGHT:
                loop.append(_moved_in(before, at, after, inset))
            before, at = at, after
        if loop:
            loops.append(loop)
    return loops


def centroid(polygon: Sequence[Point]) -> Point:
    """Return the mean of a polygon's corners."""
    xs, ys = zip(*polygon, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def depth(polygon: Sequence[Point], point: Point) -> float:
    """Return how far a point is inside a convex, clockwise polygon. Outside, it is negative."""
    x, y = point
    distances = []
    for start, end in pairwise([*polygon, polygon[0]]):
        along_x, along_y = _direction(start, end)
        start_x, start_y = start
        distances.append(along_x * (y - start_y) - along_y * (x - start_x))
    return min(distances)


def _bend(before: Point, at: Point, after: Point) -> float:
    """Return the angle by which a path turns clockwise at a point, in radians."""
    in_x, in_y = _direction(before, at)
    out_x, out_y = _direction(at, after)
    return atan2(in_x * out_y - in_y * out_x, in_x * out_x + in_y * out_y)


def _moved_in(before: Point, at: Point, after: Point, inset: float) -> Point:
    """Return where the corner `at` goes when both of its edges move inwards by `inset`."""
    in_x, in_y = _direction(before, at)
    out_x, out_y = _direction(at, after)
    least = _LEAST_OUTWARD_DIVISOR if inset < 0 else _LEAST_INWARD_DIVISOR
    reach = inset / max(1 + in_x * out_x + in_y * out_y, least)
    x, y = at
    return x - (in_y + out_y) * reach, y + (in_x + out_x) * reach


def is_hole(loop: list[Point]) -> bool:
    """Say whether a border runs anticlockwise, as that of a hole does. Its area is negative."""
    edges = pairwise([*loop, loop[0]])
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges) < 0


def rounded(loop: list[Point], outer: float, inner: float, steps: int = 7) -> list[Point]:
    """Replace each corner of a border with an arc of `steps` straight lines.

    The radius is `outer` at a convex corner, and `inner` at a concave one.
    """
    points = []
    for index, (x, y) in enumerate(loop):
        in_x, in_y = _direction(loop[index - 1], (x, y))
        out_x, out_y = _direction((x, y), loop[(index + 1) % len(loop)])
        is_convex = in_x * out_y - in_y * out_x > 0
        radius = outer if is_convex else inner
        for step in range(steps + 1):
            angle = pi / 2 * step / steps
            back = radius * (sin(angle) - 1)
            ahead = radius * (1 - cos(angle))
            points.append((x + in_x * back + out_x * ahead, y + in_y * back + out_y * ahead))
    return points


def _direction(start: Point, end: Point) -> Point:
    """Return the unit vector from one point towards another."""
    x = end[0] - start[0]
    y = end[1] - start[1]
    length = hypot(x, y)
    return x / length, y / length
