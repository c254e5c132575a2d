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
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Fault, Puzzle, Score, Status
from game.puzzles.scene import Figure, Scene, Style

MAX_SIDE = 60
_PAINT = Style((148, 204, 250))
_CELLS = r"((?: \d{1,3},\d{1,3})+)"
_MOVE = re.compile(f"(paint|erase){_CELLS}")

Painted = frozenset[Cell]


class Stroke(NamedTuple):
    cells: frozenset[Cell]
    paints: bool


class CoverKeys(SetupKeys, frozen=True, kw_only=True):
    cells: int
    irreducible: bool = False


@dataclass(frozen=True)
class CommonCover(Puzzle[Painted, Stroke]):
    kind, keys = "cover", CoverKeys

    cells: int
    """The most cells that the cover may have; if it is to be irreducible, the fewest."""

    irreducible: bool = False
    """Whether each cell must lie in every copy of some piece, so that none can go."""

    def __post_init__(self) -> None:
        surface = self.board.surface
        if not self.board.is_flat_rectangle or max(surface.rows, surface.columns) > MAX_SIDE:
            raise BadInput(f"a cover is painted on a flat rectangle of up to {MAX_SIDE} a side")
        if any(piece.freedom != FREE or piece.joins for piece in self.pieces):
            raise BadInput("a cover’s pieces must be free to turn and flip")
        if not 1 <= self.cells <= len(self.board.free):
            raise BadInput(f"'cells' must be from 1 to {len(self.board.free)}, not {self.cells}")

    @classmethod
    def from_keys(cls, keys: CoverKeys) -> Self:
        board, pieces, _ = keys.setup(any_cells=True)
        return cls(board, pieces.with_copies(1), keys.cells, keys.irreducible)

    def goal(self) -> str:
        cells = self.cells
        if self.irreducible:
            return f"Paint a cover of {cells} cells or more, from which no cell can go."
        return f"Paint one shape of {cells} cells into which each piece would fit."

    def rules(self) -> list[str]:
        pieces = "The pieces go in one at a time, turned or flipped, and may share cells."
        needed = "Every cell must be needed: without it, some piece would no longer fit."
        return [self.goal(), pieces, *[needed] * self.irreducible]

    def start(self) -> Painted:
        return frozenset()

    def play(self, state: Painted, move: Stroke) -> Painted:
        if not move.cells or not move.cells <= self.board.free:
            raise IllegalMove("Paint inside the grid.")
        return state | move.cells if move.paints else state - move.cells

    def moves_to(self, state: Painted) -> list[Stroke]:
        return [Stroke(state, True)] if state else []

    def copies(self, state: Painted) -> dict[str, list[Placement]]:
        """For each piece that fits, all the ways in which it does."""
        return _copies(self, state)

    def spare_cells(self, state: Painted) -> frozenset[Cell]:
        """The cells without which each piece that fits now would still fit."""
        copies = self.copies(state).values()
        return state.difference(*(state.intersection(*(p.cells for p in ways)) for ways in copies))

    def faults(self, state: Painted) -> list[Fault]:
        found = []
        if apart := sorted(self.board.regions(state), key=len)[:-1]:
            found.append(Fault("The cover must be one shape.", frozenset().union(*apart)))
        spare = self.spare_cells(state)
        if self.irreducible and spare and self.copies(state):
            found.append(Fault("No piece depends on the striped cells.", spare))
        if not self.irreducible and len(state) > self.cells:
            more = " No piece depends on the striped ones." if spare else ""
            found.append(Fault(f"That is more than {self.cells} cells.{more}", spare))
        return found

    def score(self, state: Painted) -> Score | None:
        """Of any sound cover, even one short of the goal."""
        if len(self.copies(state)) < len(self.pieces) or self.faults(state):
            return None
        return Score(len(state) if self.irreducible else -len(state), f"{len(state)} cells")

    def status(self, state: Painted) -> Status:
        score = self.score(state)
        enough = len(state) >= self.cells or not self.irreducible
        return Status(finished=bool(score and enough), score=score)

    def scene(self, state: Painted) -> Scene:
        figures = (
            Figure(Placement.of_cells("", part), _PAINT) for part in self.board.regions(state)
        )
        return Scene(self.board, tuple(figures))

    def sample(self) -> Painted:
        state, surface = self.start(), self.board.surface
        top, left = surface.rows // 2 - 1, surface.columns // 2 - 2
        left -= not self.board.lattice.can_shift((top, left))
        for piece in [*self.pieces][-2:]:
            cells = self.board.free & {(top + r, left + c) for r, c in piece.shape}
            state = self._first_sound([state | cells], state)
        return state

    def shown(self, state: Painted) -> Collection[Placement]:
        return [ways[0] for ways in self.copies(state).values()]

    def format_move(self, move: Stroke) -> str:
        cells = (f"{row},{column}" for row, column in sorted(move.cells))
        return " ".join(["paint" if move.paints else "erase", *cells])

    def parse_move(self, text: str) -> Stroke:
        found = _MOVE.fullmatch(text)
        if not found:
            raise BadInput(f"{text!r} is not a move; a move looks like 'paint 2,3 2,4'")
        pairs = (pair.split(",") for pair in found[2].split())
        return Stroke(frozenset((int(r), int(c)) for r, c in pairs), found[1] == "paint")


@lru_cache(maxsize=8)
def _copies(puzzle: CommonCover, state: Painted) -> dict[str, list[Placement]]:
    found = {piece.name: list(placements(puzzle.board, piece, state)) for piece in puzzle.pieces}
    return {name: ways for name, ways in found.items() if ways}
