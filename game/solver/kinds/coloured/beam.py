"""A beam search for packings and colourings.

A *pass* goes through the cells in the order of the scan. At each cell it holds a *layer* of
positions, and keeps only the most promising, up to its *width*. A pass that never had to drop a
position has tried everything, and so proves that there is no solution. Otherwise the next pass is
wider, and keener to use the pieces that were left over.

A position has two words for each colour: first the cells that are barred to each, and then the
pieces that each has used. Its *notes* hold its cost, its parent and the move that led to it.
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

FIRST_WIDTH = 60
MAX_WIDTH = 400_000
_WIDENING = 1.6
_NO_LIMIT = 1 << 30

_SLICE = 4000
"""How many positions the kernel expands before the search looks whether it should stop."""

_GAP_COST = 1000
"""A position's cost for each cell that is left empty for good."""

_EDGE_COST = 150
"""A position's cost for each empty cell that some colour may not cover."""

_LEARNING = 300
"""The credit that a piece gains for having been left over by all the last positions of a pass."""


class _Moves(NamedTuple):
    """The placements that a search may use, in the order of their first cells."""

    rows: Ints
    """Their rows in the scan's table."""

    words: Words
    """What the kernel knows of each, which includes the colours that it may take."""

    forced: Flags
    """For each cell of the scan, whether one of the player's pieces starts there."""

    any_colour: bool
    """Whether the colours are interchangeable, as they are if no piece must keep its own."""


@lru_cache(maxsize=2)
def _scan(puzzle: Coloured) -> Scan:
    return Scan(puzzle)


def complete(
    puzzle: Coloured, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool
) -> list[Placement] | None:
    """Return all the pieces of a solution that keeps `placed`, or None if there is none.

    The result has no colours. If `recolour` is false, it must work with the colours that the
    placed pieces have now. Raises Stopped.
    """
    for found in passes(puzzle, placed, should_stop, recolour):
        if found:
            return found
    return None


def passes(
    puzzle: Coloured, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool
) -> Iterator[list[Placement]]:
    """Run ever wider passes, and yield for each the solution that it found, or an empty list.

    The passes end only when it is proved that there is no solution. Raises Stopped.
    """
    scan = _scan(puzzle)
    spare = 0  # the cells that may stay empty
    if isinstance(puzzle, Packing):
        spare = len(puzzle.board.free) - (puzzle.pieces.area or 0)
    if spare < 0:
        return
    moves = _usable_moves(scan, placed, recolour)
    weights = np.zeros(len(puzzle.pieces))
    width = float(FIRST_WIDTH)
    while True:
        search = _Pass(scan, moves, spare, int(width), weights)
        rows = search.run(should_stop)
        if rows is None and search.exact:
            return
        left_over = search.left_over
        del search  # free its arrays, since other scans may run before the next pass
        yield [scan.table.placement(row) for row in rows or ()]
        weights += _LEARNING * (left_over - left_over.mean())
        width = min(width * _WIDENING, MAX_WIDTH)


def _usable_moves(scan: Scan, placed: Collection[Placement], recolour: bool) -> _Moves:
    """Return the player's pieces as forced moves, with the placements that fit beside them."""
    table = scan.table
    number = table.board.number
    empty = np.ones(len(number), np.bool_)
    empty[[number[cell] for placement in placed for cell in placement.cells]] = False
    left = scan.puzzle.pieces_left(placed).by_name
    usable = np.array([piece.name in left for piece in table.pieces])[table.piece]
    usable &= empty[table.cells].all(axis=1)

    words = scan.words.copy()
    if not recolour:
        for placement in placed:
            _fix_colour(scan, placement, usable, words)

    own_rows = [table.row_of(placement) for placement in placed]
    usable[own_rows] = True
    forced = np.zeros(len(number), np.bool_)
    forced[scan.first[own_rows]] = True
    rows = np.flatnonzero(usable)
    rows = rows[np.argsort(scan.first[rows], kind="stable")]
    return _Moves(rows, words[rows], forced, any_colour=recolour or not placed)


def _fix_colour(scan: Scan, placement: Placement, usable: Flags, words: Words) -> None:
    """Change `words` so that a placed piece keeps its colour, and no row that clashes takes it.

    A usable row clashes if it touches the piece, or is another copy of it.
    """
    table = scan.table
    number = table.board.number
    row = table.row_of(placement)
    is_near = np.zeros(len(number), np.bool_)
    is_near[[number[other] for cell in placement.cells for other in scan.puzzle.near(cell)]] = True
    clashes = is_near[table.cells].any(axis=1) | (table.piece == table.piece[row])
    colour_bit = np.uint64(1 << (placement.colour - 1))
    words[usable & clashes, kernel.COLOURS] &= ~colour_bit
    words[row, kernel.COLOURS] = colour_bit


class _Pass:
    """One pass over the board, which may leave `spare` cells empty.

    `weights` holds the credit that a position gets for using each piece.
    """

    def __init__(
        self, scan: Scan, moves: _Moves, spare: int, width: int, weights: NDArray[np.float64]
    ) -> None:
        self.exact = True
        """Whether no position has been dropped for lack of width."""

        self.left_over = np.zeros(len(weights))
        """For each piece, the share of the last positions that had still to use it."""

        self._scan = scan
        self._moves = moves
        self._width = width
        self._colours = scan.puzzle.colours

        pieces = scan.table.piece[moves.rows]
        gains = weights - weights.mean()
        self._values = np.column_stack((scan.table.sizes[pieces], gains[pieces])).astype(np.int64)
        """The size and the credit of each move."""

        self._starts = np.searchsorted(scan.first[moves.rows], range(len(moves.forced) + 1))
        """For each cell of the scan, where the moves that start there begin in `moves`."""

        self._settings = np.zeros(len(kernel.SETTINGS), np.int64)
        self._settings[kernel.SPARE] = spare
        self._settings[kernel.SMALLEST] = scan.table.smallest
        self._settings[kernel.SORTED] = moves.any_colour
        self._settings[kernel.SALT] = width  # so that each pass breaks ties in another way
        self._settings[kernel.GAP_COST] = _GAP_COST
        self._settings[kernel.EDGE_COST] = _EDGE_COST

        # The kernel writes the next layer here, and merges equal positions through a hash table.
        most_moves = int(np.diff(self._starts).max())
        room = 2 * width + most_moves * self._colours + 2
        self._out = np.empty((room, 2 * self._colours), np.uint64)
        self._out_notes = np.empty((room, len(kernel.NOTES)), np.int32)
        self._hash_table = np.zeros(2 << room.bit_length(), np.int32)

    def run(self, should_stop: ShouldStop) -> list[int] | None:
        """Return the table rows of a solution, or None if this pass finds none."""
        layer = np.zeros((1, 2 * self._colours), np.uint64)
        notes = np.zeros((1, len(kernel.NOTES)), np.int32)
        history: list[tuple[Ints, Ints]] = []
        for cell in range(len(self._moves.forced)):
            count = self._expand(cell, layer, notes, should_stop)
            if count == 0:
                self.left_over = self._unused_shares(layer)
                return None
            layer = self._out[:count].copy()
            notes = self._out_notes[:count].copy()
            history.append((notes[:, kernel.PARENT].copy(), notes[:, kernel.MOVE].astype(np.int16)))
        return self._trace_back(history)

    def _unused_shares(self, layer: Words) -> NDArray[np.float64]:
        """For each piece, return the share of a layer's positions and colours that lack it."""
        piece_numbers = np.arange(len(self.left_over), dtype=np.uint64)
        is_used = (layer[:, self._colours :, None] >> piece_numbers) & np.uint64(1)
        shares: NDArray[np.float64] = 1 - is_used.mean(axis=(0, 1))
        return shares

    def _trace_back(self, history: list[tuple[Ints, Ints]]) -> list[int]:
        """Return the table rows that led to the first position of the last layer.

        For each cell, `history` has the parent of each position, and the move that it made there.
        """
        rows = []
        position = 0
        for cell in reversed(range(len(history))):
            parents, moves = history[cell]
            if moves[position] != kernel.NO_MOVE:
                rows.append(int(self._moves.rows[self._starts[cell] + moves[position]]))
            position = parents[position]
        return rows[::-1]

    def _expand(self, cell: int, layer: Words, notes: Ints, should_stop: ShouldStop) -> int:
        """Fill `_out` with the layer that follows this one at a cell, and return its size."""
        moves_here = slice(self._starts[cell], self._starts[cell + 1])
        self._settings[kernel.PASSED] = cell + 1
        self._settings[kernel.FORCED] = self._moves.forced[cell]
        self._settings[kernel.LIMIT] = _NO_LIMIT
        self._hash_table[:] = 0
        done = 0
        count = 0
        while done < len(layer):
            check(should_stop)
            stop = min(len(layer), done + _SLICE)
            filled = np.array([count], np.int64)
            done = kernel.expand(
                layer,
                notes,
                done,
                stop,
                self._moves.words[moves_here],
                self._values[moves_here],
                self._scan.links[cell],
                self._settings,
                self._out,
                self._out_notes,
                filled,
                self._hash_table,
            )
            count = int(filled[0])
            ran_out_of_room = done < stop
            if ran_out_of_room or (done == len(layer) and count > self._width):
                self._keep_cheapest(count)
                count = self._width
        return count

    def _keep_cheapest(self, count: int) -> None:
        """Cut the `count` positions in `_out` down to the width, and let no dearer one in later."""
        width = self._width
        cheapest = np.argpartition(self._out_notes[:count, kernel.COST], width)[:width]
        self._out[:width] = self._out[cheapest]
        self._out_notes[:width] = self._out_notes[cheapest]
        self._settings[kernel.LIMIT] = self._out_notes[:width, kernel.COST].max()
        self._hash_table[:] = 0
        self.exact = False
