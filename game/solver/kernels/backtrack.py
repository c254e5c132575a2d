"""The general kernel for exact cover: depth-first search, with a memo of counted positions.

An *item* is something that can be used up: a cell, a piece, or an exclusion group. Cells have the
lowest numbers. A *row* is one placement; `rows[row]` lists its items, padded with -1. The rows that
use an item are `members[starts[item] : starts[item + 1]]`.

When an item runs out, all its rows become *dead*. They are pushed on the `trail`, so that taking
the move back can revive them. Each item keeps the number of its live rows, so a cell that nothing
can cover is seen at once.

A position's `key` in the memo is exact: it has a bit for each cell, and a field for each limited
piece. With a memo, counts can pass 64 bits, so each is an array of *limbs*, the lowest first.
"""

from numpy import uint64 as u64

from game.solver.arrays import Ints
from game.solver.kernels.bits import Word
from game.solver.kernels.calling import (
    Bytes1D,
    Ints1D,
    Ints2D,
    Longs1D,
    Longs2D,
    kernel,
)

LIMB_BITS = 60

RUNNING, FINISHED, FOUND, OVERFLOW = range(4)
"""The results of `advance`. OVERFLOW means that the counts need more limbs."""

DEPTH, NODES, TRAIL, OPEN, PHASE, FEWEST, LISTING, LEAVE = REGISTERS = range(8)
"""The entries of `registers`, which carry a search from one call to the next.

DEPTH    the number of rows that are placed now
NODES    the number of rows placed so far, including those taken back
TRAIL    the length of the trail
OPEN     the number of cells that are not covered
PHASE    what to do next: ENTER, TRY or RETURN
FEWEST   an option: cover the cell with the fewest rows next, instead of the first open cell
LISTING  an option: return FOUND at each solution
LEAVE    an option: a position with at most this many open cells is a solution
"""

CELL, NEXT, MARK, ROW, FIRST_OPEN = FRAME = range(5)
"""The columns of `frames`, the stack, which has a line for each depth.

CELL        the cell to cover here, or -1 if none was chosen
NEXT        the index in `members` of the next row to try
MARK        the length of the trail before ROW was placed
ROW         the row that is placed here now
FIRST_OPEN  the lowest open cell
"""

LEFT, ROWS, KEY_WORD, KEY_UNIT = ITEM = range(4)
"""The columns of `items`. Its last line is spare: the -1 that pads a row lands there.

LEFT      the copies of the item that are left; an open cell has 1
ROWS      the number of its live rows
KEY_WORD  the word of the key that records its use
KEY_UNIT  what one use adds to that word
"""

ENTER, TRY, RETURN = range(3)
"""The phases: look at a new position, try its next row, or go back to the position before."""

_CELLS_TO_COMPARE = 2500
"""The most cells to look at when choosing one, so that huge boards do not take quadratic time."""

_MANY_ROWS = 1 << 30
_HASH_MULTIPLIER = 0x9E3779B97F4A7C15


@kernel
def index_rows(rows: Ints2D, starts: Longs1D, members: Ints1D) -> None:
    """Fill `starts` and `members` with the rows that use each item, by a counting sort.

    `starts` must come as zeros, two more than there are items.
    """
    for row in range(len(rows)):
        for item in rows[row]:
            if item >= 0:
                starts[item + 2] += 1
    for item in range(len(starts) - 2):
        starts[item + 2] += starts[item + 1]
    # Now `starts[item + 1]` is where an item's rows begin. Filling them in moves it to their end.
    for row in range(len(rows)):
        for item in rows[row]:
            if item >= 0:
                members[starts[item + 1]] = row
                starts[item + 1] += 1


@kernel
def advance(
    rows: Ints2D,
    starts: Longs1D,
    members: Ints1D,
    items: Longs2D,
    cell_count: int,
    dead: Bytes1D,
    trail: Ints1D,
    frames: Longs2D,
    counts: Longs2D,
    key: Longs1D,
    memo: Longs2D,
    registers: Longs1D,
    budget: int,
) -> int:
    """Search on for about `budget` steps of work. Return RUNNING, FINISHED, FOUND or OVERFLOW.

    `counts[depth]` holds the solutions counted so far below the position at that depth, so
    `counts[0]` is the total at the end. After FOUND, the solution is `frames[:DEPTH, ROW]`.
    `memo` is a hash table whose length is a power of two. Each line is a key and then its count.
    """
    depth = registers[DEPTH]
    trail_length = registers[TRAIL]
    phase = registers[PHASE]
    words = len(key)
    limbs = counts.shape[1]
    result = RUNNING
    while budget > 0 and result == RUNNING:
        budget -= words + 8

        if phase == ENTER:
            for limb in range(limbs):
                counts[depth, limb] = 0
            frames[depth, CELL] = -1
            phase = RETURN  # unless a cell is chosen below
            if registers[OPEN] <= registers[LEAVE]:
                counts[depth, 0] = 1
                if registers[LISTING]:
                    result = FOUND
                continue
            # The root is not looked up, since its key is all zeros, like an unused line.
            if depth > 0 and _recall(memo, key, counts[depth]):
                continue
            first = frames[depth - 1, FIRST_OPEN] if depth else 0
            while not items[first, LEFT]:
                first += 1
            frames[depth, FIRST_OPEN] = first
            cell = _choose_cell(items, first, cell_count, registers[FEWEST])
            budget -= min(cell_count, _CELLS_TO_COMPARE)
            if cell >= 0:
                frames[depth, CELL] = cell
                frames[depth, NEXT] = starts[cell]
                phase = TRY

        elif phase == TRY:
            index = frames[depth, NEXT]
            end = starts[frames[depth, CELL] + 1]
            while index < end and dead[members[index]]:
                index += 1
            if index == end:
                phase = RETURN
                continue
            row = members[index]
            frames[depth, NEXT] = index + 1
            frames[depth, ROW] = row
            frames[depth, MARK] = trail_length
            registers[NODES] += 1
            phase = ENTER
            for item in rows[row]:
                if item < 0:
                    break
                _use(items, item, 1, cell_count, key, registers)
                if items[item, LEFT] < 0:  # the row holds several copies, and too few were left
                    phase = RETURN
                if items[item, LEFT] == 0:
                    budget -= starts[item + 1] - starts[item]
                    for member in range(starts[item], starts[item + 1]):
                        other = members[member]
                        if not dead[other]:
                            dead[other] = 1
                            trail[trail_length] = other
                            trail_length += 1
                            _count_row(rows, other, items, -1)
            budget -= (trail_length - frames[depth, MARK]) * rows.shape[1]
            depth += 1
            frames[depth, CELL] = -1
            for limb in range(limbs):
                counts[depth, limb] = 0

        elif depth == 0:  # RETURN from the root
            result = FINISHED

        else:  # RETURN
            if frames[depth, CELL] >= 0:
                _remember(memo, key, counts[depth], registers[LISTING])
            depth -= 1
            if _add_count(counts[depth], counts[depth + 1]):
                result = OVERFLOW
            while trail_length > frames[depth, MARK]:
                trail_length -= 1
                revived = trail[trail_length]
                dead[revived] = 0
                _count_row(rows, revived, items, 1)
            for item in rows[frames[depth, ROW]]:
                if item < 0:
                    break
                _use(items, item, -1, cell_count, key, registers)
            phase = TRY

    registers[DEPTH] = depth
    registers[TRAIL] = trail_length
    registers[PHASE] = phase
    return result


def _choose_cell(items: Ints, first_open: int, cell_count: int, by_fewest_rows: Word) -> int:
    """Return the cell to cover next, or -1 if some open cell has no live row.

    That is the first open cell, or else the one with the fewest rows. Taking the first makes
    positions recur, so that the memo helps far more often.
    """
    best = first_open
    fewest = _MANY_ROWS
    for cell in range(first_open, min(cell_count, first_open + _CELLS_TO_COMPARE)):
        if items[cell, LEFT] and items[cell, ROWS] < fewest:
            fewest = items[cell, ROWS]
            if fewest == 0:
                return -1
            best = cell
    return best if by_fewest_rows else first_open


def _use(items: Ints, item: int, copies: int, cell_count: int, key: Ints, registers: Ints) -> None:
    """Use up one copy of an item, or give one back if `copies` is -1."""
    items[item, LEFT] -= copies
    key[items[item, KEY_WORD]] += copies * items[item, KEY_UNIT]
    if item < cell_count:
        registers[OPEN] -= copies


def _count_row(rows: Ints, row: Word, items: Ints, change: int) -> None:
    """Add `change` to the number of live rows of each item in a row."""
    for place in range(rows.shape[1]):
        items[rows[row, place], ROWS] += change


def _add_count(total: Ints, count: Ints) -> bool:
    """Add `count` to `total`, limb by limb. Return True if the sum does not fit."""
    carry = 0
    for limb in range(len(total)):
        carry += total[limb] + count[limb]
        total[limb] = carry & ((1 << LIMB_BITS) - 1)
        carry >>= LIMB_BITS
    return carry != 0


def _memo_line(memo: Ints, key: Ints) -> Word:
    """Return the number of the one line of the memo that may hold a key."""
    mixed: Word = u64(0)
    for word in range(len(key)):
        mixed = (mixed ^ u64(key[word])) * u64(_HASH_MULTIPLIER)
        mixed ^= mixed >> u64(29)
    return mixed & u64(len(memo) - 1)


def _recall(memo: Ints, key: Ints, count: Ints) -> bool:
    """Copy a position's count from the memo into `count`. Return False if it is not there."""
    line = _memo_line(memo, key)
    for word in range(len(key)):
        if memo[line, word] != key[word]:
            return False
    for limb in range(len(count)):
        count[limb] = memo[line, len(key) + limb]
    return True


def _remember(memo: Ints, key: Ints, count: Ints, listing: Word) -> None:
    """Write a position's count into the memo, over whatever its line held.

    A listing remembers only dead ends, since it must visit every solution.
    """
    if listing:
        for limb in range(len(count)):
            if count[limb]:
                return
    line = _memo_line(memo, key)
    for word in range(len(key)):
        memo[line, word] = key[word]
    for limb in range(len(count)):
        memo[line, len(key) + limb] = count[limb]
