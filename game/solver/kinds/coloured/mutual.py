"""Tilings in which every copy of the piece touches all the others."""

from collections.abc import Collection
from functools import lru_cache

from game.geometry.placements import Placement, placements
from game.puzzles.colouring import Colouring
from game.solver.limits import ShouldStop, check

Option = tuple[int, int, Placement]
"""A placement's cells and the cells beside them, as bits."""


def _option(puzzle: Colouring, placement: Placement) -> Option:
    board = puzzle.board
    near = {other for cell in placement.cells for other in board.neighbours(cell)}
    cells, halo = (sum(1 << board.number[c] for c in group) for group in (placement.cells, near))
    return cells, halo, placement


@lru_cache(maxsize=1)
def _options(puzzle: Colouring) -> list[Option]:
    (piece,) = puzzle.pieces
    return [_option(puzzle, p) for p in placements(puzzle.board, piece, puzzle.board.free)]


def complete(
    puzzle: Colouring, placed: Collection[Placement], should_stop: ShouldStop
) -> list[Placement] | None:
    """All the pieces of a solution that keeps these, without colours. Raises Stopped."""

    def search(empty: int, options: list[Option], forced: list[Option]) -> list[Placement] | None:
        check(should_stop)
        if not empty:
            return []
        choices = forced[:1] or [option for option in options if option[0] & empty & -empty]
        for cells, halo, placement in choices:
            if all(other[0] & halo for other in forced[1:]):
                left = [other for other in options if other[0] & halo and not other[0] & cells]
                if (rest := search(empty ^ cells, left, forced[1:])) is not None:
                    return [placement, *rest]
        return None

    own = [_option(puzzle, placement) for placement in placed]
    return search((1 << len(puzzle.board.free)) - 1, _options(puzzle), own)
