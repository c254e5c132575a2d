"""The hint ladder: each press shows one more step of a piece of advice, and the last plays it."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import Any

from game.geometry.placements import Placement
from game.solver.answers import Advice


class Rung(IntEnum):
    VERDICT = auto()
    PIECE = auto()
    MOVE = auto()


@dataclass(frozen=True)
class Hint:
    advice: Advice
    rung: Rung = Rung.VERDICT

    @property
    def piece(self) -> str | None:
        """The piece to play next, once that is shown."""
        place = self.advice.place
        return place.piece if place and self.rung >= Rung.PIECE else None

    @property
    def ghost(self) -> Placement | None:
        """Where it goes, once that is shown."""
        return self.advice.place if self.rung == Rung.MOVE else None

    def climb(self) -> "tuple[tuple[Any, ...], Hint | None]":
        """The moves that one more press makes, and the hint that it leaves."""
        if self.advice.back:
            return self.advice.back, Hint(self.advice.corrected())
        if self.rung == Rung.MOVE:
            return self.advice.onward[:1], None
        return (), replace(self, rung=Rung(self.rung + 1))
