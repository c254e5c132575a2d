"""Marks to think with: pins, pencil and notes.

A pinned piece cannot be moved. A piece in pencil is only a guess, and so is each one placed after
it, until they are kept or rubbed out together. A note says that a piece may cover a square, or that
it cannot. Marks are no part of a puzzle's rules, and cost no star.
"""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from game.geometry.lattices import Cell
from game.geometry.placements import Placement


class Note(Struct, frozen=True):
    """A piece's letter, written on a square."""

    cell: Cell
    piece: str
    crossed: bool = False
    """Whether it is crossed out, to say that the piece cannot go there."""


class Marks(Struct, frozen=True, omit_defaults=True):
    """All the marks on one position. A placed piece is named by its first cell."""

    pinned: tuple[Cell, ...] = ()
    pencilled: tuple[Cell, ...] = ()
    notes: tuple[Note, ...] = ()

    def is_pinned(self, piece: Placement) -> bool:
        return min(piece.cells) in self.pinned

    def is_pencilled(self, piece: Placement) -> bool:
        return min(piece.cells) in self.pencilled

    def note_of(self, cell: Cell, piece: str) -> Note | None:
        """Return what is noted of one piece on one square."""
        return next((note for note in self.notes if (note.cell, note.piece) == (cell, piece)), None)

    def with_pin_switched(self, piece: Placement) -> "Marks":
        """Pin a piece, which also takes it out of pencil, or unpin it."""
        cell = min(piece.cells)
        if self.is_pinned(piece):
            return replace(self, pinned=_without(self.pinned, cell))
        return replace(self, pinned=(*self.pinned, cell), pencilled=_without(self.pencilled, cell))

    def with_pencil(self, piece: Placement) -> "Marks":
        """Put a piece in pencil, which also unpins it."""
        cell = min(piece.cells)
        pencilled = (*_without(self.pencilled, cell), cell)
        return replace(self, pinned=_without(self.pinned, cell), pencilled=pencilled)

    def with_next_note(self, cell: Cell, piece: str) -> "Marks":
        """Write a note, or cross it out if it is there, or erase it if it is crossed out."""
        old = self.note_of(cell, piece)
        notes = [note for note in self.notes if note != old]
        if old is None or not old.crossed:
            notes.append(Note(cell, piece, crossed=old is not None))
        return replace(self, notes=tuple(notes))

    def after_move(self, before: Collection[Placement], after: Collection[Placement]) -> "Marks":
        """Return the marks once the pieces on the board have changed.

        A piece that leaves takes its mark with it. While any piece is in pencil, so is a new one.
        """
        staying = {min(piece.cells) for piece in after if piece in before}
        pencilled = [cell for cell in self.pencilled if cell in staying]
        if self.pencilled:
            pencilled += sorted(min(piece.cells) for piece in after if piece not in before)
        pinned = tuple(cell for cell in self.pinned if cell in staying)
        return replace(self, pinned=pinned, pencilled=tuple(pencilled))


NO_MARKS = Marks()


def _without(cells: tuple[Cell, ...], cell: Cell) -> tuple[Cell, ...]:
    return tuple(other for other in cells if other != cell)
