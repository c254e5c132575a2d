"""What a player can do with marks in a game. Each action is one step, which Undo takes back."""

from typing import Any

from msgspec.structs import replace

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.play.game import Game
from game.play.marks import Marks
from game.puzzles.placing import PieceMove


class Marking:
    """The actions on the marks of a game whose pieces are placed and lifted."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game

    @property
    def marks(self) -> Marks:
        return self._game.history.marks

    @property
    def has_loose_pieces(self) -> bool:
        """Whether some pieces are pinned, and others could be cleared away around them."""
        return bool(self.marks.pinned and self._loose_pieces())

    def switch_pin(self, piece: Placement) -> None:
        self._game.mark(self.marks.with_pin_switched(piece))

    def pencil(self, piece: Placement) -> None:
        self._game.mark(self.marks.with_pencil(piece))

    def keep_pencil(self) -> None:
        """Make ordinary pieces of all those in pencil."""
        self._game.mark(replace(self.marks, pencilled=()))

    def rub_out_pencil(self) -> None:
        """Take every piece in pencil off the board."""
        pieces = filter(self.marks.is_pencilled, self._game.state)
        self._game.play(map(PieceMove.lifting, sorted(pieces)))

    def clear_loose_pieces(self) -> None:
        """Take off every piece that is neither pinned nor fixed."""
        self._game.play(map(PieceMove.lifting, self._loose_pieces()))

    def change_note(self, cell: Cell, piece: str) -> None:
        """Write a piece's letter on a square, or cross it out, or erase it."""
        self._game.mark(self.marks.with_next_note(cell, piece))

    def _loose_pieces(self) -> list[Placement]:
        return sorted(piece for piece in self._game.state if not self._game.refusal(piece))
