"""A tiling as an exact cover."""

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
    whole = whole_cover(tiling)
    return whole.after([whole.table.row_of(placement) for placement in placed])


def symmetries_of(
    tiling: Tiling, placed: Collection[Placement], cover: ExactCover, should_stop: ShouldStop
) -> CoverSymmetries:
    return tabulate(cover, symmetries(tiling.board, tiling.pieces, placed), should_stop)


@lru_cache(maxsize=2)
def whole_cover(tiling: Tiling) -> ExactCover:
    board = tiling.board
    stock = {piece: copies or len(board.free) + 1 for piece, copies in tiling.pieces.items}
    if tiling.spare_cells:
        stock[replace(GAP, lattice=board.lattice)] = tiling.spare_cells
    table = rolled_out(board, list(stock))
    if tiling.twins_apart:  # a group for each pair of twins in each part of the board
        _, pair = np.unique([piece.family for piece in stock], return_inverse=True)
        part = np.array([board.parts[cell] for cell in board.cells])[table.cells[:, 0]]
        table.exclusion_group = (part * (pair.max() + 1) + pair[table.piece]).astype(np.int32)
    return ExactCover.whole(table, list(stock.values()))
