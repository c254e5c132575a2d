"""What the coach finds in a duel position. The window imports this, so it needs no numpy."""

from typing import Literal, NamedTuple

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


class DuelRegion(NamedTuple):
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
    regions: tuple[DuelRegion, ...] = ()
    """Empty until the board has split."""

    line: Continuation = Continuation()


class PlayedOut(NamedTuple):
    """A move, and how the game goes on from it to the end when the side that can win does so."""

    move: Placement
    rest: tuple[Placement, ...]
    """The moves after it. Nothing fits after the last."""

    is_certain: bool
    """Whether just as many moves are known to follow it, however the two sides play."""

    answers: tuple[tuple[Placement, Placement], ...] = ()
    """If the move is a short win: every reply to it, each with a move that then ends the game."""

    stranded: Placement | None = None
    """If the move ends the game: a place that stays empty, which only its own piece would fit."""

    gaps: tuple[frozenset[Cell], ...] = ()
    """If the move leaves two regions, and each is sure to get just one piece: their cells."""

    @property
    def wins(self) -> bool:
        return len(self.rest) % 2 == 0


MomentKind = Literal["missed", "good", "ending"]


class Moment(NamedTuple):
    """A move of a finished duel that is worth a second look. `duel.moments` has the rule."""

    kind: MomentKind
    number: int
    """How many moves were made before it."""

    played: PlayedOut
    choices: tuple[PlayedOut, ...] = ()
    """Every move that there was to choose from, the short wins first.

    An ending has them only if its move is the last of the game.
    """

    @property
    def wins(self) -> list[PlayedOut]:
        """The choices that win, the plainest first."""
        return [choice for choice in self.choices if choice.wins]
