"""Exact search of two-player duel positions."""

from functools import cached_property

import numpy as np

from game.solver.arrays import Ints, Words
from game.solver.duel.moves import Moves
from game.solver.kernels import duel as kernel
from game.solver.limits import ShouldStop, check, never

SLICE_WORK = 8_000_000
TABLE_MEGABYTES = 64
_FIRST_BUCKETS = 4096
"""Clearing the whole table takes longer than a short search, so it starts with these."""


class DuelSearch:
    """Solves positions of one duel, and remembers what it has proved. Not for two threads."""

    def __init__(self, moves: Moves, megabytes: int = TABLE_MEGABYTES) -> None:
        self.moves = moves
        self.nodes = 0
        self._buckets = 1 << (megabytes << 15).bit_length() - 1
        self._table = np.zeros((_FIRST_BUCKETS, 4), np.uint64)

    @cached_property
    def _stack(self) -> tuple[Ints, Words, Words, Ints, Words]:
        table, count = self.moves.table, len(self.moves)
        depth, width = len(table.board.cells) // table.smallest + 2, (count + 63) // 64
        return (
            np.empty((depth, len(kernel.MOVE_FIELDS), count + 1), np.int32),
            np.empty((depth, count * width + 1), np.uint64),
            np.empty((depth, width), np.uint64),
            np.empty((depth, len(kernel.FRAME)), np.int64),
            np.zeros(kernel.SMALL_WORDS, np.uint64),
        )

    def winning_move(self, position: Ints, should_stop: ShouldStop = never) -> int | None:
        """A move that wins, or None if the position is lost. Raises Stopped."""
        moves, rows, killers, frames, _ = self._stack
        position = self.moves.by_replies(position)  # endgames keep this order
        cells, pieces = self.moves.cells[position], self.moves.pieces[position]
        moves[0], killers[0], frames[0] = 0, 0, 0
        moves[0, [kernel.ROOT, kernel.QUEUE], : len(position)] = np.arange(len(position))
        frames[0, kernel.COUNT] = len(position)
        users = np.empty(kernel.USER_WORDS, np.uint64)
        kernel.first_rows(cells, pieces, rows[0], moves[0, kernel.REPLIES], users)
        registers = np.zeros(len(kernel.REGISTERS), np.int64)
        arrays = cells, pieces, *self._stack
        try:
            while not (result := kernel.advance(*arrays, self._table, registers, SLICE_WORK)):
                self._make_room(int(registers[kernel.NODES]))
                check(should_stop)
        finally:
            self.nodes += int(registers[kernel.NODES])
        self._make_room(0)
        return int(position[registers[kernel.MOVE]]) if result == kernel.WON else None

    def _make_room(self, new_nodes: int) -> None:
        if len(self._table) < min(self._buckets, self.nodes + new_nodes):
            self._table = np.zeros((self._buckets, 4), np.uint64)
