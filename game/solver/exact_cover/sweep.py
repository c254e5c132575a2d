"""Running the fast kernel, which takes covers whose rows each fit in its window of 64 cells.

A `Plan` holds the kernel's tables for one order of the cells, and a `Sweep` is one search with it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.solver.arrays import Ints, Words
from game.solver.exact_cover.cell_orders import cell_orders
from game.solver.exact_cover.cover import ExactCover
from game.solver.kernels import sweep as kernel

SLICE_NODES = 3_000_000
"""The positions that one call of `Sweep.advance` makes."""

_MOVES_PER_SLOT = 64
"""The kernel keeps the rows that start at one cell in *slots*, one move for each bit of a word."""

_MAX_SLOTS = 1500  # a slot's tables take 12 to 28 kB, and a level of the stack 35 kB
_NO_LISTING = np.empty((0, 0), np.int32)

# Freeing one large block teaches glibc to keep such blocks. Otherwise every plan's tables are
# handed back to the system and paged in again, which costs more than building them.
np.empty(4_000_000, np.uint8)


class Plan(NamedTuple):
    """A cover, with the kernel's tables for one order of the cells."""

    cover: ExactCover
    rank: Ints
    """Each open cell's place in the order."""

    tables: Words
    """The moves that each byte of a position allows."""

    moves: Words
    """What each move does to a position."""

    header: Ints
    """The sizes that the kernel needs, indexed by `kernel.HEADER`."""

    row_of_move: Ints
    """The cover's row that each move places, or -1 for a move that places nothing."""

    @classmethod
    def each(cls, cover: ExactCover) -> Iterator["Plan"]:
        """Yield a plan for each order of the cells that fits the kernel, the likely best first."""
        for rank in cell_orders(cover):
            plan = cls.of(cover, rank)
            if plan is not None:
                yield plan

    @classmethod
    def best_guess(cls, cover: ExactCover) -> "Plan | None":
        """Return the plan that is likely to be best, or None if no order fits the kernel."""
        return next(cls.each(cover), None)

    @classmethod
    def of(cls, cover: ExactCover, rank: Ints) -> "Plan | None":
        """Build the plan for one order, or return None if the cover does not fit the kernel so."""
        table = cover.table
        if not cover.size or cover.size + len(cover.live) // kernel.ROWS_PER_SLOT > _MAX_SLOTS:
            return None
        live = np.ascontiguousarray(cover.live, np.int32)
        rank = np.ascontiguousarray(rank, np.int32)
        first_cell = np.empty(len(live), np.int32)
        scratch = np.zeros(cover.size + 1, np.int64)
        fields = np.zeros(len(cover.stock) + 1, np.int64)
        header = np.zeros(len(kernel.HEADER), np.int64)
        slot_count = kernel.measure(
            table.cells, live, rank, cover.stock, cover.limited, table.exclusion_groups,
            first_cell, scratch, fields, header,
        )  # fmt: skip
        if not slot_count:
            return None

        table_count = int(header[kernel.WINDOW_BYTES] + header[kernel.STOCK_BYTES])
        # A slot has a column for each bit that is looked up, and two for its moves and its cell.
        slots = np.zeros((slot_count, table_count * 8 + 2), np.uint64)
        moves = np.empty(slot_count * _MOVES_PER_SLOT * 2, np.uint64)
        row_of_move = np.empty(slot_count * _MOVES_PER_SLOT, np.int32)
        tables = np.empty((table_count, slot_count * 256), np.uint64)
        kernel.build_tables(
            table.cells, table.piece, table.exclusion_group, live, rank,
            first_cell, scratch, fields, header, slots, moves, row_of_move, tables,
        )  # fmt: skip
        if table.smallest > 1:  # then no piece can fill a pocket of one cell
            kernel.drop_pockets(tables, slots, table.neighbours, cover.open, rank, scratch)
        return cls(cover, rank, tables, moves, header, row_of_move)

    def estimate(self, sample: int = 64) -> float:
        """Estimate the nodes of the whole search, by following `sample` positions at each depth."""
        levels = np.empty((2, kernel.LEVEL_WORDS), np.uint64)
        return kernel.estimate(self.tables, self.moves, self.header, levels, sample)

    def most_moves(self) -> int:
        """Return a bound on the moves in one solution, counting those that place nothing."""
        most_pieces = self.cover.size // self.cover.table.smallest + 1
        most_moves_per_piece = int(self.header[kernel.CHAIN])
        slot_count = len(self.row_of_move) // _MOVES_PER_SLOT
        return min(most_pieces * most_moves_per_piece, slot_count)


class Sweep:
    """A search with the fast kernel. It counts a cover's solutions, or lists them."""

    def __init__(self, plan: Plan, listing: bool = False) -> None:
        self._plan = plan
        depth = plan.most_moves()
        self._levels = np.empty((depth + 2, kernel.LEVEL_WORDS), np.uint64)
        self._cursors = np.zeros((depth + 2, len(kernel.CURSORS)), np.int64)
        self._counters = np.zeros(len(kernel.COUNTERS), np.int64)
        self._listed = np.empty((kernel.ROOM, depth), np.int32) if listing else _NO_LISTING
        self._seen = np.zeros(1 << kernel.HASH_BITS, np.int16)
        self.solutions = 0
        """The number of solutions met so far."""

    def advance(self) -> bool:
        """Do one slice of the search. Return True when it is over."""
        plan = self._plan
        over = kernel.advance(
            plan.tables, plan.moves, plan.header, self._levels, self._cursors, self._counters,
            self._listed, self._seen, SLICE_NODES,
        )  # fmt: skip
        self.solutions += int(self._counters[kernel.SOLUTIONS] + self._counters[kernel.LISTED])
        return over

    @property
    def found(self) -> Ints:
        """The solutions that the last slice listed: a line of rows for each, with -1 for no row."""
        moves = self._listed[: self._counters[kernel.LISTED]]
        return np.where(moves < 0, -1, self._plan.row_of_move[moves])

    @property
    def nodes(self) -> int:
        """The number of positions made so far."""
        return int(self._counters[kernel.NODES])

    @property
    def fraction(self) -> float:
        """Roughly how much of the search is done, if all positions of a batch are equal work."""
        done = 0.0
        share = 1.0  # the part of the whole search that lies below this level's batch
        for size, begin, end in self._cursors[: self._counters[kernel.DEPTH] + 1].tolist():
            if size:
                done += share * begin / size
                share *= (end - begin) / size
        return done
