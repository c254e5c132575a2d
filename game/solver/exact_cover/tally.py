"""Adding up the numbers of solutions of many covers, on several threads, with progress."""

import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import NamedTuple

from game.solver.exact_cover.backtrack import Backtrack
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.searches import CoverSearch, best_plan, wants_memo
from game.solver.exact_cover.sweep import Plan, Sweep
from game.solver.limits import ShouldStop

OnProgress = Callable[[float], None]
"""A function that is told how much of the work is done, from 0 to 1."""

_SPLIT_NODES = 20_000_000
"""A longer search is split, so that threads share it and each part picks its own order."""

_MAX_SORTED_TASKS = 300  # with more waiting, the newest go first, so that the list stays short
_POLL_SECONDS = 0.05


class _Task(NamedTuple):
    """One cover to count."""

    weight: int
    """The number of times that each of its solutions counts."""

    cover: ExactCover
    share: float
    """Its estimated share of all the work."""


class Tally:
    """A weighted count of the solutions of some covers, on `jobs` threads.

    Call `add_up`, and then read `total`. After a stop, that holds what was counted until then.
    """

    def __init__(self, should_stop: ShouldStop, jobs: int, progress: OnProgress | None) -> None:
        self._should_stop = should_stop
        self._jobs = jobs
        self._progress = progress
        self._stop = threading.Event()
        self._lock = threading.Lock()
        self._running: dict[CoverSearch, float] = {}
        """The share of all the work that each running search has done.

        A search's own thread writes it here, since no other may look at the search itself.
        """

        self._finished_share = 0.0
        self.total = 0

    def add_up(self, parts: list[tuple[int, ExactCover]]) -> bool:
        """Add each (weight, cover)'s solutions, times its weight, to `total`. False if stopped."""
        waiting = [_Task(weight, cover, 1 / len(parts)) for weight, cover in parts]
        # A memo takes much memory, so only one is used at a time.
        if self._jobs == 1 or any(wants_memo(task.cover) for task in waiting):
            while waiting and not self._poll():
                waiting += self._count(waiting.pop(), self._poll)
        else:
            self._count_on_threads(waiting)
        return not self._stop.is_set()

    def _count_on_threads(self, waiting: list[_Task]) -> None:
        """Hand the tasks to a pool of threads, along with the smaller ones that they split into."""
        futures: set[Future[list[_Task]]] = set()
        with ThreadPoolExecutor(self._jobs) as pool:
            try:
                while (waiting or futures) and not self._poll():
                    while waiting and len(futures) < 2 * self._jobs:
                        futures.add(pool.submit(self._count, waiting.pop(), self._stop.is_set))
                    done, futures = wait(futures, _POLL_SECONDS, FIRST_COMPLETED)
                    for future in done:
                        waiting += future.result()
                    # The small tasks are left for last, so that the threads end together.
                    if len(waiting) < _MAX_SORTED_TASKS:
                        waiting.sort(key=lambda task: task.share)
            except BaseException:  # such as Ctrl-C: the pool would wait for the running tasks
                self._stop.set()
                raise

    def _poll(self) -> bool:
        """Report the progress, and return whether to stop. Only the caller's thread does this."""
        if self._progress:
            with self._lock:
                done = self._finished_share + sum(self._running.values())
            self._progress(min(1.0, done))
        if self._should_stop():
            self._stop.set()
        return self._stop.is_set()

    def _count(self, task: _Task, should_stop: ShouldStop) -> list[_Task]:
        """Count one task and return no tasks; or, if it is long, return the ones it splits into."""
        if self._stop.is_set():
            return []
        if wants_memo(task.cover):
            self._run(Backtrack(task.cover), task, should_stop)
            return []
        best = best_plan(task.cover)
        if best is None:
            self._run(Backtrack(task.cover, fewest=True), task, should_stop)
        elif best.nodes > _SPLIT_NODES:
            return _split(task, best.plan)
        else:
            self._run(Sweep(best.plan), task, should_stop)
        return []

    def _run(self, search: CoverSearch, task: _Task, should_stop: ShouldStop) -> None:
        """Run a task's search until it is over or stopped, and add what it counted to the total."""
        while not (search.advance() or should_stop()):
            if self._progress:
                with self._lock:
                    self._running[search] = task.share * search.fraction
        with self._lock:
            self._running.pop(search, None)
            self._finished_share += task.share
            self.total += task.weight * search.solutions


def _split(task: _Task, plan: Plan) -> list[_Task]:
    """Split a task into one for each way to cover the plan's first cell."""
    cover = task.cover
    first_cell = int(((plan.rank == 0) & cover.open).argmax())
    children = [cover.after([row]) for row in cover.rows_at(first_cell)]
    work = [_estimated_work(child) for child in children]
    return [
        _Task(task.weight, child, task.share * nodes / sum(work))
        for child, nodes in zip(children, work, strict=True)
    ]


def _estimated_work(cover: ExactCover) -> float:
    """Estimate a cover's nodes, as at least 1. One that the fast kernel cannot take is long."""
    plan = Plan.best_guess(cover)
    nodes = _SPLIT_NODES if plan is None else plan.estimate()
    return 1 + nodes
