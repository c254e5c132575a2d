"""Proving the openings of the 8×8 duel, and every position with two pieces down.

The order of the moves in a position does not matter, and that is what makes this affordable. A
lost three-piece position answers all three of its pairs, and a lost pair refutes both of its
moves as openings; each also holds in all eight symmetries.
"""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import permutations
from pathlib import Path

import numpy as np

from game.formats.book_file import NO_ANSWER, REFUTES, Opening, write_book
from game.solver.arrays import Ints
from game.solver.duel.book import load_book, lost_lines
from game.solver.duel.moves import Moves
from game.solver.duel.search import DuelSearch
from game.solver.limits import ShouldStop, Stopped, check

_SAVE_SECONDS = 60
_TABLE_MEGABYTES = 256
_CROWDING, _SHARING = 5.5, 0.65
"""Third moves are tried by the logarithm of their replies, less these weights times the replies'
crowding and the logarithm of the open pairs that they would answer. Where replies crowd one
region, the game is short: quick to prove, and often lost. The weights come from timed trials."""


class BookBuilder:
    def __init__(self, moves: Moves, path: Path) -> None:
        self._moves, self._path = moves, path
        self._third = np.full((len(moves), len(moves)), NO_ANSWER, np.int16)
        self._seconds: defaultdict[int, float] = defaultdict(float)
        self._lock, self._local = threading.Lock(), threading.local()
        for opening in load_book(moves, path) if path.exists() else []:
            self._seconds[opening.move] = opening.seconds
            (first, reply, third), pairs = lost_lines(moves, opening)
            self._lost_triples(first, reply, third)
            self._third[first, reply] = third  # keep its own, of all that win
            self._lost_pairs(*pairs)

    def in_order(self) -> list[int]:
        """The distinct openings, those with the fewest replies first."""
        distinct = set(self._moves.distinct([]).tolist())
        return [m for m in self._moves.by_replies(self._moves.legal()).tolist() if m in distinct]

    def opening(self, move: int) -> Opening:
        answers = self._third[move, self._moves.legal([move])]
        return Opening(move, tuple(answers.tolist()), self._seconds.get(move, 0.0))

    def save(self) -> None:
        with self._lock:
            openings = [self.opening(move) for move in self.in_order()]
        write_book(self._path, openings)

    def build(
        self, openings: Sequence[int], jobs: int, should_stop: ShouldStop, tick: Callable[[], None]
    ) -> None:
        """Settle these openings, and then the other replies to those that lose.

        Saves every minute and at the end, however it comes.
        """
        self.save()  # a folder that cannot be written should fail before the work, not after
        stop, saved = threading.Event(), time.monotonic()
        with ThreadPoolExecutor(jobs) as pool:
            running = {
                pool.submit(self._settle, move, every_reply, stop.is_set)
                for every_reply in (False, True)
                for move in openings
            }
            try:
                while running and not should_stop():
                    done, running = wait(running, 0.5, FIRST_EXCEPTION)
                    for future in done:
                        future.result()
                    tick()
                    if time.monotonic() - saved > _SAVE_SECONDS:
                        self.save()
                        saved = time.monotonic()
            finally:
                stop.set()
                self.save()

    def _settle(self, move: int, every_reply: bool, should_stop: ShouldStop) -> None:
        with suppress(Stopped):
            check(should_stop)
            for reply in self._replies_in_order(move):
                if not every_reply and REFUTES in self._third[move]:
                    return
                if self._third[move, reply] == NO_ANSWER:
                    started = time.thread_time()
                    self._settle_pair(move, reply, should_stop)
                    with self._lock:
                        self._seconds[move] += time.thread_time() - started

    def _replies_in_order(self, move: int) -> list[int]:
        """Those that refuted other openings, then the roomiest.

        Roomy pairs are the likeliest to be lost, and their third moves answer tight pairs too.
        """
        replies = self._moves.by_replies(self._moves.legal([move]))[::-1]
        refuted = (self._third == REFUTES).sum(axis=0)
        return [int(reply) for reply in replies[np.argsort(-refuted[replies], kind="stable")]]

    def _settle_pair(self, move: int, reply: int, should_stop: ShouldStop) -> None:
        if not hasattr(self._local, "search"):
            self._local.search = DuelSearch(self._moves, _TABLE_MEGABYTES)
        position = self._moves.legal([move, reply])
        fresh = self._third[[move, reply]][:, position] == NO_ANSWER
        score = np.log1p(self._moves.replies(position)) - _SHARING * np.log1p(fresh.sum(axis=0))
        score -= _CROWDING * self._moves.crowding(position)
        for third in position[np.argsort(score, kind="stable")].tolist():
            check(should_stop)
            after = self._moves.after(position, third)
            if self._local.search.winning_move(after, should_stop) is None:
                self._lost_triples(*np.array([[move], [reply], [third]]))
                return
        self._lost_pairs(*np.array([[move], [reply]]))

    def _lost_triples(self, *triple: Ints) -> None:
        with self._lock:
            for first, second, third in permutations([self._moves.images[:, m] for m in triple]):
                fresh = self._third[first, second] == NO_ANSWER
                self._third[first[fresh], second[fresh]] = third[fresh]

    def _lost_pairs(self, *pair: Ints) -> None:
        with self._lock:
            for first, second in permutations([self._moves.images[:, m] for m in pair]):
                self._third[first, second] = REFUTES
