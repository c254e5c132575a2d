"""Colouring: tile the board as a map, in which neighbours have different colours."""

from dataclasses import dataclass
from typing import Self

from game.errors import BadInput
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.arranging import Position
from game.puzzles.coloured import Coloured
from game.puzzles.dead_cells import dead_cells
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Status
from game.words import gettext, ngettext


class ColouringKeys(SetupKeys, frozen=True, kw_only=True):
    """The level keys of a colouring."""

    boards: int = 1
    """How many copies of the board are to be filled."""

    colours: int = 3
    mutual: bool = False
    """Whether each piece must touch all the others."""


@dataclass(frozen=True)
class Colouring(Coloured):
    """A tiling in which pieces of one colour may not share an edge."""

    kind = "colouring"
    keys = ColouringKeys

    mutual: bool = False
    """Whether each piece must touch all the others, so that the map needs every colour."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.mutual and (len(self.pieces) != 1 or self.pieces.area != len(self.board.free)):
            raise BadInput(
                gettext("pieces that all touch are copies of one piece, and just fill the board")
            )

    @classmethod
    def from_keys(cls, keys: ColouringKeys) -> Self:
        board, pieces, given = keys.setup()
        return cls(board.repeated(keys.boards), pieces, given, keys.colours, mutual=keys.mutual)

    def goal(self) -> str:
        if self.mutual:
            return gettext("Fill the board so that each piece shares an edge with all the others.")
        return gettext("Fill the board; pieces of one colour may not share an edge.")

    def rules(self) -> list[str]:
        colours = ngettext("There is {count} colour.", "There are {count} colours.", self.colours)
        return [*super().rules(), colours.format(count=self.colours)]

    def clash(self, first: Placement, second: Placement) -> bool:
        return self._fail_to_touch(first, second) or super().clash(first, second)

    def _fail_to_touch(self, first: Placement, second: Placement) -> bool:
        """Tell whether two pieces are required to touch, and do not."""
        return self.mutual and not self.touch(first, second)

    def _clash_reason(self, first: Placement, second: Placement) -> str:
        if self._fail_to_touch(first, second):
            low, high = sorted((first.colour, second.colour))
            # Translators: {first} and {second} are the numbers written on two pieces.
            reason = gettext("Pieces {first} and {second} do not share an edge.")
            return reason.format(first=low, second=high)
        return super()._clash_reason(first, second)

    def dead_cells(self, state: Position) -> frozenset[Cell]:
        return dead_cells(self.board, self.pieces_left(state), self.empty_cells(state))

    def status(self, state: Position) -> Status:
        return Status(finished=not self.empty_cells(state) and not self.faults(state))
