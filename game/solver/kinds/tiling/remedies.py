"""Finding a small change to a board that cannot be filled, after which it can.

The changes that least spoil a drawing are tried first: erasing a tip, and filling a notch.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet
from game.puzzles.tiling import Tiling
from game.solver.answers import Remedy
from game.solver.kinds.tiling.solving import solve_tiling
from game.solver.limits import ShouldStop, within

_CELLS_CONSIDERED = {1: 200, 2: 60, 3: 30, 4: 20}
"""For each number of cells to change, how many of the most harmless cells they are taken from."""

_CHANGES_TRIED = 150
"""The most changes that are tried, for each number of cells."""

_SECONDS = 4.0
_SECONDS_FOR_ONE_BOARD = 0.5


def find_remedy(tiling: Tiling, cancelled: ShouldStop) -> Remedy | None:
    """Return a few cells to add or erase, so that a tiling with no clues has a solution.

    If none are found, the remedy may also let the pieces repeat. Failing that too, return None.
    """
    cells = _cells_to_change(tiling, within(_SECONDS, cancelled))
    if cells is not None:
        return Remedy(cells)
    if tiling.pieces.area is None:
        return None
    unlimited = PieceSet(tuple((piece, None) for piece in tiling.pieces))
    cells = _cells_to_change(replace(tiling, pieces=unlimited), within(_SECONDS, cancelled))
    return None if cells is None else Remedy(cells, repeats=True)


def _cells_to_change(tiling: Tiling, should_stop: ShouldStop) -> frozenset[Cell] | None:
    """Return the first change that gives a solution and does not break the board apart."""
    board = tiling.board
    parts = len(board.regions(board.free))
    for cells in _changes(board, tiling.pieces):
        if should_stop():
            break
        changed = Board(board.surface, board.free ^ cells)
        if not 0 < len(changed.regions(changed.free)) <= parts:
            continue
        in_time = within(_SECONDS_FOR_ONE_BOARD, should_stop)
        if solve_tiling(replace(tiling, board=changed), (), in_time).result == "solved":
            return cells
    return None


def _changes(board: Board, pieces: PieceSet) -> Iterator[frozenset[Cell]]:
    """Yield the changes after which the pieces can total the board's area, the smallest first."""
    if pieces.can_total(len(board.free)):
        yield frozenset()
    harm = _harm_of_changing(board)
    harmless_first = sorted(harm, key=lambda cell: (harm[cell], cell))
    for size, considered in _CELLS_CONSIDERED.items():
        good_areas = {
            area
            for area in range(max(1, len(board.free) - size), len(board.free) + size + 1)
            if pieces.can_total(area)
        }
        changes = [
            frozenset(cells)
            for cells in combinations(harmless_first[:considered], size)
            if len(board.free) + size - 2 * len(board.free.intersection(cells)) in good_areas
        ]
        changes.sort(key=lambda cells: sum(harm[cell] for cell in cells))
        yield from changes[:_CHANGES_TRIED]


def _harm_of_changing(board: Board) -> dict[Cell, int]:
    """For each cell on the board or beside it, count its neighbours that are in the same state."""
    harm = {}
    for cell, links in board.links.items():
        painted_neighbours = len(board.neighbours(cell))
        if cell in board.free:
            harm[cell] = painted_neighbours
        elif painted_neighbours:
            harm[cell] = len(links) - painted_neighbours
    return harm
