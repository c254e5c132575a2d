"""Orders in which to fill the cells. A good one keeps the filled part's border short."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from game.geometry.lattices import SQUARES
from game.geometry.surfaces import MAX_SIDE, Cutting, Sectors
from game.solver.arrays import Ints
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.table import PlacementTable

_HORIZON = 0.7


def cell_orders(cover: ExactCover) -> Iterator[Ints]:
    """Each open cell's place in an order by rows or by columns, the most promising order first.

    The score is the border between filled and open cells, summed over the early part of the
    order: that is where the tree branches, and later on the pieces run short anyway.
    """
    orders, places, ends = _all_orders(cover.table)
    filled = np.cumsum(cover.open.take(orders), axis=1, dtype=np.int32)
    ranks = filled.take(places) - 1
    ends = ends.compress(cover.open.take(ends[0]) & cover.open.take(ends[1]), axis=1)
    early = np.minimum(ranks, int(cover.size * _HORIZON))
    border = np.abs(early.take(ends[0], axis=1) - early.take(ends[1], axis=1)).sum(axis=1)
    for order in np.argsort(border, kind="stable"):
        yield ranks[order]


@lru_cache(maxsize=2)
def _all_orders(table: PlacementTable) -> tuple[Ints, Ints, Ints]:
    """The orders as cell lists, each cell's flat place in each, and the pairs of neighbours."""
    surface = table.board.surface
    rows, columns = np.array(table.board.cells).T
    across, down = surface.wrap.seams
    keys = []
    for row in _directions(rows, surface.rows, down is not None):
        for column in _directions(columns, surface.columns, across is not None):
            keys += [*_order_keys(row, column), *_order_keys(column, row)]
    if isinstance(surface, Sectors):  # round the centre, or inwards from the rim
        sector, along = np.divmod(columns, surface.rows)
        angles = sector + np.arctan2(along + 0.5, rows + 0.5) / (np.pi / 2)
        keys = [
            (way * angles + start) % surface.count
            for way in (1, -1)
            for start in range(surface.count)
        ]
    elif isinstance(surface, Cutting) or surface.lattice != SQUARES:  # sweeps in twelve directions
        x, y = table.centres.T
        ways = (step * np.pi / 6 + tilt for step in range(12) for tilt in (0.02, -0.02))
        keys = [x * np.cos(way) + y * np.sin(way) for way in ways]
    orders = np.argsort(np.array(keys), axis=1)
    places = np.argsort(orders, axis=1) + np.arange(len(keys))[:, None] * len(rows)
    cells, sides = np.nonzero(table.neighbours > np.arange(len(rows))[:, None])
    ends = np.array([cells, table.neighbours[cells, sides]], np.int32)
    return orders.astype(np.int32), places.astype(np.int32), ends


def _directions(places: Ints, length: int, glued: bool) -> list[Ints]:
    """Ways to run along one axis. Round a glued one, also outwards from the seam both ways."""
    ways = [places, length - 1 - places]
    if glued:
        ways += [(places + length - 1) % length, (1 - places) % length]
        ways.append(np.minimum(2 * places, 2 * (length - places) - 1))
    return ways


def _order_keys(line: Ints, along: Ints) -> list[Ints]:
    """An order that turns once what is left is thinner the other way, and one that does not."""
    width, last = int(along.max() - along.min()) + 1, int(line.max())
    straight = line * MAX_SIDE + along
    turned = MAX_SIDE**2 + along * MAX_SIDE + line
    return [np.where(line > last - width * 2 // 3, turned, straight), straight]
