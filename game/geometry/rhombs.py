"""Where the points of a board of sectors lie when it is drawn flat, with rhombs for cells.

Each sector is a quarter of the plane, squeezed so that all of them fit round the centre.
They are numbered anticlockwise.
"""

from functools import cache
from math import cos, sin, tau

from game.geometry.lattices import Point


@cache
def axes(count: int, sector: int) -> tuple[Point, Point]:
    """Return the directions in which the rows and the columns of a sector count up.

    `count` is the number of sectors. The directions are unit vectors, and y points down.
    """
    first = tau * (0.25 - sector / count)
    second = tau * (0.25 - (sector + 1) / count)
    return (cos(first), sin(first)), (cos(second), sin(second))


def quarters_to(point: Point, near: int = 0) -> int:
    """Count the quarters of the plane, anticlockwise, from the lower right one to a point.

    Counts that differ by four reach the same quarter. The one from `near - 1` to `near + 2` is
    returned, which matters on a board that has more or fewer than four sectors.
    """
    x, y = point
    if x >= 0 and y >= 0:
        quarter = 0
    elif x >= 0:
        quarter = 1
    elif y < 0:
        quarter = 2
    else:
        quarter = 3
    return near + (quarter - near + 1) % 4 - 1


def bent_point(count: int, sector: int, point: Point, near: int = 0) -> Point:
    """Return where a point is drawn, on a board of `count` sectors.

    The point is given in the plane whose lower right quarter is `sector`. If it lies in another
    quarter, it belongs to another sector, and `near` says which, as in `quarters_to`.
    """
    quarters = quarters_to(point, near)
    x, y = point
    for _ in range(quarters % 4):
        x, y = -y, x
    (down_x, down_y), (right_x, right_y) = axes(count, (sector + quarters) % count)
    return x * right_x + y * down_x, x * right_y + y * down_y
