"""Where a region's path winds, and where its stops lie on it.

All is in the canvas's units. x runs right from the region's left edge. y runs down from its
bottom edge, so it is negative: the region may then be of any height.
"""

import random
from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from pygame import Vector2

GROUND_HEIGHT = 262
"""The height of the plain ground, below a region's scene, on which the path lies."""

GATE_Y = -132
"""Where the path enters and leaves every region."""

_NARROWEST_REGION = 952
_GATE_LENGTH = 76
"""The path runs straight for this far at each end."""

_BEFORE_FIRST_STOP = 62
_AFTER_LAST_STOP = 84
_NARROWEST_BEND = 160
_STOPS_A_BEND = 2.6
_SWING = 76
"""How far the path swings above and below its gates, at most."""

_STEP = 2
"""The distance between the points of a path."""


class Trail(NamedTuple):
    """A region's width, and the path through it."""

    width: int
    points: list[Vector2]
    """The path from the left edge to the right, in even steps."""

    stops: list[int]
    """For each stop, the index of the point on which it lies."""

    def place(self, index: int) -> Vector2:
        """Return the middle of the region's stop with this index, counted from 0."""
        return self.points[self.stops[index]]


@cache
def trail(region_id: str, stop_count: int) -> Trail:
    """Lay out a region. More stops make more bends, and then a wider region."""
    bends = ceil(stop_count / _STOPS_A_BEND)
    width = max(_NARROWEST_REGION, bends * _NARROWEST_BEND + 2 * _GATE_LENGTH)
    corners = _corners(random.Random(region_id), width, bends)
    points = _in_even_steps(_rounded(corners))
    first = _BEFORE_FIRST_STOP / _STEP
    last = len(points) - _AFTER_LAST_STOP / _STEP
    between = (last - first) / max(1, stop_count - 1)
    return Trail(width, points, [round(first + index * between) for index in range(stop_count)])


def _corners(chance: random.Random, width: int, bends: int) -> list[Vector2]:
    """Return a zigzag from gate to gate, with two corners for each bend, a little uneven."""
    bend_width = (width - 2 * _GATE_LENGTH) / bends
    side = chance.choice((-1, 1))
    corners = [Vector2(0, GATE_Y), Vector2(_GATE_LENGTH, GATE_Y)]
    for bend in range(bends):
        for share in (0.14, 0.86):
            x = _GATE_LENGTH + (bend + share) * bend_width
            corners.append(Vector2(x, GATE_Y + side * _SWING * chance.uniform(0.8, 1)))
        side = -side
    return [*corners, Vector2(width - _GATE_LENGTH, GATE_Y), Vector2(width, GATE_Y)]


def _rounded(points: list[Vector2]) -> list[Vector2]:
    """Smooth a line by cutting off its corners again and again (Chaikin's method)."""
    for _ in range(4):
        cut = [start.lerp(end, share) for start, end in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cut, points[-1]]
    return points


def _in_even_steps(line: list[Vector2]) -> list[Vector2]:
    """Return points along a line, `_STEP` apart."""
    points = []
    along = 0.0
    for start, end in pairwise(line):
        length = start.distance_to(end)
        while along < length:
            points.append(start.lerp(end, along / length))
            along += _STEP
        along -= length
    return points
