"""A model of how hard a tiling is for a person. It is plain Python, and needs no compiler.

The modelled player always fills the empty cell that the fewest moves can cover, tries those
moves in no clever order, and backs up on seeing a cell that nothing fits. The *effort* of a
level is its pieces to place, plus the dead ends that this player meets for each solution.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import placements
from game.geometry.surfaces import Wrap
from game.puzzles.tiling import Tiling
from game.solver.limits import ShouldStop, check, never

_MOST_CELLS = 60
_MOST_CELLS_GLUED = 40
_MOST_CUBES = 30

Option = tuple[str, Collection[Cell]]
"""A possible move: the name of a piece, and the cells that it would cover."""


class Exploration(NamedTuple):
    """What the modelled player met on the way through a puzzle."""

    solutions: int
    dead_ends: int
    pieces: int
    """The number of pieces in the last solution found."""

    @property
    def effort(self) -> float | None:
        """The pieces, plus the dead ends for each solution; None if there is no solution."""
        if not self.solutions:
            return None
        return round(self.pieces + self.dead_ends / self.solutions, 1)


def effort_of(
    tiling: Tiling, patience: int | None = None, should_stop: ShouldStop = never
) -> float | None:
    """Rate a tiling. Return None if it has no solution, or is too large or odd to explore.

    With `patience`, the effort is estimated from that many tries. Raises Stopped.
    """
    empty = tiling.empty_cells(tiling.given)
    left = tiling.pieces_left(tiling.given)
    if tiling.twins_apart:
        return None
    if len(empty) > _MOST_CELLS and len(left) > 1:
        return None
    if len(empty) > _MOST_CELLS_GLUED and tiling.board.surface.wrap is not Wrap.PLANE:
        return None
    if len(empty) > _MOST_CUBES and tiling.board.lattice.is_solid:
        return None
    options = [
        (placement.piece, placement.cells)
        for piece in left
        for placement in placements(tiling.board, piece, empty)
    ]
    return explore(empty, options, left.copies, None, patience, should_stop).effort


def explore(
    cells: Collection[Cell],
    options: Sequence[Option],
    copies: Mapping[str, int | None],
    most: int | None = None,
    patience: int | None = None,
    should_stop: ShouldStop = never,
) -> Exploration:
    """Try every way to fill the cells as the modelled player would, or stop at `most` solutions.

    It also stops once it has a solution, and `patience` dead ends and solutions together.
    A set of options is held as one bit for each, by its index in `options`.
    """
    at_cell = dict.fromkeys(sorted(cells), 0)
    of_piece = dict.fromkeys(copies, 0)
    for index, (piece, covered) in enumerate(options):
        of_piece[piece] |= 1 << index
        for cell in covered:
            at_cell[cell] |= 1 << index
    stock = {piece: count or len(cells) for piece, count in copies.items()}
    solutions = 0
    dead_ends = 0
    pieces = 0

    def has_seen_enough() -> bool:
        if patience is not None and solutions and solutions + dead_ends >= patience:
            return True
        return solutions == most

    def fill(empty_cells: list[int], live: int, depth: int) -> None:
        """Explore a position in which `depth` pieces are down and the `live` options still fit.

        Each empty cell is given as the set of options that cover it.
        """
        nonlocal solutions, dead_ends, pieces
        if not empty_cells:
            solutions += 1
            pieces = depth
            return
        counts = [(covering & live).bit_count() for covering in empty_cells]
        choices = empty_cells[counts.index(min(counts))] & live
        if not choices:
            dead_ends += 1
            check(should_stop)
        while choices and not has_seen_enough():
            index = choices.bit_length() - 1
            piece, covered = options[index]
            bit = 1 << index
            choices ^= bit
            stock[piece] -= 1
            ruled_out = 0 if stock[piece] else of_piece[piece]
            for cell in covered:
                ruled_out |= at_cell[cell]
            still_empty = [covering for covering in empty_cells if not covering & bit]
            fill(still_empty, live & ~ruled_out, depth + 1)
            stock[piece] += 1

    fill(list(at_cell.values()), (1 << len(options)) - 1, 0)
    return Exploration(solutions, dead_ends, pieces)
