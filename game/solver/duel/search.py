"""Exact search of two-player duel positions. This prepares the kernel's arrays, and runs it."""

import threading
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.solver.arrays import Ints, Words
from game.solver.duel.moves import Moves
from game.solver.kernels import duel as kernel
from game.solver.limits import ShouldStop, check, never

SLICE_WORK = 8_000_000
"""How many steps the kernel takes before it returns, so that the search can be stopped."""

_TABLE_MEGABYTES = 64
_BOOK_TABLE_MEGABYTES = 256
_BUCKET_WORDS = 4
_BUCKETS_PER_MEGABYTE = 2**20 // (8 * _BUCKET_WORDS)

_FIRST_BUCKETS = 4096
"""The table starts this small, because clearing a whole one takes longer than a short search."""


class _Workspace(NamedTuple):
    """The arrays that the kernel works in, in the order of its arguments.

    The first axis of all but the last is the depth in the search.
    """

    moves: Ints
    """For each legal move, the numbers that `kernel.MOVE_FIELDS` names."""

    rows: Words
    """For each legal move, the bitset of the moves that can still be played after it."""

    killers: Words
    """The bitset of the moves that have refuted another, and so are tried early."""

    frames: Ints
    """The numbers that `kernel.FRAME` names."""

    endgame: Words
    """Room for the quicker search of positions with at most 64 moves."""


class DuelSearch:
    """Solves positions of one duel, and remembers what it has proved. Not for two threads."""

    def __init__(self, moves: Moves, megabytes: int = _TABLE_MEGABYTES) -> None:
        self.moves = moves
        self.nodes = 0
        """How many positions all the searches so far have visited."""

        buckets_that_fit = megabytes * _BUCKETS_PER_MEGABYTE
        self._most_buckets = 1 << (buckets_that_fit.bit_length() - 1)  # must be a power of two
        self._table = np.zeros((_FIRST_BUCKETS, _BUCKET_WORDS), np.uint64)
        """The hash table of the positions that have been solved."""

    @cached_property
    def _workspace(self) -> _Workspace:
        count = len(self.moves)
        words = (count + 63) // 64
        longest_game = len(self.moves.table.board.cells) // self.moves.table.smallest
        depth = longest_game + 2
        return _Workspace(
            moves=np.empty((depth, len(kernel.MOVE_FIELDS), count + 1), np.int32),
            rows=np.empty((depth, count * words + 1), np.uint64),
            killers=np.empty((depth, words), np.uint64),
            frames=np.empty((depth, len(kernel.FRAME)), np.int64),
            endgame=np.zeros(kernel.SMALL_WORDS, np.uint64),
        )

    def winning_move(self, position: Ints, should_stop: ShouldStop = never) -> int | None:
        """Return one of these legal moves that wins, or None if all lose. Raises Stopped."""
        position = self.moves.by_replies(position)  # endgames keep this order
        cells = self.moves.cells[position]
        pieces = self.moves.pieces[position]
        self._set_up_root(cells, pieces)

        registers = np.zeros(len(kernel.REGISTERS), np.int64)
        try:
            while True:
                result = kernel.advance(
                    cells, pieces, *self._workspace, self._table, registers, SLICE_WORK
                )
                if result != kernel.RUNNING:
                    break
                self._grow_table(self.nodes + int(registers[kernel.NODES]))
                check(should_stop)
        finally:
            self.nodes += int(registers[kernel.NODES])
        self._grow_table(self.nodes)
        return int(position[registers[kernel.MOVE]]) if result == kernel.WON else None

    def _set_up_root(self, cells: Words, pieces: Words) -> None:
        """Fill in depth 0 of the workspace, for the moves with these cells and pieces."""
        space = self._workspace
        count = len(cells)
        space.moves[0] = 0
        space.killers[0] = 0
        space.frames[0] = 0
        space.moves[0, [kernel.ROOT, kernel.QUEUE], :count] = np.arange(count)
        space.frames[0, kernel.COUNT] = count
        scratch = np.empty(kernel.USER_WORDS, np.uint64)
        kernel.first_rows(cells, pieces, space.rows[0], space.moves[0, kernel.REPLIES], scratch)

    def _grow_table(self, nodes: int) -> None:
        """Swap the small first table for an empty full-size one, once `nodes` outgrows it."""
        if len(self._table) < min(self._most_buckets, nodes):
            self._table = np.zeros((self._most_buckets, _BUCKET_WORDS), np.uint64)


class SearchPerThread:
    """Gives each thread its own search, with a large table, for making or checking the book."""

    def __init__(self, moves: Moves) -> None:
        self._moves = moves
        self._local = threading.local()

    def is_lost(self, position: Ints, should_stop: ShouldStop) -> bool:
        """Return whether all these legal moves lose. Raises Stopped."""
        if not hasattr(self._local, "search"):
            self._local.search = DuelSearch(self._moves, _BOOK_TABLE_MEGABYTES)
        return self._local.search.winning_move(position, should_stop) is None
