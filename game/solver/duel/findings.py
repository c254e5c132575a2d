"""What the coach finds in a duel position. The window imports this, so it needs no numpy."""

from typing import NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.solver.answers import Outcome


class MoveCount(NamedTuple):
    """The number of legal moves, and how many of them are proved to win and to lose."""

    moves: int
    wins: int = 0
    losses: int = 0

    @property
    def exact(self) -> bool:
        """Whether every move is settled."""
        return self.wins + self.losses == self.moves

    @property
    def result(self) -> Outcome:
        """The value of the position for the player to move."""
        if self.wins:
            return "win"
        return "loss" if self.exact else "unknown"


class MoveRange(NamedTuple):
    """The fewest and the most moves that can be played in a region before nothing fits."""

    fewest: int
    most: int


class Region(NamedTuple):
    """A part of the board that is played on its own: every move is wholly inside it or outside."""

    cells: frozenset[Cell]
    shared: tuple[str, ...]
    """The pieces, with one copy each, that fit both here and in another region."""

    holds: MoveRange | None
    """How many moves it holds if none is made elsewhere. None if there was no time to count."""


class Continuation(NamedTuple):
    """A way that the game can go, in which each move of the side that can win keeps the win."""

    moves: tuple[Placement, ...] = ()
    ends: bool = False
    """Whether nothing fits after it. If not, time ran out."""


class Study(NamedTuple):
    """All that the coach has found about a position, seen by the player to move."""

    tally: MoveCount
    regions: tuple[Region, ...] = ()
    """Empty until the board has split."""

    line: Continuation = Continuation()
