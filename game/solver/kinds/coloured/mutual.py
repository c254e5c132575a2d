"""The search for tilings in which every copy of the piece touches all the others."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from game.geometry.bitboards import BitBoard
from game.geometry.placements import Placement, placements
from game.puzzles.colouring import Colouring
from game.solver.limits import ShouldStop, check


class _Copy(NamedTuple):
    """A placement of the piece, with its cells and the cells beside them as bits."""

    cells: int
    beside: int
    placement: Placement

    @classmethod
    def on(cls, board: BitBoard, placement: Placement) -> "_Copy":
        cells = board.bits(placement.cells)
        return cls(cells, board.beside(cells), placement)


@lru_cache(maxsize=1)
def _board_and_copies(puzzle: Colouring) -> tuple[BitBoard, list[_Copy]]:
    """Return the puzzle's board as bits, and every placement of its one piece."""
    board = BitBoard(puzzle.board)
    (piece,) = puzzle.pieces
    everywhere = placements(puzzle.board, piece, puzzle.board.free)
    return board, [_Copy.on(board, placement) for placement in everywhere]


def complete(
    puzzle: Colouring, placed: Collection[Placement], should_stop: ShouldStop
) -> list[Placement] | None:
    """Return all the pieces of a solution that keeps `placed`, or None if there is none.

    The new pieces have no colours. Raises Stopped.
    """

    def fill(empty: int, allowed: list[_Copy], forced: list[_Copy]) -> list[Placement] | None:
        """Fill the empty cells: first with the `forced` copies, and then with `allowed` ones.

        The allowed copies are those that touch every copy so far, and overlap none.
        """
        check(should_stop)
        if not empty:
            return []
        if forced:
            choices = forced[:1]
        else:
            first_empty = empty & -empty
            choices = [copy for copy in allowed if copy.cells & first_empty]
        still_forced = forced[1:]
        for cells, beside, placement in choices:
            if still_forced and not all(other.cells & beside for other in still_forced):
                continue
            left = [other for other in allowed if other.cells & beside and not other.cells & cells]
            rest = fill(empty ^ cells, left, still_forced)
            if rest is not None:
                return [placement, *rest]
        return None

    board, copies = _board_and_copies(puzzle)
    return fill(board.whole, copies, [_Copy.on(board, placement) for placement in placed])
