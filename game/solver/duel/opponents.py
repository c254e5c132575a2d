"""The computer's side of a duel: judging a position, and choosing a move at each strength.

Moves go by their numbers. `played` lists the moves that have been made, and `position` is the array
of those that are still legal.
"""

import random
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from game.geometry.placements import Placement
from game.puzzles.duel import Duel
from game.solver.answers import Outcome, Strength, Verdict
from game.solver.arrays import Ints
from game.solver.duel.book import Book, BookAnswer, book_path, has_book
from game.solver.duel.moves import Moves
from game.solver.duel.sizes import is_small
from game.solver.duel.three_players import best_moves
from game.solver.limits import ShouldStop, Stopped, check, never, within

if TYPE_CHECKING:
    from game.solver.duel.search import DuelSearch

THINKING_SECONDS = 1.6

HORIZONS = {Strength.EASY: 30, Strength.MEDIUM: 110, Strength.HARD: 330}
"""Each strength sees to the end once this few moves are left, and until then plays by chance."""

_THREE_PLAYER_HORIZON = 260
"""With more legal moves than this, the three-player search would not finish in its time."""

_VARIETY_SECONDS = 0.25
"""How long to look for another winning move, so that the computer's games differ."""

_SHUFFLING_FACTOR = 1.1
"""Moves whose numbers of replies are within this factor may be tried in either order."""


class Opponent:
    """The computer player of one duel. Not for two threads at once."""

    def __init__(self, duel: Duel, book: Path | None = None, seed: int | None = None) -> None:
        self.moves = Moves(duel)
        self._book = Book(self.moves, book or book_path()) if has_book(duel) else None
        self._chance = random.Random(seed)
        self._proved_lost: set[frozenset[int]] = set()
        """The played moves of each position that it has proved lost, and left to the other side."""

    def reseed(self, seed: int) -> None:
        """Start its random choices afresh, so that a game can be played again."""
        self._chance.seed(seed)

    @cached_property
    def search(self) -> "DuelSearch":
        """The exact search. It is loaded late, because the first moves need no kernel."""
        from game.solver.duel.search import DuelSearch

        search = DuelSearch(self.moves)
        search.winning_move(self.moves.legal()[:1])  # compile now, outside any time limit
        return search

    def judge(
        self,
        placed: Iterable[Placement],
        seconds: float | None = None,
        cancelled: ShouldStop = never,
    ) -> Verdict:
        """Find who wins a two-player position. In a loss, the move is merely a legal one."""
        played = self.moves.numbers(placed)
        position = self.moves.legal(played)
        if from_book := self.look_up(played):
            winner = from_book.move
        else:
            search = self.search  # loaded before the clock starts
            try:
                winner = search.winning_move(position, within(seconds, cancelled))
            except Stopped:
                return self._verdict("unknown", None)
        if winner is not None:
            return self._verdict("win", winner)
        if len(position) == 0:
            return self._verdict("loss", None)
        return self._verdict("loss", self.moves.by_replies(position)[0])

    def look_up(self, played: list[int]) -> BookAnswer | None:
        """Return whether the player to move wins and with which move, if a book says so."""
        if self._book is None:
            return None
        return self._book.look_up(played, pick=lambda winners: winners[0])

    def winning_move(self, played: list[int], should_stop: ShouldStop) -> int | None:
        """Return a winning move from the book or a search, or None if all lose. Raises Stopped."""
        if from_book := self.look_up(played):
            return from_book.move
        return self.search.winning_move(self.moves.legal(played), should_stop)

    def choose(
        self, placed: Iterable[Placement], strength: Strength, cancelled: ShouldStop = never
    ) -> Verdict:
        """Choose a move in a position that has one. The result is what this strength knows."""
        played = self.moves.numbers(placed)
        position = self.moves.legal(played)
        if strength in HORIZONS and len(position) > HORIZONS[strength]:
            return self._verdict("unknown", self._chance.choice(position))
        if self.moves.duel.seats > 2:
            return self._verdict("unknown", self._choose_among_three(position, cancelled))
        from_book = self._book.look_up(played, self._chance.choice) if self._book else None
        if from_book and from_book.wins:
            return self._verdict("win", from_book.move)

        search = self.search  # loaded before the clock starts
        out_of_time = within(THINKING_SECONDS, cancelled)
        winner = None
        if from_book is None:
            should_stop = cancelled if self._must_finish_search(played) else out_of_time
            try:
                winner = search.winning_move(position, should_stop)
            except Stopped:
                return self._verdict("unknown", self._cramping_move(position))

        if winner is not None:
            winner = self._random_winner(position, winner, within(_VARIETY_SECONDS, out_of_time))
            self._proved_lost.add(frozenset([*played, winner]))
            return self._verdict("win", winner)
        if strength is Strength.PERFECT:
            return self._verdict("loss", self._toughest_move(position, out_of_time))
        return self._verdict("loss", self._chance.choice(position))

    def _must_finish_search(self, played: list[int]) -> bool:
        """Return whether to search with no time limit, so that a slow computer never drops a win.

        That is so on a small board and once the book has ended, as every search there is short,
        and where the computer's own last move was a proved win.
        """
        beyond_book = self._book is not None and len(played) > 2
        is_short = beyond_book or is_small(self.moves.duel)
        return is_short or frozenset(played[:-1]) in self._proved_lost

    def winning_moves(self, position: Ints, most: int, should_stop: ShouldStop) -> list[int]:
        """List the moves that win, but no more than `most`. Raises Stopped."""
        found: list[int] = []
        for move in self.moves.by_replies(position).tolist():
            if len(found) == most:
                break
            if self._wins(position, move, should_stop):
                found.append(move)
        return found

    def _wins(self, position: Ints, move: int, should_stop: ShouldStop) -> bool:
        """Return whether a move leaves the other side no winning reply. Raises Stopped."""
        check(should_stop)
        return self.search.winning_move(self.moves.after(position, move), should_stop) is None

    def _random_winner(self, position: Ints, known: int, should_stop: ShouldStop) -> int:
        """Return a winning move picked by chance, or the known one if time runs out."""
        with suppress(Stopped):
            for move in self._chance.sample(position.tolist(), len(position)):
                if self._wins(position, move, should_stop):
                    return int(move)
        return known

    def _toughest_move(self, position: Ints, should_stop: ShouldStop) -> int:
        """Return the losing move with the fewest winning replies, of those counted in time."""
        best = self._cramping_move(position)
        fewest = len(position)
        with suppress(Stopped):
            for move in self._roughly_by_replies(position):
                after = self.moves.after(position, move)
                winning_replies = len(self.winning_moves(after, fewest, should_stop))
                if winning_replies < fewest:
                    best = move
                    fewest = winning_replies
                if fewest == 1:
                    break
        return best

    def _cramping_move(self, position: Ints) -> int:
        """Return a move that leaves few replies: the best guess when nothing can be proved."""
        return self._roughly_by_replies(position)[0]

    def _roughly_by_replies(self, position: Ints) -> list[int]:
        """Sort the moves by how few replies they leave, with a little chance among close ones."""
        noise = np.array([self._chance.uniform(1, _SHUFFLING_FACTOR) for _ in position])
        return [int(move) for move in position[np.argsort(self.moves.replies(position) * noise)]]

    def _choose_among_three(self, position: Ints, cancelled: ShouldStop) -> int:
        """Choose one of the best moves of a three-player duel, or any if time does not allow."""
        choices = position.tolist()
        if len(position) <= _THREE_PLAYER_HORIZON:
            with suppress(Stopped):
                choices = best_moves(self.moves, position, within(THINKING_SECONDS, cancelled))
        return int(self._chance.choice(choices))

    def _verdict(self, result: Outcome, move: int | None) -> Verdict:
        """Make a verdict from a move's number. It carries the warning about a damaged book."""
        placement = None if move is None else self.moves.placement(move)
        warning = self._book.warning if self._book else None
        return Verdict(result, placement, warning)
