"""Adding up the raw counts of many covers, on several threads, with progress."""

import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import NamedTuple

from game.solver.exact_cover.backtrack import Backtrack
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.searches import Search, best_plan, wants_memo
from game.solver.exact_cover.sweep import Plan, Sweep
from game.solver.limits import ShouldStop

OnProgress = Callable[[float], None]

_SPLIT_NODES = 20_000_000
"""A longer search is split, so that threads share it and each part picks its own order."""

_SORTED_SHARES = 300  # beyond this, go depth first, so that the list stays short


class _Share(NamedTuple):
    weight: int
    cover: ExactCover
    part: float
    """Its part of the whole job's work."""


class Tally:
    """Run with `add_up`; `total` then holds all that was counted, even after a stop."""

    def __init__(self, should_stop: ShouldStop, jobs: int, progress: OnProgress | None) -> None:
        self._should_stop, self._jobs, self._progress = should_stop, jobs, progress
        self._stop, self._lock = threading.Event(), threading.Lock()
        self._running: dict[Search, float] = {}
        """The work done in each search. Only its own thread may look at a search itself."""

        self._done = 0.0
        self.total = 0

    def add_up(self, parts: list[tuple[int, ExactCover]]) -> bool:
        """Count each cover times its weight. False if stopped first."""
        waiting = [_Share(weight, cover, 1 / len(parts)) for weight, cover in parts]
        if self._jobs == 1 or any(wants_memo(cover) for _, cover in parts):  # one memo at a time
            while waiting and not self._poll():
                waiting += self._count(waiting.pop(), self._poll)
        else:
            self._share_out(waiting)
        return not self._stop.is_set()

    def _share_out(self, waiting: list[_Share]) -> None:
        futures: set[Future[list[_Share]]] = set()
        with ThreadPoolExecutor(self._jobs) as pool:
            try:
                while (waiting or futures) and not self._poll():
                    while waiting and len(futures) < 2 * self._jobs:
                        futures.add(pool.submit(self._count, waiting.pop(), self._stop.is_set))
                    done, futures = wait(futures, 0.05, FIRST_COMPLETED)
                    for future in done:
                        waiting += future.result()
                    if len(waiting) < _SORTED_SHARES:  # the small ones last, to end together
                        waiting.sort(key=lambda share: share.part)
            except BaseException:
                self._stop.set()
                raise

    def _poll(self) -> bool:
        if self._progress:
            with self._lock:
                done = self._done + sum(self._running.values())
            self._progress(min(1.0, done))
        if self._should_stop():
            self._stop.set()
        return self._stop.is_set()

    def _count(self, share: _Share, should_stop: ShouldStop) -> list[_Share]:
        """Count one share, or return the smaller ones that it splits into."""
        if self._stop.is_set():
            return []
        memo = wants_memo(share.cover)
        planned = None if memo else best_plan(share.cover)
        if planned and planned[1] > _SPLIT_NODES:
            return _split(share, planned[0])
        search: Search = Sweep(planned[0]) if planned else Backtrack(share.cover, fewest=not memo)
        while not (search.advance() or should_stop()):
            if self._progress:
                with self._lock:
                    self._running[search] = share.part * search.fraction
        with self._lock:
            self._running.pop(search, None)
            self._done += share.part
            self.total += share.weight * search.solutions
        return []


def _split(share: _Share, plan: Plan) -> list[_Share]:
    """One share for each way to cover the plan's first cell."""
    cover = share.cover
    first = int(((plan.rank == 0) & cover.open).argmax())
    children = [cover.after([row]) for row in cover.rows_at(first)]
    plans = map(Plan.best_guess, children)
    work = [1 + (child.estimate() if child else _SPLIT_NODES) for child in plans]
    return [
        _Share(share.weight, child, share.part * nodes / sum(work))
        for child, nodes in zip(children, work, strict=True)
    ]
