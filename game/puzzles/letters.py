"""Recognising the pieces that are drawn with letters in a text picture of a board."""

from game.errors import BadInput
from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement, recognise
from game.words import gettext, ngettext


class LetterError(BadInput):
    """A group of letters in a picture is not an available piece. `cell` is one of its cells."""

    def __init__(self, cell: Cell, message: str) -> None:
        super().__init__(message)
        self.cell = cell


def read_letters(board: Board, pieces: PieceSet, letters: dict[Cell, str]) -> tuple[Placement, ...]:
    """Return the pieces that the letters draw, in reading order, or raise LetterError.

    Each connected group of one letter is recognised by its shape. The letter matters only where
    several pieces have that shape: then a piece whose name starts with it is preferred.
    """
    readings = []
    for letter in sorted(set(letters.values())):
        for group in board.regions(cell for cell, mark in letters.items() if mark == letter):
            found = list(recognise(board, pieces, group))
            if not found:
                message = ngettext(
                    "the group of {letter} ({count} cell) is no piece of the set",
                    "the group of {letter} ({count} cells) is no piece of the set",
                    len(group),
                )
                raise LetterError(min(group), message.format(letter=repr(letter), count=len(group)))
            found.sort(key=lambda placement: placement.piece[0] != letter.upper())
            readings.append(found)
    chosen = _choose_readings(pieces, readings)
    return tuple(sorted(chosen, key=lambda placement: min(placement.cells)))


def _choose_readings(pieces: PieceSet, readings: list[list[Placement]]) -> list[Placement]:
    """Choose one piece for each group of letters, using no more copies than the set has.

    `readings[group]` lists the pieces that a group could be, best first. This is a bipartite
    matching: a group may take a piece from another, if that one can be read as something else.
    """
    # For each piece's name, the groups that are read as that piece so far.
    users: dict[str, dict[int, Placement]] = {piece.name: {} for piece in pieces}

    def assign(group: int, tried: set[str]) -> bool:
        """Give a group a piece whose name is not in `tried`. Return whether that worked."""
        for reading in readings[group]:
            name = reading.piece
            if name in tried:
                continue
            tried.add(name)
            if len(users[name]) != pieces.copies[name] or free_a_copy(name, tried):
                users[name][group] = reading
                return True
        return False

    def free_a_copy(name: str, tried: set[str]) -> bool:
        """Move one of the groups that use this piece to another. Return whether that worked."""
        for group in list(users[name]):
            if assign(group, tried):
                del users[name][group]
                return True
        return False

    for group, options in enumerate(readings):
        if not assign(group, set()):
            best = options[0]
            message = gettext("the board holds the {piece} more often than the set does")
            raise LetterError(min(best.cells), message.format(piece=best.piece))
    return [placement for groups in users.values() for placement in groups.values()]
