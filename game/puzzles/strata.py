"""Erich Friedman's strata: the copies of each piece form one band across a rectangle.

The rectangle starts at the left end of the board, and a shorter one is better.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from game.errors import BadInput
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.shapes import regions
from game.puzzles.arranging import Arranging, Position
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Fault, Score, Status
from game.puzzles.scene import Scene

MAX_LETTERS, MAX_ROWS = 12, 8


@dataclass(frozen=True)
class Strata(Arranging):
    kind, keys = "strata", SetupKeys

    def __post_init__(self) -> None:
        super().__post_init__()
        surface = self.board.surface
        if not self.board.is_flat_rectangle or surface.rows > min(MAX_ROWS, surface.columns):
            raise BadInput(
                f"strata need a flat rectangle, on its long side, of up to {MAX_ROWS} rows"
            )
        if len(self.pieces) > MAX_LETTERS or len({piece.size for piece in self.pieces}) > 1:
            raise BadInput(f"strata have at most {MAX_LETTERS} pieces, all of one size")

    @classmethod
    def from_keys(cls, keys: SetupKeys) -> Self:
        board, pieces, given = keys.setup()
        return cls(board, pieces.with_copies(None), given)

    def goal(self) -> str:
        return "Fill the strip so that each letter forms one patch that touches top and bottom."

    def rules(self) -> list[str]:
        return [
            self.goal(),
            "Use any number of each piece, but at least one. Its copies must join edge to edge.",
            "Start at the left. You may stop short, at a straight edge, and shorter is better.",
        ]

    def scene(self, state: Collection[Placement]) -> Scene:
        key = tuple((cell, p.piece[0]) for p in state for cell in p.cells)
        return super().scene(state)._replace(key=key)

    def banded(self, state: Collection[Placement]) -> set[str]:
        """The pieces whose copies form one group that touches both long sides."""
        bands = _bands(state).items()
        return {name for name, cells in bands if not self._fault(name, cells, frozenset())}

    def faults(self, state: Collection[Placement]) -> list[Fault]:
        """The bands that no filling of the empty cells could mend."""
        empty = self.empty_cells(state)
        bands = _bands(state).items()
        return [
            Fault(why, cells) for name, cells in bands if (why := self._fault(name, cells, empty))
        ]

    def _fault(self, name: str, cells: frozenset[Cell], empty: frozenset[Cell]) -> str | None:
        first, *others = (region for region in regions(cells | empty) if region & cells)
        if others:
            return f"The copies of the {name} are cut off from one another."
        if not {0, self.board.surface.rows - 1} <= {row for row, _ in first}:
            return f"The {name} is cut off from one of the long sides."
        return None

    def status(self, state: Position) -> Status:
        filled, rows = self.board.free - self.empty_cells(state), self.board.surface.rows
        length = max((column + 1 for _, column in filled), default=0)
        if len(filled) < rows * length or len(self.banded(state)) < len(self.pieces):
            return Status(finished=False)
        return Status(finished=True, score=Score(-length, f"{rows}×{length}"))


def _bands(state: Collection[Placement]) -> dict[str, frozenset[Cell]]:
    names = sorted({placement.piece for placement in state})
    return {
        name: frozenset(cell for p in state if p.piece == name for cell in p.cells)
        for name in names
    }
