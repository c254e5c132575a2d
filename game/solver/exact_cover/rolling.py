"""Finding every placement of some pieces on a board, with numpy.

A piece is *rolled out*: its first square is put down in some *pose*, a cell and a turn, and each
other square is reached by stepping across an edge. That works on glued boards too, where a step
may turn the piece. A pose is the number `cell * turns + turn`, and all poses are stepped at once.

The rules do the same one pose at a time, in `geometry.placements`, so each checks the other.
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
from game.words import ngettext

MAX_SQUARES = 13_000_000
"""The limit on placements times the cells in each. It keeps a process under 400 MB."""


def rolled_out(board: Board, pieces: list[Piece]) -> PlacementTable:
    """Return the table of all placements of the pieces. Raises BadInput if there are too many."""
    if any(piece.joins for piece in pieces):  # flexible pieces take the rules' own placements
        found = [row for piece in pieces for row in placements(board, piece, board.free)]
        return PlacementTable.of(board, pieces, found)

    size = len(board.cells)
    turns = len(board.lattice.turns)
    width = max(piece.size for piece in pieces)
    turns_of_pieces = [np.array(list(turns_to_try(board, piece)), np.int32) for piece in pieces]
    most_rows = size * sum(map(len, turns_of_pieces))
    if most_rows * width > MAX_SQUARES:
        raise BadInput(
            ngettext(
                "{count} piece on {cells} cells has too many placements to hold in memory",
                "{count} pieces on {cells} cells have too many placements to hold in memory",
                len(pieces),
            ).format(count=len(pieces), cells=size)
        )

    steps = _step_table(board)
    unturned_poses = np.arange(0, size * turns, turns, dtype=np.int32)[:, None]
    piece_numbers = np.empty(most_rows, np.int32)
    poses = np.empty(most_rows, np.int32)
    cells = np.empty((most_rows, width), np.int32)
    count = 0
    for number, piece in enumerate(pieces):
        landed = _roll_out(steps, piece, (unturned_poses + turns_of_pieces[number]).ravel())
        if not board.lies_in_lattice or piece.size == 1:
            landed = landed[:, _distinct(landed // turns)]
        rows = slice(count, count + landed.shape[1])
        piece_numbers[rows] = number
        poses[rows] = landed[0]
        landed //= turns  # from poses to cells
        cells[rows, : piece.size] = landed.T
        cells[rows, piece.size :] = landed[-1:].T  # a small piece repeats its last cell
        count = rows.stop
    return PlacementTable(board, pieces, piece_numbers[:count], poses[:count], cells[:count])


@cache
def _turn_tables(lattice: Lattice) -> tuple[Ints, Ints]:
    """Return the tables `composed[second, first]` of two turns, and `turned_side[turn, side]`."""
    turns = lattice.turns
    composed = [[lattice.compose(second, first) for first in turns] for second in turns]
    turned = [[lattice.turn_side(turn, side) for side in range(lattice.sides)] for turn in turns]
    return np.array(composed, np.int32), np.array(turned)


def _step_table(board: Board) -> Ints:
    """Return `steps[side, pose]`: the pose after a step across that side of the piece's square.

    Off the board is cell -1. Its poses are negative, so they index the table's end, and from there
    every step stays off the board.
    """
    number = board.number
    sides = board.lattice.sides
    turns = len(board.lattice.turns)
    composed, turned_side = _turn_tables(board.lattice)
    off_board = -turns
    unturned_steps = []
    for cell in board.cells:
        for link in board.links[cell]:
            beyond, turn = link or (None, 0)
            if beyond in number:
                unturned_steps.append(number[beyond] * turns + turn)
            else:
                unturned_steps.append(off_board)
    unturned_steps += [off_board] * sides

    # These are indexed [cell, the piece's turn, the piece's side].
    crossed = np.array(unturned_steps, np.int32).reshape(-1, sides)[:, turned_side]
    turn_of_link = crossed % turns
    steps = crossed - turn_of_link + composed[turn_of_link, np.arange(turns)[:, None]]
    return np.ascontiguousarray(steps.reshape(-1, sides).T)


def _roll_out(steps: Ints, piece: Piece, starts: Ints) -> Ints:
    """Roll a piece out from each starting pose, and return the poses as `[square, placement]`.

    A placement is dropped if it leaves the board, or if two ways to one square end differently.
    """
    landed = np.empty((piece.size, len(starts)), np.int32)
    landed[0] = starts
    reached = {0}
    untorn = np.ones(len(starts), np.bool_)
    for square, side, other in piece.edges:
        if other in reached:
            untorn &= landed[other] == steps[side].take(landed[square])
        else:
            landed[other] = steps[side].take(landed[square])
            reached.add(other)
    on_board = landed.min(axis=0) >= 0
    return landed.compress(untorn & on_board, axis=1)


def _distinct(cells: Ints) -> Ints:
    """Return the columns of `cells[square, placement]` that are worth keeping.

    On a glued board, a placement may overlap itself, or cover the same cells as an earlier one.
    """
    cells = np.sort(cells, axis=0)
    order = np.lexsort(cells)
    cells = cells[:, order]
    keep = (cells[1:] != cells[:-1]).all(axis=0)  # no cell twice
    keep[1:] &= (cells[:, 1:] != cells[:, :-1]).any(axis=0)  # unlike the placement before
    return np.sort(order[keep])
