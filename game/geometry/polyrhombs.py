"""Flexible polyrhombs: pieces made of rhombs whose angles may change.

Two are the same piece when their rhombs are joined in the same way. To list them, rhombs are
attached to each other in every way, and laid out with every choice of a few angles. Layouts that
overlap are dropped. Points are complex numbers here, so that a rotation is a product.
"""

from cmath import rect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations, product
from math import radians

from game.geometry.lattices import Point, Polygon, Side
from game.geometry.outlines import centroid, depth

Joins = tuple[tuple[int, ...], ...]
"""For each rhomb, the number of the rhomb beyond each of its sides, going clockwise."""

UNJOINED = -1
"""Stands in `Joins` for a side that has no rhomb beyond it."""

_Tree = tuple[tuple[int, Side], ...]
"""For each rhomb after the first: the earlier rhomb, and its side, that its own side 0 lies on."""

_Rhomb = tuple[complex, ...]
"""Four corners. Side n runs from corner n to the next."""

_ANGLES = (90, 60, 120)
"""These are enough to close three, four or five rhombs round a point, and to open any fan."""

_ROUNDING_SCALE = 1000.3
"""Points are multiplied by this and rounded. It is uneven, so that none lands on a half."""

_PROBE_SHARES = (0, 0.5, 0.97)
"""How far from a rhomb's centre to its corners the points lie that are tested for overlap."""


@cache
def polyrhombs(size: int) -> dict[Joins, tuple[Polygon, ...]]:
    """Return each piece of `size` rhombs, with a flat picture that has as many squares as it can.

    The pieces with the most unjoined sides come first.
    """
    pictures: dict[Joins, tuple[Polygon, ...]] = {}
    seen: set[Joins] = set()
    angle_choices = sorted(product(_ANGLES, repeat=size), key=lambda angles: -angles.count(90))
    for angles, tree in product(angle_choices, _trees(size)):
        rhombs = _lay_out(tree, angles)
        joins = _joins_of_layout(rhombs)
        if joins in seen:
            continue
        polygons = _polygons(rhombs)
        if not _overlap(polygons):
            seen.add(joins)
            pictures.setdefault(standard(joins), polygons)

    def rank(joins: Joins) -> tuple[int, Joins]:
        return sum(sides.count(UNJOINED) for sides in joins), joins

    return {joins: pictures[joins] for joins in sorted(pictures, key=rank, reverse=True)}


def standard(joins: Joins) -> Joins:
    """Return a standard form of a piece, the same however its rhombs are numbered and turned."""
    starts = product(range(len(joins)), range(4), (1, -1))
    return min(_renumbered(joins, first, side, direction) for first, side, direction in starts)


def _renumbered(joins: Joins, first: int, side: Side, direction: int) -> Joins:
    """Number the rhombs in the order in which a walk from one side of one rhomb reaches them.

    Each rhomb's sides are counted from the one by which it is entered: clockwise if `direction`
    is 1, and anticlockwise if it is -1.
    """
    order = [first]
    entered_by = {first: side}
    renumbered = []
    for rhomb in order:  # the list grows as it is read
        beyond = [joins[rhomb][(entered_by[rhomb] + direction * step) % 4] for step in range(4)]
        for other in beyond:
            if other != UNJOINED and other not in entered_by:
                order.append(other)
                entered_by[other] = joins[other].index(rhomb)
        renumbered.append(
            tuple(UNJOINED if other == UNJOINED else order.index(other) for other in beyond)
        )
    return tuple(renumbered)


@cache
def _trees(size: int) -> list[_Tree]:
    """Return the different ways to attach `size` rhombs, each to a free side of an earlier one."""
    if size == 1:
        return [()]
    grown = ((*tree, place) for tree in _trees(size - 1) for place in _free_sides(tree))
    return list({standard(_joins_of_tree(tree)): tree for tree in grown}.values())


def _free_sides(tree: _Tree) -> Iterator[tuple[int, Side]]:
    """Yield each (rhomb, side) to which nothing is attached."""
    for rhomb, beyond in enumerate(_joins_of_tree(tree)):
        for side, other in enumerate(beyond):
            if other == UNJOINED:
                yield rhomb, side


def _joins_of_tree(tree: _Tree) -> Joins:
    """Return the joins that attach the rhombs, without any that close a ring."""
    joins = [[UNJOINED] * 4 for _ in range(len(tree) + 1)]
    for rhomb, (parent, side) in enumerate(tree, 1):
        joins[parent][side] = rhomb
        joins[rhomb][0] = parent
    return tuple(map(tuple, joins))


def _lay_out(tree: _Tree, angles: Sequence[int]) -> list[_Rhomb]:
    """Lay the rhombs in the plane, each with its own angle in degrees."""
    rhombs = [_rhomb_on(0j, 1 + 0j, angles[0])]
    for (parent, side), angle in zip(tree, angles[1:], strict=True):
        corners = rhombs[parent]
        rhombs.append(_rhomb_on(corners[(side + 1) % 4], corners[side], angle))
    return rhombs


def _rhomb_on(start: complex, end: complex, angle: int) -> _Rhomb:
    """Return the rhomb whose side 0 runs from `start` to `end`, with this angle at `start`."""
    across = (end - start) * rect(1, radians(angle))
    return start, end, end + across, start + across


def _joins_of_layout(rhombs: list[_Rhomb]) -> Joins:
    """Return all the joins of a layout. Two sides are joined if their middles coincide."""

    def middle(rhomb: _Rhomb, side: Side) -> tuple[int, int]:
        point = (rhomb[side] + rhomb[(side + 1) % 4]) * _ROUNDING_SCALE
        return round(point.real), round(point.imag)

    middles = [[middle(rhomb, side) for side in range(4)] for rhomb in rhombs]

    def beyond(rhomb: int, point: tuple[int, int]) -> int:
        for other, points in enumerate(middles):
            if other != rhomb and point in points:
                return other
        return UNJOINED

    return tuple(
        tuple(beyond(rhomb, point) for point in points) for rhomb, points in enumerate(middles)
    )


def _polygons(rhombs: list[_Rhomb]) -> tuple[Polygon, ...]:
    return tuple(tuple((corner.real, corner.imag) for corner in rhomb) for rhomb in rhombs)


def _overlap(polygons: Sequence[Polygon]) -> bool:
    """Say whether any polygon holds a point from the inside of another."""
    return any(
        depth(one, point) > 0
        for one, other in permutations(polygons, 2)
        for point in _inner_points(other)
    )


def _inner_points(polygon: Polygon) -> Iterator[Point]:
    """Yield a few points on each line from a polygon's centre to a corner."""
    centre_x, centre_y = centroid(polygon)
    for x, y in polygon:
        for share in _PROBE_SHARES:
            yield centre_x + (x - centre_x) * share, centre_y + (y - centre_y) * share
