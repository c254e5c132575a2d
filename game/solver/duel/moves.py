"""A duel's moves by number: which are legal, how many replies they leave, and their symmetries."""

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
"""Up to this many moves are compared with each other directly, with no table of all pairs."""


class Moves:
    """Every placement of a duel's pieces, numbered by piece and then by the cells that it covers.

    A *position* is an array of the numbers of the legal moves. Nothing else about it matters for
    who wins. The opening book stores these numbers, so their order must not change.
    """

    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.table = rolled_out(duel.board, list(duel.pieces))
        """The placements, as rows in another order than the moves'."""

        cell_bits = np.uint64(1) << self.table.cells.astype(np.uint64)
        cell_masks = np.bitwise_or.reduce(cell_bits, axis=1)
        self._row_of_move = np.lexsort((cell_masks, self.table.piece))
        self._move_of_row = np.argsort(self._row_of_move)
        self.cells: Words = cell_masks[self._row_of_move]
        """Each move's cells, as the bits of one word."""

        piece_bits = [
            1 << number if copies == 1 else 0
            for number, copies in enumerate(duel.pieces.copies.values())
        ]
        self.pieces: Words = np.array(piece_bits, np.uint64)[self.table.piece[self._row_of_move]]
        """Each move's piece as a bit, or 0 for a piece that can be played any number of times."""

    def __len__(self) -> int:
        return len(self.cells)

    def placement(self, move: int) -> Placement:
        return self.table.placement(self._row_of_move[move])

    def number(self, placement: Placement) -> int:
        return int(self._move_of_row[self.table.row_of(placement)])

    def numbers(self, placed: Iterable[Placement]) -> list[int]:
        return [self.number(placement) for placement in placed]

    def legal(self, played: Iterable[int] = ()) -> Ints:
        """Return the position after these moves from the empty board."""
        position: Ints = np.arange(len(self))
        for move in played:
            position = self.after(position, move)
        return position

    def after(self, position: Ints, move: int) -> Ints:
        """Return the moves of a position that are still legal once `move` is played."""
        same_cells = self.cells[position] & self.cells[move]
        same_piece = self.pieces[position] & self.pieces[move]
        left: Ints = position[(same_cells | same_piece) == 0]
        return left

    def replies(self, position: Ints) -> Ints:
        """Count the replies that each move of the position leaves."""
        if len(position) <= _FEW_MOVES:
            cells = self.cells[position]
            pieces = self.pieces[position]
            replies = ((cells & cells[:, None]) | (pieces & pieces[:, None])) == 0
        else:
            replies = np.bitwise_count(self._reply_bitsets(position))
        counts: Ints = replies.sum(axis=1, dtype=np.int64)
        return counts

    def by_replies(self, position: Ints) -> Ints:
        """Sort the moves of a position, those that leave the fewest replies first."""
        return position[np.argsort(self.replies(position), kind="stable")]

    def crowding(self, position: Ints) -> NDArray[np.float64]:
        """For each move, return how many cells two of its replies share on average."""
        replies = self._reply_bitsets(position)
        shared = np.zeros(len(position))
        for cell in range(len(self.duel.board.free)):
            covering = self._bitset(np.flatnonzero((self.cells >> np.uint64(cell)) & np.uint64(1)))
            # If n replies cover this cell, then n² ordered pairs of replies share it.
            shared += np.bitwise_count(replies & covering).sum(axis=1) ** 2
        shared /= np.bitwise_count(replies).sum(axis=1).clip(min=1) ** 2
        return shared

    def compatible_within(self, position: Ints) -> list[int]:
        """For each move, return the replies that it leaves, as an `int` for plain Python searches.

        Bit n stands for `position[n]`.
        """
        bitsets = []
        for move in position:
            is_reply = np.isin(position, self.after(position, move))
            bitsets.append(int.from_bytes(np.packbits(is_reply, bitorder="little"), "little"))
        return bitsets

    def _reply_bitsets(self, position: Ints) -> Words:
        """For each move, return the replies that it leaves, as a row of words."""
        return self._compatible[position] & self._bitset(position)

    def _bitset(self, moves: Ints) -> Words:
        """Pack some moves into a row of words, laid out like the rows of `_compatible`."""
        flags = np.zeros(self._compatible.shape[1] * 64, np.bool_)
        flags[moves] = True
        return np.packbits(flags).view(np.uint64)

    @cached_property
    def _compatible(self) -> Words:
        """For each move, a row of words with a bit for each move that can be played as well."""
        words = (len(self) + 63) // 64
        rows = np.zeros((len(self), 8 * words), np.uint8)
        for move, row in enumerate(rows):
            clashes = (self.cells & self.cells[move]) | (self.pieces & self.pieces[move])
            packed = np.packbits(clashes == 0)
            row[: len(packed)] = packed
        return rows.view(np.uint64)

    @cached_property
    def images(self) -> Ints:
        """For `[symmetry, move]`, the move that it is turned into. The identity comes first."""
        table = self.table
        rows = [
            table.images(self._row_of_move, *table.numbered(symmetry))
            for symmetry in symmetries(self.duel.board, self.duel.pieces)
            if symmetry.whole
        ]
        return self._move_of_row.take(rows)

    def distinct(self, played: list[int]) -> Ints:
        """Return the legal moves, keeping one of each group that the position's symmetries swap."""
        position = self.legal(played)
        keeps_position = (np.sort(self.images[:, played]) == sorted(played)).all(axis=1)
        smallest_image = self.images[keeps_position][:, position].min(axis=0)
        distinct: Ints = position[smallest_image == position]
        return distinct
