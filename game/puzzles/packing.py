"""Packing: place every piece in two colours, with gaps allowed. A smaller rectangle is better."""

from dataclasses import dataclass
from typing import Self

from game.errors import BadInput
from game.geometry.shapes import extent, normalise
from game.puzzles.arranging import Position
from game.puzzles.coloured import Coloured
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Score, Status


class PackingKeys(SetupKeys, frozen=True, kw_only=True):
    strict: bool = False


@dataclass(frozen=True)
class Packing(Coloured):
    kind, keys = "packing", PackingKeys

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.board.is_flat_rectangle:
            raise BadInput("a packing needs a flat rectangle")

    @classmethod
    def from_keys(cls, keys: PackingKeys) -> Self:
        return cls(*keys.setup(), strict=keys.strict)

    def goal(self) -> str:
        corner = " or a corner" * self.strict
        return f"Fit every piece; pieces of one colour may not share an edge{corner}."

    def rules(self) -> list[str]:
        pairs = 2 in self.pieces.copies.values()
        gaps = "Cells may stay empty, and a gap keeps two pieces apart."
        return [
            *super().rules(),
            gaps,
            *["The two copies of a piece take different colours."] * pairs,
        ]

    def status(self, state: Position) -> Status:
        if len(self.pieces_left(state)) or self.faults(state):
            return Status(finished=False)
        rows, columns = sorted(extent(normalise(cell for p in state for cell in p.cells)))
        area = rows * columns
        return Status(finished=True, score=Score(-area, f"{rows}×{columns} ({area} cells)"))
