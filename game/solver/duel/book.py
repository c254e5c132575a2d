"""Looking positions up in the opening book of the 8×8 duel."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import numpy as np

from game.errors import BadInput
from game.formats.book_file import NO_ANSWER, REFUTES, Opening, damaged, read_book
from game.geometry.boards import Board
from game.geometry.sets import pentominoes
from game.puzzles.duel import Duel
from game.resources import data_folder
from game.solver.arrays import Ints
from game.solver.duel.moves import Moves

Pick = Callable[[list[int]], int]
"""Chooses among moves that all win. The first leaves the fewest replies."""


def book_path() -> Path:
    return data_folder("levels") / "duel-book.jsonl"


def standard_duel() -> Duel:
    return Duel(Board.rectangle(8, 8), pentominoes())


def has_book(duel: Duel) -> bool:
    standard = standard_duel()
    return (duel.board, duel.pieces, duel.seats) == (standard.board, standard.pieces, 2)


def load_book(moves: Moves, path: Path) -> list[Opening]:
    """Raises BadInput unless the file is whole, and every move in it can be played."""
    book = read_book(path)
    if sorted(opening.move for opening in book) != moves.distinct([]).tolist():
        raise damaged(path, "it does not list each distinct opening once")
    for opening in book:
        if not _is_legal(moves, opening):
            raise damaged(path, f"the answers of opening {opening.move} are not legal")
    return book


def _is_legal(moves: Moves, opening: Opening) -> bool:
    """Whether this entry answers each reply once, and with a move that can be played."""
    replies, answers = moves.legal([opening.move]), np.array(opening.answers, np.int64)
    if len(answers) != len(replies) or ((answers < REFUTES) | (answers >= len(moves))).any():
        return False
    replies, thirds = replies[answers >= 0], answers[answers >= 0]
    return not any(
        (masks[thirds] & (masks[opening.move] | masks[replies])).any()
        for masks in (moves.cells, moves.pieces)
    )


def lost_lines(moves: Moves, opening: Opening) -> tuple[Ints, Ints]:
    """The triples and the pairs that this entry calls lost, each as `[ply, line]`."""
    replies, answers = moves.legal([opening.move]), np.array(opening.answers, np.int64)
    lines = np.stack([np.full(len(replies), opening.move), replies, answers])
    return lines[:, answers >= 0], lines[:2, answers == REFUTES]


def refutations(moves: Moves, opening: Opening) -> list[int]:
    """The replies that are known to win, those that leave the fewest moves first."""
    _, pairs = lost_lines(moves, opening)
    replies = pairs[1].tolist()
    return sorted(replies, key=lambda reply: len(moves.legal([opening.move, reply])))


class Book:
    """Read on first use. A missing or damaged file gives an empty book, and a `warning`."""

    def __init__(self, moves: Moves, path: Path) -> None:
        self._moves, self._path = moves, path
        self.warning: str | None = None

    @cached_property
    def openings(self) -> dict[int, Opening]:
        try:
            return {opening.move: opening for opening in load_book(self._moves, self._path)}
        except BadInput as error:
            self.warning = f"{error}; searching without it"
            return {}

    def look_up(self, played: list[int], pick: Pick) -> tuple[bool, int | None] | None:
        """Whether the player to move wins, and with which move; None if the book does not say."""
        if len(played) > 2:
            return None
        images = self._moves.images
        if not played:
            winners = [move for move, opening in self.openings.items() if opening.value == "win"]
            winners.sort(key=lambda move: len(self.openings[move].answers))
            return (True, pick(images[:, winners].ravel().tolist())) if winners else None
        for image in images:
            first, *reply = image[played].tolist()
            if first in self.openings and (found := self._read(self.openings[first], reply, pick)):
                wins, move = found
                return wins, None if move is None else int(np.argmax(image == move))
        return None

    def _read(
        self, opening: Opening, reply: list[int], pick: Pick
    ) -> tuple[bool, int | None] | None:
        if not reply:
            if opening.value == "loss":
                return True, pick(refutations(self._moves, opening))
            return (False, None) if opening.value == "win" else None
        answer = opening.answers[np.searchsorted(self._moves.legal([opening.move]), reply[0])]
        if answer == REFUTES:
            return False, None
        return None if answer == NO_ANSWER else (True, answer)
