"""Checking each claim of the opening book by a fresh search."""

import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np

from game.formats.book_file import Opening
from game.solver.arrays import Ints
from game.solver.duel.book import lost_positions
from game.solver.duel.moves import Moves
from game.solver.duel.search import SearchPerThread
from game.solver.limits import ShouldStop, check

MoveSequence = tuple[int, ...]
"""The numbers of some moves, played from the empty board."""


def claims(moves: Moves, book: Iterable[Opening]) -> list[MoveSequence]:
    """List the positions that the book calls lost for the player to move: triples, then pairs.

    Each comes once, whatever the order of its moves and in whichever symmetry.
    """
    lost = [lost_positions(moves, opening) for opening in book]
    triples = np.hstack([each.triples for each in lost])
    pairs = np.hstack([each.pairs for each in lost])
    return _distinct(moves, triples) + _distinct(moves, pairs)


def _distinct(moves: Moves, positions: Ints) -> list[MoveSequence]:
    """Drop the positions that are only another's moves reordered, turned or mirrored.

    Each column of `positions` holds the moves of one. Its sorted moves are read as the digits of
    a number, and the smallest such number over all the symmetries stands for the position.
    """
    digits = (len(moves),) * len(positions)
    numbers = [
        np.ravel_multi_index(np.sort(image[positions], axis=0), digits) for image in moves.images
    ]
    distinct = np.unravel_index(np.unique(np.min(numbers, axis=0)), digits)
    return [tuple(played) for played in np.transpose(distinct).tolist()]


@contextmanager
def searching_again(
    moves: Moves, lines: list[MoveSequence], jobs: int, should_stop: ShouldStop
) -> Iterator[Iterator[bool]]:
    """Search the positions on `jobs` threads, which stop when the `with` block is left.

    Gives an iterator over whether each position is lost, in order. It raises Stopped.
    """
    searches = SearchPerThread(moves)
    block_left = threading.Event()

    def stopped() -> bool:
        return block_left.is_set() or should_stop()

    def is_lost(line: MoveSequence) -> bool:
        check(stopped)
        return searches.is_lost(moves.legal(line), stopped)

    pool = ThreadPoolExecutor(jobs)
    try:
        yield pool.map(is_lost, lines)
    finally:
        block_left.set()
        pool.shutdown(cancel_futures=True)
