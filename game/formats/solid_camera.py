"""Looking at cubes from any side: where their faces appear, and which cubes lie under a point.

There is no perspective, so a cube has the same size wherever it is. Lengths are in cubes.
"""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import cos, floor, radians, sin
from typing import NamedTuple

from game.geometry.lattices import (
    CUBES,
    DOWN,
    EAST,
    NORTH,
    SOUTH,
    UP,
    WEST,
    Cell,
    Point,
    Polygon,
    Side,
    Turn,
    cube,
)

Triple = tuple[float, float, float]
"""A point or a direction in space, as (layers, rows, columns)."""

NORMALS: dict[Side, Triple] = {
    NORTH: (0, -1, 0),
    EAST: (0, 0, 1),
    SOUTH: (0, 1, 0),
    WEST: (0, 0, -1),
    UP: (1, 0, 0),
    DOWN: (-1, 0, 0),
}
"""The direction in which each side of a cube faces."""

_CORNERS: dict[Side, tuple[Triple, ...]] = {
    NORTH: ((1, 0, 1), (1, 0, 0), (0, 0, 0), (0, 0, 1)),
    EAST: ((1, 1, 1), (1, 0, 1), (0, 0, 1), (0, 1, 1)),
    SOUTH: ((1, 1, 0), (1, 1, 1), (0, 1, 1), (0, 1, 0)),
    WEST: ((1, 0, 0), (1, 1, 0), (0, 1, 0), (0, 0, 0)),
    UP: ((1, 0, 0), (1, 0, 1), (1, 1, 1), (1, 1, 0)),
    DOWN: ((0, 0, 0), (0, 0, 1), (0, 1, 1), (0, 1, 0)),
}
_BEYOND: dict[Side, tuple[Side, ...]] = {
    NORTH: (UP, WEST, DOWN, EAST),
    EAST: (UP, NORTH, DOWN, SOUTH),
    SOUTH: (UP, EAST, DOWN, WEST),
    WEST: (UP, SOUTH, DOWN, NORTH),
    UP: (NORTH, EAST, SOUTH, WEST),
    DOWN: (NORTH, EAST, SOUTH, WEST),
}
"""For each face, the side that lies beyond the edge from each corner to the next."""

_USUAL_SPIN = 31.5
_EDGE_ON = 1e-6

# The light comes from above, and from the left of whoever is looking.
_WALL_LIGHT = 0.8
_LIGHT_FROM_LEFT = 0.115


@dataclass(frozen=True)
class Camera:
    """A direction to look from. The usual one is from above the south-east corner."""

    spin: float = _USUAL_SPIN
    """The degrees by which the solid is turned clockwise, from having its south side in front."""

    tilt: float = 30.0
    """The degrees above the table. It is more than 0 and less than 90."""

    @cached_property
    def _right(self) -> Triple:
        return 0, -sin(radians(self.spin)), cos(radians(self.spin))

    @cached_property
    def _down(self) -> Triple:
        spin = radians(self.spin)
        tilt = radians(self.tilt)
        return -cos(tilt), cos(spin) * sin(tilt), sin(spin) * sin(tilt)

    @cached_property
    def _towards(self) -> Triple:
        """The direction from the solid to the eye."""
        spin = radians(self.spin)
        tilt = radians(self.tilt)
        return sin(tilt), cos(spin) * cos(tilt), sin(spin) * cos(tilt)

    @property
    def quarter_turn(self) -> Turn:
        """The turn of a piece that makes it look, from the usual side, most as it does here."""
        return round((self.spin - _USUAL_SPIN) / 90) % 4

    def project(self, point: Triple) -> Point:
        """Return where a point appears, as (x, y)."""
        return _dot(point, self._right), _dot(point, self._down)

    def nearness(self, point: Triple) -> float:
        """Return a number that is greater for a point that is nearer to the eye."""
        return _dot(point, self._towards)

    @cached_property
    def front_sides(self) -> tuple[Side, ...]:
        """The sides of a cube that can be seen."""
        return tuple(side for side, way in NORMALS.items() if self.nearness(way) > _EDGE_ON)

    @property
    def back_sides(self) -> tuple[Side, ...]:
        """The sides of a hollow cube that can be seen from within: its floor and far walls."""
        return tuple(map(CUBES.opposite, self.front_sides))

    def light(self, side: Side) -> float:
        """Return how bright a side is, up to 1."""
        if side == UP:
            return 1.0
        return _WALL_LIGHT - _LIGHT_FROM_LEFT * _dot(NORMALS[side], self._right)

    @cached_property
    def outlines(self) -> dict[Side, Polygon]:
        """Where the corners of each face of cube (0, 0, 0) appear."""
        return {side: tuple(map(self.project, corners)) for side, corners in _CORNERS.items()}

    def cubes_under(self, point: Point, box: tuple[int, int, int]) -> list[Cell]:
        """Return the cubes of a box that appear at a point, the nearest first.

        The box has so many (layers, rows, columns), and begins at cube (0, 0, 0).
        """
        x, y = point
        start = [x * right + y * down for right, down in zip(self._right, self._down, strict=True)]
        # Find each distance at which the line of sight passes from one cube into another.
        crossings = [
            (boundary - origin) / speed
            for origin, speed, size in zip(start, self._towards, box, strict=True)
            if abs(speed) > _EDGE_ON
            for boundary in range(size + 1)
        ]
        cubes = []
        for near, far in pairwise(sorted(crossings, reverse=True)):
            middle = (near + far) / 2
            place = [floor(at + middle * way) for at, way in zip(start, self._towards, strict=True)]
            is_inside = all(0 <= at < size for at, size in zip(place, box, strict=True))
            if is_inside and near - far > _EDGE_ON:
                cubes.append(cube(*place))
        return cubes


def _dot(first: Triple, second: Triple) -> float:
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]


def centre_of(cell: Cell) -> Triple:
    """Return the point in the middle of a cube."""
    layer, row, column = CUBES.coordinates(cell)
    return layer + 0.5, row + 0.5, column + 0.5


class CubeFace(NamedTuple):
    """One side of a cube, as a camera sees it."""

    cell: Cell
    side: Side
    corners: Polygon
    is_rim: tuple[bool, ...]
    """For the edge from each corner to the next, whether the flat surface ends there."""


def faces_of(
    owners: Mapping[Cell, object],
    camera: Camera,
    filled: Container[Cell] | None = None,
    sides: tuple[Side, ...] | None = None,
) -> Iterator[CubeFace]:
    """Yield the faces of some cubes that no `filled` cube lies against, the farthest first.

    Cubes with equal owners make one surface. By default, the filled cubes are these same ones,
    and the `sides` are those in front.
    """
    if filled is None:
        filled = owners
    for cell in sorted(owners, key=lambda cell: camera.nearness(CUBES.coordinates(cell))):
        for side in sides or camera.front_sides:
            if CUBES.step(cell, side) in filled:
                continue
            left, top = camera.project(CUBES.coordinates(cell))
            corners = tuple((left + x, top + y) for x, y in camera.outlines[side])
            neighbours = [CUBES.step(cell, beyond) for beyond in _BEYOND[side]]
            is_rim = tuple(
                other not in owners
                or owners[other] != owners[cell]
                or CUBES.step(other, side) in filled
                for other in neighbours
            )
            yield CubeFace(cell, side, corners, is_rim)
