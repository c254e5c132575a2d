"""The fast kernel for exact cover: fill the first empty cell, in a batch of positions at a time.

The open cells are numbered in the order of a scan, and a *row* is one placement of a piece.

Slots. The rows whose first cell is `c` are kept in *slot* `c`, one for each bit of a word. A cell
with more than 63 rows has further slots, and bit 63 is then a link to the next: a move that places
nothing. The slot after the last cell's has no rows, and stands for the full board. A *move* is
numbered `slot * 64 + bit`.

Positions. A position is two words. Its *window* has a bit for each of the 64 cells from the first
empty one on, set if that cell is filled. Its *state* has the slot in its low 16 bits, and above
them the *stock*: a field for each limited piece, and then a bit for each exclusion group.

Tables. A position's *candidates* are the moves of its slot that still fit. For each byte of the
window and of the stock, a table gives the moves that this byte allows, so the candidates are the
AND of a few look-ups. The tables are in this order: four bytes of the window, two of the stock,
the rest of the window, the rest of the stock. The window's bytes start at bit 1, as bit 0 is empty.

Batches. A depth-first search spends most of its time on mispredicted branches. Here each *level*
of the stack holds a batch of positions, whose children are made and filtered with hardly a branch.
When counting, equal positions in a batch merge into one with a weight.

Call `measure`, `build_tables` and `drop_pockets` once, and then `advance` until it is done.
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
"""The most cells of the scan that one row may reach over, from its first to its last.

The window's top bit must stay empty, since a word cannot be shifted by all of its 64 bits.
"""

ROWS_PER_SLOT = 63
SLOT_BITS = 16
STOCK_BITS = 64 - SLOT_BITS

BATCH = 1024
ROOM = BATCH + 136
"""The places in a level: a batch, the rest of the last parent's children, and padding."""

WINDOW, STATE, CANDIDATES, ORIGIN, WEIGHT, ALIVE = range(0, 6 * ROOM, ROOM)
"""Where each column of a level starts. The state of position `p` is `level[STATE + p]`.

ORIGIN  the place of the position's parent in the level above, times 2**32, plus the move from there
WEIGHT  the number of ways to reach the position
ALIVE   a list of the places of the positions that have a candidate
"""

LEVEL_WORDS = 6 * ROOM
HASH_BITS = 12

DEPTH, NODES, SOLUTIONS, LISTED = COUNTERS = range(4)
"""The entries of `counters`: the level at the top of the stack, the positions made so far, and the
solutions that the latest call counted or listed."""

SIZE, BEGIN, END = CURSORS = range(3)
"""The columns of `cursors`, which has a line for each level: the length of its ALIVE list, and the
range of that list whose children are in the next level."""

CELLS, WINDOW_BYTES, STOCK_BYTES, CHAIN, START = HEADER = range(5)
"""The entries of `header`: the number of open cells, the bytes of the window and of the stock that
have tables, the most slots that one cell has, and the state at the start."""

_ALL_MOVES, _CELL = -2, -1
"""The last two columns of `slots`: all the slot's moves, and its cell. Each column before them is
for one bit that the tables look at, and holds the moves that are ruled out when that bit is set."""

_NEAR_WINDOW_BYTES = 4
_NEAR_STOCK_BYTES = 2
_NEAR_TABLES = _NEAR_WINDOW_BYTES + _NEAR_STOCK_BYTES
"""The tables that every search has, and that every position is looked up in."""

_LINK_BIT = 63
_MOVE_MASK = (1 << 32) - 1
_SLOT_MASK = (1 << SLOT_BITS) - 1
_MAX_WEIGHT = 1 << 30  # heavier positions stop merging, so that one call's count fits 64 bits
_MAX_ESTIMATE = 1e30
_POCKET_REACH = 16  # the cells after the first empty one that `drop_pockets` looks at
_UNROLL = 6
_HASH_MULTIPLIER = 0x9E3779B97F4A7C15


@kernel
def measure(
    cells: Ints2D,
    live: Ints1D,
    rank: Ints1D,
    stock: Longs1D,
    limited: Flags1D,
    exclusion_groups: int,
    first_cell: Ints1D,
    rows_starting: Longs1D,
    fields: Longs1D,
    header: Longs1D,
) -> int:
    """Return the number of slots needed, or 0 if a row is too long or the stock too large.

    `cells[row]` lists a row's cells, `live` lists the rows to use, and `rank[cell]` is a cell's
    place in the scan. `stock` has each piece's copies, and `limited` says whether they can run out.

    The other arrays are filled in, and the last three must come as zeros. `first_cell` gets each
    live row's first place in the scan. `rows_starting` gets the number of rows that start at each
    place, and has one entry to spare. Piece `p` gets bits `fields[p]` to `fields[p + 1]` of the
    stock. Its field counts up, from a value such that using the last copy sets the top bit.
    """
    size = len(rows_starting) - 1
    span = 0
    for index in range(len(live)):
        row = u64(live[index])
        low = size
        high = 0
        for square in range(cells.shape[1]):
            place = rank[u64(cells[row, square])]
            low = min(low, place)
            high = max(high, place)
        first_cell[index] = low
        rows_starting[low] += 1
        span = max(span, high - low + 1)

    for piece in range(len(stock)):
        width = 0
        while limited[piece] and (1 << width) < 2 * stock[piece]:
            width += 1
        fields[piece + 1] = fields[piece] + width
        if width and fields[piece + 1] <= STOCK_BITS:
            top_bit = 1 << (width - 1)
            header[START] += (top_bit - stock[piece]) << (SLOT_BITS + fields[piece])
    stock_bits = fields[-1] + exclusion_groups

    header[CELLS] = size
    header[WINDOW_BYTES] = max(_NEAR_WINDOW_BYTES, (span - 1 + 7) // 8)
    header[STOCK_BYTES] = max(_NEAR_STOCK_BYTES, (stock_bits + 7) // 8)
    slot_count = size + 1
    for cell in range(size):
        further_slots = max(0, rows_starting[cell] - 1) // ROWS_PER_SLOT
        slot_count += further_slots
        header[CHAIN] = max(header[CHAIN], further_slots + 1)
    if span > MAX_SPAN or stock_bits > STOCK_BITS:
        return 0
    return slot_count


@kernel
def build_tables(
    cells: Ints2D,
    piece: Ints1D,
    exclusion_group: Ints1D,
    live: Ints1D,
    rank: Ints1D,
    first_cell: Ints1D,
    next_move: Longs1D,
    fields: Longs1D,
    header: Longs1D,
    slots: Words2D,
    moves: Words1D,
    row_of_move: Ints1D,
    tables: Words2D,
) -> None:
    """Give each live row a move, and fill in `slots`, `moves`, `row_of_move` and `tables`.

    `piece` and `exclusion_group` are indexed by row, and the second is empty if there are no
    groups. `next_move` is scratch space, an entry for each cell. `slots` must come as zeros. The
    other inputs are those of `measure`.

    `moves` gets two words for each move: the cells to OR into the window, and the number to add
    to the state. `row_of_move` gets -1 for a link.
    """
    size = header[CELLS]
    for cell in range(size):
        next_move[cell] = cell * 64
    spare_slot = size + 1
    for index in range(len(live)):
        row = u64(live[index])
        cell = first_cell[index]
        move = next_move[cell]
        if move & 63 == _LINK_BIT:  # the slot is full, so link it to a new one
            slots[move >> 6, _ALL_MOVES] |= u64(1) << u64(_LINK_BIT)
            moves[move * 2] = 0
            moves[move * 2 + 1] = u64(spare_slot - (move >> 6))
            row_of_move[move] = -1
            move = spare_slot * 64
            spare_slot += 1
        next_move[cell] = move + 1
        slot = u64(move >> 6)
        bit = u64(1) << u64(move & 63)

        covered = u64(0)
        for square in range(cells.shape[1]):
            offset = u64(rank[u64(cells[row, square])] - cell)
            covered |= u64(1) << offset
            # The row's first cell, at offset 0, has no column. It enters the move in _ALL_MOVES.
            column = _window_column(offset) if offset else u64(slots.shape[1] + _ALL_MOVES)
            slots[slot, column] |= bit

        change = cell - (move >> 6)  # from a further slot, go back to the cell's own
        field_start = fields[piece[row]]
        field_end = fields[piece[row] + 1]
        if field_end > field_start:
            change += 1 << (SLOT_BITS + field_start)
            slots[slot, _stock_column(field_end - 1, header)] |= bit
        if len(exclusion_group):
            group_bit = fields[-1] + exclusion_group[row]
            change += 1 << (SLOT_BITS + group_bit)
            slots[slot, _stock_column(group_bit, header)] |= bit

        slots[slot, _CELL] = cell
        moves[move * 2] = covered
        moves[move * 2 + 1] = u64(change)
        row_of_move[move] = row
    _fill_tables(slots, tables)


def _window_column(bit: Word) -> Word:
    """Return the column of `slots` for a bit of the window, from bit 1 up."""
    if bit <= u64(_NEAR_WINDOW_BYTES * 8):
        return bit - u64(1)
    return bit + u64(_NEAR_STOCK_BYTES * 8 - 1)


def _stock_column(bit: Word, header: Ints) -> Word:
    """Return the column of `slots` for a bit of the stock."""
    if bit < _NEAR_STOCK_BYTES * 8:
        return bit + _NEAR_WINDOW_BYTES * 8
    return bit + header[WINDOW_BYTES] * 8


def _fill_tables(slots: Words, tables: Words) -> None:
    """Set each `tables[table, slot * 256 + byte]` to the slot's moves that this byte allows.

    Each bit of the byte doubles the entries: the new half is the old half, less the moves that
    the bit rules out.
    """
    for table in range(len(tables)):
        for slot in range(len(slots)):
            start = u64(slot * 256)
            tables[table, start] = slots[slot, _ALL_MOVES]
            for bit in range(3):
                allowed = ~slots[slot, table * 8 + bit]
                half = u64(1) << u64(bit)
                for entry in range(start, start + half):
                    tables[table, entry + half] = tables[table, entry] & allowed
            for bit in range(3, 8):  # the same with slices, so that long halves are vectorised
                allowed = ~slots[slot, table * 8 + bit]
                half = u64(1) << u64(bit)
                lower = tables[table, start : start + half]
                upper = tables[table, start + half :]
                for entry in range(half):
                    upper[entry] = lower[entry] & allowed


@kernel
def drop_pockets(
    tables: Words2D,
    slots: Words2D,
    neighbours: Ints2D,
    open_cells: Flags1D,
    rank: Ints1D,
    cell_at: Longs1D,
) -> None:
    """Remove from the tables the moves that would wall in one empty cell, the *pocket*.

    This finds only the cases that the pocket's own byte of the window shows: each neighbour of
    the pocket must be filled in that byte, or covered by the move, or earlier in the scan.
    `neighbours[cell]` is padded with -1. `cell_at` is scratch space, one longer than the scan.
    """
    size = len(cell_at) - 1
    for cell in range(len(neighbours)):
        place = rank[cell] if open_cells[cell] else size
        cell_at[place] = cell
    for slot in range(len(slots)):
        # Offsets count from the cell after the slot's own, as the columns of `slots` do.
        origin = int(np.int64(slots[slot, _CELL])) + 1
        covering = slots[slot]
        for pocket in range(min(_POCKET_REACH, size - origin)):
            suspects = covering[_ALL_MOVES] & ~covering[pocket] & ~(u64(1) << u64(_LINK_BIT))
            neighbour_bits = u64(0)
            for neighbour in neighbours[cell_at[origin + pocket]]:
                if neighbour < 0 or not open_cells[neighbour]:
                    continue
                offset = rank[neighbour] - origin
                if offset >= _NEAR_WINDOW_BYTES * 8:
                    suspects = u64(0)
                elif offset >> 3 == pocket >> 3:  # in the pocket's byte
                    neighbour_bits |= u64(1 << (offset & 7))
                elif offset >= 0:
                    suspects &= covering[offset]
            if suspects:
                table = tables[pocket >> 3, slot * 256 :]
                pocket_bit = u64(1 << (pocket & 7))
                _drop_pocket(table, covering[pocket & ~7 :], suspects, pocket_bit, neighbour_bits)


def _drop_pocket(
    table: Words, covering: Words, suspects: Word, pocket_bit: Word, neighbour_bits: Word
) -> None:
    """Wherever the pocket is empty, remove the suspect moves that cover all its empty neighbours.

    `table` has an entry for each value of one byte, and `covering[bit]` holds the moves that cover
    that bit's cell. `(subset - 1) & bits` steps down through all the subsets of `bits`.
    """
    other_bits = u64(255) & ~neighbour_bits & ~pocket_bit
    empty = neighbour_bits
    while True:  # for each choice of the neighbours that are empty
        doomed = suspects
        left = empty
        while left:
            doomed &= covering[lowest_bit(left)]
            left &= left - u64(1)
        filled = neighbour_bits & ~empty & ~pocket_bit
        others = other_bits
        while doomed:  # for each value of the byte's other bits
            table[filled | others] &= ~doomed
            if not others:
                break
            others = (others - u64(1)) & other_bits
        if not empty:
            return
        empty = (empty - u64(1)) & neighbour_bits


@kernel
def advance(
    tables: Words2D,
    moves: Words1D,
    header: Longs1D,
    levels: Words2D,
    cursors: Longs2D,
    counters: Longs1D,
    listed: Ints2D,
    seen: Shorts1D,
    budget: int,
) -> bool:
    """Search on for about `budget` positions. Return True when the search is over.

    `cursors`, `counters` and `seen`, the hash table for merging, must be zeros at the first call.
    If `listed` has no lines, the solutions are counted, in SOLUTIONS. Otherwise the call ends after
    a batch that has solutions, and writes the moves of each to a line of `listed`, padded with -1.
    """
    depth = counters[DEPTH]
    limit = counters[NODES] + budget
    full_board = u64(header[CELLS])
    if not counters[NODES]:
        _set_root(tables, header, levels[0])
        cursors[0, SIZE] = 1
    counters[LISTED] = 0
    counters[SOLUTIONS] = 0
    while depth >= 0 and counters[NODES] < limit and not counters[LISTED]:
        start = cursors[depth, END]
        size = cursors[depth, SIZE]
        if start == size:
            depth -= 1
            continue
        parents = levels[depth]
        children = levels[depth + 1]
        cursors[depth, BEGIN] = start
        cursors[depth, END], made = _list_moves(parents, start, size, 1, children)
        _play_moves(tables, moves, parents, made, children)
        depth += 1
        alive = _list_alive(tables, header, children, made)
        if not len(listed):
            alive = _merge_equal(parents, children, alive, seen)
        cursors[depth, SIZE] = alive
        cursors[depth, BEGIN] = 0
        cursors[depth, END] = 0
        counters[NODES] += np.int64(made)

        # Most batches have no solution. Adding up booleans shows that in one vectorised loop.
        solved = 0
        for place in range(made):
            solved += (children[u64(STATE) + place] & u64(_SLOT_MASK)) == full_board
        if not solved:
            continue
        for place in range(made):
            if (children[u64(STATE) + place] & u64(_SLOT_MASK)) != full_board:
                continue
            if len(listed):
                _trace_back(levels, depth, place, listed[counters[LISTED]])
                counters[LISTED] += 1
            else:
                parent = children[u64(ORIGIN) + place] >> u64(32)
                counters[SOLUTIONS] += np.int64(parents[u64(WEIGHT) + parent])
    counters[DEPTH] = depth
    return bool(depth < 0)


@kernel
def estimate(
    tables: Words2D, moves: Words1D, header: Longs1D, levels: Words2D, sample: int
) -> float:
    """Estimate how many positions the whole search would make. `levels` is room for two levels.

    This follows about `sample` evenly spaced positions of each level, and scales their children up.
    """
    parents = levels[0]
    children = levels[1]
    _set_root(tables, header, parents)
    alive = 1
    scale = 1.0
    nodes = 0.0
    while alive and nodes < _MAX_ESTIMATE:
        stride = (alive + sample - 1) // sample
        start = stride // 2
        end, made = _list_moves(parents, start, alive, stride, children)
        followed = (end - start) // stride
        scale *= alive / followed
        nodes += scale * made
        _play_moves(tables, moves, parents, made, children)
        alive = _list_alive(tables, header, children, made)
        parents, children = children, parents
    return nodes


def _set_root(tables: Words, header: Ints, level: Words) -> None:
    """Make the starting position the first of a level."""
    level[WINDOW] = 0
    level[STATE] = header[START]
    level[CANDIDATES] = tables[0, 0]
    level[WEIGHT] = 1
    level[ALIVE] = 0


def _list_moves(
    parents: Words, start: Word, end: Word, stride: int, children: Words
) -> tuple[int, Word]:
    """Write an ORIGIN in `children` for each candidate of some parents, until a batch is full.

    The parents are entries `range(start, end, stride)` of their ALIVE list. Return the entry at
    which to go on, and the number of children.
    """
    made = u64(0)
    index = start
    while index < end and made < u64(BATCH):
        parent = parents[u64(ALIVE + index)]
        left = parents[u64(CANDIDATES) + parent]
        slot = parents[u64(STATE) + parent] & u64(_SLOT_MASK)
        first_origin = (parent << u64(32)) | (slot << u64(6))
        write = u64(ORIGIN) + made
        made += popcount(left)
        while True:  # several at a time: writing too many is cheaper than a branch for each
            for step in range(_UNROLL):
                children[write + u64(step)] = first_origin + lowest_bit(left)
                left &= left - u64(1)
            write += u64(_UNROLL)
            if not left:
                break
        index += stride
    return index, made


def _play_moves(tables: Words, moves: Words, parents: Words, made: Word, children: Words) -> None:
    """Work out each child's window and state from its ORIGIN, and look it up in the near tables.

    Three short loops run faster than one long one, and the middle one is vectorised.
    """
    for place in range(made):
        origin = children[u64(ORIGIN) + place]
        parent = origin >> u64(32)
        entry = (origin & u64(_MOVE_MASK)) << u64(1)
        children[u64(WINDOW) + place] = parents[u64(WINDOW) + parent] | moves[entry]
        children[u64(STATE) + place] = parents[u64(STATE) + parent] + moves[entry + u64(1)]

    for place in range(made):  # slide the window, and the slot, on to the first empty cell
        window = children[u64(WINDOW) + place]
        trailing_ones = popcount(window & ~(window + u64(1))) & u64(63)
        children[u64(WINDOW) + place] = window >> trailing_ones
        children[u64(STATE) + place] += trailing_ones

    byte = u64(255)
    for place in range(made):
        window = children[u64(WINDOW) + place]
        state = children[u64(STATE) + place]
        start = (state & u64(_SLOT_MASK)) << u64(8)
        children[u64(CANDIDATES) + place] = (
            tables[0, start + (window >> u64(1) & byte)]
            & tables[1, start + (window >> u64(9) & byte)]
            & tables[2, start + (window >> u64(17) & byte)]
            & tables[3, start + (window >> u64(25) & byte)]
            & tables[4, start + (state >> u64(16) & byte)]
            & tables[5, start + (state >> u64(24) & byte)]
        )


def _list_alive(tables: Words, header: Ints, level: Words, made: Word) -> int:
    """Fill a level's ALIVE list, and return its length.

    Positions that pass the near tables are looked up in the other tables here, if there are any.
    Booleans are used as numbers in both loops, since a branch would often be mispredicted.
    """
    alive = 0
    for block in range(u64(0), made, u64(64)):
        has_move = u64(0)
        for step in range(64):
            has_move |= u64(level[u64(CANDIDATES + step) + block] != 0) << u64(step)
        in_block = min(u64(64), made - block)
        has_move &= ~u64(0) >> (u64(64) - in_block)
        while has_move:
            level[u64(ALIVE + alive)] = block + lowest_bit(has_move)
            alive += 1
            has_move &= has_move - u64(1)

    for table in range(_NEAR_TABLES, len(tables)):
        window_byte = table - _NEAR_STOCK_BYTES
        if window_byte < header[WINDOW_BYTES]:
            column = u64(WINDOW)
            shift = u64(1 + window_byte * 8)
        else:
            column = u64(STATE)
            shift = u64(SLOT_BITS + (table - header[WINDOW_BYTES]) * 8)
        alive_before = alive
        alive = 0
        for index in range(alive_before):
            place = level[u64(ALIVE + index)]
            start = (level[u64(STATE) + place] & u64(_SLOT_MASK)) << u64(8)
            candidates = tables[table, start + (level[column + place] >> shift & u64(255))]
            candidates &= level[u64(CANDIDATES) + place]
            level[u64(CANDIDATES) + place] = candidates
            level[u64(ALIVE + alive)] = place
            alive += candidates != 0
    return alive


def _merge_equal(parents: Words, level: Words, alive: int, seen: Ints) -> Word:
    """Give each live position its weight, and merge it into an equal earlier one if one is found.

    Return the new length of the ALIVE list. `seen` maps a hash to the place that last had it. It
    is never cleared, since each place that it gives is compared in full. Booleans are used as
    numbers, since a branch would often be mispredicted.
    """
    kept = u64(0)
    for index in range(alive):
        place = level[u64(ALIVE + index)]
        window = level[u64(WINDOW) + place]
        state = level[u64(STATE) + place]
        parent = level[u64(ORIGIN) + place] >> u64(32)
        weight = parents[u64(WEIGHT) + parent]
        rotated = (window << u64(30)) + (window >> u64(34))
        hashed = ((rotated ^ state) * u64(_HASH_MULTIPLIER)) >> u64(64 - HASH_BITS)
        other = u64(seen[hashed])
        differs = (level[u64(WINDOW) + other] ^ window) | (level[u64(STATE) + other] ^ state)
        differs |= level[u64(WEIGHT) + other] // u64(_MAX_WEIGHT)
        merges = u64(differs == 0) & u64(other < place)
        target = place ^ ((place ^ other) & (u64(0) - merges))  # `other` if it merges, else `place`
        level[u64(WEIGHT) + place] = 0
        level[u64(WEIGHT) + target] += weight
        seen[hashed] = target
        level[u64(ALIVE) + kept] = place
        kept += u64(1) - merges
    return np.int64(kept)


def _trace_back(levels: Words, depth: Word, place: Word, path: Ints) -> None:
    """Write to `path` the moves that led to a position, the first move first, and then -1s."""
    for level in range(len(path), 0, -1):
        if level > depth:
            path[level - 1] = -1
        else:
            origin = levels[level, u64(ORIGIN) + place]
            path[level - 1] = origin & u64(_MOVE_MASK)
            place = origin >> u64(32)
