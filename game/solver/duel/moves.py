"""A duel's moves by number: which are legal, and how symmetries carry them."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.geometry.placements import Placement
from game.geometry.symmetry import symmetries
from game.puzzles.duel import Duel
from game.solver.arrays import Ints, Words
from game.solver.exact_cover.rolling import rolled_out

_FEW_MOVES = 128
"""So few are compared with each other, which spares the table of all pairs."""


class Moves:
    """Moves are numbered by piece, then by cell mask. A *position* is an array of legal moves."""

    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.table = table = rolled_out(duel.board, list(duel.pieces))
        masks = np.bitwise_or.reduce(np.uint64(1) << table.cells.astype(np.uint64), axis=1)
        bits = [(copies == 1) << n for n, copies in enumerate(duel.pieces.copies.values())]
        self._rows = np.lexsort((masks, table.piece))
        self._numbers = np.argsort(self._rows)
        self.cells: Words = masks[self._rows]
        self.pieces: Words = np.array(bits, np.uint64)[table.piece[self._rows]]
        """Each move's piece as a bit; 0 for a piece without limit."""

    def __len__(self) -> int:
        return len(self.cells)

    def placement(self, move: int) -> Placement:
        return self.table.placement(self._rows[move])

    def number(self, placement: Placement) -> int:
        return int(self._numbers[self.table.row_of(placement)])

    def legal(self, played: Iterable[int] = ()) -> Ints:
        position: Ints = np.arange(len(self))
        for move in played:
            position = self.after(position, move)
        return position

    def after(self, position: Ints, move: int) -> Ints:
        clash = self.cells[position] & self.cells[move] | self.pieces[position] & self.pieces[move]
        left: Ints = position[clash == 0]
        return left

    def replies(self, position: Ints) -> Ints:
        """How many replies each move of the position leaves."""
        if len(position) <= _FEW_MOVES:
            cells, pieces = self.cells[position], self.pieces[position]
            replies = cells & cells[:, None] | pieces & pieces[:, None] == 0
        else:
            replies = np.bitwise_count(self._after_each(position))
        counts: Ints = replies.sum(axis=1, dtype=np.int64)
        return counts

    def crowding(self, position: Ints) -> NDArray[np.float64]:
        """For each move, how many cells two of its replies share on average."""
        after, squares = self._after_each(position), np.zeros(len(position))
        for cell in range(len(self.duel.board.free)):
            users = self._bitset(np.flatnonzero(self.cells >> np.uint64(cell) & np.uint64(1)))
            squares += np.bitwise_count(after & users).sum(axis=1) ** 2
        squares /= np.bitwise_count(after).sum(axis=1).clip(1) ** 2
        return squares

    def compatible_within(self, position: Ints) -> list[int]:
        """For each move, the replies that it leaves, as a bitset of places in the position."""
        rows = (np.isin(position, self.after(position, move)) for move in position)
        return [int.from_bytes(np.packbits(row, bitorder="little"), "little") for row in rows]

    def _after_each(self, position: Ints) -> Words:
        return self._compatible[position] & self._bitset(position)

    def _bitset(self, moves: Ints) -> Words:
        flags = np.zeros(self._compatible.shape[1] * 64, np.bool_)
        flags[moves] = True
        return np.packbits(flags).view(np.uint64)

    def by_replies(self, position: Ints) -> Ints:
        """The moves, those that leave the fewest replies first."""
        return position[np.argsort(self.replies(position), kind="stable")]

    @cached_property
    def _compatible(self) -> Words:
        rows = np.zeros((len(self), (len(self) + 63) // 64 * 8), np.uint8)
        for move, row in enumerate(rows):
            packed = np.packbits(
                self.cells & self.cells[move] | self.pieces & self.pieces[move] == 0
            )
            row[: len(packed)] = packed
        return rows.view(np.uint64)

    @cached_property
    def images(self) -> Ints:
        """`[symmetry, move]`: the move's image. The identity comes first."""
        table, group = self.table, symmetries(self.duel.board, self.duel.pieces)
        images = (table.images(self._rows, *table.numbered(each)) for each in group if each.whole)
        return self._numbers.take(list(images))

    def distinct(self, played: list[int]) -> Ints:
        """The legal moves, with one from each group that the position's symmetries swap."""
        position = self.legal(played)
        keeps = (np.sort(self.images[:, played]) == sorted(played)).all(axis=1)
        first: Ints = position[self.images[keeps][:, position].min(axis=0) == position]
        return first
