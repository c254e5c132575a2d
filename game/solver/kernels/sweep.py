"""The fast kernel: fill the first empty cell, for a whole batch of positions at a time.

Cells are numbered in scan order. A position is a 64-bit window of the cells from its first empty
one on, and a state word: its *slot*, and above that the pieces used. A slot holds the rows that
start at one cell, one for each bit. A cell with more than 63 rows has further slots, each reached
by a move that places nothing. A position's candidates are the AND of one table entry for each
byte of its window and of its used pieces.

A depth-first search spends most of its time on mispredicted branches. Here each level holds a
batch, whose children are made and filtered in straight-line code; only the batches form a stack.
When counting, equal positions in a batch merge into one with a weight.
"""

import numpy as np
from numpy import uint64 as u64

from game.solver.arrays import Ints, Words
from game.solver.kernels.bits import Word, lowest_bit, popcount
from game.solver.kernels.calling import (
    Flags1D,
    Ints1D,
    Ints2D,
    Longs1D,
    Longs2D,
    Shorts1D,
    Words1D,
    Words2D,
    kernel,
)

MAX_SPAN = 63
"""The cells, in scan order, that one row may reach over. The window's top bit stays empty."""

SLOT_BITS = 16
USED_BITS = 64 - SLOT_BITS

BATCH = 1024
ROOM = BATCH + 136
"""The places in a level: a batch, the rest of the last parent's children, and padding."""

WINDOW, STATE, CANDIDATES, PAIR, WEIGHT, ALIVE = range(0, 6 * ROOM, ROOM)
"""Where each column of a level starts. PAIR packs a position's parent and the move from there;
ALIVE lists the positions that have a move."""

LEVEL_WORDS = 6 * ROOM
HASH_BITS = 12
DEPTH, NODES, SOLUTIONS, LISTED = COUNTERS = range(4)
SIZE, BEGIN, CURSOR = CURSORS = range(3)
CELLS, WINDOW_BYTES, USED_BYTES, CHAIN, START = SHAPE = range(5)
"""The entries of `shape`. CHAIN is the most slots of a cell, START the empty board's state."""

_MOVE = (1 << 32) - 1
_SLOT = (1 << SLOT_BITS) - 1
_MAX_WEIGHT = 1 << 30  # heavier positions stop merging, so that a slice's count fits 64 bits
_ROWS, _CELL = -2, -1
_POCKET_BYTES = 2
_UNROLL = 6
_NEAR = 6  # lookups that every position makes: four bytes of window, two of pieces


@kernel
def survey(
    cells: Ints2D,
    live: Ints1D,
    rank: Ints1D,
    stock: Longs1D,
    limited: Flags1D,
    exclusion_groups: int,
    first: Ints1D,
    starting: Longs1D,
    fields: Longs1D,
    shape: Longs1D,
) -> int:
    """Find each live row's first cell, the rows at each cell, each piece's field, and the shape.

    The last three come as zeros. Piece p has the bits from `fields[p]` to `fields[p + 1]`.
    Returns the slots needed; 0 if a row is too long, or the pieces are too many.
    """
    size = len(starting) - 1
    span = 0
    for index in range(len(live)):
        low, high, row = size, 0, u64(live[index])
        for place in range(cells.shape[1]):
            position = rank[u64(cells[row, place])]
            low, high = min(low, position), max(high, position)
        first[index] = low
        starting[low] += 1
        span = max(span, high - low + 1)
    for piece in range(len(stock)):
        width = 0
        while limited[piece] and 1 << width < 2 * stock[piece]:
            width += 1
        fields[piece + 1] = fields[piece] + width
        if width and fields[piece + 1] <= USED_BITS:
            shape[START] += (1 << width - 1) - stock[piece] << SLOT_BITS + fields[piece]
    used, count = fields[-1] + exclusion_groups, size + 1
    shape[CELLS], shape[WINDOW_BYTES] = size, max(4, (span + 6) // 8)
    shape[USED_BYTES] = max(2, (used + 7) // 8)
    for cell in range(size):
        chained = max(0, starting[cell] - 1) // 63
        count, shape[CHAIN] = count + chained, max(shape[CHAIN], chained + 1)
    return count if span <= MAX_SPAN and used <= USED_BITS else 0


@kernel
def lay_out(
    cells: Ints2D,
    piece: Ints1D,
    exclusion_group: Ints1D,
    live: Ints1D,
    rank: Ints1D,
    first: Ints1D,
    following: Longs1D,
    fields: Longs1D,
    shape: Longs1D,
    slots: Words2D,
    moves: Words1D,
    row_ids: Ints1D,
    tables: Words2D,
) -> None:
    """Deal the rows into slots, which come as zeros. `following` is room for each cell.

    Writes, for each slot, the rows that each looked-up bit kills, then all its rows and its
    cell; each move's (cells, change of state); each move's row; and the tables. A piece's field
    starts so that its last copy carries into the top bit, which kills its rows.
    """
    size = shape[CELLS]
    for cell in range(size):
        following[cell] = cell * 64
    spare = size + 1
    for index in range(len(live)):
        row, cell = u64(live[index]), first[index]
        move = following[cell]
        if move & 63 == 63:
            slots[move >> 6, _ROWS] |= u64(1) << u64(63)
            moves[move * 2], moves[move * 2 + 1], row_ids[move] = 0, u64(spare - (move >> 6)), -1
            move, spare = spare * 64, spare + 1
        following[cell] = move + 1
        slot, bit, mask = u64(move >> 6), u64(1) << u64(move & 63), u64(0)
        for place in range(cells.shape[1]):
            offset = u64(rank[u64(cells[row, place])] - cell)
            mask |= u64(1) << offset
            at = offset - u64(1) if offset <= u64(32) else offset + u64(15)
            slots[slot, at if offset else u64(slots.shape[1] + _ROWS)] |= bit
        change = cell - (move >> 6)
        low, high = fields[piece[row]], fields[piece[row] + 1]
        if high > low:
            change += 1 << SLOT_BITS + low
            slots[slot, high - 1 + (32 if high <= 16 else shape[WINDOW_BYTES] * 8)] |= bit
        if len(exclusion_group):  # a bit for each group follows the pieces' fields
            low = fields[-1] + exclusion_group[row]
            change += 1 << SLOT_BITS + low
            slots[slot, low + (32 if low < 16 else shape[WINDOW_BYTES] * 8)] |= bit
        slots[slot, _CELL] = cell
        moves[move * 2], moves[move * 2 + 1], row_ids[move] = mask, u64(change), row
    tabulate(slots, tables)


def tabulate(slots: Words, tables: Words) -> None:
    """`[lookup, slot * 256 + byte]`: the slot's rows that survive that byte."""
    for lookup in range(len(tables)):
        for slot in range(len(slots)):
            at = u64(slot * 256)
            tables[lookup, at] = slots[slot, _ROWS]
            for place in range(3):
                alive, step = ~slots[slot, lookup * 8 + place], u64(1) << u64(place)
                for value in range(at, at + step):
                    tables[lookup, value + step] = tables[lookup, value] & alive
            for place in range(3, 8):
                alive, step = ~slots[slot, lookup * 8 + place], u64(1) << u64(place)
                lower, upper = tables[lookup, at : at + step], tables[lookup, at + step :]
                for value in range(step):
                    upper[value] = lower[value] & alive


@kernel
def drop_pockets(
    tables: Words2D,
    slots: Words2D,
    neighbours: Ints2D,
    open_cells: Flags1D,
    rank: Ints1D,
    work: Longs1D,
) -> None:
    """Strike out the rows that would wall in a single cell, where one byte is enough to tell.

    `work` is room for each open cell, and one more.
    """
    size = len(work) - 1
    for cell in range(len(neighbours)):
        work[rank[cell] if open_cells[cell] else size] = cell
    for slot in range(len(slots)):
        cell, kills = int(np.int64(slots[slot, _CELL])), slots[slot]
        for offset in range(min(_POCKET_BYTES * 8, size - cell - 1)):
            rows, near = kills[_ROWS] & ~kills[offset] & ~(u64(1) << u64(63)), u64(0)
            for other in neighbours[work[cell + offset + 1]]:
                beyond = rank[other] - cell - 1 if other >= 0 and open_cells[other] else -1
                if beyond >= 32:
                    rows = u64(0)
                elif beyond >> 3 == offset >> 3:
                    near |= u64(1 << (beyond & 7))
                elif beyond >= 0:
                    rows &= kills[beyond]
            if rows:
                table = tables[offset >> 3, slot * 256 :]
                _strike(table, kills[offset & ~7 :], rows, u64(1 << (offset & 7)), near)


def _strike(table: Words, kills: Words, rows: Word, own: Word, near: Word) -> None:
    """Where the bit `own` is empty, drop those of the rows that cover every empty bit of `near`."""
    empty, others = near, u64(255) & ~near & ~own
    while True:
        doomed, left, rest = rows, empty, others
        while left:
            doomed &= kills[lowest_bit(left)]
            left &= left - u64(1)
        while doomed:
            table[near & ~empty & ~own | rest] &= ~doomed
            if not rest:
                break
            rest = rest - u64(1) & others
        if not empty:
            return
        empty = empty - u64(1) & near


def pair_up(parents: Words, start: int, end: int, stride: int, out: Words) -> tuple[int, Word]:
    """List (parent, move) for a run of live parents. Returns the next one and the pairs made."""
    made, index = u64(0), start
    while index < end and made < u64(BATCH):
        parent = parents[u64(ALIVE + index)]
        left = parents[u64(CANDIDATES) + parent]
        base = parent << u64(32) | (parents[u64(STATE) + parent] & u64(_SLOT)) << u64(6)
        write = u64(PAIR) + made
        made += popcount(left)
        while True:  # several at a time: writing too many is cheaper than a branch for each
            for step in range(_UNROLL):
                out[write + u64(step)] = base + lowest_bit(left)
                left &= left - u64(1)
            write += u64(_UNROLL)
            if not left:
                break
        index += stride
    return index, made


def grow(tables: Words, moves: Words, parents: Words, made: Word, out: Words) -> None:
    """Play each pair, and look up the candidates of the position it leads to.

    Three short loops run faster than one long one, and the middle one is vectorised.
    """
    byte = u64(255)
    for index in range(made):
        pair = out[u64(PAIR) + index]
        parent, move = pair >> u64(32), (pair & u64(_MOVE)) << u64(1)
        out[index] = parents[parent] | moves[move]
        out[u64(STATE) + index] = parents[u64(STATE) + parent] + moves[move + u64(1)]
    for index in range(made):
        window = out[index]
        shift = popcount(window & ~(window + u64(1))) & u64(63)
        out[index] = window >> shift
        out[u64(STATE) + index] += shift
    for index in range(made):
        window, state = out[index], out[u64(STATE) + index]
        at = (state & u64(_SLOT)) << u64(8)
        out[u64(CANDIDATES) + index] = (
            tables[0, at + (window >> u64(1) & byte)]
            & tables[1, at + (window >> u64(9) & byte)]
            & tables[2, at + (window >> u64(17) & byte)]
            & tables[3, at + (window >> u64(25) & byte)]
            & tables[4, at + (state >> u64(16) & byte)]
            & tables[5, at + (state >> u64(24) & byte)]
        )


def sift(tables: Words, shape: Ints, level: Words, made: Word) -> int:
    """List the positions that have a move, and return how many there are."""
    alive = 0
    for block in range(u64(0), made, u64(64)):
        mask = u64(0)
        for step in range(64):
            mask |= u64(level[u64(CANDIDATES + step) + block] != 0) << u64(step)
        mask &= ~u64(0) >> u64(64) - min(u64(64), made - block)
        while mask:
            level[u64(ALIVE + alive)] = block + lowest_bit(mask)
            alive += 1
            mask &= mask - u64(1)
    for table in range(_NEAR, len(tables)):  # the rest of a wide window, then of a large set
        far, wide = table - _NEAR, shape[WINDOW_BYTES] - 4
        column = u64(WINDOW if far < wide else STATE)
        shift = u64(33 + far * 8 if far < wide else 32 + (far - wide) * 8)
        before, alive = alive, 0
        for index in range(before):
            place = level[u64(ALIVE + index)]
            at = (level[u64(STATE) + place] & u64(_SLOT)) << u64(8)
            fits = tables[table, at + (level[column + place] >> shift & u64(255))]
            fits &= level[u64(CANDIDATES) + place]
            level[u64(CANDIDATES) + place], level[u64(ALIVE + alive)] = fits, place
            alive += fits != 0
    return alive


def merge(parents: Words, level: Words, alive: int, seen: Ints) -> int:
    """Weigh the live positions and fold each into an equal earlier one. Returns how many stay.

    `seen` is never cleared: an old entry that matches an earlier position is just as good.
    """
    kept = u64(0)
    for index in range(alive):
        place = level[u64(ALIVE + index)]
        window, state = level[place], level[u64(STATE) + place]
        weight = parents[u64(WEIGHT) + (level[u64(PAIR) + place] >> u64(32))]
        mixed = ((window << u64(30)) + (window >> u64(34)) ^ state) * u64(0x9E3779B97F4A7C15)
        mixed >>= u64(64 - HASH_BITS)
        other = u64(seen[mixed])
        differs = (level[other] ^ window) | (level[u64(STATE) + other] ^ state)
        differs |= level[u64(WEIGHT) + other] // u64(_MAX_WEIGHT)
        same = u64(differs == 0) & u64(other < place)
        target = place ^ ((place ^ other) & (u64(0) - same))
        level[u64(WEIGHT) + place] = 0
        level[u64(WEIGHT) + target] += weight
        seen[mixed] = target
        level[u64(ALIVE) + kept] = place
        kept += u64(1) - same
    return np.int64(kept)  # type: ignore[return-value]


@kernel
def advance(
    tables: Words2D,
    moves: Words1D,
    shape: Longs1D,
    levels: Words2D,
    cursors: Longs2D,
    counters: Longs1D,
    listed: Ints2D,
    seen: Shorts1D,
    budget: int,
) -> bool:
    """Search on for about `budget` nodes; True when the search is over.

    SOLUTIONS counts this slice alone. If `listed` has rows, it stays 0: the search stops after a
    batch with solutions, and writes the moves of LISTED solutions there.
    """
    depth, limit, size = counters[DEPTH], counters[NODES] + budget, u64(shape[CELLS])
    if not counters[NODES]:
        levels[0, WINDOW], levels[0, STATE], levels[0, CANDIDATES] = 0, shape[START], tables[0, 0]
        levels[0, WEIGHT], levels[0, ALIVE], cursors[0, SIZE] = 1, 0, 1
    counters[LISTED] = counters[SOLUTIONS] = 0
    while depth >= 0 and counters[NODES] < limit and not counters[LISTED]:
        start, end = cursors[depth, CURSOR], cursors[depth, SIZE]
        if start == end:
            depth -= 1
            continue
        parents, children = levels[depth], levels[depth + 1]
        cursors[depth, BEGIN] = start
        cursors[depth, CURSOR], made = pair_up(parents, start, end, 1, children)
        grow(tables, moves, parents, made, children)
        depth += 1
        alive = sift(tables, shape, children, made)
        if not len(listed):
            alive = merge(parents, children, alive, seen)
        cursors[depth, SIZE], cursors[depth, BEGIN], cursors[depth, CURSOR] = alive, 0, 0
        counters[NODES] += np.int64(made)
        full = 0
        for index in range(made):
            full += children[u64(STATE) + index] & u64(_SLOT) == size
        for index in range(made if full else u64(0)):
            if children[u64(STATE) + index] & u64(_SLOT) == size:
                if not len(listed):
                    parent = children[u64(PAIR) + index] >> u64(32)
                    counters[SOLUTIONS] += np.int64(parents[u64(WEIGHT) + parent])
                    continue
                place = index
                for level in range(listed.shape[1], 0, -1):
                    listed[counters[LISTED], level - 1] = -1
                    if level <= depth:
                        pair = levels[level, u64(PAIR) + place]
                        listed[counters[LISTED], level - 1] = pair & u64(_MOVE)
                        place = pair >> u64(32)
                counters[LISTED] += 1
    counters[DEPTH] = depth
    return bool(depth < 0)


@kernel
def estimate(
    tables: Words2D, moves: Words1D, shape: Longs1D, levels: Words2D, sample: int
) -> float:
    """The nodes of the whole search, from following an even sample of each level."""
    parents, children = levels[0], levels[1]
    parents[WINDOW] = parents[ALIVE] = 0
    parents[STATE], parents[CANDIDATES] = shape[START], tables[0, 0]
    size, weight, nodes = 1, 1.0, 0.0
    while size and nodes < 1e30:
        stride = (size + sample - 1) // sample
        end, made = pair_up(parents, stride // 2, size, stride, children)
        weight *= size / ((end - stride // 2) // stride)
        nodes += weight * made
        grow(tables, moves, parents, made, children)
        size = sift(tables, shape, children, made)
        parents, children = children, parents
    return nodes
