"""Covers: paint one shape into which each piece fits, one at a time."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from game.errors import BadInput, IllegalMove
from game.geometry.lattices import Cell
from game.geometry.pieces import FREE
from game.geometry.placements import Placement, placements
from game.puzzles.notation import CELL, format_cell, parse_cell
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Fault, Puzzle, Score, Status, check_range, not_a_move
from game.puzzles.scene import Figure, Scene, Style
from game.words import gettext, joined, ngettext

MAX_SIDE = 60
_PAINT = Style((148, 204, 250))
_MOVE = re.compile(f"(?:paint|erase)(?: {CELL})+")

Painted = frozenset[Cell]
"""The state of a cover: the cells that are painted."""


class Stroke(NamedTuple):
    """A move that paints some cells, or erases them."""

    cells: frozenset[Cell]
    paints: bool


class CoverKeys(SetupKeys, frozen=True, kw_only=True):
    """The level keys of a cover. `CommonCover` has fields of the same names."""

    cells: int
    irreducible: bool = False


@dataclass(frozen=True)
class CommonCover(Puzzle[Painted, Stroke]):
    """A puzzle in which the player paints one connected shape that can hold each piece.

    Usually the shape must be small. An irreducible cover must instead be large, and yet have no
    cell that could be erased.
    """

    kind = "cover"
    keys = CoverKeys

    cells: int
    """The most cells that the cover may have or, if it is to be irreducible, the fewest."""

    irreducible: bool = False
    """Whether every cell must be needed: without it, some piece would no longer fit."""

    def __post_init__(self) -> None:
        surface = self.board.surface
        if not self.board.is_flat_rectangle or max(surface.rows, surface.columns) > MAX_SIDE:
            message = gettext("a cover is painted on a flat rectangle of up to {most} a side")
            raise BadInput(message.format(most=MAX_SIDE))
        if any(piece.freedom != FREE or piece.joins for piece in self.pieces):
            raise BadInput(gettext("a cover’s pieces must be free to turn and flip"))
        check_range("cells", self.cells, 1, len(self.board.free))

    @classmethod
    def from_keys(cls, keys: CoverKeys) -> Self:
        setup = keys.setup(any_cells=True)
        return cls(setup.board, setup.pieces.with_copies(1), keys.cells, keys.irreducible)

    def goal(self) -> str:
        if self.irreducible:
            goal = ngettext(
                "Paint a cover of {count} cell or more, from which no cell can go.",
                "Paint a cover of {count} cells or more, from which no cell can go.",
                self.cells,
            )
        else:
            goal = ngettext(
                "Paint one shape of {count} cell into which each piece would fit.",
                "Paint one shape of {count} cells into which each piece would fit.",
                self.cells,
            )
        return goal.format(count=self.cells)

    def rules(self) -> list[str]:
        lines = [
            self.goal(),
            gettext("The pieces go in one at a time, turned or flipped, and may share cells."),
        ]
        if self.irreducible:
            lines.append(
                gettext("Every cell must be needed: without it, some piece would no longer fit.")
            )
        return lines

    def start(self) -> Painted:
        return frozenset()

    def play(self, state: Painted, move: Stroke) -> Painted:
        if not move.cells or not move.cells <= self.board.free:
            raise IllegalMove(gettext("Paint inside the grid."))
        return state | move.cells if move.paints else state - move.cells

    def moves_to(self, state: Painted) -> list[Stroke]:
        return [Stroke(state, paints=True)] if state else []

    def copies(self, state: Painted) -> dict[str, list[Placement]]:
        """Return all the ways that each piece fits, by name. One that does not fit is left out."""
        return _copies(self, state)

    def spare_cells(self, state: Painted) -> frozenset[Cell]:
        """Return each cell that could be erased, and leave room for every piece that fits now."""
        spare = state
        for ways in self.copies(state).values():
            # A piece needs the cells that all of its placements share.
            spare -= state.intersection(*(placement.cells for placement in ways))
        return spare

    def faults(self, state: Painted) -> list[Fault]:
        faults = []
        parts = sorted(self.board.regions(state), key=len)
        if len(parts) > 1:
            faults.append(Fault(gettext("The cover must be one shape."), state - parts[-1]))
        spare = self.spare_cells(state)
        if self.irreducible:
            if spare and self.copies(state):
                faults.append(Fault(gettext("No piece depends on the striped cells."), spare))
        elif len(state) > self.cells:
            reason = ngettext(
                "That is more than {count} cell.", "That is more than {count} cells.", self.cells
            ).format(count=self.cells)
            if spare:
                # Translators: the "ones" are cells.
                reason = joined([reason, gettext("No piece depends on the striped ones.")])
            faults.append(Fault(reason, spare))
        return faults

    def score(self, state: Painted) -> Score | None:
        """Score a cover that holds every piece and has no fault, even one short of the goal."""
        if len(self.copies(state)) < len(self.pieces) or self.faults(state):
            return None
        count = len(state)
        rank = count if self.irreducible else -count
        return Score(rank, ngettext("{count} cell", "{count} cells", count).format(count=count))

    def status(self, state: Painted) -> Status:
        score = self.score(state)
        too_small = self.irreducible and len(state) < self.cells
        return Status(finished=score is not None and not too_small, score=score)

    def scene(self, state: Painted) -> Scene:
        figures = (
            Figure(Placement.of_cells("", part), _PAINT) for part in self.board.regions(state)
        )
        return Scene(self.board, tuple(figures))

    def shown(self, state: Painted) -> Collection[Placement]:
        """Return one placement of each piece that fits."""
        return [ways[0] for ways in self.copies(state).values()]

    def format_move(self, move: Stroke) -> str:
        verb = "paint" if move.paints else "erase"
        return " ".join([verb, *map(format_cell, sorted(move.cells))])

    def parse_move(self, text: str) -> Stroke:
        if not _MOVE.fullmatch(text):
            raise not_a_move(text, example="paint 2,3 2,4")
        verb, *cells = text.split()
        return Stroke(frozenset(map(parse_cell, cells)), paints=verb == "paint")


@lru_cache(maxsize=8)
def _copies(puzzle: CommonCover, state: Painted) -> dict[str, list[Placement]]:
    """Compute `CommonCover.copies`. It is cached because the window asks on every repaint."""
    found = {piece.name: list(placements(puzzle.board, piece, state)) for piece in puzzle.pieces}
    return {name: ways for name, ways in found.items() if ways}
