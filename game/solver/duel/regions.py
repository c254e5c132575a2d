"""The regions into which a duel's board has split, and how many moves each holds."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count

import numpy as np

from game.solver.arrays import Ints
from game.solver.duel.findings import Region
from game.solver.duel.moves import Moves
from game.solver.limits import ShouldStop, Stopped, check


def regions_of(moves: Moves, position: Ints, should_stop: ShouldStop) -> tuple[Region, ...]:
    """In reading order; none if the board is still in one piece."""
    parts = sorted(_parts(moves, position), key=len)  # the small ones are counted first
    if len(parts) < 2:
        return ()
    placed = [[moves.placement(move) for move in part] for part in parts]
    names = [{placement.piece for placement in each} for each in placed]
    homes, copies = Counter(name for each in names for name in each), moves.duel.pieces.copies
    regions = [
        Region(
            frozenset(cell for placement in each for cell in placement.cells),
            tuple(sorted(name for name in fitting if homes[name] > 1 and copies[name])),
            _holds(moves, part, should_stop),
        )
        for part, each, fitting in zip(parts, placed, names, strict=True)
    ]
    return tuple(sorted(regions, key=lambda region: min(region.cells)))


def _parts(moves: Moves, position: Ints) -> Iterator[Ints]:
    while len(position):
        masks, reach = moves.cells[position], np.uint64(0)
        grown = masks[0]
        while grown != reach:
            reach, grown = grown, np.bitwise_or.reduce(masks[masks & grown != 0])
        yield position[masks & reach != 0]
        position = position[masks & reach == 0]


def _holds(moves: Moves, part: Ints, should_stop: ShouldStop) -> tuple[int, int] | None:
    """Sets of moves are bitsets here."""
    compatible, whole = moves.compatible_within(part), (1 << len(part)) - 1

    @cache
    def ends_within(legal: int, length: int) -> bool:
        if not (legal and length):
            return not legal
        check(should_stop)
        spoilers = min((legal & ~compatible[move] for move in _bits(legal)), key=int.bit_count)
        return any(ends_within(legal & compatible[move], length - 1) for move in _bits(spoilers))

    @cache
    def lasts(legal: int, length: int) -> bool:
        if length == 1 or legal.bit_count() < length:
            return legal.bit_count() >= length
        check(should_stop)
        later = ((legal & compatible[move]) >> move << move for move in _bits(legal))
        return any(lasts(left, length - 1) for left in later)

    try:
        fewest = next(length for length in count(1) if ends_within(whole, length))
        return fewest, next(length for length in count(fewest) if not lasts(whole, length + 1))
    except Stopped:
        return None


def _bits(bitset: int) -> Iterator[int]:
    while bitset:
        yield (bitset & -bitset).bit_length() - 1
        bitset &= bitset - 1
