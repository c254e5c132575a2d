"""The base of the solo puzzles that are played by placing pieces and lifting them again."""

from dataclasses import dataclass
from typing import TypeVar

from game.errors import IllegalMove
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.placing import PieceMove, Place, Placing
from game.words import gettext

Position = frozenset[Placement]
"""The pieces on the board."""


@dataclass(frozen=True)
class Arranging(Placing[Position]):
    """A puzzle in which pieces go down in any order, and any that is not fixed may be lifted."""

    def start(self) -> Position:
        return frozenset(self.given)

    def play(self, state: Position, move: PieceMove) -> Position:
        if move.lift is not None:
            state -= {self._check_lift(state, move.lift)}
        if move.put is not None:
            if move.colour not in self.palette:
                raise IllegalMove(gettext("That is not one of this puzzle’s colours."))
            name, pose = move.put
            state |= {self.check_put(state, name, pose)._replace(colour=move.colour)}
        return state

    def _check_lift(self, state: Position, cell: Cell) -> Placement:
        """Return the piece that covers a cell. Raise IllegalMove if it may not be lifted."""
        for placement in state:
            if cell in placement.cells:
                if refusal := self.refusal(state, placement):
                    raise IllegalMove(refusal)
                return placement
        raise IllegalMove(gettext("There is no piece there to lift."))

    def refusal(self, state: Position, place: Place) -> str | None:
        if place in self.given:
            return gettext("The {piece} is fixed in this puzzle.").format(piece=self.called(place))
        return None


Arranged = TypeVar("Arranged", bound=Arranging)
