"""Choosing a kernel and an order of the cells for a cover."""

from collections.abc import Iterator
from itertools import compress, islice
from math import prod
from typing import Protocol

from game.solver.arrays import Ints
from game.solver.limits import ShouldStop, check
from game.solver.tiling.backtrack import Backtrack
from game.solver.tiling.cover import Cover
from game.solver.tiling.orders import scan_ranks
from game.solver.tiling.sweep import Plan, Sweep

_NODES_PER_TRIAL = 400_000
"""Trying one more order costs about a twentieth of this."""

_MAX_TRIALS = 40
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


def wants_memo(cover: Cover) -> bool:
    stock = cover.stock.tolist()
    return max(stock) > 1 and prod(n + 1 for n in compress(stock, cover.limited)) < _MEMO_STOCKS


def best_plan(cover: Cover) -> tuple[Plan, float] | None:
    """The fast kernel's plan and its likely nodes. The longer the search, the more orders tried."""
    plans = filter(None, (Plan.of(cover, rank) for rank in scan_ranks(cover)))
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


def listing_search(cover: Cover) -> Search:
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
