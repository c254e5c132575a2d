"""One run of the fast kernel, for a cover whose rows each fit its 64-cell window."""

from typing import NamedTuple

import numpy as np

from game.solver.arrays import Ints, Words
from game.solver.exact_cover.cell_orders import cell_orders
from game.solver.exact_cover.cover import ExactCover
from game.solver.kernels import sweep as kernel

SLICE_NODES = 3_000_000
_MAX_SLOTS = 1500  # a slot's tables take 12 to 28 kB, and a level of the stack 35 kB
_NO_ROWS = np.empty((0, 0), np.int32)

# Freeing one large block teaches glibc to keep such blocks. Otherwise every plan's tables are
# handed back to the system and paged in again, which costs more than building them.
np.empty(4_000_000, np.uint8)


class Plan(NamedTuple):
    """A cover with its tables built for one order of the cells."""

    cover: ExactCover
    rank: Ints
    tables: Words
    moves: Words
    shape: Ints
    row_ids: Ints

    @classmethod
    def best_guess(cls, cover: ExactCover) -> "Plan | None":
        return next(filter(None, (cls.of(cover, rank) for rank in cell_orders(cover))), None)

    @classmethod
    def of(cls, cover: ExactCover, rank: Ints) -> "Plan | None":
        """None if the cover does not fit the kernel in this order."""
        table, size = cover.table, cover.size
        if not size or size + len(cover.live) // 63 > _MAX_SLOTS:
            return None
        live, rank = (np.ascontiguousarray(each, np.int32) for each in (cover.live, rank))
        first, work = np.empty(len(live), np.int32), np.zeros(size + 1, np.int64)
        fields = np.zeros(len(cover.stock) + 1, np.int64)
        shape = np.zeros(len(kernel.SHAPE), np.int64)
        survey = first, work, fields, shape
        count = kernel.survey(
            table.cells, live, rank, cover.stock, cover.limited, table.exclusion_groups, *survey
        )
        if not count:
            return None
        lookups = int(shape[kernel.WINDOW_BYTES] + shape[kernel.USED_BYTES])
        slots = np.zeros((count, lookups * 8 + 2), np.uint64)
        moves, row_ids = np.empty(count * 128, np.uint64), np.empty(count * 64, np.int32)
        rows = table.cells, table.piece, table.exclusion_group, live
        tables = np.empty((lookups, count * 256), np.uint64)
        kernel.lay_out(*rows, rank, *survey, slots, moves, row_ids, tables)
        if table.smallest > 1:
            kernel.drop_pockets(tables, slots, table.neighbours, cover.open, rank, work)
        return cls(cover, rank, tables, moves, shape, row_ids)

    def estimate(self, sample: int = 64) -> float:
        """Roughly how many nodes the search will take."""
        levels = np.empty((2, kernel.LEVEL_WORDS), np.uint64)
        return kernel.estimate(self.tables, self.moves, self.shape, levels, sample)


class Sweep:
    def __init__(self, plan: Plan, listing: bool = False) -> None:
        self._plan, cover = plan, plan.cover
        depth = int(plan.shape[kernel.CHAIN]) * (cover.size // cover.table.smallest + 1)
        depth = min(depth, len(plan.row_ids) // 64)
        self._levels = np.empty((depth + 2, kernel.LEVEL_WORDS), np.uint64)
        self._cursors = np.zeros((depth + 2, len(kernel.CURSORS)), np.int64)
        self._counters = np.zeros(len(kernel.COUNTERS), np.int64)
        self._listed = np.empty((kernel.ROOM, depth), np.int32) if listing else _NO_ROWS
        self._seen = np.zeros(1 << kernel.HASH_BITS, np.int16)
        self.solutions = 0

    def advance(self) -> bool:
        plan, stack = self._plan, (self._levels, self._cursors, self._counters)
        over = kernel.advance(
            plan.tables, plan.moves, plan.shape, *stack, self._listed, self._seen, SLICE_NODES
        )
        self.solutions += int(self._counters[kernel.SOLUTIONS] + self._counters[kernel.LISTED])
        return over

    @property
    def found(self) -> Ints:
        moves = self._listed[: self._counters[kernel.LISTED]]
        return np.where(moves < 0, -1, self._plan.row_ids[moves])

    @property
    def nodes(self) -> int:
        return int(self._counters[kernel.NODES])

    @property
    def fraction(self) -> float:
        done, share = 0.0, 1.0
        for size, begin, cursor in self._cursors[: self._counters[kernel.DEPTH] + 1].tolist():
            if size:
                done += share * begin / size
                share *= (cursor - begin) / size
        return done
