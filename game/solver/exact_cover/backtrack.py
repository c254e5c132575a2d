"""Running the general kernel, which takes any cover and remembers the positions it has counted.

The kernel knows only *items* that can be used up. They are numbered here: first the open cells, in
the order of filling; then the pieces; then the exclusion groups, which have one copy each.
"""

import numpy as np

from game.solver.arrays import Ints
from game.solver.exact_cover.cell_orders import cell_orders
from game.solver.exact_cover.cover import ExactCover
from game.solver.kernels import backtrack as kernel

SLICE_WORK = 8_000_000
"""The steps of work in one call of `Backtrack.advance`."""

MEMO_BYTES = 96_000_000
_FIRST_MEMO_BYTES = 500_000
_MEMO_GROWTH = 16
_LIMB_GROWTH = 3
_KEY_BITS = 62  # the bits that are used in each word of a memo key
_GROUPS_PER_CHUNK = 20_000
_PROGRESS_DEPTH = 8


class Backtrack:
    """A search with the general kernel. It counts a cover's solutions, or lists them.

    With `listing`, each slice ends at the next solution. The cells are filled in the order of
    `rank`, or with `fewest`, the one with the fewest rows first. With `leave`, a position with at
    most that many open cells counts as a solution.

    Each line of `groups` lists rows that must be placed together, padded with -1. By default each
    live row stands alone, and they are tried in the cover's order.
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
        if groups is None:
            groups = cover.live[:, None]
        if rank is None:
            rank = next(cell_orders(cover))
        self._cover = cover
        self._groups = groups
        self._listing = listing
        self._fewest = fewest
        self._leave = leave
        self._stock = np.concatenate((cover.stock, np.ones(cover.table.exclusion_groups, np.int64)))
        """The copies of each item that is not a cell."""

        self._rows = _items_of_groups(cover, groups, rank)
        self._starts = np.zeros(cover.size + len(self._stock) + 2, np.int64)
        self._members = np.empty(self._rows.size, np.int32)
        kernel.index_rows(self._rows, self._starts, self._members)
        self._restart(limbs=1)

    def _restart(self, limbs: int) -> None:
        """Set the search to its beginning, with counts that are `limbs` words long."""
        size = self._cover.size
        # The last item is a spare, for the -1 that pads a row.
        self._items = np.zeros((size + len(self._stock) + 1, len(kernel.ITEM)), np.int64)
        self._items[:size, kernel.LEFT] = 1
        self._items[size:-1, kernel.LEFT] = self._stock
        self._items[:-1, kernel.ROWS] = np.diff(self._starts[:-1])
        self._key = np.zeros(self._lay_out_key(), np.int64)
        self._dead = np.zeros(len(self._rows), np.int8)
        self._trail = np.empty(len(self._rows), np.int32)
        self._frames = np.zeros((size + 1, len(kernel.FRAME)), np.int64)
        self._counts = np.zeros((size + 1, limbs), np.int64)
        self._registers = np.zeros(len(kernel.REGISTERS), np.int64)
        self._registers[kernel.OPEN] = size
        self._registers[kernel.FEWEST] = self._fewest
        self._registers[kernel.LISTING] = self._listing
        self._registers[kernel.LEAVE] = self._leave
        self._result = kernel.RUNNING
        self._new_memo(_FIRST_MEMO_BYTES)

    def _lay_out_key(self) -> int:
        """Give each item its place in a memo key, and return the number of words in a key.

        A cell gets one bit. A piece that can run out, or an exclusion group, gets a field that
        counts its uses. Other pieces get none, since their use makes no difference later.
        """
        cover = self._cover
        items = self._items
        cell_words, cell_bits = np.divmod(np.arange(cover.size), _KEY_BITS)
        items[: cover.size, kernel.KEY_WORD] = cell_words
        items[: cover.size, kernel.KEY_UNIT] = 1 << cell_bits
        word, bit = divmod(cover.size, _KEY_BITS)
        exclusion_groups = range(len(cover.stock), len(self._stock))
        for index in [*np.flatnonzero(cover.limited), *exclusion_groups]:
            # A group of rows may take more copies than are left, before it is taken back.
            width = int(self._stock[index] + self._groups.shape[1]).bit_length()
            if bit + width > _KEY_BITS:
                word += 1
                bit = 0
            items[cover.size + index, kernel.KEY_WORD] = word
            items[cover.size + index, kernel.KEY_UNIT] = 1 << bit
            bit += width
        return word + 1

    def _new_memo(self, most_bytes: int) -> None:
        """Start an empty memo. Its number of lines is the largest power of two that fits."""
        line_words = len(self._key) + self._counts.shape[1]
        most_lines = max(1, most_bytes // (8 * line_words))
        self._memo_bytes = most_bytes
        self._memo = np.zeros((1 << (most_lines.bit_length() - 1), line_words), np.int64)

    def advance(self) -> bool:
        """Do one slice of the search. Return True when it is over."""
        room = MEMO_BYTES - 2 * self._rows.nbytes  # a huge table has used the memory already
        if self.nodes > len(self._memo) and self._memo_bytes < room:
            self._new_memo(min(room, self._memo_bytes * _MEMO_GROWTH))
        self._result = kernel.advance(
            self._rows, self._starts, self._members, self._items, self._cover.size, self._dead,
            self._trail, self._frames, self._counts, self._key, self._memo, self._registers,
            SLICE_WORK,
        )  # fmt: skip
        if self._result == kernel.OVERFLOW:
            self._restart(limbs=self._counts.shape[1] * _LIMB_GROWTH)
        return self._result == kernel.FINISHED

    @property
    def found(self) -> Ints:
        """The solution at which the last slice ended, as one line of rows; or else no lines."""
        rows = self._groups[self._frames[: self._registers[kernel.DEPTH], kernel.ROW]]
        solutions = rows.reshape(1, rows.size)
        return solutions if self._result == kernel.FOUND else solutions[:0]

    @property
    def solutions(self) -> int:
        """The number of solutions met so far: the sum of the counts on the stack."""
        depth = self._registers[kernel.DEPTH]
        if self._registers[kernel.PHASE] != kernel.ENTER:  # the top position has a count too
            depth += 1
        total = 0
        for place, limbs in enumerate(self._counts[:depth].T.tolist()):
            total += sum(limbs) << (kernel.LIMB_BITS * place)
        return total

    @property
    def nodes(self) -> int:
        """The number of rows placed so far."""
        return int(self._registers[kernel.NODES])

    @property
    def fraction(self) -> float:
        """Roughly how much of the search is done, if all the rows of a cell are equal work."""
        done = 0.0
        share = 1.0  # the part of the whole search that lies below one row at this depth
        for frame in self._frames[: min(_PROGRESS_DEPTH, self._registers[kernel.DEPTH])].tolist():
            cell = frame[kernel.CELL]
            start, end = self._starts[cell : cell + 2].tolist()
            rows_done = frame[kernel.NEXT] - 1 - start
            share /= end - start
            done += share * rows_done
        return done


def _items_of_groups(cover: ExactCover, groups: Ints, rank: Ints) -> Ints:
    """Return a line for each group of rows: the items that it uses, and then -1s."""
    table = cover.table
    width = table.cells.shape[1]
    first_cell = 2 if table.exclusion_groups else 1  # the piece, and any exclusion group, go first
    items = np.empty((len(groups), groups.shape[1], first_cell + width), np.int32)
    for start in range(0, len(groups), _GROUPS_PER_CHUNK):  # so that the temporaries stay small
        rows = groups[start : start + _GROUPS_PER_CHUNK]
        chunk = items[start : start + _GROUPS_PER_CHUNK]
        pieces = table.piece[rows]
        chunk[:, :, 0] = cover.size + pieces
        if table.exclusion_groups:
            chunk[:, :, 1] = cover.size + len(cover.stock) + table.exclusion_group[rows]
        in_piece = np.arange(width) < table.sizes[pieces][:, :, None]
        chunk[:, :, first_cell:] = np.where(in_piece, rank[table.cells[rows]], -1)
        chunk[rows < 0] = -1
    lines = items.reshape(len(groups), groups.shape[1] * (first_cell + width))
    if groups.shape[1] == 1:
        return lines
    return -np.sort(-lines, axis=1)  # in falling order, which puts all the -1s last
