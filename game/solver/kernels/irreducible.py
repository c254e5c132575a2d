"""The kernel for irreducible covers: grow a shape by one piece that does not fit in it yet.

A *cover* is a shape in which each piece fits, one at a time. A cell is *needed* if some piece
cannot lie in the shape without it, and otherwise it is *idle*. A cover with no idle cell is
irreducible. Adding cells never makes a piece that fits need more, so a shape can end with at most
its needed cells plus a whole piece for each one that is missing. That bound prunes the search.

A shape is an array of rows with one bit for each cell, and then as many empty rows as a piece has
squares. A *form* is one orientation of a piece, as the (row, column) of each square. The forms of
piece `p` are `forms[starts[p] : starts[p + 1]]`. `lanes[row % 2]` has a bit for each column at
which a form may start: every column for squares, and every other one for triangles. The cells in
those columns are also the ones that adjoin the row below.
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
"""The columns of `notes`: the pieces that do not fit a shape, as bits, and its needed cells."""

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
    """Write to `out` and `notes` each shape that adds one missing piece. Return their number.

    Only shapes that lie within `grid` and might still reach `goal` cells are kept. With `tidy`,
    they must also have no idle cell, which is quicker but may miss a cover. `work` is scratch
    space: WORK_LINES lines, each twice as long as a shape.
    """
    one = u64(1)
    piece_size = forms.shape[1]
    length = len(shape)
    rows = length - piece_size
    scratch = work[0]
    needed = work[1, :length]  # in the shape that is being tried
    needed_now = work[1, length:]  # in `shape`
    targets = work[2, :length]  # a new piece must cover one of these cells
    allowed = work[3, :length]  # and must lie wholly on these
    trial = work[3, length:]

    missing_now = needs(shape, forms, starts, lanes, needed_now, scratch)
    idle_row = -1
    for row in range(length):
        targets[row] = 0
        allowed[row] = grid[row]
        trial[row] = shape[row]
        if idle_row < 0 and shape[row] & ~needed_now[row]:
            idle_row = row

    # The targets are the cells beside the shape. Forbid each that would, alone, spoil the shape.
    for row in range(rows):
        beside = (shape[row] << one) | (shape[row] >> one)
        beside |= shape[row - 1] & lanes[(row - 1) & 1]  # row -1 is the last, which is empty
        beside |= shape[row + 1] & lanes[row & 1]
        left = beside & grid[row] & ~shape[row]
        targets[row] = left
        while left:
            cell = left & ~(left - one)
            trial[row] ^= cell
            missing = needs(trial, forms, starts, lanes, needed, scratch)
            trial[row] ^= cell
            left ^= cell
            most_to_gain = piece_size * np.int64(popcount(u64(missing)))
            if _area(needed) + most_to_gain < goal or (tidy and _sticks_out(needed_now, needed)):
                allowed[row] ^= cell

    if idle_row >= 0:  # some missing piece must come to need this cell, so add that piece next
        targets[:] = 0
        targets[idle_row] = one << lowest_bit(shape[idle_row] & ~needed_now[idle_row])

    count = 0
    for piece in range(len(starts) - 1):
        if not (missing_now >> piece) & 1:
            continue
        for form in forms[starts[piece] : starts[piece + 1]]:
            for row in range(rows):
                # The columns at which the form lies on allowed cells, and covers a target.
                fitting = lanes[row & 1]
                touching = u64(0)
                for down, right in form:
                    fitting &= allowed[row + down] >> u64(right)
                    touching |= targets[row + down] >> u64(right)
                left = fitting & touching
                while left:
                    larger = out[count]
                    for line in range(length):
                        larger[line] = shape[line]
                    for down, right in form:
                        larger[row + down] |= one << (lowest_bit(left) + u64(right))
                    left &= left - one
                    missing = needs(larger, forms, starts, lanes, needed, scratch)
                    needed_area = _area(needed)
                    notes[count, MISSING] = missing
                    notes[count, NEEDED] = needed_area
                    most_to_gain = piece_size * np.int64(popcount(u64(missing)))
                    most_idle = 0 if tidy else most_to_gain
                    idle_area = _area(larger) - needed_area
                    if needed_area + most_to_gain >= goal and idle_area <= most_idle:
                        count += 1
    return count


@kernel
def needs(
    shape: Words1D,
    forms: Longs3D,
    starts: Longs1D,
    lanes: Words1D,
    needed: Words1D,
    scratch: Words1D,
) -> int:
    """Fill `needed` with a shape's needed cells. Return the pieces that do not fit, as bits.

    `scratch` must have two words for each square of a piece.
    """
    piece_size = forms.shape[1]
    top = 0
    bottom = len(shape) - piece_size
    while top < bottom and not shape[top]:
        top += 1
    while top < bottom and not shape[bottom - 1]:
        bottom -= 1
    needed[:] = 0
    missing = 0
    for piece in range(len(starts) - 1):
        own_forms = forms[starts[piece] : starts[piece + 1]]
        first_row = _common_cells(shape, own_forms, lanes, top, bottom, scratch)
        if first_row < 0:
            missing |= 1 << piece
        else:
            for down in range(piece_size):
                needed[first_row + down] |= scratch[down]
    return missing


def _common_cells(
    shape: Words, forms: Ints, lanes: Words, top: int, bottom: int, common: Words
) -> int:
    """Find the cells that all of one piece's placements in a shape share.

    They go in `common[:size]`, where `size` is the piece's area. Return the row of the shape that
    `common[0]` stands for, or -1 if the piece does not fit. Placements start in rows `top` to
    `bottom`, and `common[size : 2 * size]` holds each in turn.
    """
    size = forms.shape[1]
    first_row = -1
    for form in forms:
        for row in range(top, bottom):
            columns = lanes[row & 1]
            for square in range(size):
                columns &= shape[u64(row + form[square, 0])] >> u64(form[square, 1])
            while columns:
                if first_row < 0:
                    first_row = row
                    common[:size] = ~u64(0)
                common[size : 2 * size] = 0
                lowest_column = columns & ~(columns - u64(1))
                for square in range(size):
                    line = row + form[square, 0] - first_row
                    if 0 <= line < size:
                        common[size + line] |= lowest_column << u64(form[square, 1])
                still_common = u64(0)
                for down in range(size):
                    common[down] &= common[size + down]
                    still_common |= common[down]
                if not still_common:
                    return first_row
                columns &= columns - u64(1)
    return first_row


def _sticks_out(shape: Words, other: Words) -> bool:
    """Return whether `shape` has a cell that `other` lacks."""
    outside = u64(0)
    for row in range(len(shape)):
        outside |= shape[row] & ~other[row]
    return bool(outside)


def _area(shape: Words) -> Word:
    """Return the number of cells in a shape."""
    count = u64(0)
    for row in shape:
        count += popcount(row)
    return np.int64(count)
