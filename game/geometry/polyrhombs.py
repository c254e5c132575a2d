"""Flexible polyrhombs: two are the same piece when their cells are joined in the same way."""

from cmath import rect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from math import radians

from game.geometry.lattices import Polygon, Side
from game.geometry.outlines import centroid, depth

Joins = tuple[tuple[int, ...], ...]
"""For each rhomb, the rhomb beyond each of its sides, going clockwise; -1 for none."""

_Tree = tuple[tuple[int, Side], ...]
"""Each rhomb after the first has its side 0 on this side of this earlier one."""
_Rhomb = tuple[complex, ...]
_ANGLES = (90, 60, 120)
"""Enough to close three, four or five rhombs round a point, and to open any fan."""


@cache
def polyrhombs(size: int) -> dict[Joins, tuple[Polygon, ...]]:
    """Each piece, with one way for it to lie flat, as near to squares as it can."""
    found: dict[Joins, tuple[Polygon, ...]] = {}
    choices = sorted(product(_ANGLES, repeat=size), key=lambda angles: -angles.count(90))
    seen: set[Joins] = set()
    for angles, tree in product(choices, _trees(size)):
        rhombs = _laid(tree, angles)
        if (joins := _joins(rhombs)) not in seen and _flat(polygons := _polygons(rhombs)):
            seen.add(joins)
            found.setdefault(standard(joins), polygons)
    return dict(
        sorted(found.items(), key=lambda piece: (str(piece[0]).count("-"), piece[0]), reverse=True)
    )


def standard(joins: Joins) -> Joins:
    """The same for every way to number and turn the rhombs."""
    return min(
        _renumbered(joins, *start) for start in product(range(len(joins)), range(4), (1, -1))
    )


def _renumbered(joins: Joins, first: int, side: Side, way: int) -> Joins:
    """In the order in which they are reached. Each one's sides count from where it is entered."""
    order, entered, rows = [first], {first: side}, []
    for rhomb in order:
        beyond = [joins[rhomb][(entered[rhomb] + way * step) % 4] for step in range(4)]
        for other in (other for other in beyond if other >= 0 and other not in entered):
            order.append(other)
            entered[other] = joins[other].index(rhomb)
        rows.append(tuple(order.index(other) if other >= 0 else -1 for other in beyond))
    return tuple(rows)


@cache
def _trees(size: int) -> list[_Tree]:
    if size == 1:
        return [()]
    grown = ((*tree, place) for tree in _trees(size - 1) for place in _free_sides(tree))
    return list({standard(_tree_joins(tree)): tree for tree in grown}.values())


def _free_sides(tree: _Tree) -> Iterator[tuple[int, Side]]:
    joins = _tree_joins(tree)
    return (
        place for place in product(range(len(joins)), range(4)) if joins[place[0]][place[1]] < 0
    )


def _tree_joins(tree: _Tree) -> Joins:
    joins = [[-1] * 4 for _ in range(len(tree) + 1)]
    for rhomb, (parent, side) in enumerate(tree, 1):
        joins[parent][side], joins[rhomb][0] = rhomb, parent
    return tuple(map(tuple, joins))


def _laid(tree: _Tree, angles: Sequence[int]) -> list[_Rhomb]:
    rhombs: list[_Rhomb] = []
    for (parent, side), angle in zip(((-1, 0), *tree), angles, strict=True):
        start, end = (
            (rhombs[parent][(side + 1) % 4], rhombs[parent][side]) if rhombs else (0j, 1 + 0j)
        )
        across = (end - start) * rect(1, radians(angle))
        rhombs.append((start, end, end + across, start + across))
    return rhombs


def _joins(rhombs: list[_Rhomb]) -> Joins:
    def middle(rhomb: _Rhomb, side: Side) -> tuple[int, int]:
        point = (rhomb[side] + rhomb[(side + 1) % 4]) * 1000.3
        return round(point.real), round(point.imag)

    middles = [[middle(rhomb, side) for side in range(4)] for rhomb in rhombs]
    return tuple(
        tuple(
            next((n for n, other in enumerate(middles) if other is not own and at in other), -1)
            for at in own
        )
        for own in middles
    )


def _polygons(rhombs: list[_Rhomb]) -> tuple[Polygon, ...]:
    return tuple(tuple((corner.real, corner.imag) for corner in rhomb) for rhomb in rhombs)


def _flat(polygons: Sequence[Polygon]) -> bool:
    """Whether no two overlap: none holds a point from just inside another's corners or centre."""

    def probes(polygon: Polygon) -> Iterator[tuple[float, float]]:
        x, y = centroid(polygon)
        return (
            (x + (a - x) * share, y + (b - y) * share)
            for a, b in polygon
            for share in (0, 0.5, 0.97)
        )

    pairs = (pair for a, b in combinations(polygons, 2) for pair in ((a, b), (b, a)))
    return not any(depth(one, point) > 0 for one, other in pairs for point in probes(other))
