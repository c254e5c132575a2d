"""Keeping at least one of the player's pieces, in a packing that is too tight to mend.

Each piece gets a beam search of its own, and the searches take turns, a pass at a time. A search
settles a piece far sooner if it meets it early. So the board is first turned to bring the piece
near the start of the scan, and the solution is turned back.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from game.geometry.placements import Placement, placements
from game.geometry.symmetry import Symmetry, symmetries
from game.puzzles.packing import Packing
from game.solver.kinds.coloured.beam import passes
from game.solver.limits import ShouldStop


def keeping_one(
    puzzle: Packing, own: Iterable[Placement], should_stop: ShouldStop
) -> list[Placement] | None:
    """Return a solution that has one of these pieces, or None if there is none. Raises Stopped."""
    turns = [turn for turn in symmetries(puzzle.board, puzzle.pieces) if turn.whole]
    searches: deque[tuple[Symmetry, Iterator[list[Placement]]]] = deque()
    for piece in sorted(own):
        turn = _nearest_to_start(puzzle, piece, turns)
        search = passes(puzzle, _turned(puzzle, turn, [piece]), should_stop, recolour=True)
        searches.append((turn, search))
    while searches:
        turn, search = searches.popleft()
        found = next(search, None)
        if found is None:
            continue  # the search has ended, so no solution has this piece
        if found:
            return _turned(puzzle, _inverse(turn), found)
        searches.append((turn, search))
    return None


def _nearest_to_start(puzzle: Packing, piece: Placement, turns: list[Symmetry]) -> Symmetry:
    """Choose the turn that takes a piece nearest to the left of a wide board, or else the top."""
    is_wide = puzzle.board.surface.rows <= puzzle.board.surface.columns

    def distance(turn: Symmetry) -> int:
        images = (turn.cells[cell] for cell in piece.cells)
        return sum(column if is_wide else row for row, column in images)

    return min(turns, key=distance)


def _inverse(turn: Symmetry) -> Symmetry:
    """Return the symmetry that undoes one which keeps the whole set of pieces."""
    cells = {image: cell for cell, image in turn.cells.items()}
    pieces: dict[str, str | None] = {image: name for name, image in turn.pieces.items() if image}
    return turn._replace(cells=cells, pieces=pieces)


def _turned(puzzle: Packing, turn: Symmetry, placed: list[Placement]) -> list[Placement]:
    """Return the images of pieces under a symmetry, each with a pose that really gives it."""
    by_name = puzzle.pieces.by_name
    images = turn.carry(placed) or []
    return [next(placements(puzzle.board, by_name[image.piece], image.cells)) for image in images]
