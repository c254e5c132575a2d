"""Choosing a kernel and an order of the cells for a cover."""

from collections.abc import Iterator
from itertools import compress, islice
from math import prod
from typing import Protocol

import numpy as np

from game.solver.arrays import Ints
from game.solver.exact_cover.backtrack import Backtrack
from game.solver.exact_cover.cell_orders import cell_orders
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.greedy_restarts import greedy_restarts
from game.solver.exact_cover.sweep import Plan, Sweep
from game.solver.limits import ShouldStop, check

_NODES_PER_TRIAL = 400_000
"""Trying one more order costs about a twentieth of this."""

_SHORT_NODES = 150_000
"""Searching so few takes less time than cutting the search by symmetry."""

_MAX_TRIALS = 40
_SMALL_CELLS = 64
_RESTART_STEPS = 16
_MEMO_STOCKS = 1000
"""With fewer ways to have used the stock, positions recur so often that the memo wins."""


class Search(Protocol):
    def advance(self) -> bool:
        """Do a slice of about 10 to 30 ms. True when the search is over."""

    @property
    def found(self) -> Ints:
        """When listing, the last slice's solutions: one line of rows each, padded with -1."""

    @property
    def solutions(self) -> int: ...

    @property
    def nodes(self) -> int: ...

    @property
    def fraction(self) -> float:
        """Roughly how much of the tree lies behind. Not to be read while a slice runs."""


def wants_memo(cover: ExactCover) -> bool:
    stock = cover.stock.tolist()
    return max(stock) > 1 and prod(n + 1 for n in compress(stock, cover.limited)) < _MEMO_STOCKS


def best_plan(cover: ExactCover) -> tuple[Plan, float] | None:
    """The fast kernel's plan and its likely nodes. The longer the search, the more orders tried."""
    plans = filter(None, (Plan.of(cover, rank) for rank in cell_orders(cover)))
    best = next(plans, None)
    if best is None:
        return None
    nodes = best.estimate()
    trials = int(min(nodes / _NODES_PER_TRIAL, _MAX_TRIALS))
    if trials:
        nodes = best.estimate(sample=200)
    for plan in islice(plans, trials):
        if (guess := plan.estimate(sample=200)) < nodes:
            best, nodes = plan, guess
    return best, nodes


def short_count(cover: ExactCover) -> int | None:
    """The raw count, if a plain search finds it at once."""
    plan = Plan.best_guess(cover) if cover.size <= _SMALL_CELLS else None
    if plan is None or plan.estimate() > _SHORT_NODES:
        return None
    search = Sweep(plan)
    return search.solutions if search.advance() else None


def listing_search(cover: ExactCover) -> Search:
    planned = best_plan(cover)
    return (
        Sweep(planned[0], listing=True) if planned else Backtrack(cover, listing=True, fewest=True)
    )


def batches(search: Search, should_stop: ShouldStop) -> Iterator[Ints]:
    """The solutions of a listing search, as they come."""
    while True:
        over = search.advance()
        if len(found := search.found):
            yield found
        if over:
            return
        check(should_stop)


def find_one(cover: ExactCover, should_stop: ShouldStop) -> Ints | None:
    """The rows of a solution, or None if there is none. Raises Stopped.

    No one method suits every large board, so three take turns: the most constrained cell first
    (which settles forced boards without backtracking), the fast sweep, and greedy restarts.
    """
    searches: list[Search] = []
    if plan := Plan.best_guess(cover):
        searches.append(Sweep(plan, listing=True))
    large = cover.size > _SMALL_CELLS
    if large or not plan:
        searches.insert(0, Backtrack(cover, listing=True, fewest=True))
    guesses = greedy_restarts(cover)
    while True:
        for search in searches:
            over = search.advance()
            if len(found := search.found):
                return np.asarray(found[0][found[0] >= 0])
            if over:
                return None
        check(should_stop)
        for _ in range(_RESTART_STEPS if large and len(cover.live) < 200_000 else 0):
            if (guess := next(guesses)) is not None:
                return np.asarray(guess[guess >= 0])
            check(should_stop)
