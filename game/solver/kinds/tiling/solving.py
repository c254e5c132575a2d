"""Finding one tiling, or all of them."""

from collections.abc import Collection, Iterator

import numpy as np

from game.geometry.placements import Placement
from game.puzzles.tiling import Tiling
from game.solver.answers import NO_WAY, Solution
from game.solver.arrays import Ints
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.obstacles import obstacle
from game.solver.exact_cover.searches import batches, find_one, listing_search
from game.solver.exact_cover.symmetry import Canonical, no_symmetries
from game.solver.kinds.tiling.setup import cover_of, symmetries_of
from game.solver.limits import ShouldStop, Stopped, check, never


def solve_tiling(
    tiling: Tiling, placed: Collection[Placement], should_stop: ShouldStop = never
) -> Solution:
    """Find one solution that keeps `placed`. The result is "unknown" if the search is stopped."""
    cover = cover_of(tiling, placed)
    if reason := obstacle(cover):
        return Solution("impossible", reason=reason)
    try:
        rows = find_one(cover, should_stop)
    except Stopped:
        return Solution("unknown")
    if rows is None:
        return Solution("impossible", reason=NO_WAY)
    return as_solution(cover, placed, rows)


def as_solution(cover: ExactCover, placed: Collection[Placement], rows: Ints) -> Solution:
    """Make a solution of `placed` and these rows of the table, with the pieces in reading order."""
    found = [*placed, *cover.placements(rows.tolist())]
    pieces = tuple(sorted(found, key=lambda piece: min(piece.cells)))
    return Solution("solved", pieces, state=pieces)


def every_solution(
    tiling: Tiling, placed: Collection[Placement], should_stop: ShouldStop, *, raw: bool
) -> Iterator[Ints]:
    """Yield every way to finish from `placed`, in batches. Raises Stopped.

    A batch is an array with a line for each solution: its rows of the table, padded with -1.
    Unless `raw`, only one solution comes from each class of symmetric ones.
    """
    cover = cover_of(tiling, placed)
    if obstacle(cover):
        return
    symmetries = no_symmetries(cover) if raw else symmetries_of(tiling, placed, cover, should_stop)
    canonical = Canonical(cover, symmetries)
    for start in canonical.parts:  # each part of the search begins by placing these rows
        for found in batches(listing_search(cover.after(start)), should_stop):
            start_rows = np.tile(np.array(start, np.int32), (len(found), 1))
            solutions = np.column_stack((start_rows, found))
            yield solutions[canonical.picks(solutions)]
        check(should_stop)


def each_solution(tiling: Tiling, should_stop: ShouldStop, *, raw: bool) -> Iterator[Solution]:
    """Yield the solutions one by one, or else a single result of "impossible". Raises Stopped.

    Unless `raw`, only one solution comes from each class of symmetric ones.
    """
    cover = cover_of(tiling, tiling.given)
    found_any = False
    for batch in every_solution(tiling, tiling.given, should_stop, raw=raw):
        for rows in batch:
            found_any = True
            yield as_solution(cover, tiling.given, rows)
    if not found_any:
        yield Solution("impossible", reason=obstacle(cover) or NO_WAY)
