"""How a graph lies on a grid of dots: where its dots go, and the lines that draw it."""

from collections.abc import Collection, Iterable
from itertools import combinations
from math import dist, gcd
from random import Random

from game.geometry.lattices import Cell, Point
from game.puzzles.graphs import Edge, Graph, dots_of, moved, neighbours
from game.puzzles.scene import DrawnLine

_BOW, _SEGMENTS, _TRIES = 0.36, 16, 8
_CROSSING, _BOWED = 4, 6


def centre(dot: Cell) -> Point:
    return dot[1] + 0.5, dot[0] + 0.5


def course(ends: Edge) -> tuple[Point, ...]:
    """An edge that would run through other dots bows round them."""
    (x, y), (right, down) = centre(ends[0]), (ends[1][1] - ends[0][1], ends[1][0] - ends[0][0])
    if gcd(right, down) == 1:
        return centre(ends[0]), centre(ends[1])
    bow = 4 * _BOW / dist(*ends)
    shares = (
        (n / _SEGMENTS, bow * n * (_SEGMENTS - n) / _SEGMENTS**2) for n in range(_SEGMENTS + 1)
    )
    return tuple((x + right * on + down * off, y + down * on - right * off) for on, off in shares)


def lines_of(graph: Iterable[Edge], bare: Iterable[Cell] = ()) -> tuple[DrawnLine, ...]:
    """Its edges and dots, over faint dots on the `bare` cells."""
    edges = sorted(graph)
    return (
        *(DrawnLine((centre(dot),), 0.16, faint=True) for dot in sorted(bare)),
        *(DrawnLine(course(ends), 0.08) for ends in edges),
        *(DrawnLine((centre(dot),), 0.28) for dot in sorted(dots_of(edges))),
    )


def laid_out(graph: Graph, cells: Collection[Cell]) -> Graph:
    """Put the dots that have no place on free cells, for short edges and few crossings."""
    dots, random = dots_of(graph), Random(0)
    loose, free = sorted(dots.difference(cells)), sorted(set(cells) - dots)
    middle = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
    starts = (dict(zip(loose, random.sample(free, len(loose)), strict=True)) for _ in range(_TRIES))
    layouts = (moved(graph, _improved(graph, places, free, middle)) for places in starts)
    return min(layouts, key=lambda layout: _cost(layout, frozenset(), middle))


def _improved(
    graph: Graph, places: dict[Cell, Cell], free: list[Cell], middle: list[float]
) -> dict[Cell, Cell]:
    """Move or swap one dot at a time, while that helps."""
    beside, before = neighbours(graph), None
    while places != before:
        before = places
        for dot in before:
            around = [places.get(other, other) for other in beside[dot]]
            for cell in sorted(free, key=lambda c: sum(dist(c, x) ** 2 for x in around))[:9]:
                change = {d: places[dot] for d, at in places.items() if at == cell} | {dot: cell}
                own = {ends for ends in graph if ends[0] in change or ends[1] in change}
                rest, tried = moved(graph - own, places), places | change
                old, new = (_cost(moved(own, x), rest, middle) for x in (places, tried))
                places = tried if new < old - 1e-9 else places
    return places


def _cost(edges: Graph, rest: Graph, middle: list[float]) -> float:
    pairs = [*combinations(edges, 2), *((one, other) for one in edges for other in rest)]
    return _CROSSING * sum(_parts(a, b) and _parts(b, a) for a, b in pairs) + sum(
        dist(a, b) ** 2
        + _BOWED * (gcd(a[0] - b[0], a[1] - b[1]) > 1)
        + (dist(a, middle) + dist(b, middle)) / 20
        for a, b in edges
    )


def _parts(line: Edge, ends: Edge) -> bool:
    """Whether two dots lie on opposite sides of a line."""
    ((r, c), (s, d)), ((t, e), (u, f)) = line, ends
    return ((s - r) * (e - c) - (d - c) * (t - r)) * ((s - r) * (f - c) - (d - c) * (u - r)) < 0
