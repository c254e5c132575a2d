"""A hint, step by step: each press of Hint shows more of the advice, and the last plays it."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import Any

from game.geometry.placements import Placement
from game.solver.answers import Advice


class HintStep(IntEnum):
    """How much of the advice a hint shows."""

    VERDICT = auto()
    """Only whether the position can still be solved, or won."""

    PIECE = auto()
    """Also which piece to play next."""

    MOVE = auto()
    """Also where it goes."""


@dataclass(frozen=True)
class Hint:
    """The solver's advice, and how much of it the player has been shown."""

    advice: Advice
    step: HintStep = HintStep.VERDICT

    @property
    def piece(self) -> str | None:
        """The name of the piece to play next, once that is shown."""
        place = self.advice.place
        return place.piece if place and self.step >= HintStep.PIECE else None

    @property
    def ghost(self) -> Placement | None:
        """Where the next piece goes, once that is shown. The screen draws it faintly."""
        return self.advice.place if self.step == HintStep.MOVE else None

    def advance(self) -> "tuple[tuple[Any, ...], Hint | None]":
        """Return the moves that one more press of Hint makes, and the hint that is left.

        If some of the player's moves must be taken back, the press does that first.
        """
        if self.advice.back:
            return self.advice.back, Hint(self.advice.corrected())
        if self.step == HintStep.MOVE:
            return self.advice.onward[:1], None
        return (), replace(self, step=HintStep(self.step + 1))
