"""What the coach finds in a duel position. The window imports this, so it needs no numpy."""

from typing import NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.solver.answers import Outcome


class MoveCount(NamedTuple):
    """Of the legal moves, how many are proved to win and how many to lose."""

    moves: int
    wins: int = 0
    losses: int = 0

    @property
    def exact(self) -> bool:
        return self.wins + self.losses == self.moves

    @property
    def result(self) -> Outcome:
        return "win" if self.wins else "loss" if self.exact else "unknown"


class Region(NamedTuple):
    """Cells that overlapping moves join. No move lies partly in it."""

    cells: frozenset[Cell]
    shared: tuple[str, ...]
    """The pieces, with one copy each, that fit both here and in another region."""

    holds: tuple[int, int] | None
    """The fewest and the most moves that use it up, if none is made elsewhere. None: not known."""


class Continuation(NamedTuple):
    """A way that the game can go, in which each move of the side that can win keeps the win."""

    moves: tuple[Placement, ...] = ()
    ends: bool = False
    """Whether nothing fits after it. If not, time ran out."""


class Study(NamedTuple):
    """A position, for the player to move."""

    tally: MoveCount
    regions: tuple[Region, ...] = ()
    """Empty until the board has split."""

    line: Continuation = Continuation()
