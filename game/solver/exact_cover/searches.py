"""Choosing a kernel and an order of the cells for a cover, and listing or finding solutions."""

from collections.abc import Iterator
from itertools import islice
from math import prod
from typing import NamedTuple, Protocol

import numpy as np

from game.solver.arrays import Ints
from game.solver.exact_cover.backtrack import Backtrack
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.greedy_restarts import greedy_restarts
from game.solver.exact_cover.sweep import Plan, Sweep
from game.solver.limits import ShouldStop, check

_NODES_PER_TRIAL = 400_000
"""One more order is tried for each so many nodes of a search. A trial costs a twentieth of that."""

_MAX_TRIALS = 40
_TRIAL_SAMPLE = 200

_SHORT_NODES = 150_000
"""A search of so few nodes takes less time than cutting it down by symmetry."""

_SMALL_CELLS = 64
_GUESSES_PER_TURN = 16
_MAX_ROWS_FOR_GUESSING = 200_000

_MEMO_STOCKS = 1000
"""With fewer possible stocks than this, positions recur so often that a memo wins."""


class CoverSearch(Protocol):
    """A search of a cover that runs in slices: a `Sweep` or a `Backtrack`."""

    def advance(self) -> bool:
        """Do a slice of about 10 to 30 ms. Return True when the search is over."""

    @property
    def found(self) -> Ints:
        """When listing, the last slice's solutions: a line of rows for each, with -1 for no row."""

    @property
    def solutions(self) -> int:
        """The number of solutions met so far."""

    @property
    def nodes(self) -> int:
        """The number of positions visited so far."""

    @property
    def fraction(self) -> float:
        """Roughly how much of the search is done. Do not read it while a slice runs."""


class EstimatedPlan(NamedTuple):
    """A plan for the fast kernel, and roughly how many nodes its search will take."""

    plan: Plan
    nodes: float


def wants_memo(cover: ExactCover) -> bool:
    """Return whether a count is faster with `Backtrack`'s memo, as with a few repeated pieces."""
    if cover.stock.max() <= 1:
        return False
    possible_stocks = prod(copies + 1 for copies in cover.stock[cover.limited].tolist())
    return possible_stocks < _MEMO_STOCKS


def best_plan(cover: ExactCover) -> EstimatedPlan | None:
    """Return the best plan found for the fast kernel, or None if the cover does not fit it.

    The longer the search looks to be, the more orders of the cells are tried.
    """
    plans = Plan.each(cover)
    first = next(plans, None)
    if first is None:
        return None
    nodes = first.estimate()
    trials = int(min(nodes / _NODES_PER_TRIAL, _MAX_TRIALS))
    if not trials:
        return EstimatedPlan(first, nodes)
    best = EstimatedPlan(first, first.estimate(_TRIAL_SAMPLE))
    for plan in islice(plans, trials):
        nodes = plan.estimate(_TRIAL_SAMPLE)
        if nodes < best.nodes:
            best = EstimatedPlan(plan, nodes)
    return best


def short_count(cover: ExactCover) -> int | None:
    """Return the number of solutions if one slice of a plain search counts them, and else None."""
    if cover.size > _SMALL_CELLS:
        return None
    plan = Plan.best_guess(cover)
    if plan is None or plan.estimate() > _SHORT_NODES:
        return None
    search = Sweep(plan)
    return search.solutions if search.advance() else None


def listing_search(cover: ExactCover) -> CoverSearch:
    """Start a search that lists every solution, with the fast kernel if the cover fits it."""
    best = best_plan(cover)
    if best is None:
        return Backtrack(cover, listing=True, fewest=True)
    return Sweep(best.plan, listing=True)


def batches(search: CoverSearch, should_stop: ShouldStop) -> Iterator[Ints]:
    """Run a listing search, and yield the solutions of each slice that has any. Raises Stopped."""
    while True:
        over = search.advance()
        found = search.found
        if len(found):
            yield found
        if over:
            return
        check(should_stop)


def find_one(cover: ExactCover, should_stop: ShouldStop) -> Ints | None:
    """Return the rows of one solution, or None if there is none. Raises Stopped.

    No one method suits every large board, so three take turns: the most constrained cell first
    (which settles forced boards without backtracking), the fast sweep, and greedy restarts.
    """
    large = cover.size > _SMALL_CELLS
    plan = Plan.best_guess(cover)
    searches: list[CoverSearch] = []
    if large or plan is None:
        searches.append(Backtrack(cover, listing=True, fewest=True))
    if plan is not None:
        searches.append(Sweep(plan, listing=True))
    worth_guessing = large and len(cover.live) < _MAX_ROWS_FOR_GUESSING
    guesses = greedy_restarts(cover)
    while True:
        for search in searches:
            over = search.advance()
            found = search.found
            if len(found):
                return _without_padding(found[0])
            if over:
                return None
        check(should_stop)
        if worth_guessing:
            for guess in islice(guesses, _GUESSES_PER_TURN):
                if guess is not None:
                    return _without_padding(guess)
                check(should_stop)


def _without_padding(rows: Ints) -> Ints:
    """Return a solution's rows without the -1s."""
    return np.asarray(rows[rows >= 0])
