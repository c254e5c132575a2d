"""Looking positions up in the opening book of the 8×8 duel."""

import random
from functools import cached_property
from pathlib import Path

import numpy as np

from game.errors import BadInput
from game.formats.book_file import NO_ANSWER, REFUTES, Opening, read_book
from game.geometry.boards import Board
from game.geometry.sets import parse_pieces
from game.puzzles.duel import Duel
from game.resources import data_folder
from game.solver.duel.moves import Moves


def book_path() -> Path:
    return data_folder("levels") / "duel-book.jsonl"


def standard_duel() -> Duel:
    return Duel(Board.rectangle(8, 8), parse_pieces("pentominoes"))


def has_book(duel: Duel) -> bool:
    standard = standard_duel()
    return (duel.board, duel.pieces, duel.seats) == (standard.board, standard.pieces, 2)


def refutations(moves: Moves, opening: Opening) -> list[int]:
    """The replies that are known to win, those that leave the fewest moves first."""
    replies = moves.legal([opening.move])[np.array(opening.answers) == REFUTES].tolist()
    return sorted(replies, key=lambda reply: len(moves.legal([opening.move, reply])))


class Book:
    """Read on first use. A missing or damaged file gives an empty book, and a `warning`."""

    def __init__(self, moves: Moves, path: Path) -> None:
        self._moves, self._path = moves, path
        self.warning: str | None = None

    @cached_property
    def openings(self) -> dict[int, Opening]:
        try:
            return {opening.move: opening for opening in read_book(self._path)}
        except BadInput as error:
            self.warning = f"{error}; searching without it"
            return {}

    def look_up(self, played: list[int], chance: random.Random) -> tuple[bool, int | None] | None:
        """Whether the player to move wins, and with which move; None if the book does not say."""
        if not played:
            winners = [move for move, opening in self.openings.items() if opening.value == "win"]
            if not winners:
                return None
            return True, int(chance.choice(self._moves.images[:, chance.choice(winners)]))
        if len(played) > 2:
            return None
        for image in chance.sample(list(self._moves.images), len(self._moves.images)):
            first, *reply = image[played].tolist()
            if first in self.openings and (found := self._read(first, reply, chance)):
                wins, move = found
                return wins, None if move is None else int(np.argmax(image == move))
        return None

    def _read(
        self, first: int, reply: list[int], chance: random.Random
    ) -> tuple[bool, int | None] | None:
        opening = self.openings[first]
        if not reply:
            if opening.value == "loss":
                return True, chance.choice(refutations(self._moves, opening))
            return (False, None) if opening.value == "win" else None
        answer = opening.answers[np.searchsorted(self._moves.legal([first]), reply[0])]
        if answer == REFUTES:
            return False, None
        return None if answer == NO_ANSWER else (True, answer)
