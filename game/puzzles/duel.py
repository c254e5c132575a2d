"""Golomb's game: players take turns to place any unused piece, and the last to place wins."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from game.errors import BadInput, IllegalMove
from game.geometry.lattices import SQUARES
from game.geometry.placements import Placement, placements
from game.puzzles.placing import PieceMove, Place, Placing, SetupKeys
from game.puzzles.protocol import Status

MAX_CELLS = 64
MAX_PIECES = 48
_STAYS = "In a duel, a piece stays where it is placed."

DuelPosition = tuple[Placement, ...]
"""The pieces on the board, in the order they were placed."""


class DuelKeys(SetupKeys, frozen=True, kw_only=True):
    seats: int = 2


@dataclass(frozen=True)
class Duel(Placing[DuelPosition]):
    kind, keys = "duel", DuelKeys

    seats: int = 2

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.board.lattice != SQUARES or self.pieces.flexible:
            raise BadInput("a duel takes only pieces made of squares")
        if self.seats not in (2, 3):
            raise BadInput(f"a duel has two or three players, not {self.seats}")
        if len(self.board.free) > MAX_CELLS:
            raise BadInput(
                f"a duel's board has at most {MAX_CELLS} cells; this one has {len(self.board.free)}"
            )
        if any(copies not in (1, None) for copies in self.pieces.copies.values()):
            raise BadInput("a duel takes one copy of a piece, or any number (as in X:any)")
        if len(self.pieces) > MAX_PIECES:
            raise BadInput(f"a duel has at most {MAX_PIECES} different pieces")

    @classmethod
    def from_keys(cls, keys: DuelKeys) -> Self:
        return cls(*keys.setup(), seats=keys.seats)

    def goal(self) -> str:
        return "Take turns to place a piece. The last to place wins."

    def rules(self) -> list[str]:
        return [*super().rules(), "A piece stays where it is placed. The game ends when none fits."]

    def start(self) -> DuelPosition:
        return self.given

    def to_move(self, state: DuelPosition) -> int:
        """The seat whose turn it is. Seat 0 moves first, whatever pieces are given."""
        return (len(state) - len(self.given)) % self.seats

    def legal(self, state: DuelPosition) -> Iterator[Placement]:
        empty = self.empty_cells(state)
        for piece in self.pieces_left(state):
            yield from placements(self.board, piece, empty)

    def playable_pieces(self, state: DuelPosition) -> set[str]:
        empty = self.empty_cells(state)
        return {p.name for p in self.pieces_left(state) if any(placements(self.board, p, empty))}

    def refusal(self, state: DuelPosition, place: Place) -> str | None:
        return _STAYS if isinstance(place, Placement) else None

    def play(self, state: DuelPosition, move: PieceMove) -> DuelPosition:
        if move.lift is not None or move.put is None:
            raise IllegalMove(_STAYS)
        if move.colour:
            raise IllegalMove("A duel has no colours to choose.")
        return (*state, self.check_put(state, *move.put))

    def status(self, state: DuelPosition) -> Status:
        if any(self.legal(state)):
            return Status(finished=False)
        return Status(finished=True, winner=(self.to_move(state) - 1) % self.seats)
