"""Placing a clue by hand in the workshop: the maker traces the cells of a piece on the board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.errors import IllegalMove
from game.geometry.lattices import Cell
from game.geometry.placements import Placement, recognise
from game.play.draft import Draft
from game.words import gettext


@dataclass(frozen=True)
class ClueSketch:
    """The cells that have been traced on a draft, and are not a clue yet."""

    draft: Draft
    cells: frozenset[Cell] = frozenset()

    def traced(self, cells: Iterable[Cell], on: bool) -> "ClueSketch":
        """Rub these cells out, or add those that are empty until the sketch is full."""
        if not on:
            return replace(self, cells=self.cells.difference(cells))
        empty = self.draft.tiling.empty_cells(self.draft.given)
        sketch = self
        for cell in cells:
            if cell in empty and not sketch.is_full:
                sketch = replace(sketch, cells=sketch.cells | {cell})
        return sketch

    @property
    def is_full(self) -> bool:
        """Whether it has as many cells as the largest piece, and so cannot be part of another."""
        return len(self.cells) >= max(piece.size for piece in self.draft.offered)

    def clue(self) -> Placement:
        """Return the piece that has been traced. Raises IllegalMove if there is none to give."""
        tiling = replace(self.draft.tiling, pieces=self.draft.offered_set)
        matches = list(recognise(tiling.board, tiling.pieces, self.cells)) if self.cells else []
        if not matches:
            raise IllegalMove(gettext("No piece has this shape. Tap a cell to rub it out."))
        left = tiling.pieces_left(tiling.given).by_name
        best = max(matches, key=lambda match: match.piece in left)
        return tiling.check_put(tiling.given, best.piece, best.pose)
