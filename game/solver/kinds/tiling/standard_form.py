"""Recognising solutions that are turned or mirrored copies of each other."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from game.errors import BadInput
from game.formats.pictures import picture
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.symmetry import symmetries
from game.puzzles.tiling import Tiling
from game.solver.limits import ShouldStop, check, never

_Layout = frozenset[tuple[str, frozenset[Cell]]]
"""The name and cells of each piece: a position without its poses, which can be compared."""


def canonical_picture(
    tiling: Tiling, placed: Collection[Placement], should_stop: ShouldStop = never
) -> str:
    """Return a picture of a solution that is the same for all its symmetric copies.

    It is the copy whose text sorts first. Raises Stopped.
    """
    pictures = []
    for symmetry in symmetries(tiling.board, tiling.pieces, tiling.given):
        check(should_stop)
        moved = symmetry.carry(placed)
        if moved is not None:
            pictures.append("/".join(picture(tiling.scene(moved))))
    return min(pictures)


def count_familiar(
    tiling: Tiling, placed: Collection[Placement], finds: Iterable[str], should_stop: ShouldStop
) -> int:
    """Count the distinct ways to finish from `placed` that the player has found before.

    `finds` holds the pictures of the earlier solutions. Any symmetric copy of one counts.
    Raises Stopped.
    """
    level_symmetries = list(symmetries(tiling.board, tiling.pieces, tiling.given))
    position_symmetries = list(symmetries(tiling.board, tiling.pieces, placed))
    position = _layout(placed)
    counted: set[_Layout] = set()
    familiar = 0
    for find in finds:
        check(should_stop)
        solution = _read_picture(tiling, find)
        for symmetry in level_symmetries:
            copy = symmetry.carry(solution)
            if not copy:
                continue
            layout = _layout(copy)
            if position <= layout and layout not in counted:
                familiar += 1
                # The copies that the position's own symmetries give are not distinct from it.
                counted.update(_layout(other.carry(copy) or ()) for other in position_symmetries)
    return familiar


def _layout(pieces: Iterable[Placement]) -> _Layout:
    return frozenset((placement.piece, placement.cells) for placement in pieces)


@lru_cache(maxsize=4096)
def _read_picture(tiling: Tiling, text: str) -> tuple[Placement, ...]:
    """Return the pieces in a stored picture, or none if it does not fit this tiling."""
    try:
        return tiling.read_picture(text)
    except BadInput:
        return ()
