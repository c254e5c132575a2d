"""One run of the general kernel."""

import numpy as np

from game.solver.arrays import Ints
from game.solver.exact_cover.cell_orders import cell_orders
from game.solver.exact_cover.cover import ExactCover
from game.solver.kernels import backtrack as kernel

SLICE_WORK = 8_000_000
MEMO_BYTES = 96_000_000
_FIRST_MEMO_BYTES = 500_000
_KEY_BITS = 62
_CHUNK = 20_000


class Backtrack:
    """Counts or lists the solutions of a cover.

    `groups` lists rows that must be placed together, padded with -1; by default each live row
    stands alone, and they are tried in the cover's order. With `leave`, a position with that
    many open cells or fewer counts as a solution.
    """

    def __init__(
        self,
        cover: ExactCover,
        *,
        listing: bool = False,
        fewest: bool = False,
        groups: Ints | None = None,
        rank: Ints | None = None,
        leave: int = 0,
    ) -> None:
        self._cover, self._options = cover, (fewest, listing, leave)
        self._stock = np.concatenate((cover.stock, np.ones(cover.table.exclusion_groups, np.int64)))
        self._groups = cover.live[:, None] if groups is None else groups
        self._rows = _items(cover, self._groups, next(cell_orders(cover)) if rank is None else rank)
        self._starts = np.zeros(cover.size + len(self._stock) + 2, np.int64)
        self._members = np.empty(self._rows.size, np.int32)
        kernel.index_rows(self._rows, self._starts, self._members)
        self._restart(limbs=1)

    def _restart(self, limbs: int) -> None:
        cover, size = self._cover, self._cover.size
        self._items = items = np.zeros((size + len(self._stock) + 1, len(kernel.ITEM)), np.int64)
        items[:size, kernel.LEFT], items[size:-1, kernel.LEFT] = 1, self._stock
        items[:-1, kernel.ROWS] = np.diff(self._starts[:-1])
        items[:size, kernel.KEY_WORD], places = np.divmod(np.arange(size), _KEY_BITS)
        items[:size, kernel.KEY_UNIT] = 1 << places
        word, bit = divmod(size, _KEY_BITS)
        for piece in [*np.flatnonzero(cover.limited), *range(len(cover.stock), len(self._stock))]:
            width = int(self._stock[piece] + self._groups.shape[1]).bit_length()
            if bit + width > _KEY_BITS:
                word, bit = word + 1, 0
            items[size + piece, kernel.KEY_WORD :] = word, 1 << bit
            bit += width
        self._key = np.zeros(word + 1, np.int64)
        self._dead = np.zeros(len(self._rows), np.int8)
        self._trail = np.empty(len(self._rows), np.int32)
        self._frames = np.zeros((size + 1, len(kernel.FRAME)), np.int64)
        self._counts = np.zeros((size + 1, limbs), np.int64)
        self._registers = np.zeros(len(kernel.REGISTERS), np.int64)
        self._registers[kernel.OPEN] = size
        self._registers[kernel.FEWEST :] = self._options
        self._result = kernel.RUNNING
        self._new_memo(_FIRST_MEMO_BYTES)

    def _new_memo(self, limit: int) -> None:
        width = len(self._key) + self._counts.shape[1]
        self._memo_limit = limit
        self._memo = np.zeros((1 << max(1, limit // (8 * width)).bit_length() - 1, width), np.int64)

    def advance(self) -> bool:
        room = MEMO_BYTES - 2 * self._rows.nbytes  # a huge table has used the memory already
        if self.nodes > len(self._memo) and self._memo_limit < room:
            self._new_memo(min(room, self._memo_limit * 16))
        self._result = kernel.advance(
            self._rows, self._starts, self._members, self._items, self._cover.size, self._dead,
            self._trail, self._frames, self._counts, self._key, self._memo, self._registers,
            SLICE_WORK,
        )  # fmt: skip
        if self._result == kernel.OVERFLOW:
            self._restart(limbs=self._counts.shape[1] * 3)
        return self._result == kernel.FINISHED

    @property
    def found(self) -> Ints:
        rows = self._groups[self._frames[: self._registers[kernel.DEPTH], kernel.ROW]]
        return rows.reshape(1, rows.size)[: self._result == kernel.FOUND]

    @property
    def solutions(self) -> int:
        depth = self._registers[kernel.DEPTH] + (self._registers[kernel.PHASE] != kernel.ENTER)
        return sum(
            sum(limb) << kernel.LIMB_BITS * place
            for place, limb in enumerate(self._counts[:depth].T.tolist())
        )

    @property
    def nodes(self) -> int:
        return int(self._registers[kernel.NODES])

    @property
    def fraction(self) -> float:
        done, share = 0.0, 1.0
        for cell, following, *_ in self._frames[: min(8, self._registers[kernel.DEPTH])].tolist():
            start, end = self._starts[cell : cell + 2].tolist()
            share /= end - start
            done += share * (following - 1 - start)
        return done


def _items(cover: ExactCover, groups: Ints, rank: Ints) -> Ints:
    """Each group's cells by rank, its pieces and exclusion groups after them; then -1s."""
    table = cover.table
    width = table.cells.shape[1]
    lead = 1 + bool(table.exclusion_groups)
    items = np.empty((len(groups), groups.shape[1], lead + width), np.int32)
    for start in range(0, len(groups), _CHUNK):  # so that the temporaries stay small
        rows, out = groups[start : start + _CHUNK], items[start : start + _CHUNK]
        pieces = table.piece[rows]
        out[:, :, 0] = cover.size + pieces
        if table.exclusion_groups:
            out[:, :, 1] = cover.size + len(cover.stock) + table.exclusion_group[rows]
        inside = np.arange(width) < table.sizes[pieces][:, :, None]
        out[:, :, lead:] = np.where(inside, rank[table.cells[rows]], -1)
        out[rows < 0] = -1
    flat = items.reshape(len(groups), groups.shape[1] * (lead + width))
    return flat if groups.shape[1] == 1 else -np.sort(-flat, axis=1)
