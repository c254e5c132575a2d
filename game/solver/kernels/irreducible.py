"""The kernel that grows a cover by one missing piece.

A shape is an array of rows, one bit for each cell, with empty rows below. `forms[n]` holds the
(row, column) of each square of one orientation, and `starts` says where each piece's forms begin.
`lanes[row % 2]` has a bit for each column at which a form may start: with triangles, every other.
"""

import numpy as np
from numpy import uint64 as u64

from game.solver.arrays import Ints, Words
from game.solver.kernels.bits import Word, lowest_bit, popcount
from game.solver.kernels.calling import (
    Longs1D,
    Longs2D,
    Longs3D,
    Words1D,
    Words2D,
    kernel,
)

MISSING, NEEDED = NOTES = range(2)
"""Of a shape: the pieces that do not fit, as bits; and how many cells the others depend on."""

WORK_LINES = 4


@kernel
def grow(
    shape: Words1D,
    grid: Words1D,
    forms: Longs3D,
    starts: Longs1D,
    lanes: Words1D,
    goal: int,
    tidy: bool,
    out: Words2D,
    notes: Longs2D,
    work: Words2D,
) -> int:
    """Write to `out` the larger shapes that might still reach `goal` cells. Returns how many.

    If `tidy`, only those in which no cell is idle: that is quicker, but may miss a cover.
    `work` is WORK_LINES lines of room, each twice as long as a shape.
    """
    rows, count, one = len(shape) - forms.shape[1], 0, u64(1)
    end, common = len(shape), work[0]
    needed, busy, wanted = work[1, :end], work[1, end:], work[2, :end]
    room, trial = work[3, :end], work[3, end:]
    missing, idle = needs(shape, forms, starts, lanes, busy, common), -1
    for row in range(len(shape)):
        wanted[row], room[row], trial[row] = 0, grid[row], shape[row]
        if idle < 0 and shape[row] & ~busy[row]:
            idle = row
    for row in range(rows):
        near = shape[row] << one | shape[row] >> one
        near |= shape[row - 1] & lanes[row - 1 & 1] | shape[row + 1] & lanes[row & 1]
        left = wanted[row] = near & grid[row] & ~shape[row]
        while left:  # leave out the cells that would, alone, put the goal out of reach
            cell = left & ~(left - one)
            trial[row] ^= cell
            lacks = needs(trial, forms, starts, lanes, needed, common)
            trial[row] ^= cell
            left ^= cell
            hope = forms.shape[1] * np.int64(popcount(u64(lacks)))
            if _cells(needed) + hope < goal or (tidy and _exceeds(busy, needed)):
                room[row] ^= cell
    if idle >= 0:  # then the next piece may as well be the one that needs this cell
        wanted[:] = 0
        wanted[idle] = one << lowest_bit(shape[idle] & ~busy[idle])
    for piece in range(len(starts) - 1):
        for form in forms[starts[piece] : starts[piece + (missing >> piece & 1)]]:
            for row in range(rows):
                fitting, touching = lanes[row & 1], u64(0)
                for down, right in form:
                    fitting &= room[row + down] >> u64(right)
                    touching |= wanted[row + down] >> u64(right)
                left = fitting & touching
                while left:
                    larger = out[count]
                    for line in range(len(shape)):
                        larger[line] = shape[line]
                    for down, right in form:
                        larger[row + down] |= one << lowest_bit(left) + u64(right)
                    left &= left - one
                    lacks = needs(larger, forms, starts, lanes, needed, common)
                    notes[count, MISSING], notes[count, NEEDED] = lacks, _cells(needed)
                    hope = forms.shape[1] * np.int64(popcount(u64(lacks)))
                    unused = _cells(larger) - notes[count, NEEDED]
                    count += notes[count, NEEDED] + hope >= goal and unused <= hope * (not tidy)
    return count


@kernel
def needs(
    shape: Words1D,
    forms: Longs3D,
    starts: Longs1D,
    lanes: Words1D,
    needed: Words1D,
    common: Words1D,
) -> int:
    """Fill `needed` with the cells in every copy of some piece. Returns the missing pieces."""
    missing, top, bottom = 0, 0, len(shape) - forms.shape[1]
    while top < bottom and not shape[top]:
        top += 1
    while top < bottom and not shape[bottom - 1]:
        bottom -= 1
    needed[:] = 0
    for piece in range(len(starts) - 1):
        first = _shared(shape, forms[starts[piece] : starts[piece + 1]], lanes, top, bottom, common)
        missing |= (first < 0) << piece
        for down in range(forms.shape[1] if first >= 0 else 0):
            needed[first + down] |= common[down]
    return missing


def _shared(shape: Words, forms: Ints, lanes: Words, top: int, bottom: int, common: Words) -> int:
    """Put in `common` the cells of every copy, from the row that is returned; -1 if none fits."""
    size, first = forms.shape[1], -1
    for form in forms:
        for row in range(top, bottom):
            left = lanes[row & 1]
            for square in range(size):
                left &= shape[u64(row + form[square, 0])] >> u64(form[square, 1])
            while left:
                if first < 0:
                    first, common[:size] = row, ~u64(0)
                common[size : 2 * size], kept = 0, u64(0)
                for square in range(size):
                    if 0 <= row + form[square, 0] - first < size:
                        cell = (left & ~(left - u64(1))) << u64(form[square, 1])
                        common[size + row + form[square, 0] - first] |= cell
                for down in range(size):
                    common[down] &= common[size + down]
                    kept |= common[down]
                if not kept:
                    return first
                left &= left - u64(1)
    return first


def _exceeds(shape: Words, other: Words) -> bool:
    beyond = u64(0)
    for row in range(len(shape)):
        beyond |= shape[row] & ~other[row]
    return bool(beyond)


def _cells(shape: Words) -> Word:
    count = u64(0)
    for row in shape:
        count += popcount(row)
    return np.int64(count)
