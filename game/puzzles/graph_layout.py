"""How a graph lies on a grid of dots: where its dots go, and the lines that draw it.

A layout is found by local search. The dots start on random cells, and move one at a time while that
lowers a cost for long, curved and crossing edges. The best of several starts is kept.
"""

from collections.abc import Collection, Iterable
from itertools import chain, combinations, product
from math import dist, gcd
from random import Random

from game.geometry.lattices import Cell, Point
from game.puzzles.graphs import Edge, Graph, dots_of, moved, neighbours
from game.puzzles.scene import DrawnLine

# Sizes, in cells.
_EDGE_WIDTH = 0.08
_DOT_WIDTH = 0.28
_FAINT_DOT_WIDTH = 0.16
_CURVE_HEIGHT = 0.36

_CURVE_SEGMENTS = 16
_RANDOM_STARTS = 8
_CELLS_TRIED = 9
"""How many cells are tried for a dot in one step of the search."""

# Costs. An edge also costs the square of its length.
_CROSSING_COST = 4
_CURVE_COST = 6
_OFF_CENTRE_DIVISOR = 20
"""A dot's distance from the middle is divided by this, so that it does little but break ties."""

_ROUNDING_ERROR = 1e-9

Places = dict[Cell, Cell]
"""The cell that has been chosen for each dot that had no place."""

Middle = tuple[float, float]
"""The row and column of the middle of the grid."""


def centre(dot: Cell) -> Point:
    """Return the (x, y) of the centre of a dot's cell."""
    row, column = dot
    return column + 0.5, row + 0.5


def course(ends: Edge) -> tuple[Point, ...]:
    """Return the points of the line that draws an edge. It curves to miss any dots in its way."""
    start, end = ends
    down = end[0] - start[0]
    right = end[1] - start[1]
    if gcd(right, down) == 1:  # No other dot lies on the straight line.
        return centre(start), centre(end)
    x, y = centre(start)
    bend = 4 * _CURVE_HEIGHT / dist(start, end)
    points = []
    for step in range(_CURVE_SEGMENTS + 1):
        # A parabola. Both distances are fractions of the edge's length.
        along = step / _CURVE_SEGMENTS
        aside = bend * step * (_CURVE_SEGMENTS - step) / _CURVE_SEGMENTS**2
        points.append((x + right * along + down * aside, y + down * along - right * aside))
    return tuple(points)


def lines_of(graph: Iterable[Edge], bare: Iterable[Cell] = ()) -> tuple[DrawnLine, ...]:
    """Return the lines that draw a graph's edges and dots, over faint dots on the `bare` cells."""
    edges = sorted(graph)
    return (
        *(DrawnLine((centre(dot),), _FAINT_DOT_WIDTH, faint=True) for dot in sorted(bare)),
        *(DrawnLine(course(ends), _EDGE_WIDTH) for ends in edges),
        *dot_marks(edges),
    )


def dot_marks(graph: Iterable[Edge]) -> list[DrawnLine]:
    """Return the one-point lines that draw a graph's dots."""
    return [DrawnLine((centre(dot),), _DOT_WIDTH) for dot in sorted(dots_of(graph))]


def laid_out(graph: Graph, cells: Collection[Cell]) -> Graph:
    """Return the graph with all its dots on `cells`, with short edges and few crossings.

    Dots that are on those cells already stay there. The same graph always gets the same layout.
    """
    dots = dots_of(graph)
    loose = sorted(dots.difference(cells))
    free = sorted(set(cells) - dots)
    rows, columns = zip(*cells, strict=True)
    middle = (sum(rows) / len(cells), sum(columns) / len(cells))
    random = Random(0)
    layouts = []
    for _ in range(_RANDOM_STARTS):
        places = dict(zip(loose, random.sample(free, len(loose)), strict=True))
        layouts.append(moved(graph, _improved(graph, places, free, middle)))
    return min(layouts, key=lambda layout: _cost(layout, frozenset(), middle))


def _improved(graph: Graph, places: Places, free: list[Cell], middle: Middle) -> Places:
    """Move one dot at a time to a better `free` cell, until no such move lowers the cost."""
    beside = neighbours(graph)
    while True:
        before = places
        for dot in before:
            around = [places.get(other, other) for other in beside[dot]]
            for cell in _nearest(free, around):
                places = _move_if_better(graph, places, dot, cell, middle)
        if places == before:
            return places


def _nearest(cells: list[Cell], targets: list[Cell]) -> list[Cell]:
    """Return the few cells that are closest to all the targets."""
    ranked = sorted(cells, key=lambda cell: sum(dist(cell, target) ** 2 for target in targets))
    return ranked[:_CELLS_TRIED]


def _move_if_better(graph: Graph, places: Places, dot: Cell, cell: Cell, middle: Middle) -> Places:
    """Move a dot to a cell, swapping it with any dot there, if that lowers the cost."""
    changes = {other: places[dot] for other, place in places.items() if place == cell}
    changes[dot] = cell
    tried = places | changes
    affected = {(one, other) for one, other in graph if one in changes or other in changes}
    rest = moved(graph - affected, places)
    old_cost = _cost(moved(affected, places), rest, middle)
    new_cost = _cost(moved(affected, tried), rest, middle)
    return tried if new_cost < old_cost - _ROUNDING_ERROR else places


def _cost(edges: Graph, rest: Graph, middle: Middle) -> float:
    """Return how bad some edges look, with their crossings of each other and of the `rest`."""
    crossings = 0
    for one, other in chain(combinations(edges, 2), product(edges, rest)):
        if _separates(one, other) and _separates(other, one):
            crossings += 1
    return _CROSSING_COST * crossings + sum(_edge_cost(ends, middle) for ends in edges)


def _edge_cost(ends: Edge, middle: Middle) -> float:
    """Return the cost of one edge for being long, curved or far from the middle."""
    start, end = ends
    cost = dist(start, end) ** 2
    if gcd(start[0] - end[0], start[1] - end[1]) > 1:  # It must curve round another dot.
        cost += _CURVE_COST
    return cost + (dist(start, middle) + dist(end, middle)) / _OFF_CENTRE_DIVISOR


def _separates(line: Edge, dots: Edge) -> bool:
    """Tell whether two dots lie on opposite sides of the straight line through an edge."""
    (row, column), (end_row, end_column) = line
    (first_row, first_column), (second_row, second_column) = dots
    down = end_row - row
    right = end_column - column
    # The sign of a cross product tells which side of the line a dot is on.
    first_side = down * (first_column - column) - right * (first_row - row)
    second_side = down * (second_column - column) - right * (second_row - row)
    return first_side * second_side < 0
