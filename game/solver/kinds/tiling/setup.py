"""Turning a tiling into an exact cover problem, which is what the kernels solve."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.geometry.placements import Placement
from game.geometry.symmetry import symmetries
from game.puzzles.tiling import Tiling
from game.solver.exact_cover.cover import GAP, ExactCover
from game.solver.exact_cover.rolling import rolled_out
from game.solver.exact_cover.symmetry import CoverSymmetries, tabulate
from game.solver.limits import ShouldStop


def cover_of(tiling: Tiling, placed: Iterable[Placement] = ()) -> ExactCover:
    """Return the exact cover problem that is left once these pieces are placed."""
    whole = whole_cover(tiling)
    return whole.after([whole.table.row_of(placement) for placement in placed])


def symmetries_of(
    tiling: Tiling, placed: Collection[Placement], cover: ExactCover, should_stop: ShouldStop
) -> CoverSymmetries:
    """Return the symmetries that keep the board and `placed`, as they act on rows of `cover`."""
    return tabulate(cover, symmetries(tiling.board, tiling.pieces, placed), should_stop)


@lru_cache(maxsize=2)
def whole_cover(tiling: Tiling) -> ExactCover:
    """Return the exact cover problem of the empty board.

    If cells may stay empty, each is filled by a copy of an extra one-cell piece, the gap.
    """
    board = tiling.board
    unlimited = len(board.free) + 1
    stock = {piece: copies or unlimited for piece, copies in tiling.pieces.items}
    if tiling.spare_cells:
        stock[replace(GAP, lattice=board.lattice)] = tiling.spare_cells
    table = rolled_out(board, list(stock))
    if tiling.twins_apart:
        # Each part of the board may hold only one of a pair of twins. So the rows of one family
        # in one part form a group, of which at most one is used.
        families, family_of_piece = np.unique(
            [piece.family for piece in stock], return_inverse=True
        )
        part_of_row = np.array([board.parts[cell] for cell in board.cells])[table.cells[:, 0]]
        groups = part_of_row * len(families) + family_of_piece[table.piece]
        table.exclusion_group = groups.astype(np.int32)
    return ExactCover.whole(table, list(stock.values()))
