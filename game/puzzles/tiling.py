"""Tiling: cover every free cell once."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Self, TypeGuard

from game.errors import BadInput, IllegalMove
from game.geometry.lattices import Cell
from game.geometry.placements import Placement, Pose
from game.puzzles.arranging import Arranging, Position
from game.puzzles.calendar_board import calendar_labels, is_calendar
from game.puzzles.dead_cells import dead_cells
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Puzzle, Status
from game.puzzles.scene import Scene
from game.words import gettext


class TilingKeys(SetupKeys, frozen=True, kw_only=True):
    """The level keys of a tiling. `Tiling` has fields of the same names."""

    gaps: bool = False
    twins_apart: bool = False
    calendar: bool = False


@dataclass(frozen=True)
class Tiling(Arranging):
    """The classic puzzle: fill the board with pieces that do not overlap."""

    kind = "tiling"
    keys = TilingKeys

    gaps: bool = False
    """Whether a board that is larger than the set is finished when every piece is down."""

    twins_apart: bool = False
    """Whether a piece and its twin must lie in different parts of the board."""

    calendar: bool = False
    """Whether the board is the calendar, whose squares show their months and days."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.twins_apart and self.spare_cells:
            raise BadInput(gettext("the twin rule cannot be combined with gaps"))
        if self.calendar and not is_calendar(self.board):
            raise BadInput(
                gettext("a calendar must be the flat calendar board, less one month and one day")
            )

    @classmethod
    def from_keys(cls, keys: TilingKeys) -> Self:
        board, pieces, given = keys.setup(any_cells=True)
        return cls(
            board,
            pieces,
            given,
            gaps=keys.gaps,
            twins_apart=keys.twins_apart,
            calendar=keys.calendar,
        )

    def goal(self) -> str:
        if self.board.lattice.is_solid:
            return self._solid_goal()
        if self.spare_cells:
            return gettext("Fit every piece on the board; some cells stay empty.")
        if self.pieces.area == len(self.board.free):
            return gettext("Fill the board, using every piece.")
        return gettext("Fill the board; you need not use every piece.")

    def _solid_goal(self) -> str:
        if self.spare_cells:
            return gettext("Fit every piece inside the solid; some cubes stay empty.")
        if self.pieces.area == len(self.board.free):
            return gettext("Build the solid, using every piece.")
        return gettext("Build the solid; you need not use every piece.")

    def rules(self) -> list[str]:
        lines = super().rules()
        if self.twins_apart:
            lines.append(gettext("A piece and its paler twin may not lie on the same board."))
        return lines

    @property
    def spare_cells(self) -> int:
        """How many cells stay empty in a solution."""
        if not self.gaps or self.pieces.area is None:
            return 0
        return max(0, len(self.board.free) - self.pieces.area)

    def check_put(self, placed: Collection[Placement], name: str, pose: Pose) -> Placement:
        placement = super().check_put(placed, name, pose)
        if self.twins_apart:
            self._check_twin_rule(placed, placement)
        return placement

    def _check_twin_rule(self, placed: Collection[Placement], new: Placement) -> None:
        """Raise IllegalMove if the new piece's twin lies in the same part of the board."""
        pieces = self.pieces.by_name
        part_of = self.board.parts
        for other in placed:
            same_part = part_of[other.pose.anchor] == part_of[new.pose.anchor]
            if same_part and pieces[other.piece].family == pieces[new.piece].family:
                message = gettext("Its twin, the {piece}, is on that board already.")
                raise IllegalMove(message.format(piece=self.called(other)))

    def dead_cells(self, state: Position) -> frozenset[Cell]:
        if self.spare_cells:
            return frozenset()
        return dead_cells(self.board, self.pieces_left(state), self.empty_cells(state))

    def scene(self, state: Collection[Placement]) -> Scene:
        scene = super().scene(state)
        return scene._replace(labels=calendar_labels()) if self.calendar else scene

    def unpinned(self) -> Self:
        return replace(self, given=())

    def status(self, state: Position) -> Status:
        return Status(finished=len(self.empty_cells(state)) == self.spare_cells)


def is_tiling(puzzle: Puzzle[Any, Any]) -> TypeGuard[Tiling]:
    """Tell whether a puzzle is a tiling: the one kind whose solutions are counted and collected."""
    return isinstance(puzzle, Tiling)
