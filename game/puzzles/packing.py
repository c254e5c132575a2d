"""Packing: place every piece in two colours, with gaps allowed. A smaller rectangle is better."""

from dataclasses import dataclass
from typing import Self

from game.errors import BadInput
from game.geometry.shapes import extent, normalise
from game.puzzles.arranging import Position
from game.puzzles.coloured import Coloured
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Score, Status
from game.words import gettext, ngettext


class PackingKeys(SetupKeys, frozen=True, kw_only=True):
    """The level keys of a packing."""

    strict: bool = False
    """Whether a shared corner counts as touching."""


@dataclass(frozen=True)
class Packing(Coloured):
    """A puzzle in which all the pieces must fit, and those of one colour may not touch."""

    kind = "packing"
    keys = PackingKeys

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.board.is_flat_rectangle:
            raise BadInput(gettext("a packing needs a flat rectangle"))

    @classmethod
    def from_keys(cls, keys: PackingKeys) -> Self:
        board, pieces, given = keys.setup()
        return cls(board, pieces, given, strict=keys.strict)

    def goal(self) -> str:
        if self.strict:
            return gettext(
                "Fit every piece; pieces of one colour may not share an edge or a corner."
            )
        return gettext("Fit every piece; pieces of one colour may not share an edge.")

    def rules(self) -> list[str]:
        lines = super().rules()
        lines.append(gettext("Cells may stay empty, and a gap keeps two pieces apart."))
        if 2 in self.pieces.copies.values():
            lines.append(gettext("The two copies of a piece take different colours."))
        return lines

    def status(self, state: Position) -> Status:
        """Score a finish by the area of the smallest rectangle round the pieces."""
        if self.pieces_left(state) or self.faults(state):
            return Status(finished=False)
        filled = normalise(cell for placement in state for cell in placement.cells)
        rows, columns = sorted(extent(filled))
        area = rows * columns
        text = ngettext("{rows}×{columns} ({count} cell)", "{rows}×{columns} ({count} cells)", area)
        score = Score(-area, text.format(rows=rows, columns=columns, count=area))
        return Status(finished=True, score=score)
