"""Checking each claim of the opening book by a fresh search."""

import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np

from game.formats.book_file import Opening
from game.solver.duel.book import lost_lines
from game.solver.duel.moves import Moves
from game.solver.duel.search import DuelSearch
from game.solver.limits import ShouldStop, check

MoveSequence = tuple[int, ...]
"""Moves from the empty board."""


def claims(moves: Moves, book: Iterable[Opening]) -> list[MoveSequence]:
    """The positions that the book calls lost for the player to move: triples, then pairs.

    Each comes once, whatever the order of its moves and in whichever symmetry.
    """
    triples, pairs = zip(*(lost_lines(moves, opening) for opening in book), strict=True)
    found: list[MoveSequence] = []
    for lines in map(np.hstack, (triples, pairs)):
        shape = (len(moves),) * len(lines)
        numbers = [np.ravel_multi_index(np.sort(i[lines], axis=0), shape) for i in moves.images]
        distinct = np.unravel_index(np.unique(np.min(numbers, axis=0)), shape)
        found += map(tuple, np.transpose(distinct).tolist())
    return found


@contextmanager
def searching_again(
    moves: Moves, lines: list[MoveSequence], jobs: int, should_stop: ShouldStop
) -> Iterator[Iterator[bool]]:
    """Whether each position is lost, as the answers come. They raise Stopped."""
    local, stop = threading.local(), threading.Event()

    def stopped() -> bool:
        return stop.is_set() or should_stop()

    def is_lost(line: MoveSequence) -> bool:
        check(stopped)
        if not hasattr(local, "search"):
            local.search = DuelSearch(moves, 256)
        return local.search.winning_move(moves.legal(line), stopped) is None

    pool = ThreadPoolExecutor(jobs)
    try:
        yield pool.map(is_lost, lines)
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
