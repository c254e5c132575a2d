"""Turn ovals, rounded polygons and smooth curves into paths of short straight lines."""

from collections.abc import Collection, Sequence
from math import cos, dist, radians, sin, tau

from game.geometry.lattices import Point

Polyline = tuple[Point, ...]

_UNIT_CIRCLE = [(cos(tau * step / 80), sin(tau * step / 80)) for step in range(80)]
_SMALL_RADIUS = 1.2  # a smaller oval looks round with half as many points
_CORNER_STEPS = 6
_CURVE_STEPS = 8
_STAR_WAIST = 0.52  # how far the inner corners of a star reach, as a share of its radius


def turned_about(point: Point, centre: Point, degrees: float) -> Point:
    """Return a point turned clockwise about a centre."""
    x = point[0] - centre[0]
    y = point[1] - centre[1]
    cosine = cos(radians(degrees))
    sine = sin(radians(degrees))
    return centre[0] + x * cosine - y * sine, centre[1] + x * sine + y * cosine


def oval(centre: Point, across: float, down: float, degrees: float = 0) -> Polyline:
    """Return an ellipse with these two radii, turned clockwise."""
    x, y = centre
    circle = _UNIT_CIRCLE[::2] if max(across, down) < _SMALL_RADIUS else _UNIT_CIRCLE
    upright = tuple((x + across * cosine, y + down * sine) for cosine, sine in circle)
    if not degrees:
        return upright
    return tuple(turned_about(point, centre, degrees) for point in upright)


def smile(centre: Point, radius: float) -> Polyline:
    """Return the bottom third of a circle."""
    x, y = centre
    return tuple(turned_about((x, y + radius), centre, angle) for angle in range(-60, 61, 15))


def star(centre: Point, radius: float) -> Polyline:
    """Return a star with five soft points."""
    x, y = centre
    corners = []
    for degrees in range(0, 360, 72):
        corners.append(turned_about((x, y - radius), centre, degrees))
        corners.append(turned_about((x, y - radius * _STAR_WAIST), centre, degrees + 36))
    return rounded_polygon(corners, radius / 6)


def rounded_polygon(corners: Sequence[Point], radius: float) -> Polyline:
    """Return a polygon whose edges begin to bend `radius` before each corner."""
    points = []
    for index, corner in enumerate(corners):
        start = _towards(corner, corners[index - 1], radius)
        end = _towards(corner, corners[(index + 1) % len(corners)], radius)
        for step in range(_CORNER_STEPS + 1):
            share = step / _CORNER_STEPS
            points.append(
                _between(_between(start, corner, share), _between(corner, end, share), share)
            )
    return tuple(points)


def curve_through(points: Sequence[Point], sharp: Collection[Point], closed: bool) -> Polyline:
    """Return a smooth (Catmull-Rom) curve through points. It has a corner at each `sharp` one."""
    count = len(points)
    if not closed:
        sharp = {*sharp, points[0], points[-1]}
    path = [points[0]]
    for index in range(count if closed else count - 1):
        before, start, end, after = (points[(index + step) % count] for step in (-1, 0, 1, 2))
        if start in sharp and end in sharp:
            path.append(end)
            continue
        leaving = start if start in sharp else _handle(start, before, end)
        arriving = end if end in sharp else _handle(end, after, start)
        for step in range(1, _CURVE_STEPS):
            path.append(_on_bezier(start, leaving, arriving, end, step / _CURVE_STEPS))
        path.append(end)
    return tuple(path)


def _handle(point: Point, behind: Point, ahead: Point) -> Point:
    """Return the control point that steers a curve from `point` on to `ahead`.

    It lies along the line from `behind` to `ahead`, a little over a third of the way there.
    """
    span = dist(behind, ahead)
    if not span:
        return point
    share = 0.36 * dist(point, ahead) / span
    return point[0] + (ahead[0] - behind[0]) * share, point[1] + (ahead[1] - behind[1]) * share


def _on_bezier(start: Point, leaving: Point, arriving: Point, end: Point, share: float) -> Point:
    """Return the point that is `share` of the way along a cubic Bézier curve."""
    rest = 1 - share
    a, b, c, d = rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3
    return (
        a * start[0] + b * leaving[0] + c * arriving[0] + d * end[0],
        a * start[1] + b * leaving[1] + c * arriving[1] + d * end[1],
    )


def _towards(start: Point, end: Point, distance: float) -> Point:
    """Return the point at a distance from `start` towards `end`, but no further than half way."""
    length = dist(start, end)
    return _between(start, end, min(0.5, distance / length)) if length else start


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
