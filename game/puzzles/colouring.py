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


class ColouringKeys(SetupKeys, frozen=True, kw_only=True):
    boards: int = 1
    colours: int = 3
    mutual: bool = False


@dataclass(frozen=True)
class Colouring(Coloured):
    kind, keys = "colouring", ColouringKeys

    mutual: bool = False
    """Whether each piece must touch all the others, so that the map needs every colour."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.mutual and (len(self.pieces), self.pieces.area) != (1, len(self.board.free)):
            raise BadInput("pieces that all touch are copies of one piece, and just fill the board")

    @classmethod
    def from_keys(cls, keys: ColouringKeys) -> Self:
        board, pieces, given = keys.setup()
        return cls(board.repeated(keys.boards), pieces, given, keys.colours, mutual=keys.mutual)

    def goal(self) -> str:
        if self.mutual:
            return "Fill the board so that each piece shares an edge with all the others."
        return "Fill the board; pieces of one colour may not share an edge."

    def rules(self) -> list[str]:
        return [*super().rules(), f"There are {self.colours} colours."]

    def clash(self, first: Placement, second: Placement) -> str | None:
        if self.mutual and not self.touch(first, second):
            low, high = sorted((first.colour, second.colour))
            return f"Pieces {low} and {high} do not share an edge."
        return super().clash(first, second)

    def dead_cells(self, state: Position) -> frozenset[Cell]:
        return dead_cells(self.board, self.pieces_left(state), self.empty_cells(state))

    def status(self, state: Position) -> Status:
        return Status(finished=not self.empty_cells(state) and not self.faults(state))
