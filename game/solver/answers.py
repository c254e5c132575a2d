"""The answers that solvers give. The window imports this, so it needs neither numba nor numpy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Literal

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.placing import PieceMove
from game.puzzles.slides import Slides
from game.words import gettext

Outcome = Literal["win", "loss", "unknown"]
"""The value of a duel position for one player."""

Prospect = Literal["solvable", "stuck", "impossible", "solved", "unknown"]
"""The state of a puzzle. It is `stuck` if it can be finished only after something is taken back,
and `impossible` if it has no solution at all."""

# Translators: a reason, which may follow "This puzzle has no solution:".
NO_WAY = gettext("a search of every possibility found no way")

# Translators: why the solver does not know whether a puzzle has a solution.
NO_COVER_FOUND = gettext("the search found no cover, but it can miss one")


class Strength(StrEnum):
    """How well the computer plays a duel."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"


@dataclass(frozen=True)
class Count:
    """The number of solutions of a puzzle."""

    distinct: int | None
    """The count when symmetric solutions are taken as one; None if the count was stopped."""

    raw: int | None
    """The count of all solutions; None if the count was stopped."""

    at_least: int
    """A lower bound on `distinct`, which holds even if the count was stopped."""

    raw_at_least: int
    """The same for `raw`."""

    reason: str | None = None
    """Why there is no solution, where the reason is plain."""


@dataclass(frozen=True)
class Solution:
    """The result of a search for one solution."""

    result: Literal["solved", "impossible", "unknown"]
    pieces: tuple[Placement, ...] = ()
    reason: str | None = None
    """Why there is no solution, or why none was found."""

    state: Any = None
    """The finished position."""

    moves: tuple[Any, ...] = ()
    """The moves that lead there from the start. A listing of all tilings leaves them out."""


@dataclass(frozen=True)
class Rating:
    """How hard a tiling is for a person."""

    grade: int | None
    """From 1 to 5, or None if the board is too large or too odd to grade."""

    is_pure_logic: bool
    """Whether every move is forced, for a reason that a person can follow."""


@dataclass(frozen=True)
class MadePuzzle:
    """The pieces and the clues with which a board has exactly one solution."""

    pieces: frozenset[str]
    clues: frozenset[Placement]


@dataclass(frozen=True)
class Remedy:
    """A small change after which a board can be filled."""

    cells: frozenset[Cell]
    """The cells to erase if they are on the board, and to add if they are not."""

    repeats: bool = False
    """Whether each piece must also be allowed any number of times."""


@dataclass(frozen=True)
class NoPuzzle:
    """Why no puzzle was made of a board."""

    reason: str | None
    """Why the board cannot be filled, or None if the search ran out of time."""

    remedy: Remedy | None = None


@dataclass(frozen=True)
class Advice:
    """What to do in a position, in every kind of puzzle. A hint shows it one step at a time."""

    result: Prospect | Outcome
    back: tuple[Any, ...] = ()
    """Moves that take back as little of the player's work as will do."""

    onward: tuple[Any, ...] = ()
    """The moves from there to a finish; in a duel, the next one."""

    place: Placement | None = None
    """The piece that the first onward move places, forms or makes room for."""

    reason: str | None = None
    """A short clause that says why this move is next, or why there is none."""

    spot: Cell | None = None
    """The cell that the reason speaks of."""

    remove: tuple[Placement, ...] = ()
    """The pieces that `back` lifts."""

    recolour: tuple[Placement, ...] = ()
    """The pieces to which `back` gives another colour, in their new colours."""

    rest: tuple[Placement, ...] = ()
    """The pieces that `onward` places."""

    why: Slides = ()
    """The argument for `back` if there is any, and else for the move."""

    warning: str | None = None
    """A problem that the user should hear of, though it did not prevent an answer."""

    @classmethod
    def placing(
        cls,
        rest: Sequence[Placement],
        remove: Sequence[Placement] = (),
        recolour: Sequence[Placement] = (),
        **more: Any,
    ) -> "Advice":
        """Make advice to lift the pieces in `remove`, recolour others, and then place the `rest`.

        `more` sets any other fields.
        """
        return cls(
            result="stuck" if remove or recolour else "solvable",
            back=(*map(PieceMove.lifting, remove), *map(PieceMove.recolouring, recolour)),
            onward=tuple(map(PieceMove.placing, rest)),
            place=rest[0] if rest else None,
            remove=tuple(remove),
            recolour=tuple(recolour),
            rest=tuple(rest),
            **more,
        )

    @property
    def has_way(self) -> bool:
        """Whether the advice has any move to make."""
        return bool(self.back or self.onward)

    def corrected(self) -> "Advice":
        """Return the advice as it stands once the moves in `back` have been made."""
        return replace(self, result="solvable", back=(), remove=(), recolour=(), why=())

    def unsure(self) -> "Advice":
        """Return the same moves, with a result of "stuck" weakened to "unknown".

        This is for advice that follows one solution: another might need nothing taken back.
        """
        return replace(self, result="unknown") if self.result == "stuck" else self


@dataclass(frozen=True)
class FirstMove:
    """An opening of the duel, with its value for the player who makes it."""

    move: Placement
    result: Outcome
    refutation: Placement | None = None
    """A reply that wins, if the opening loses."""


@dataclass(frozen=True)
class Verdict:
    """A duel position's value for the player to move."""

    result: Outcome
    move: Placement | None = None
    """The move to make."""

    warning: str | None = None
    """A problem that the user should hear of, though it did not prevent an answer."""
