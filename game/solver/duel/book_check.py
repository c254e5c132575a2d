"""Checking the opening book: its shape, and each of its claims by a fresh search."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from game.formats.book_file import NO_ANSWER, REFUTES, Opening
from game.solver.duel.moves import Moves
from game.solver.duel.search import DuelSearch
from game.solver.limits import ShouldStop, check

Line = tuple[int, ...]
"""Moves from the empty board."""


def claims(moves: Moves, opening: Opening) -> Iterator[Line]:
    """The lines after which, says this entry, the player to move has lost."""
    replies = moves.legal([opening.move]).tolist()
    for reply, answer in zip(replies, opening.answers, strict=True):
        if answer == REFUTES:
            yield opening.move, reply
        elif answer != NO_ANSWER:
            yield opening.move, reply, answer


def is_legal(moves: Moves, opening: Opening) -> bool:
    """Whether this entry answers each reply once, and with a move that can be played."""
    if not 0 <= opening.move < len(moves):
        return False
    replies, answers = moves.legal([opening.move]), np.array(opening.answers, np.int64)
    if len(answers) != len(replies) or ((answers < REFUTES) | (answers >= len(moves))).any():
        return False
    replies, thirds = replies[answers >= 0], answers[answers >= 0]
    return not any(
        (masks[thirds] & (masks[opening.move] | masks[replies])).any()
        for masks in (moves.cells, moves.pieces)
    )


def distinct_lines(moves: Moves, lines: Iterable[Line]) -> list[Line]:
    """One line for each position, up to order and symmetry."""
    return sorted({min(map(tuple, np.sort(moves.images[:, line]).tolist())) for line in lines})


def faults_in_book(
    moves: Moves,
    book: list[Opening],
    jobs: int,
    should_stop: ShouldStop,
    progress: Callable[[float], None] | None = None,
) -> tuple[int, list[str]]:
    """Prove every claim again. Raises Stopped.

    Returns how many positions that took, up to order and symmetry, and the faults.
    """
    faults = []
    if sorted(opening.move for opening in book) != moves.distinct([]).tolist():
        faults.append("it does not list each distinct opening once")
    legal = [opening for opening in book if is_legal(moves, opening)]
    faults += [f"opening {o.move} has a line that is not legal" for o in book if o not in legal]
    lines = distinct_lines(moves, (line for opening in legal for line in claims(moves, opening)))
    local, stop = threading.local(), threading.Event()

    def is_lost(line: Line) -> bool:
        if not hasattr(local, "search"):
            local.search = DuelSearch(moves, 256)
        return (
            local.search.winning_move(moves.legal(line), lambda: stop.is_set() or should_stop())
            is None
        )

    pool = ThreadPoolExecutor(jobs)
    try:
        for done, (line, lost) in enumerate(zip(lines, pool.map(is_lost, lines), strict=True), 1):
            check(should_stop)
            if not lost:
                faults.append(f"the position {line} is not lost")
            if progress:
                progress(done / len(lines))
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
    return len(lines), faults
