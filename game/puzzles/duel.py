"""Golomb's game: players take turns to place any unused piece, and the last to place wins."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from game.errors import BadInput, IllegalMove
from game.geometry.placements import Placement, placements
from game.puzzles.placing import PieceMove, Place, Placing, SetupKeys
from game.puzzles.protocol import Status
from game.words import gettext, ngettext

MAX_CELLS = 64
MAX_PIECES = 48
STRENGTHS = ("easy", "medium", "hard", "perfect")
_NO_LIFTING = gettext("In a duel, a piece stays where it is placed.")

DuelPosition = tuple[Placement, ...]
"""The pieces on the board, in the order they were placed."""


class DuelKeys(SetupKeys, frozen=True, kw_only=True):
    """The level keys of a duel."""

    seats: int = 2
    """The number of players."""

    rival: str = "perfect"
    """How well the computer plays when the level is opened: one of `STRENGTHS`."""


@dataclass(frozen=True)
class Duel(Placing[DuelPosition]):
    """A game for two or three players, who share one set of pieces."""

    kind = "duel"
    keys = DuelKeys

    seats: int = 2

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.board.lattice.is_grid or self.pieces.flexible:
            raise BadInput(gettext("a duel takes only pieces made of squares"))
        if self.seats not in (2, 3):
            message = gettext("a duel has two or three players, not {value}")
            raise BadInput(message.format(value=self.seats))
        if len(self.board.free) > MAX_CELLS:
            message = ngettext(
                "a duel's board has at most {most} cell; this one has {value}",
                "a duel's board has at most {most} cells; this one has {value}",
                MAX_CELLS,
            )
            raise BadInput(message.format(most=MAX_CELLS, value=len(self.board.free)))
        if any(copies not in (1, None) for copies in self.pieces.copies.values()):
            # Translators: leave "X:any" as it is.
            raise BadInput(gettext("a duel takes one copy of a piece, or any number (as in X:any)"))
        if len(self.pieces) > MAX_PIECES:
            message = ngettext(
                "a duel has at most {count} different piece",
                "a duel has at most {count} different pieces",
                MAX_PIECES,
            )
            raise BadInput(message.format(count=MAX_PIECES))

    @classmethod
    def from_keys(cls, keys: DuelKeys) -> Self:
        if keys.rival not in STRENGTHS:
            # Translators: leave 'rival' as it is. {choices} are keywords of a level file.
            message = gettext("'rival' must be one of {choices}, not {value}")
            raise BadInput(message.format(choices=", ".join(STRENGTHS), value=repr(keys.rival)))
        board, pieces, given = keys.setup()
        return cls(board, pieces, given, seats=keys.seats)

    def goal(self) -> str:
        return gettext("Take turns to place a piece. The last to place wins.")

    def rules(self) -> list[str]:
        return [
            *super().rules(),
            gettext("A piece stays where it is placed. The game ends when none fits."),
        ]

    def start(self) -> DuelPosition:
        return self.given

    def _in_order_of_play(self, state: DuelPosition) -> list[Placement]:
        return list(state)

    def to_move(self, state: DuelPosition) -> int:
        """Return the seat whose turn it is. Seat 0 moves first, whatever pieces are given."""
        return (len(state) - len(self.given)) % self.seats

    def legal(self, state: DuelPosition) -> Iterator[Placement]:
        """Yield every placement that could be played next."""
        empty = self.empty_cells(state)
        for piece in self.pieces_left(state):
            yield from placements(self.board, piece, empty)

    def playable_pieces(self, state: DuelPosition) -> set[str]:
        """Return the names of the unused pieces that still fit somewhere."""
        empty = self.empty_cells(state)
        left = self.pieces_left(state)
        return {piece.name for piece in left if any(placements(self.board, piece, empty))}

    def refusal(self, state: DuelPosition, place: Place) -> str | None:
        return _NO_LIFTING if isinstance(place, Placement) else None

    def play(self, state: DuelPosition, move: PieceMove) -> DuelPosition:
        if move.lift is not None or move.put is None:
            raise IllegalMove(_NO_LIFTING)
        if move.colour:
            raise IllegalMove(gettext("A duel has no colours to choose."))
        name, pose = move.put
        return (*state, self.check_put(state, name, pose))

    def status(self, state: DuelPosition) -> Status:
        if any(self.legal(state)):
            return Status(finished=False)
        last_to_move = (self.to_move(state) - 1) % self.seats
        return Status(finished=True, winner=last_to_move)
