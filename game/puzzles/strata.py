"""Erich Friedman's strata: the copies of each piece form one band across a rectangle.

The rectangle starts at the left end of the board, and a shorter one is better.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from game.errors import BadInput
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.shapes import regions
from game.puzzles.arranging import Arranging, Position
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Fault, Score, Status
from game.puzzles.scene import Scene
from game.words import gettext, ngettext

MAX_PIECES = 12
MAX_ROWS = 8


class BandFlaw(Enum):
    """Why the copies of a piece do not form a band."""

    SPLIT = auto()
    MISSES_A_SIDE = auto()


_REASONS = {
    BandFlaw.SPLIT: gettext("The copies of the {piece} are cut off from one another."),
    BandFlaw.MISSES_A_SIDE: gettext("The {piece} is cut off from one of the long sides."),
}


@dataclass(frozen=True)
class Strata(Arranging):
    """A tiling in which each piece's copies must be joined, and touch the top and the bottom."""

    kind = "strata"
    keys = SetupKeys

    def __post_init__(self) -> None:
        super().__post_init__()
        surface = self.board.surface
        if not self.board.is_flat_rectangle or surface.rows > min(MAX_ROWS, surface.columns):
            message = ngettext(
                "strata need a flat rectangle, on its long side, of up to {count} row",
                "strata need a flat rectangle, on its long side, of up to {count} rows",
                MAX_ROWS,
            )
            raise BadInput(message.format(count=MAX_ROWS))
        if len(self.pieces) > MAX_PIECES or len({piece.size for piece in self.pieces}) > 1:
            message = ngettext(
                "strata have at most {count} piece, all of one size",
                "strata have at most {count} pieces, all of one size",
                MAX_PIECES,
            )
            raise BadInput(message.format(count=MAX_PIECES))

    @classmethod
    def from_keys(cls, keys: SetupKeys) -> Self:
        """Build the puzzle with an unlimited number of copies of each piece."""
        board, pieces, given = keys.setup()
        return cls(board, pieces.with_copies(None), given)

    def goal(self) -> str:
        return gettext(
            "Fill the strip so that each letter forms one patch that touches top and bottom."
        )

    def rules(self) -> list[str]:
        return [
            self.goal(),
            gettext(
                "Use any number of each piece, but at least one. Its copies must join edge to edge."
            ),
            gettext(
                "Start at the left. You may stop short, at a straight edge, and shorter is better."
            ),
        ]

    def scene(self, state: Collection[Placement]) -> Scene:
        """Add a key that marks each cell with its piece's initial, so that text shows the bands."""
        key = tuple((cell, placement.piece[0]) for placement in state for cell in placement.cells)
        return super().scene(state)._replace(key=key)

    def banded(self, state: Collection[Placement]) -> set[str]:
        """Return the names of the pieces whose copies are joined and touch both long sides."""
        return {name for name, cells in _cells_by_piece(state).items() if not self._flaw(cells)}

    def faults(self, state: Collection[Placement]) -> list[Fault]:
        """Return a fault for each band that no filling of the empty cells could complete."""
        empty = self.empty_cells(state)
        faults = []
        for name, cells in _cells_by_piece(state).items():
            if flaw := self._flaw(cells, empty):
                faults.append(Fault(_REASONS[flaw].format(piece=name), cells))
        return faults

    def _flaw(
        self, cells: frozenset[Cell], empty: frozenset[Cell] = frozenset()
    ) -> BandFlaw | None:
        """Find why `cells` cannot be a band, even if it grows into any of the `empty` cells."""
        reached, *others = (region for region in regions(cells | empty) if region & cells)
        if others:
            return BandFlaw.SPLIT
        rows = {row for row, _ in reached}
        if 0 not in rows or self.board.surface.rows - 1 not in rows:
            return BandFlaw.MISSES_A_SIDE
        return None

    def status(self, state: Position) -> Status:
        """Score a finish by its length. The pieces must fill a rectangle, with a band of each."""
        filled = self.board.free - self.empty_cells(state)
        rows = self.board.surface.rows
        length = max((column + 1 for _, column in filled), default=0)
        if len(filled) < rows * length or len(self.banded(state)) < len(self.pieces):
            return Status(finished=False)
        return Status(finished=True, score=Score(-length, f"{rows}×{length}"))


def _cells_by_piece(state: Collection[Placement]) -> dict[str, frozenset[Cell]]:
    """Return the cells that all the copies of each placed piece cover, in the order of names."""
    cells: dict[str, set[Cell]] = {}
    for placement in state:
        cells.setdefault(placement.piece, set()).update(placement.cells)
    return {name: frozenset(cells[name]) for name in sorted(cells)}
