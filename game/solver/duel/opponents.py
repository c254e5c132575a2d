"""The computer's side of a duel: judging a position, and choosing a move at each strength."""

import random
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from game.geometry.placements import Placement
from game.puzzles.duel import Duel
from game.solver.answers import Outcome, Strength, Verdict
from game.solver.arrays import Ints
from game.solver.duel.book import Book, book_path, has_book
from game.solver.duel.moves import Moves
from game.solver.duel.three_players import best_moves
from game.solver.limits import ShouldStop, Stopped, check, never, within

if TYPE_CHECKING:
    from game.solver.duel.search import DuelSearch

THINKING_SECONDS = 1.6

HORIZONS = {Strength.EASY: 30, Strength.MEDIUM: 110, Strength.HARD: 330}
"""Each strength sees to the end once this few moves are left, and until then plays by chance."""

_THREE_PLAYER_HORIZON = 260  # beyond this, the search would not finish in its time
_VARIETY_SECONDS = 0.25


class Opponent:
    """Not for two threads at once."""

    def __init__(self, duel: Duel, book: Path | None = None, seed: int | None = None) -> None:
        self.moves = Moves(duel)
        self._book = Book(self.moves, book or book_path()) if has_book(duel) else None
        self._chance = random.Random(seed)
        self._lost: set[frozenset[int]] = set()
        """The positions that it has left to the other side, having proved them lost."""

    @cached_property
    def search(self) -> "DuelSearch":
        from game.solver.duel.search import DuelSearch  # the first moves need no kernel

        search = DuelSearch(self.moves)
        search.winning_move(self.moves.legal()[:1])  # compile now, outside any time limit
        return search

    def judge(
        self,
        placed: Iterable[Placement],
        seconds: float | None = None,
        cancelled: ShouldStop = never,
    ) -> Verdict:
        """Who wins a two-player position. In a loss, the move is merely a legal one."""
        played = [self.moves.number(placement) for placement in placed]
        position = self.moves.legal(played)
        known = self.look_up(played)
        if known is None:
            search = self.search
            try:
                move = search.winning_move(position, within(seconds, cancelled))
            except Stopped:
                return self._verdict("unknown", None)
            known = move is not None, move
        if known[0]:
            return self._verdict("win", known[1])
        return self._verdict("loss", self.moves.by_replies(position)[0] if len(position) else None)

    def look_up(self, played: list[int]) -> tuple[bool, int | None] | None:
        """Whether the player to move wins, and with which move; None if no book says."""
        return self._book.look_up(played, itemgetter(0)) if self._book else None

    def winning_move(self, played: list[int], should_stop: ShouldStop) -> int | None:
        """None if the position is lost. Raises Stopped."""
        if known := self.look_up(played):
            return known[1]
        return self.search.winning_move(self.moves.legal(played), should_stop)

    def choose(
        self, placed: Iterable[Placement], strength: Strength, cancelled: ShouldStop = never
    ) -> Verdict:
        """A move in a position that has one, with what this strength knows of the position."""
        played = [self.moves.number(placement) for placement in placed]
        position = self.moves.legal(played)
        if len(position) > HORIZONS.get(strength, len(position)):
            return self._verdict("unknown", self._chance.choice(position))
        if self.moves.duel.seats > 2:
            return self._verdict("unknown", self._among_three(position, cancelled))
        known = self._book.look_up(played, self._chance.choice) if self._book else None
        if known and known[0]:
            return self._verdict("win", known[1])
        search = self.search
        should_stop = within(THINKING_SECONDS, cancelled)
        # Where the book ends, every search is short; so a slow computer takes longer, not chances.
        sure = (self._book and len(played) > 2) or frozenset(played[:-1]) in self._lost
        try:
            patience = cancelled if sure else should_stop
            move = None if known else search.winning_move(position, patience)
        except Stopped:
            return self._verdict("unknown", self._cramping(position))
        if move is not None:
            move = self._any_winner(position, move, within(_VARIETY_SECONDS, should_stop))
            self._lost.add(frozenset([*played, move]))
            return self._verdict("win", move)
        if strength is Strength.PERFECT:
            return self._verdict("loss", self._toughest(position, should_stop))
        return self._verdict("loss", self._chance.choice(position))

    def winning_moves(self, position: Ints, most: int, should_stop: ShouldStop) -> list[int]:
        """The moves that win, but no more than `most`. Raises Stopped."""
        found: list[int] = []
        for move in self.moves.by_replies(position).tolist():
            if len(found) == most:
                break
            if self._wins(position, move, should_stop):
                found.append(move)
        return found

    def _wins(self, position: Ints, move: int, should_stop: ShouldStop) -> bool:
        check(should_stop)
        return self.search.winning_move(self.moves.after(position, move), should_stop) is None

    def _any_winner(self, position: Ints, known: int, should_stop: ShouldStop) -> int:
        """A winning move picked by chance, or the known one if time runs out."""
        with suppress(Stopped):
            for move in self._chance.sample(position.tolist(), len(position)):
                if self._wins(position, move, should_stop):
                    return int(move)
        return known

    def _toughest(self, position: Ints, should_stop: ShouldStop) -> int:
        """Of the moves that there is time to count, the one with the fewest winning replies."""
        best, fewest = self._cramping(position), len(position)
        with suppress(Stopped):
            for move in self._shuffled_by_replies(position):
                after = self.moves.after(position, move)
                ways = len(self.winning_moves(after, fewest, should_stop))
                if ways < fewest:
                    best, fewest = move, ways
                if fewest == 1:
                    break
        return best

    def _cramping(self, position: Ints) -> int:
        """A move that leaves few replies: the best guess when nothing can be proved in time."""
        return self._shuffled_by_replies(position)[0]

    def _shuffled_by_replies(self, position: Ints) -> list[int]:
        noise = np.array([self._chance.uniform(1, 1.1) for _ in position])
        return [int(move) for move in position[np.argsort(self.moves.replies(position) * noise)]]

    def _among_three(self, position: Ints, cancelled: ShouldStop) -> int:
        choices = position.tolist()
        if len(position) <= _THREE_PLAYER_HORIZON:
            with suppress(Stopped):
                choices = best_moves(self.moves, position, within(THINKING_SECONDS, cancelled))
        return int(self._chance.choice(choices))

    def _verdict(self, result: Outcome, move: int | None) -> Verdict:
        placement = None if move is None else self.moves.placement(move)
        return Verdict(result, placement, self._book.warning if self._book else None)
