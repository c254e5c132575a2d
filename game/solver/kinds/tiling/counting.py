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
from game.solver.exact_cover.symmetry import RowSymmetry, cut, symmetric_groups, with_stock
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
    """Count the ways to finish from `placed`. `pivot` names the piece that breaks the symmetry."""
    cover = cover_of(tiling, placed)
    pivot_number = _pivot_number(cover, pivot)
    raw = short_count(cover) if pivot is None else None
    if not raw and (reason := obstacle(cover)):
        return Count(0, 0, 0, 0, reason)
    tally, order = Tally(should_stop, jobs, progress), 1
    try:
        full, partial, shared = symmetries_of(tiling, placed, cover, should_stop)
        order = len(full) + len(partial)
        if raw is not None:
            tally.total = raw
        elif not tally.add_up(cut(cover, full, pivot_number)):
            raise Stopped
        raw = tally.total
        distinct = (raw + _kept(cover, full[1:], should_stop)) // len(full) if raw else 0
        mirrored = with_stock(cover, shared)
        if raw and partial and not obstacle(mirrored):
            # These tilings' classes are larger: count them again, under all the symmetries.
            again = Tally(should_stop, jobs, None)
            if not again.add_up(cut(mirrored, full)):
                raise Stopped
            kept = again.total + _kept(mirrored, full[1:], should_stop)
            distinct += (kept + _kept(mirrored, partial, should_stop)) // order - kept // len(full)
    except Stopped:
        return Count(None, None, -(-tally.total // order), tally.total)
    return Count(distinct, raw, distinct, raw)


def _kept(cover: ExactCover, symmetries: list[RowSymmetry], should_stop: ShouldStop) -> int:
    """The tilings that each symmetry keeps, summed."""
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
    if name is None:
        return None
    for number, piece in enumerate(cover.table.pieces):
        if piece.name.lower() == name.lower() and cover.stock[number] == 1:
            return number
    raise BadInput(f"the pivot must be a piece with exactly one copy left to place, not {name!r}")
