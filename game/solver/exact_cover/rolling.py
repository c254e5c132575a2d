"""The table of every placement of some pieces, found for all poses at once.

The rules roll a piece out one pose at a time, in `geometry.placements`, so each checks the other;
they share the links and the turns. Flexible pieces take the rules' placements.
"""

from functools import cache

import numpy as np

from game.errors import BadInput
from game.geometry.boards import Board
from game.geometry.lattices import Lattice
from game.geometry.pieces import Piece
from game.geometry.placements import placements, turns_to_try
from game.solver.arrays import Ints
from game.solver.exact_cover.table import PlacementTable

MAX_SQUARES = 13_000_000
"""Placements times cells in each. It keeps a process under 400 MB."""


def rolled_out(board: Board, pieces: list[Piece]) -> PlacementTable:
    if any(piece.joins for piece in pieces):
        found = [row for piece in pieces for row in placements(board, piece, board.free)]
        return PlacementTable.of(board, pieces, found)
    size, width = len(board.cells), max(piece.size for piece in pieces)
    tries, turns = [list(turns_to_try(board, piece)) for piece in pieces], len(board.lattice.turns)
    most = size * sum(map(len, tries))
    if most * width > MAX_SQUARES:
        raise BadInput(
            f"{len(pieces)} pieces on {size} cells have too many placements to hold in memory"
        )
    steps, anchors = _step_table(board), np.arange(0, size * turns, turns, dtype=np.int32)[:, None]
    poses, cells, counts = np.empty(most, np.int32), np.empty((most, width), np.int32), list[int]()
    for piece, tried in zip(pieces, tries, strict=True):
        landed = _roll_out(steps, piece, (anchors + np.array(tried, np.int32)).ravel())
        if not board.surface.is_plane or piece.size == 1:
            landed = landed[:, _distinct(landed // turns)]
        rows = slice(sum(counts), sum(counts) + landed.shape[1])
        poses[rows] = landed[0]
        landed //= turns
        cells[rows, : piece.size], cells[rows, piece.size :] = landed.T, landed[-1:].T
        counts.append(landed.shape[1])
    numbers = np.repeat(np.arange(len(pieces), dtype=np.int32), counts)
    return PlacementTable(board, pieces, numbers, poses[: len(numbers)], cells[: len(numbers)])


@cache
def _turn_tables(lattice: Lattice) -> tuple[Ints, Ints]:
    turns, sides = lattice.turns, range(lattice.sides)
    return (
        np.array(
            [[lattice.compose(second, first) for first in turns] for second in turns], np.int32
        ),
        np.array([[lattice.turn_side(turn, side) for side in sides] for turn in turns]),
    )


def _step_table(board: Board) -> Ints:
    """`steps[side, pose]`. Off the board is cell -1, whose poses lead nowhere else."""
    number, links, sides = board.number, board.links, board.lattice.sides
    (composed, turned_sides), turns = _turn_tables(board.lattice), len(board.lattice.turns)
    flat = [
        number[link[0]] * turns + link[1] if link and link[0] in number else -turns
        for cell in board.cells
        for link in links[cell]
    ]
    crossed = np.array(flat + [-turns] * sides, np.int32).reshape(-1, sides)[:, turned_sides]
    crossing = crossed % turns
    steps = crossed - crossing + composed[crossing, np.arange(turns)[:, None]]
    return np.ascontiguousarray(steps.reshape(-1, sides).T)


def _roll_out(steps: Ints, piece: Piece, starts: Ints) -> Ints:
    """`landed[square]` is that square's pose in each placement that keeps all the edges."""
    landed = np.empty((piece.size, len(starts)), np.int32)
    landed[0], reached = starts, {0}
    whole = np.ones(len(starts), np.bool_)
    for square, side, other in piece.edges:
        if other in reached:
            whole &= landed[other] == steps[side].take(landed[square])
        else:
            landed[other] = steps[side].take(landed[square])
            reached.add(other)
    return landed.compress(whole & (landed.min(axis=0) >= 0), axis=1)


def _distinct(landed: Ints) -> Ints:
    """On a glued board: all but those that overlap themselves, or repeat the cells of another."""
    cells = np.sort(landed, axis=0)
    order = np.lexsort(cells)
    cells = cells[:, order]
    keep = (cells[1:] != cells[:-1]).all(axis=0)
    keep[1:] &= (cells[:, 1:] != cells[:, :-1]).any(axis=0)
    return np.sort(order[keep])
