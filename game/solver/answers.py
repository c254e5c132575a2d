"""What the solver answers. The window imports this, so it needs neither numba nor numpy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Literal

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.placing import PieceMove
from game.puzzles.slides import Slides

Outcome = Literal["win", "loss", "unknown"]
Prospect = Literal["solvable", "stuck", "impossible", "solved", "unknown"]

NO_WAY = "a search of every possibility found no way"


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"


@dataclass(frozen=True)
class Count:
    """`distinct` and `raw` are None if the count was stopped; the lower bounds always hold."""

    distinct: int | None
    raw: int | None
    at_least: int
    raw_at_least: int
    reason: str | None = None
    """Why there is no solution, where the reason is plain."""


@dataclass(frozen=True)
class Solution:
    result: Literal["solved", "impossible", "unknown"]
    pieces: tuple[Placement, ...] = ()
    reason: str | None = None
    state: Any = None
    """The finished position."""

    moves: tuple[Any, ...] = ()
    """The way there from the start. A stream of tilings leaves it out."""


@dataclass(frozen=True)
class Advice:
    """What to do in a position, in every kind of puzzle. A hint shows it one step at a time."""

    result: Prospect | Outcome
    back: tuple[Any, ...] = ()
    """Moves that take back as little of the player's work as will do."""

    onward: tuple[Any, ...] = ()
    """The moves from there to a finish; in a duel, the next one."""

    place: Placement | None = None
    """The piece that the first of those places, makes, or makes room for."""

    reason: str | None = None
    spot: Cell | None = None
    """The cell that the reason speaks of."""

    remove: tuple[Placement, ...] = ()
    """The pieces that `back` lifts."""

    recolour: tuple[Placement, ...] = ()
    """The pieces that it leaves in place, in the colours that it gives them."""

    rest: tuple[Placement, ...] = ()
    """The pieces that `onward` places."""

    why: Slides = ()
    """The argument for `back` if there is any, and else for the move."""
    warning: str | None = None

    @classmethod
    def placing(
        cls,
        rest: Sequence[Placement],
        remove: Sequence[Placement] = (),
        recolour: Sequence[Placement] = (),
        **more: Any,
    ) -> "Advice":
        return cls(
            "stuck" if remove or recolour else "solvable",
            (*map(PieceMove.lifting, remove), *map(PieceMove.recolouring, recolour)),
            tuple(map(PieceMove.placing, rest)),
            rest[0] if rest else None,
            remove=tuple(remove),
            recolour=tuple(recolour),
            rest=tuple(rest),
            **more,
        )

    @property
    def has_way(self) -> bool:
        return bool(self.back or self.onward)

    def corrected(self) -> "Advice":
        """The same advice, once the moves in `back` are made."""
        return replace(self, result="solvable", back=(), remove=(), recolour=(), why=())

    def unsure(self) -> "Advice":
        """That one solution needs some undoing does not show that all do."""
        return replace(self, result="unknown") if self.result == "stuck" else self


@dataclass(frozen=True)
class FirstMove:
    """An opening of the duel, with its value for the player who makes it."""

    move: Placement
    result: Outcome
    refutation: Placement | None = None


@dataclass(frozen=True)
class Verdict:
    """A duel position's value for the player to move."""

    result: Outcome
    move: Placement | None = None
    warning: str | None = None
