"""The solo puzzles played by placing pieces: any piece that is not fixed may be lifted again."""

from dataclasses import dataclass
from typing import TypeVar

from game.errors import IllegalMove
from game.geometry.placements import Placement, placements
from game.puzzles.placing import PieceMove, Place, Placing, name_of

Position = frozenset[Placement]


@dataclass(frozen=True)
class Arranging(Placing[Position]):
    def start(self) -> Position:
        return frozenset(self.given)

    def play(self, state: Position, move: PieceMove) -> Position:
        if move.lift is not None:
            lifted = next((p for p in state if move.lift in p.cells), None)
            if lifted is None:
                raise IllegalMove("There is no piece there to lift.")
            if refusal := self.refusal(state, lifted):
                raise IllegalMove(refusal)
            state -= {lifted}
        if move.put is not None:
            if move.colour not in self.palette:
                raise IllegalMove("That is not one of this puzzle’s colours.")
            state |= {self.check_put(state, *move.put)._replace(colour=move.colour)}
        return state

    def refusal(self, state: Position, place: Place) -> str | None:
        return f"The {name_of(place)} is fixed in this puzzle." if place in self.given else None

    def sample(self) -> Position:
        state = self.start()
        for piece in [] if self.given else [*self.pieces][-3:]:
            found = placements(self.board, piece, self.empty_cells(state))
            tries = (state | {p._replace(colour=n)} for p in found for n in self.palette)
            state = self._first_sound(tries, state)
        return state


Arranged = TypeVar("Arranged", bound=Arranging)
