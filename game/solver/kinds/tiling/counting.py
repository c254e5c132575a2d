"""Counting tilings, raw and distinct.

The raw count comes from a search cut by symmetry. The distinct count follows by Burnside's
lemma: it is the mean, over the symmetries, of the number of tilings that each one keeps.
"""

from collections.abc import Collection

from game.errors import BadInput
from game.geometry.placements import Placement
from game.puzzles.tiling import Tiling
from game.solver.answers import Count
from game.solver.exact_cover.backtrack import Backtrack
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.obstacles import obstacle
from game.solver.exact_cover.searches import short_count
from game.solver.exact_cover.symmetry import (
    CoverSymmetries,
    RowSymmetry,
    cut,
    symmetric_groups,
    with_stock,
)
from game.solver.exact_cover.tally import OnProgress, Tally
from game.solver.kinds.tiling.setup import cover_of, symmetries_of
from game.solver.limits import ShouldStop, Stopped, check, never


def count_tilings(
    tiling: Tiling,
    placed: Collection[Placement],
    should_stop: ShouldStop = never,
    *,
    jobs: int = 1,
    progress: OnProgress | None = None,
    pivot: str | None = None,
) -> Count:
    """Count the ways to finish from `placed`, on `jobs` threads.

    `pivot` names the piece that is tried in only one of each class of symmetric places; by default
    one is chosen. If the count is stopped, the result has only lower bounds.
    """
    cover = cover_of(tiling, placed)
    pivot_number = _pivot_number(cover, pivot)
    quick_count = short_count(cover) if pivot is None else None  # None if it would take long
    if not quick_count and (reason := obstacle(cover)):
        return Count(0, 0, 0, 0, reason)

    tally = Tally(should_stop, jobs, progress)
    symmetry_count = 1
    try:
        symmetries = symmetries_of(tiling, placed, cover, should_stop)
        full, partial, _ = symmetries
        symmetry_count = len(full) + len(partial)
        if quick_count is not None:
            tally.total = quick_count
        elif not tally.add_up(cut(cover, full, pivot_number)):
            raise Stopped
        raw = tally.total
        distinct = _count_distinct(cover, raw, symmetries, should_stop, jobs)
    except Stopped:
        at_least = (tally.total + symmetry_count - 1) // symmetry_count  # rounded up
        return Count(None, None, at_least, tally.total)
    return Count(distinct, raw, distinct, raw)


def _count_distinct(
    cover: ExactCover, raw: int, symmetries: CoverSymmetries, should_stop: ShouldStop, jobs: int
) -> int:
    """Count the classes of symmetric tilings, given the `raw` count of all of them.

    The *full* symmetries keep the set of pieces, and the first is the identity. A *partial* one
    turns some piece into one that the set lacks, so it acts only on tilings that do without those.
    """
    if raw == 0:
        return 0
    full, partial, shared_stock = symmetries
    distinct = (raw + _count_unchanged(cover, full[1:], should_stop)) // len(full)
    if not partial:
        return distinct
    shared = with_stock(cover, shared_stock)
    if obstacle(shared):
        return distinct

    # The tilings that all the symmetries act on fall into larger classes. Take away their classes
    # under the full symmetries, and add those under all of them.
    tally = Tally(should_stop, jobs, None)
    if not tally.add_up(cut(shared, full)):
        raise Stopped
    by_full = tally.total + _count_unchanged(shared, full[1:], should_stop)
    by_partial = _count_unchanged(shared, partial, should_stop)
    return distinct - by_full // len(full) + (by_full + by_partial) // (len(full) + len(partial))


def _count_unchanged(
    cover: ExactCover, symmetries: list[RowSymmetry], should_stop: ShouldStop
) -> int:
    """Count the tilings that each symmetry leaves unchanged, and return the sum of the counts."""
    total = 0
    for symmetry in symmetries:
        groups = symmetric_groups(cover, symmetry)
        if groups is not None:
            check(should_stop)
            search = Backtrack(cover, groups=groups)
            while not search.advance():
                check(should_stop)
            total += search.solutions
    return total


def _pivot_number(cover: ExactCover, name: str | None) -> int | None:
    """Return the table's number for the piece that `--pivot` names, or raise BadInput."""
    if name is None:
        return None
    for number, piece in enumerate(cover.table.pieces):
        if piece.name.lower() == name.lower() and cover.stock[number] == 1:
            return number
    raise BadInput(f"the pivot must be a piece with exactly one copy left to place, not {name!r}")
