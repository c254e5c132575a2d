"""One picture for all the solutions that are turned or mirrored copies of each other."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from game.errors import BadInput
from game.formats.pictures import picture
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.symmetry import symmetries
from game.puzzles.tiling import Tiling
from game.solver.limits import ShouldStop, check, never

_Keys = frozenset[tuple[str, frozenset[Cell]]]


def canonical_picture(
    tiling: Tiling, placed: Collection[Placement], should_stop: ShouldStop = never
) -> str:
    """The least picture among the images under the level's symmetries. Raises Stopped."""
    pictures = []
    for symmetry in symmetries(tiling.board, tiling.pieces, tiling.given):
        check(should_stop)
        if (moved := symmetry.carry(placed)) is not None:
            pictures.append("/".join(picture(tiling.scene(moved))))
    return min(pictures)


def count_familiar(
    tiling: Tiling, placed: Collection[Placement], finds: Iterable[str], should_stop: ShouldStop
) -> int:
    """How many of a position's distinct solutions are copies of these. Raises Stopped."""
    wanted, seen, classes = _keys(placed), set[_Keys](), 0
    of_level = list(symmetries(tiling.board, tiling.pieces, tiling.given))
    of_position = list(symmetries(tiling.board, tiling.pieces, placed))
    for found in finds:
        check(should_stop)
        for image in (symmetry.carry(_read(tiling, found)) for symmetry in of_level):
            if image and wanted <= _keys(image) not in seen:
                seen |= {_keys(symmetry.carry(image) or ()) for symmetry in of_position}
                classes += 1
    return classes


def _keys(pieces: Iterable[Placement]) -> _Keys:
    return frozenset((placement.piece, placement.cells) for placement in pieces)


@lru_cache(maxsize=4096)
def _read(tiling: Tiling, found: str) -> tuple[Placement, ...]:
    try:
        return tiling.read_picture(found)
    except BadInput:
        return ()
