"""Empty cells that plainly cannot be filled, found quickly enough to shade after every move."""

from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement, placements

_SEARCHED_CELLS = 15  # a region this small is tried in full
_INSPECTED_CELLS = 120  # a larger one is judged by its size alone


def dead_cells(board: Board, left: PieceSet, empty: frozenset[Cell]) -> frozenset[Cell]:
    """Cells that no completion can cover. An empty answer does not promise a completion."""
    dead: set[Cell] = set()
    for region in sorted(board.regions(empty), key=len):
        # Cutting off a pocket also spoils the size of the open board; the pocket is the news.
        rest = dead and len(region) > max(_SEARCHED_CELLS, len(empty) // 2)
        fits = rest or left.can_total(len(region))
        dead |= _unfillable(board, left, region) if fits else region
    return frozenset(dead)


def _unfillable(board: Board, pieces: PieceSet, region: frozenset[Cell]) -> frozenset[Cell]:
    if len(region) > _INSPECTED_CELLS:
        return frozenset()
    if len(region) <= _SEARCHED_CELLS:
        options = [found for piece in pieces for found in placements(board, piece, region)]
        return frozenset() if _fills(region, pieces, options) else region
    uncovered = set(region)
    for piece in pieces:
        for found in placements(board, piece, region):
            uncovered -= found.cells
        if not uncovered:
            break
    return frozenset(uncovered)


def _fills(region: frozenset[Cell], pieces: PieceSet, options: list[Placement]) -> bool:
    if not region:
        return True
    first = min(region)
    return any(
        _fills(region - option.cells, pieces.without([option.piece]), options)
        for option in options
        if first in option.cells and option.cells <= region and option.piece in pieces.by_name
    )
