"""Packings and colourings, by a scan that keeps only its most promising positions.

A pass that never had to drop a position has tried everything, and so proves that there is no
solution. Otherwise the next pass is wider, and keener to spend the pieces that were left over.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.geometry.placements import Placement
from game.puzzles.coloured import Coloured
from game.puzzles.packing import Packing
from game.solver.arrays import Flags, Ints, Words
from game.solver.kernels import beam as kernel
from game.solver.kinds.coloured.scan import Scan
from game.solver.limits import ShouldStop, check

FIRST_WIDTH, MAX_WIDTH = 60, 400_000
_WIDENING = 1.6
_SLICE = 4000
_NO_LIMIT = 1 << 30
_GAP_COST, _EDGE_COST = 1000, 150
"""A position's cost for each gap, and for each empty cell that some colour may not cover."""

_LEARNING = 300
"""The credit that a piece gains for having been left over by all of a pass."""


class _Moves(NamedTuple):
    """The rows of the scan that a search may use."""

    rows: Ints
    words: Words
    forced: Flags
    """For each cell of the scan, whether one of the player's pieces starts there."""

    any_colour: bool


@lru_cache(maxsize=2)
def _scan(puzzle: Coloured) -> Scan:
    return Scan(puzzle)


def complete(
    puzzle: Coloured, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool
) -> list[Placement] | None:
    """All the pieces of a solution that keeps these, without colours. Raises Stopped.

    Unless `recolour`, the placed pieces must keep the colours that they have.
    """
    return next(filter(None, passes(puzzle, placed, should_stop, recolour)), None)


def passes(
    puzzle: Coloured, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool
) -> Iterator[list[Placement]]:
    """What each finds, which may be nothing. They end only with a proof that there is nothing."""
    scan, area = _scan(puzzle), puzzle.pieces.area or 0
    spare = len(puzzle.board.free) - area if isinstance(puzzle, Packing) else 0
    if spare < 0:
        return
    moves = _moves(scan, placed, recolour)
    weights, width = np.zeros(len(puzzle.pieces)), float(FIRST_WIDTH)
    while True:
        search = _Pass(scan, moves, spare, int(width), weights)
        rows = search.run(should_stop)
        if rows is None and search.exact:
            return
        left_over = search.left_over
        del search  # and its arrays, since other scans may run before the next pass
        yield [scan.table.placement(row) for row in rows or ()]
        weights += _LEARNING * (left_over - left_over.mean())
        width = min(width * _WIDENING, MAX_WIDTH)


def _moves(scan: Scan, placed: Collection[Placement], recolour: bool) -> _Moves:
    table, puzzle = scan.table, scan.puzzle
    words = scan.words.copy()
    empty = np.ones(len(table.board.cells), np.bool_)
    empty[[table.board.number[cell] for p in placed for cell in p.cells]] = False
    left = puzzle.pieces_left(placed).by_name
    usable = np.array([piece.name in left for piece in table.pieces])[table.piece]
    usable &= empty[table.cells].all(axis=1)
    own = [table.row_of(placement) for placement in placed]
    for placement, row in zip(placed, own, strict=True) if not recolour else ():
        bit, near = np.uint64(1 << placement.colour - 1), np.zeros_like(empty)
        near[[table.board.number[n] for cell in placement.cells for n in puzzle.near(cell)]] = True
        clashing = near[table.cells].any(axis=1) | (table.piece == table.piece[row])
        words[usable & clashing, kernel.COLOURS] &= ~bit
        words[row, kernel.COLOURS] = bit
    usable[own] = True
    forced = np.zeros(len(empty), np.bool_)
    forced[scan.first[own]] = True
    rows = np.flatnonzero(usable)
    rows = rows[np.argsort(scan.first[rows], kind="stable")]
    return _Moves(rows, words[rows], forced, recolour or not placed)


class _Pass:
    def __init__(
        self, scan: Scan, moves: _Moves, spare: int, width: int, weights: NDArray[np.float64]
    ) -> None:
        self._scan, self._moves, self._width = scan, moves, width
        self.exact = True
        self.left_over = np.zeros(len(weights))
        """For each piece, the share of the last positions that had still to use it."""

        pieces = scan.table.piece[moves.rows]
        gains = weights - weights.mean()
        self._values = np.column_stack((scan.table.sizes[pieces], gains[pieces])).astype(np.int64)
        self._starts = np.searchsorted(scan.first[moves.rows], range(len(moves.forced) + 1))
        self._settings = np.zeros(len(kernel.SETTINGS), np.int64)
        self._settings[[kernel.SPARE, kernel.SMALLEST]] = spare, scan.table.smallest
        self._settings[kernel.SORTED], self._settings[kernel.SALT] = moves.any_colour, width
        self._settings[[kernel.GAP_COST, kernel.EDGE_COST]] = _GAP_COST, _EDGE_COST

    def run(self, should_stop: ShouldStop) -> list[int] | None:
        colours = self._scan.puzzle.colours
        layer, notes = (
            np.zeros((1, 2 * colours), np.uint64),
            np.zeros((1, len(kernel.NOTES)), np.int32),
        )
        room = 2 * self._width + int(np.diff(self._starts).max()) * colours + 2
        self._out = np.empty((room, 2 * colours), np.uint64)
        self._notes = np.empty((room, len(kernel.NOTES)), np.int32)
        self._table = np.zeros(2 << room.bit_length(), np.int32)
        trail: list[tuple[Ints, Ints]] = []
        for cell in range(len(self._moves.forced)):
            count = self._expand(cell, layer, notes, should_stop)
            if not count:
                used = layer[:, colours:, None] >> np.arange(len(self.left_over), dtype=np.uint64)
                self.left_over = 1 - (used & np.uint64(1)).mean(axis=(0, 1))
                return None
            layer, notes = self._out[:count].copy(), self._notes[:count].copy()
            trail.append((notes[:, kernel.PARENT].copy(), notes[:, kernel.MOVE].astype(np.int16)))
        found, index = [], 0
        for (parents, moves), start in zip(trail[::-1], self._starts[-2::-1], strict=True):
            if moves[index] != kernel.NO_MOVE:
                found.append(int(self._moves.rows[start + moves[index]]))
            index = parents[index]
        return found[::-1]

    def _expand(self, cell: int, layer: Words, notes: Ints, should_stop: ShouldStop) -> int:
        """Fill `_out` with the next layer, and return its size."""
        settings, rows = self._settings, slice(*self._starts[cell : cell + 2])
        settings[[kernel.PASSED, kernel.FORCED]] = cell + 1, self._moves.forced[cell]
        settings[kernel.LIMIT], self._table[:] = _NO_LIMIT, 0
        done = count = 0
        while done < len(layer):
            check(should_stop)
            stop = min(len(layer), done + _SLICE)
            filled = np.array([count], np.int64)
            done = kernel.expand(
                layer, notes, done, stop, self._moves.words[rows], self._values[rows],
                self._scan.links[cell], settings, self._out, self._notes, filled, self._table,
            )  # fmt: skip
            count = int(filled[0])
            if done < stop or (done == len(layer) and count > self._width):
                best = np.argpartition(self._notes[:count, kernel.COST], self._width)[: self._width]
                count, self.exact, self._table[:] = self._width, False, 0
                self._out[:count], self._notes[:count] = self._out[best], self._notes[best]
                settings[kernel.LIMIT] = self._notes[:count, kernel.COST].max()
        return count
