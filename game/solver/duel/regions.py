"""The regions into which a duel's board has split, and how many moves each holds."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

import numpy as np

from game.geometry.bitboards import members
from game.solver.arrays import Ints
from game.solver.duel.findings import DuelRegion, MoveRange
from game.solver.duel.moves import Moves
from game.solver.limits import ShouldStop, Stopped, check


def regions_of(moves: Moves, position: Ints, should_stop: ShouldStop) -> tuple[DuelRegion, ...]:
    """Return the regions of these legal moves in reading order, or none if they are all joined."""
    # The small ones are counted first, in case time runs out.
    groups = sorted(_overlapping_groups(moves, position), key=len)
    if len(groups) < 2:
        return ()
    placements_in = [[moves.placement(move) for move in group] for group in groups]

    regions_fitted: Counter[str] = Counter()
    for placements in placements_in:
        regions_fitted.update({placement.piece for placement in placements})
    copies = moves.duel.pieces.copies
    shared = {name for name, count in regions_fitted.items() if count > 1 and copies[name] == 1}

    regions = []
    for group, placements in zip(groups, placements_in, strict=True):
        cells = frozenset(cell for placement in placements for cell in placement.cells)
        shared_here = sorted(shared.intersection(placement.piece for placement in placements))
        regions.append(DuelRegion(cells, tuple(shared_here), moves_held(moves, group, should_stop)))
    return tuple(sorted(regions, key=lambda region: min(region.cells)))


def _overlapping_groups(moves: Moves, position: Ints) -> Iterator[Ints]:
    """Split the legal moves into groups, so that moves of different groups never overlap."""
    while len(position):
        masks = moves.cells[position]
        cells = masks[0]
        while True:
            grown = np.bitwise_or.reduce(masks[(masks & cells) != 0])
            if grown == cells:
                break
            cells = grown
        inside = (masks & cells) != 0
        yield position[inside]
        position = position[~inside]


def moves_held(moves: Moves, group: Ints, should_stop: ShouldStop) -> MoveRange | None:
    """Find the shortest and the longest game of these moves alone. Return None if stopped.

    In the two searches, `legal` is a bitset whose bit n stands for `group[n]`.
    """
    compatible = moves.compatible_within(group)

    @cache
    def can_end_within(legal: int, length: int) -> bool:
        """Return whether at most `length` moves can leave nothing legal."""
        if not legal:
            return True
        if length == 0:
            return False
        check(should_stop)
        # Each legal move must be played or blocked, so try the one with the fewest blockers.
        blockers = min((legal & ~compatible[move] for move in members(legal)), key=int.bit_count)
        return any(
            can_end_within(legal & compatible[move], length - 1) for move in members(blockers)
        )

    @cache
    def can_last(legal: int, length: int) -> bool:
        """Return whether `length` moves can all be played."""
        if legal.bit_count() < length:
            return False
        if length == 1:
            return True
        check(should_stop)
        for move in members(legal):
            # The order of the moves does not matter, so only later ones need to be tried next.
            later = (legal & compatible[move]) >> move << move
            if can_last(later, length - 1):
                return True
        return False

    every_move = (1 << len(group)) - 1
    try:
        fewest = 1
        while not can_end_within(every_move, fewest):
            fewest += 1
        most = fewest
        while can_last(every_move, most + 1):
            most += 1
    except Stopped:
        return None
    return MoveRange(fewest, most)
