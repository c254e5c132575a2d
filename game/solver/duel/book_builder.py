"""Proving the openings of the 8×8 duel, and every position with two pieces down.

The order of the moves in a position does not matter, and that is what makes this affordable. A
lost three-piece position answers all three of its pairs, and a lost pair refutes both of its
moves as openings; each also holds in all eight symmetries. "Lost" is for the player to move.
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
from game.solver.duel.book import load_book, lost_positions
from game.solver.duel.moves import Moves
from game.solver.duel.search import SearchPerThread
from game.solver.limits import ShouldStop, Stopped, check

_SAVE_SECONDS = 60
_TICK_SECONDS = 0.5

# The weights of `_thirds_in_order`. They come from timed trials.
_CROWDING_WEIGHT = 5.5
_SHARING_WEIGHT = 0.65


class BookBuilder:
    """Works out the opening book, going on from what the file at `path` holds already."""

    def __init__(self, moves: Moves, path: Path) -> None:
        self._moves = moves
        self._path = path
        self._answers = np.full((len(moves), len(moves)), NO_ANSWER, np.int16)
        """For `[opening, reply]`: a third move that wins, REFUTES if none does, or NO_ANSWER."""

        self._seconds: defaultdict[int, float] = defaultdict(float)
        """The processor time spent on each opening."""

        self._lock = threading.Lock()
        self._searches = SearchPerThread(moves)
        if path.exists():
            for opening in load_book(moves, path):
                self._take_over(opening)

    def _take_over(self, opening: Opening) -> None:
        """Record what a saved entry has proved."""
        self._seconds[opening.move] = opening.seconds
        triples, pairs = lost_positions(self._moves, opening)
        self._record_lost_triples(triples)
        # Several third moves may win. Keep the entry's own, so that saving changes nothing.
        first, reply, third = triples
        self._answers[first, reply] = third
        self._record_lost_pairs(pairs)

    def in_order(self) -> list[int]:
        """Return the distinct openings, those with the fewest replies first."""
        distinct = set(self._moves.distinct([]).tolist())
        every_opening = self._moves.by_replies(self._moves.legal()).tolist()
        return [move for move in every_opening if move in distinct]

    def opening(self, move: int) -> Opening:
        """Return the entry for an opening, as far as it is known."""
        answers = self._answers[move, self._moves.legal([move])]
        return Opening(move, tuple(answers.tolist()), self._seconds.get(move, 0.0))

    def save(self) -> None:
        with self._lock:
            openings = [self.opening(move) for move in self.in_order()]
        write_book(self._path, openings)

    def build(
        self, openings: Sequence[int], jobs: int, should_stop: ShouldStop, tick: Callable[[], None]
    ) -> None:
        """Settle these openings on `jobs` threads, and then the other replies to those that lose.

        Calls `tick` twice a second. Saves every minute, and at the end even if it is interrupted.
        """
        self.save()  # a folder that cannot be written should fail before the work, not after
        last_saved = time.monotonic()
        stop = threading.Event()
        with ThreadPoolExecutor(jobs) as pool:
            running = {
                pool.submit(self._settle, move, every_reply, stop.is_set)
                for every_reply in (False, True)
                for move in openings
            }
            try:
                while running and not should_stop():
                    done, running = wait(running, _TICK_SECONDS, FIRST_EXCEPTION)
                    for future in done:
                        future.result()  # raises what the thread raised
                    tick()
                    if time.monotonic() - last_saved > _SAVE_SECONDS:
                        self.save()
                        last_saved = time.monotonic()
            finally:
                stop.set()
                self.save()

    def _settle(self, move: int, every_reply: bool, should_stop: ShouldStop) -> None:
        """Answer the replies to an opening: all of them, or only until one refutes it."""
        with suppress(Stopped):
            check(should_stop)
            for reply in self._replies_in_order(move):
                if not every_reply and REFUTES in self._answers[move]:
                    return
                if self._answers[move, reply] == NO_ANSWER:
                    started = time.thread_time()
                    self._settle_pair(move, reply, should_stop)
                    with self._lock:
                        self._seconds[move] += time.thread_time() - started

    def _replies_in_order(self, move: int) -> list[int]:
        """Order the replies: those that refuted other openings, then those that leave most room.

        Roomy pairs are the likeliest to be lost, and their third moves answer tight pairs too.
        """
        replies = self._moves.by_replies(self._moves.legal([move]))[::-1]
        refuted = (self._answers == REFUTES).sum(axis=0)
        return [int(reply) for reply in replies[np.argsort(-refuted[replies], kind="stable")]]

    def _settle_pair(self, move: int, reply: int, should_stop: ShouldStop) -> None:
        """Search for a third move that wins, and record it, or that there is none."""
        position = self._moves.legal([move, reply])
        for third in self._thirds_in_order(move, reply, position):
            check(should_stop)
            if self._searches.is_lost(self._moves.after(position, third), should_stop):
                self._record_lost_triples(np.array([[move], [reply], [third]]))
                return
        self._record_lost_pairs(np.array([[move], [reply]]))

    def _thirds_in_order(self, move: int, reply: int, position: Ints) -> list[int]:
        """Order the third moves, the most promising first.

        A move is promising if it leaves few replies, if it would also answer pairs that are still
        open, and if its replies crowd one region. Such a game is short: quick to prove, and often
        lost for the other player.
        """
        is_open = self._answers[[move, reply]][:, position] == NO_ANSWER
        score = np.log1p(self._moves.replies(position))
        score -= _SHARING_WEIGHT * np.log1p(is_open.sum(axis=0))
        score -= _CROWDING_WEIGHT * self._moves.crowding(position)
        return [int(third) for third in position[np.argsort(score, kind="stable")]]

    def _record_lost_triples(self, triples: Ints) -> None:
        """Record each move of a lost triple as the answer to the other two, in every symmetry.

        `triples` has three rows, and a column for each position.
        """
        images = [self._moves.images[:, row] for row in triples]
        with self._lock:
            for first, second, third in permutations(images):
                is_open = self._answers[first, second] == NO_ANSWER
                self._answers[first[is_open], second[is_open]] = third[is_open]

    def _record_lost_pairs(self, pairs: Ints) -> None:
        """Record each move of a lost pair as refuting the other, in every symmetry.

        `pairs` has two rows, and a column for each position.
        """
        images = [self._moves.images[:, row] for row in pairs]
        with self._lock:
            for first, second in permutations(images):
                self._answers[first, second] = REFUTES
