"""One picture for all the solutions that are turned or mirrored copies of each other."""

from collections.abc import Collection

from game.formats.pictures import picture
from game.geometry.placements import Placement
from game.geometry.symmetry import symmetries
from game.puzzles.tiling import Tiling
from game.solver.limits import ShouldStop, check, never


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
