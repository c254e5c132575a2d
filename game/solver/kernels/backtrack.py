"""The general kernel: any board, any copies, with a memo of the positions already counted.

It keeps, for each cell, how many rows can still cover it, and so sees a dead cell at once.
An *item* is a cell or a piece; `members[starts[item]:starts[item + 1]]` are its rows. A
position's memo key is exact: a bit for each cell, and a field for each limited piece. Counts are
arrays of LIMB_BITS-bit limbs, since with a memo they can pass 64 bits.
"""

from numpy import uint64 as u64

from game.solver.arrays import Words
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
DEPTH, NODES, TRAIL, OPEN, PHASE, FEWEST, LISTING, LEAVE = REGISTERS = range(8)
CELL, NEXT, MARK, ROW, FIRST_OPEN = FRAME = range(5)
LEFT, ROWS, KEY_WORD, KEY_UNIT = ITEM = range(4)
"""Columns of `items`: copies left, live rows, and what one use adds to which word of the key."""

ENTER, TRY, RETURN = range(3)
_REACH = 2500  # cells looked at when choosing one, so that huge boards are not quadratic


@kernel
def index_rows(rows: Ints2D, starts: Longs1D, members: Ints1D) -> None:
    """For each item, the rows that use it, in row order. A row's items end at the first -1.

    `starts` comes as zeros, two more than there are items.
    """
    for row in range(len(rows)):
        for item in rows[row]:
            if item >= 0:
                starts[item + 2] += 1
    for item in range(len(starts) - 2):
        starts[item + 2] += starts[item + 1]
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
    size: int,
    dead: Bytes1D,
    trail: Ints1D,
    frames: Longs2D,
    counts: Longs2D,
    key: Longs1D,
    memo: Longs2D,
    registers: Longs1D,
    budget: int,
) -> int:
    """Search on for about `budget` steps of work. `counts[0]` is the total at the end.

    A position with at most LEAVE open cells is a solution. If LISTING, return FOUND at each,
    with its rows in `frames[:DEPTH, ROW]`. FEWEST picks the cell with the fewest rows, and
    otherwise the first one, which lets the memo hit far more often.
    """
    depth, top, phase = registers[DEPTH], registers[TRAIL], registers[PHASE]
    words, limbs, width = len(key), counts.shape[1], rows.shape[1]
    result = RUNNING
    while budget > 0 and result == RUNNING:
        budget -= words + 8
        mixed: Words = u64(0)  # type: ignore[assignment]
        if phase != TRY:
            for word in range(words):
                mixed = (mixed ^ u64(key[word])) * u64(0x9E3779B97F4A7C15)
                mixed ^= mixed >> u64(29)
        entry = memo[mixed & u64(len(memo) - 1)]

        if phase == ENTER:
            for limb in range(limbs):
                counts[depth, limb] = 0
            frames[depth, CELL], phase = -1, RETURN
            if registers[OPEN] <= registers[LEAVE]:
                counts[depth, 0] = 1
                result = FOUND if registers[LISTING] else RUNNING
                continue
            known = depth > 0  # only the root has the all-zero key of an unused entry
            for word in range(words):
                known = known and entry[word] == key[word]
            if known:
                for limb in range(limbs):
                    counts[depth, limb] = entry[words + limb]
                continue
            best, fewest = -1, 1 << 30
            first = frames[depth - 1, FIRST_OPEN] if depth else 0
            while not items[first, LEFT]:
                first += 1
            frames[depth, FIRST_OPEN] = first
            for cell in range(first, min(size, first + _REACH)):
                if items[cell, LEFT] and items[cell, ROWS] < fewest:
                    fewest = items[cell, ROWS]
                    if best < 0 or registers[FEWEST]:
                        best = cell
                    if not fewest:
                        break
            budget -= min(size, _REACH)
            if fewest:
                frames[depth, CELL], frames[depth, NEXT], phase = best, starts[best], TRY

        elif phase == TRY:
            at, end = frames[depth, NEXT], starts[frames[depth, CELL] + 1]
            while at < end and dead[members[at]]:
                at += 1
            if at == end:
                phase = RETURN
                continue
            row = members[at]
            frames[depth, NEXT], frames[depth, ROW], frames[depth, MARK] = at + 1, row, top
            registers[NODES] += 1
            phase = ENTER
            for item in rows[row]:
                if item < 0:
                    break
                items[item, LEFT] -= 1
                key[items[item, KEY_WORD]] += items[item, KEY_UNIT]
                registers[OPEN] -= item < size
                if items[item, LEFT] < 0:  # a row of several copies, with too few left
                    phase = RETURN
                if items[item, LEFT]:
                    continue
                budget -= starts[item + 1] - starts[item]
                for member in range(starts[item], starts[item + 1]):
                    other = members[member]
                    if not dead[other]:
                        dead[other], trail[top] = 1, other
                        top += 1
                        for place in range(width):
                            items[rows[other, place], ROWS] -= 1  # -1 lands on a spare item
            budget -= (top - frames[depth, MARK]) * width
            depth += 1
            frames[depth, CELL] = -1
            for limb in range(limbs):
                counts[depth, limb] = 0

        elif depth == 0:
            result = FINISHED

        else:
            worth_keeping = frames[depth, CELL] >= 0
            for limb in range(limbs):  # a listing must visit a live position every time
                worth_keeping = worth_keeping and not (registers[LISTING] and counts[depth, limb])
            if worth_keeping:
                for word in range(words):
                    entry[word] = key[word]
                for limb in range(limbs):
                    entry[words + limb] = counts[depth, limb]
            depth -= 1
            carry = 0
            for limb in range(limbs):
                carry += counts[depth, limb] + counts[depth + 1, limb]
                counts[depth, limb] = carry & ((1 << LIMB_BITS) - 1)
                carry >>= LIMB_BITS
            if carry:
                result = OVERFLOW
            while top > frames[depth, MARK]:
                top -= 1
                dead[trail[top]] = 0
                for place in range(width):
                    items[rows[trail[top], place], ROWS] += 1
            for item in rows[frames[depth, ROW]]:
                if item < 0:
                    break
                items[item, LEFT] += 1
                key[items[item, KEY_WORD]] -= items[item, KEY_UNIT]
                registers[OPEN] += item < size
            phase = TRY
    registers[DEPTH], registers[TRAIL], registers[PHASE] = depth, top, phase
    return result
