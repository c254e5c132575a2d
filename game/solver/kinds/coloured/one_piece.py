"""Keeping at least one of the player's pieces, in a packing that is too tight to mend.

A scan settles a piece far sooner if it meets it early, so each is turned to the near end.
The pieces' scans take turns, a pass at a time.
"""

from collections import deque
from collections.abc import Iterable

from game.geometry.placements import Placement, placements
from game.geometry.symmetry import Symmetry, symmetries
from game.puzzles.packing import Packing
from game.solver.kinds.coloured.beam import passes
from game.solver.limits import ShouldStop


def keeping_one(
    puzzle: Packing, own: Iterable[Placement], should_stop: ShouldStop
) -> list[Placement] | None:
    """A solution with one of these pieces, or None if there is none. Raises Stopped."""
    turns = [x for x in symmetries(puzzle.board, puzzle.pieces) if x.whole]
    lengthwise = int(puzzle.board.surface.rows <= puzzle.board.surface.columns)

    def nearest(piece: Placement) -> Symmetry:
        return min(turns, key=lambda x: sum(x.cells[cell][lengthwise] for cell in piece.cells))

    scans = deque(
        (turn := nearest(piece), passes(puzzle, _carried(puzzle, turn, [piece]), should_stop, True))
        for piece in sorted(own)
    )
    while scans:
        turn, scan = scans.popleft()
        if found := next(scan, None):
            return _carried(puzzle, _inverse(turn), found)
        if found is not None:
            scans.append((turn, scan))
    return None


def _inverse(turn: Symmetry) -> Symmetry:
    cells = {image: cell for cell, image in turn.cells.items()}
    return turn._replace(cells=cells, pieces={x or "": name for name, x in turn.pieces.items()})


def _carried(puzzle: Packing, turn: Symmetry, placed: list[Placement]) -> list[Placement]:
    by_name, images = puzzle.pieces.by_name, turn.carry(placed) or ()
    return [next(placements(puzzle.board, by_name[p.piece], p.cells)) for p in images]
