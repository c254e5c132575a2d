"""Tiling: cover every free cell once."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Self, TypeGuard

from game.errors import BadInput, IllegalMove
from game.geometry.lattices import Cell
from game.geometry.placements import Placement, Pose
from game.puzzles.arranging import Arranging, Position
from game.puzzles.dead_cells import dead_cells
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Puzzle, Status


class TilingKeys(SetupKeys, frozen=True, kw_only=True):
    gaps: bool = False
    twins_apart: bool = False


@dataclass(frozen=True)
class Tiling(Arranging):
    kind, keys = "tiling", TilingKeys

    gaps: bool = False
    """Whether a board larger than the set is finished when every piece is down."""

    twins_apart: bool = False
    """Whether a piece and its twin must lie in different parts of the board."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.twins_apart and self.spare_cells:
            raise BadInput("the twin rule cannot be combined with gaps")

    @classmethod
    def from_keys(cls, keys: TilingKeys) -> Self:
        return cls(*keys.setup(any_cells=True), gaps=keys.gaps, twins_apart=keys.twins_apart)

    def goal(self) -> str:
        if self.spare_cells:
            return "Fit every piece on the board; some cells stay empty."
        if self.pieces.area == len(self.board.free):
            return "Fill the board, using every piece."
        return "Fill the board; you need not use every piece."

    def rules(self) -> list[str]:
        twins = ["A piece and its paler twin may not lie on the same board."] * self.twins_apart
        return [*super().rules(), *twins]

    @property
    def spare_cells(self) -> int:
        """How many cells stay empty in a solution."""
        area = self.pieces.area
        return max(0, len(self.board.free) - area) if self.gaps and area is not None else 0

    def check_put(self, placed: Collection[Placement], name: str, pose: Pose) -> Placement:
        placement, pieces = super().check_put(placed, name, pose), self.pieces.by_name
        for other in placed if self.twins_apart else ():
            together = self.board.parts[other.pose.anchor] == self.board.parts[pose.anchor]
            if together and pieces[other.piece].family == pieces[name].family:
                raise IllegalMove(f"Its twin, the {other.piece}, is on that board already.")
        return placement

    def dead_cells(self, state: Position) -> frozenset[Cell]:
        if self.spare_cells:
            return frozenset()
        return dead_cells(self.board, self.pieces_left(state), self.empty_cells(state))

    def sample(self) -> Position:
        return self.start()

    def unpinned(self) -> Self:
        return replace(self, given=())

    def status(self, state: Position) -> Status:
        return Status(finished=len(self.empty_cells(state)) == self.spare_cells)


def is_tiling(puzzle: Puzzle[Any, Any]) -> TypeGuard[Tiling]:
    """Whether a puzzle is a tiling: the one kind whose solutions are counted and collected."""
    return isinstance(puzzle, Tiling)
