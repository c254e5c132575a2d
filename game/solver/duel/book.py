"""Looking positions up in the opening book of the 8×8 duel.

The book has an entry for each distinct opening. For every reply to it, the entry holds an answer:
a third move that wins, REFUTES if the reply wins, or NO_ANSWER if that is not known.
"""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.errors import BadInput
from game.formats.book_file import NO_ANSWER, REFUTES, Opening, damaged, read_book
from game.geometry.boards import Board
from game.geometry.sets import pentominoes
from game.puzzles.duel import Duel
from game.resources import data_folder
from game.solver.arrays import Ints
from game.solver.duel.moves import Moves
from game.words import gettext

Pick = Callable[[list[int]], int]
"""Chooses among moves that all win. The first in the list leaves the fewest replies."""


class BookAnswer(NamedTuple):
    """Whether the player to move wins, and if so with which move."""

    wins: bool
    move: int | None = None


class LostPositions(NamedTuple):
    """Positions that are lost for the player to move. Each column holds the moves of one."""

    triples: Ints
    """Three rows: the opening, a reply, and the third move that wins."""

    pairs: Ints
    """Two rows: the opening, and a reply that refutes it."""


def book_path() -> Path:
    return data_folder("levels") / "duel-book.jsonl"


def standard_duel() -> Duel:
    """Return the duel that the book is for: the twelve pentominoes on an 8×8 board."""
    return Duel(Board.rectangle(8, 8), pentominoes())


def has_book(duel: Duel) -> bool:
    standard = standard_duel()
    return duel.board == standard.board and duel.pieces == standard.pieces and duel.seats == 2


def load_book(moves: Moves, path: Path) -> list[Opening]:
    """Read the book. Raises BadInput unless the file is whole, and every move in it is legal."""
    book = read_book(path)
    if sorted(opening.move for opening in book) != moves.distinct([]).tolist():
        raise damaged(path, gettext("it does not list each distinct opening once"))
    for opening in book:
        if not _is_legal(moves, opening):
            cause = gettext("the answers of opening {number} are not legal")
            raise damaged(path, cause.format(number=opening.move))
    return book


def _is_legal(moves: Moves, opening: Opening) -> bool:
    """Return whether this entry answers each reply once, and with a move that can be played."""
    replies = moves.legal([opening.move])
    answers = np.array(opening.answers, np.int64)
    if len(answers) != len(replies) or ((answers < REFUTES) | (answers >= len(moves))).any():
        return False
    is_move = answers >= 0
    replies = replies[is_move]
    thirds = answers[is_move]
    for masks in (moves.cells, moves.pieces):
        already_used = masks[opening.move] | masks[replies]
        if (masks[thirds] & already_used).any():
            return False
    return True


def lost_positions(moves: Moves, opening: Opening) -> LostPositions:
    """Return the positions of three moves and of two that this entry calls lost."""
    replies = moves.legal([opening.move])
    answers = np.array(opening.answers, np.int64)
    lines = np.stack([np.full(len(replies), opening.move), replies, answers])
    return LostPositions(triples=lines[:, answers >= 0], pairs=lines[:2, answers == REFUTES])


def refutations(moves: Moves, opening: Opening) -> list[int]:
    """Return the replies that are known to win, those that leave the fewest moves first."""
    _, replies = lost_positions(moves, opening).pairs
    return sorted(replies.tolist(), key=lambda reply: len(moves.legal([opening.move, reply])))


class Book:
    """The opening book, read on first use.

    A missing or damaged file gives an empty book, and sets `warning` to a message for the player.
    """

    def __init__(self, moves: Moves, path: Path) -> None:
        self._moves = moves
        self._path = path
        self.warning: str | None = None

    @cached_property
    def openings(self) -> dict[int, Opening]:
        """The entries, by their opening move."""
        try:
            return {opening.move: opening for opening in load_book(self._moves, self._path)}
        except BadInput as error:
            # Translators: {error} says what is wrong with the file of the opening book.
            self.warning = gettext("{error}; searching without it").format(error=str(error))
            return {}

    def look_up(self, played: list[int], pick: Pick) -> BookAnswer | None:
        """Look up the position after these moves. Return None if the book does not say."""
        if len(played) > 2:
            return None
        if not played:
            return self._winning_opening(pick)

        # The book lists one of each group of symmetric openings, so try the board every way round.
        for image in self._moves.images:
            first, *rest = image[played].tolist()
            opening = self.openings.get(first)
            if opening is None:
                continue
            answer = self._after_reply(opening, *rest) if rest else self._after(opening, pick)
            if answer is None:
                continue
            if answer.move is None:
                return answer
            turned_back = int(np.argmax(image == answer.move))
            return BookAnswer(True, turned_back)
        return None

    def _winning_opening(self, pick: Pick) -> BookAnswer | None:
        """Pick a first move that wins, in any of its symmetric forms."""
        winners = [move for move, opening in self.openings.items() if opening.value == "win"]
        if not winners:
            return None
        winners.sort(key=lambda move: len(self.openings[move].answers))
        return BookAnswer(True, pick(self._moves.images[:, winners].ravel().tolist()))

    def _after(self, opening: Opening, pick: Pick) -> BookAnswer | None:
        """Return what the book knows for the second player, who faces this opening."""
        if opening.value == "loss":
            return BookAnswer(True, pick(refutations(self._moves, opening)))
        if opening.value == "win":
            return BookAnswer(False)
        return None

    def _after_reply(self, opening: Opening, reply: int) -> BookAnswer | None:
        """Return what the book knows for the first player, after this opening and reply."""
        answer = opening.answers[np.searchsorted(self._moves.legal([opening.move]), reply)]
        if answer == NO_ANSWER:
            return None
        if answer == REFUTES:
            return BookAnswer(False)
        return BookAnswer(True, answer)
