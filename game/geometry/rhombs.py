"""Where the points of a board of sectors lie when it is drawn flat, with rhombs for cells."""

from functools import cache
from math import cos, sin, tau

from game.geometry.lattices import Point


@cache
def axes(count: int, sector: int) -> tuple[Point, Point]:
    """The directions in which a sector's rows and columns count up; y points down."""
    first, second = (tau * (0.25 - (sector + step) / count) for step in (0, 1))
    return (cos(first), sin(first)), (cos(second), sin(second))


def quarters_to(point: Point, near: int = 0) -> int:
    """How many sectors on from the lower right quarter a point lies, counting close to `near`."""
    x, y = point
    quarter = (3 if x < 0 else 0) if y >= 0 else (1 if x >= 0 else 2)
    return near + (quarter - near + 1) % 4 - 1


def bent_point(count: int, sector: int, point: Point, near: int = 0) -> Point:
    """A point of the plane in which `sector` is the lower right quarter."""
    quarters, (x, y) = quarters_to(point, near), point
    for _ in range(quarters % 4):
        x, y = -y, x
    down, right = axes(count, (sector + quarters) % count)
    return x * right[0] + y * down[0], x * right[1] + y * down[1]
