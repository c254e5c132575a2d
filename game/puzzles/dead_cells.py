"""Empty cells that plainly cannot be filled, found quickly enough to shade after every move."""

from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet
from game.geometry.placements import placements
from game.puzzles.tiler import Tiler

_SEARCHED_CELLS = 15
"""A region up to this size is searched in full."""

_INSPECTED_CELLS = 120
"""A region larger than this is judged by its size alone."""


def dead_cells(board: Board, left: PieceSet, empty: frozenset[Cell]) -> frozenset[Cell]:
    """Return empty cells that the pieces in `left` cannot fill.

    Only quick tests are made, so an empty answer does not promise that the board can be finished.
    """
    dead: set[Cell] = set()
    for region in sorted(board.regions(empty), key=len):
        # Cutting off a pocket of the wrong size spoils the size of the main region too.
        # Shading all of that would hide the pocket, which is the real mistake.
        is_main_region = len(region) > max(_SEARCHED_CELLS, len(empty) // 2)
        if (dead and is_main_region) or left.can_total(len(region)):
            dead |= _unfillable_cells(board, left, region)
        else:
            dead |= region
    return frozenset(dead)


def _unfillable_cells(board: Board, pieces: PieceSet, region: frozenset[Cell]) -> frozenset[Cell]:
    """Return all of a small region that has no tiling, or the cells that no piece can cover."""
    if len(region) > _INSPECTED_CELLS:
        return frozenset()
    if len(region) <= _SEARCHED_CELLS:
        tiler = Tiler(board, pieces, region)
        return frozenset() if tiler.can_fill(tiler.start, tiler.start.empty) else region
    uncovered = set(region)
    for piece in pieces:
        for placement in placements(board, piece, region):
            uncovered -= placement.cells
        if not uncovered:
            break
    return frozenset(uncovered)
