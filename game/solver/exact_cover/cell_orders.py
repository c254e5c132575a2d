"""Orders in which to fill the cells.

A search is fastest when the border between filled and open cells stays short. This module makes
some dozens of orders for a board, and sorts them by that border for each cover.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.geometry.surfaces import MAX_SIDE, Cutting, Sectors, Solid
from game.solver.arrays import Ints
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.table import PlacementTable

_SCORED_SHARE = 0.7
"""The early share of an order that is scored. Later on, few pieces are left to choose from."""

_DIRECTIONS = 12
_TILT = 0.02  # in radians; it breaks the ties between cells that lie level

Keys = Ints | NDArray[np.float64]
"""A number for each cell of the board. Sorting the cells by it gives an order."""


class _Orders(NamedTuple):
    """All the orders of a board's cells."""

    cells: Ints
    """A line for each order, which lists the cells."""

    places: Ints
    """`places[order, cell]` is where that cell is in `cells`, as an index into the flat array."""

    edges: Ints
    """Two lines, with a column for each pair of neighbouring cells."""


def cell_orders(cover: ExactCover) -> Iterator[Ints]:
    """Yield orders of the open cells, the most promising first. Each is `rank[cell]`, from 0.

    An order's score is the length of its border, summed over its early steps. An edge between two
    cells is on the border from when one is filled until the other is.
    """
    orders = _all_orders(cover.table)
    filled = np.cumsum(cover.open.take(orders.cells), axis=1, dtype=np.int32)
    ranks = filled.take(orders.places) - 1
    both_open = cover.open.take(orders.edges[0]) & cover.open.take(orders.edges[1])
    one_end, other_end = orders.edges.compress(both_open, axis=1)
    early = np.minimum(ranks, int(cover.size * _SCORED_SHARE))
    scores = np.abs(early.take(one_end, axis=1) - early.take(other_end, axis=1)).sum(axis=1)
    for order in np.argsort(scores, kind="stable"):
        yield ranks[order]


@lru_cache(maxsize=2)
def _all_orders(table: PlacementTable) -> _Orders:
    """Make the orders that suit a table's board."""
    surface = table.board.surface
    if isinstance(surface, Sectors):
        keys = _keys_round_centre(table, surface)
    elif isinstance(surface, Solid):
        keys = _keys_by_slabs(table)
    elif isinstance(surface, Cutting) or not surface.lattice.is_grid:
        keys = _keys_by_direction(table)
    else:
        keys = _keys_by_lines(table)
    size = len(table.board.cells)
    orders = np.argsort(np.array(keys), axis=1)
    places = np.argsort(orders, axis=1) + np.arange(len(keys))[:, None] * size
    cells, sides = np.nonzero(table.neighbours > np.arange(size)[:, None])
    edges = np.array([cells, table.neighbours[cells, sides]], np.int32)
    return _Orders(orders.astype(np.int32), places.astype(np.int32), edges)


def _keys_round_centre(table: PlacementTable, surface: Sectors) -> list[Keys]:
    """Return orders that go round a surface of quarter planes, from each one and both ways."""
    rows, columns = np.array(table.board.cells).T
    sector, along = np.divmod(columns, surface.rows)
    quarter_turns = sector + np.arctan2(along + 0.5, rows + 0.5) / (np.pi / 2)
    return [
        (way * quarter_turns + start) % surface.count
        for way in (1, -1)
        for start in range(surface.count)
    ]


def _keys_by_direction(table: PlacementTable) -> list[Keys]:
    """Return orders that cross a picture of the board in straight lines, in many directions."""
    x, y = table.centres.T
    keys: list[Keys] = []
    for step in range(_DIRECTIONS):
        for tilt in (_TILT, -_TILT):
            angle = step * 2 * np.pi / _DIRECTIONS + tilt
            keys.append(x * np.cos(angle) + y * np.sin(angle))
    return keys


def _keys_by_slabs(table: PlacementTable) -> list[Keys]:
    """Return orders that fill a solid slab by slab and line by line, from each corner."""
    keys: list[Keys] = []
    for axes in permutations(table.centres.T):
        for ways in product((1, -1), repeat=3):
            slab, line, along = (way * axis for way, axis in zip(ways, axes, strict=True))
            keys.append((slab * MAX_SIDE + line) * MAX_SIDE + along)
    return keys


def _keys_by_lines(table: PlacementTable) -> list[Keys]:
    """Return orders that go row by row or column by column, from each corner."""
    surface = table.board.surface
    rows, columns = np.array(table.board.cells).T
    seam_across, seam_down = surface.wrap.seams
    keys: list[Keys] = []
    for row in _ways_along(rows, surface.rows, glued=seam_down is not None):
        for column in _ways_along(columns, surface.columns, glued=seam_across is not None):
            keys += _line_by_line(row, column)
            keys += _line_by_line(column, row)
    return keys


def _ways_along(places: Ints, length: int, glued: bool) -> list[Ints]:
    """Return the cells' coordinates on one axis, renumbered for each way to run along it.

    The ways are forwards and backwards. If the axis is glued into a ring, they also start one
    step round, and go outwards from the seam to both sides in turn.
    """
    ways = [places, length - 1 - places]
    if glued:
        ways.append((places + length - 1) % length)
        ways.append((1 - places) % length)
        ways.append(np.minimum(2 * places, 2 * (length - places) - 1))
    return ways


def _line_by_line(line: Ints, along: Ints) -> list[Keys]:
    """Return two orders that fill one line after another.

    The first turns, to fill the last lines crosswise once that is the shorter way. The second
    keeps straight on.
    """
    width = int(along.max() - along.min()) + 1
    last_straight_line = int(line.max()) - width * 2 // 3
    straight = line * MAX_SIDE + along
    crosswise = MAX_SIDE**2 + along * MAX_SIDE + line
    return [np.where(line > last_straight_line, crosswise, straight), straight]
