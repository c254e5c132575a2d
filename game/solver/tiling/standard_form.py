"""One picture for all the solutions that are turned or mirrored copies of each other."""

from collections import Counter
from collections.abc import Collection

from game.formats.pictures import board_text
from game.geometry.placements import Placement
from game.geometry.symmetry import board_motions, piece_images
from game.puzzles.tiling import Tiling
from game.solver.limits import ShouldStop, check, never


def canonical_picture(
    tiling: Tiling, placed: Collection[Placement], should_stop: ShouldStop = never
) -> str:
    """The least picture among the images under the level's symmetries. Raises Stopped."""
    given, pictures = {(p.piece, p.cells) for p in tiling.given}, []
    for image, turn in board_motions(tiling.board, tiling.pieces):
        check(should_stop)
        names = piece_images(tiling.pieces, turn)
        fixed = {(names[name], frozenset(map(image.get, cells))) for name, cells in given}
        moved = [
            Placement(names[p.piece] or "", p.pose, frozenset(image[cell] for cell in p.cells))
            for p in placed
        ]
        used = Counter(p.piece for p in moved).items()
        if fixed == given and all(x and n <= (tiling.pieces.copies[x] or n) for x, n in used):
            pictures.append(board_text(tiling.board, moved).replace("\n", "/"))
    return min(pictures)
