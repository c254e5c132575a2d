"""A coloured puzzle as the beam kernel sees it: cells in a line, and moves as 64-bit windows."""

from collections import defaultdict

import numpy as np

from game.errors import BadInput
from game.geometry.lattices import Cell
from game.puzzles.coloured import Coloured
from game.solver.arrays import Ints, Words
from game.solver.exact_cover.rolling import rolled_out
from game.solver.kernels import beam as kernel

WINDOW = 64


class Scan:
    """Each part of the board is scanned in turn, across its shorter side."""

    def __init__(self, puzzle: Coloured) -> None:
        board = puzzle.board
        self.puzzle, self.table = puzzle, rolled_out(board, list(puzzle.pieces))
        order = [cell for part in board.regions(board.free) for cell in _in_line(part)]
        rank = {cell: number for number, cell in enumerate(order)}
        ranks = np.array([rank[cell] for cell in board.cells])
        near = np.array(
            [[rank[n] for n in [*puzzle.near(cell), *[cell] * 8][:8]] for cell in board.cells]
        )
        cells = self.table.cells
        self.first: Ints = ranks[cells].min(axis=1)
        """For each row of the table, its first cell in the scan."""

        touched = near[cells].reshape(len(cells), cells.shape[1] * 8) - self.first[:, None]
        if len(puzzle.pieces) > WINDOW or touched.max(initial=0) >= WINDOW:
            raise BadInput(f"the solver for coloured pieces sees only {WINDOW} cells ahead")
        self.words: Words = np.empty((len(cells), len(kernel.ROW)), np.uint64)
        self.words[:, kernel.CELLS] = _bits(ranks[cells] - self.first[:, None])
        self.words[:, kernel.HALO] = _bits(touched.clip(0))
        self.words[:, kernel.PIECE] = _bits(self.table.piece[:, None])
        self.words[:, kernel.COLOURS] = (1 << puzzle.colours) - 1
        single = np.array([copies == 1 for copies in puzzle.pieces.copies.values()])
        self.words[:, kernel.SHARED] = single[self.table.piece]
        ahead: defaultdict[int, int] = defaultdict(int)
        for cell in order:
            for distance in {rank[other] - rank[cell] for other in board.neighbours(cell)}:
                if distance > 0:
                    ahead[distance] |= 1 << rank[cell]
        self.links = [_window(ahead, len(order), start + 1) for start in range(len(order))]
        """For the window after each cell, what `kernel.expand` needs to know of its shape."""


def _in_line(part: frozenset[Cell]) -> list[Cell]:
    rows, columns = (len(set(axis)) for axis in zip(*part, strict=True))
    return sorted(part, key=lambda cell: cell[::-1] if rows <= columns else cell)


def _bits(places: Ints) -> Words:
    masks: Words = np.bitwise_or.reduce(np.uint64(1) << places.astype(np.uint64), axis=1)
    return masks


def _window(ahead: dict[int, int], size: int, start: int) -> Words:
    whole, exits, lines = (1 << WINDOW) - 1, 0, []
    for distance, linked in ahead.items():
        inside = whole >> distance
        exits |= linked >> start & whole & ~inside
        lines.append((distance, linked >> start & inside))
    return np.array([((1 << size - start) - 1 & whole, exits), *lines], np.uint64)
