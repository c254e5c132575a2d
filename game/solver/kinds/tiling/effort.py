"""A model of how hard a tiling is for a person. It is plain Python, and needs no compiler.

The modelled player always fills the empty cell that the fewest moves can cover, tries those
moves in no clever order, and backs up on seeing a cell that nothing fits. The *effort* of a
level is its pieces to place, plus the dead ends that this player meets for each solution.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import placements
from game.puzzles.tiling import Tiling

_LARGEST_RATED, _LARGEST_RATED_GLUED = 60, 40  # cells

Option = tuple[str, Collection[Cell]]


class Exploration(NamedTuple):
    solutions: int
    dead_ends: int
    pieces: int
    """In the last solution found."""

    @property
    def effort(self) -> float | None:
        return round(self.pieces + self.dead_ends / self.solutions, 1) if self.solutions else None


def effort_of(tiling: Tiling) -> float | None:
    """None if there is no solution, or if the player's tree is too large to walk."""
    empty, left = tiling.empty_cells(tiling.given), tiling.pieces_left(tiling.given)
    if tiling.twins_apart or (len(empty) > _LARGEST_RATED and len(left) > 1):
        return None
    options = [(p.piece, p.cells) for piece in left for p in placements(tiling.board, piece, empty)]
    if tiling.board.surface.wrap != "plane" and len(empty) > _LARGEST_RATED_GLUED:
        return None
    return explore(empty, options, left.copies).effort


def explore(
    cells: Collection[Cell],
    options: Sequence[Option],
    copies: Mapping[str, int | None],
    most: int | None = None,
) -> Exploration:
    """Walk the player's whole tree, or stop at `most` solutions."""
    at_cell, of_piece = dict.fromkeys(sorted(cells), 0), dict.fromkeys(copies, 0)
    for index, (piece, covered) in enumerate(options):
        of_piece[piece] |= 1 << index
        for cell in covered:
            at_cell[cell] |= 1 << index
    stock = {piece: count or len(cells) for piece, count in copies.items()}
    solutions = dead_ends = pieces = 0

    def fill(open_cells: list[int], live: int, depth: int) -> None:
        """Each open cell is given as the set of options that cover it."""
        nonlocal solutions, dead_ends, pieces
        if not open_cells:
            solutions, pieces = solutions + 1, depth
            return
        counts = [(covering & live).bit_count() for covering in open_cells]
        choices = open_cells[counts.index(min(counts))] & live
        dead_ends += not choices
        while choices and solutions != most:
            index = choices.bit_length() - 1
            bit, (piece, covered) = 1 << index, options[index]
            choices ^= bit
            stock[piece] -= 1
            gone = 0 if stock[piece] else of_piece[piece]
            for cell in covered:
                gone |= at_cell[cell]
            fill([other for other in open_cells if not other & bit], live & ~gone, depth + 1)
            stock[piece] += 1

    fill(list(at_cell.values()), (1 << len(options)) - 1, 0)
    return Exploration(solutions, dead_ends, pieces)
