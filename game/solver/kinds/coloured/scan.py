"""A coloured puzzle in the form that the beam kernel wants.

The cells are put in a line, the *scan*, and a cell's *rank* is its place in that line. The kernel
sees only a *window* of the next 64 cells, as the bits of one word.
"""

from collections import defaultdict

import numpy as np

from game.errors import BadInput
from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.puzzles.coloured import Coloured
from game.solver.arrays import Ints, Words
from game.solver.exact_cover.rolling import rolled_out
from game.solver.kernels import beam as kernel
from game.words import gettext

WINDOW = 64

_MOST_NEAR = 8
"""The most cells that touch one cell, counting its corners."""


class Scan:
    """A puzzle's placements and neighbours, as bits of the window."""

    def __init__(self, puzzle: Coloured) -> None:
        board = puzzle.board
        self.puzzle = puzzle
        self.table = rolled_out(board, list(puzzle.pieces))
        """Every placement, one to a row."""

        order = [cell for part in board.regions(board.free) for cell in _in_scan_order(part)]
        rank = {cell: number for number, cell in enumerate(order)}
        covered = np.array([rank[cell] for cell in board.cells])[self.table.cells]
        self.first: Ints = covered.min(axis=1)
        """For each row of the table, the rank of its first cell."""

        self.words = self._describe_rows(covered, rank)
        """For each row of the table, the words that `kernel.ROW` names."""

        ahead = _neighbours_ahead(board, rank)
        self.links = [_window_links(ahead, len(order), start + 1) for start in range(len(order))]
        """For the window after each cell, which of its cells are neighbours."""

    def _describe_rows(self, covered: Ints, rank: dict[Cell, int]) -> Words:
        """Describe each placement in the window that starts at its first cell.

        `covered` has the ranks of each one's cells. Raises BadInput if the window is too short.
        """
        puzzle = self.puzzle
        table = self.table
        near = np.array([_ranks_near(puzzle, cell, rank) for cell in puzzle.board.cells])
        count, size = table.cells.shape
        touched = near[table.cells].reshape(count, size * _MOST_NEAR) - self.first[:, None]
        if len(puzzle.pieces) > WINDOW or touched.max(initial=0) >= WINDOW:
            message = gettext("the solver for coloured pieces sees only {limit} cells ahead")
            raise BadInput(message.format(limit=WINDOW))

        has_one_copy = np.array([copies == 1 for copies in puzzle.pieces.copies.values()])
        words: Words = np.empty((count, len(kernel.ROW)), np.uint64)
        words[:, kernel.CELLS] = _as_words(covered - self.first[:, None])
        words[:, kernel.HALO] = _as_words(touched.clip(0))  # cells behind the scan do not matter
        words[:, kernel.PIECE] = _as_words(table.piece[:, None])
        words[:, kernel.COLOURS] = (1 << puzzle.colours) - 1
        words[:, kernel.SHARED] = has_one_copy[table.piece]
        return words


def _in_scan_order(part: frozenset[Cell]) -> list[Cell]:
    """Sort a part of the board across its shorter side, so that neighbours stay close in rank."""
    rows = {row for row, _ in part}
    columns = {column for _, column in part}
    if len(rows) <= len(columns):
        return sorted(part, key=lambda cell: cell[::-1])  # column by column
    return sorted(part)


def _ranks_near(puzzle: Coloured, cell: Cell, rank: dict[Cell, int]) -> list[int]:
    """Return the ranks of the cells that touch one, padded to a fixed length with its own."""
    padded = [*puzzle.near(cell), *[cell] * _MOST_NEAR]
    return [rank[other] for other in padded[:_MOST_NEAR]]


def _as_words(positions: Ints) -> Words:
    """Turn each line of bit positions into one word."""
    words: Words = np.bitwise_or.reduce(np.uint64(1) << positions.astype(np.uint64), axis=1)
    return words


def _neighbours_ahead(board: Board, rank: dict[Cell, int]) -> dict[int, int]:
    """For each distance in the scan, return the cells that have a neighbour so far ahead.

    The cells are bits, by their ranks.
    """
    ahead: defaultdict[int, int] = defaultdict(int)
    for cell in rank:
        for distance in {rank[other] - rank[cell] for other in board.neighbours(cell)}:
            if distance > 0:
                ahead[distance] |= 1 << rank[cell]
    return ahead


def _window_links(ahead: dict[int, int], cell_count: int, start: int) -> Words:
    """Describe the window that begins at rank `start`, in lines of two words.

    The first line has the cells that are on the board, and those with a neighbour beyond the
    window. Each other line has a distance, and the cells with a neighbour so far ahead inside it.
    """
    window = (1 << WINDOW) - 1
    on_board = ((1 << (cell_count - start)) - 1) & window
    exits = 0
    lines = []
    for distance, cells in ahead.items():
        linked = (cells >> start) & window
        stays_inside = window >> distance
        exits |= linked & ~stays_inside
        lines.append((distance, linked & stays_inside))
    return np.array([(on_board, exits), *lines], np.uint64)
