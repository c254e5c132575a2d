"""The kernel for coloured pieces: one step of a beam search that scans the board cell by cell.

A *layer* is all the positions that are kept at one cell of the scan. Each position looks only at a
*window* of the 64 cells from that cell on. It is a line of words: for each colour, the cells of the
window that are *barred* to that colour; then, for each colour, the pieces that it has used up.

A cell that is barred to every colour is covered, or else it is a *gap*, which will stay empty.
Where colours are interchangeable they are kept sorted, so that more positions are equal and merge.
"""

import numpy as np
from numpy import uint64 as u64

from game.solver.arrays import Ints, Words
from game.solver.kernels.bits import Word, popcount
from game.solver.kernels.calling import (
    Ints1D,
    Ints2D,
    Longs1D,
    Longs2D,
    Words2D,
    kernel,
)

CELLS, HALO, PIECE, COLOURS, SHARED = ROW = range(5)
"""The columns of `rows`, which has a line for each move that starts at the scan's cell.

CELLS    the cells of the window that the move covers
HALO     the cells that it touches, which are then barred to its colour
PIECE    its piece, as one bit
COLOURS  the colours that it may take, as bits
SHARED   whether using the piece in one colour uses it up in all
"""

SIZE, WEIGHT = range(2)
"""The columns of `values`: the area of each move's piece, and the credit for using that piece."""

AREA, CREDIT, COST, PARENT, MOVE = NOTES = range(5)
"""The columns of `notes`, which has a line for each position.

AREA    the sum of its pieces' sizes
CREDIT  the sum of their weights
COST    how unpromising it is; the caller keeps the cheapest positions
PARENT  the position in the layer before that it came from
MOVE    the move that was played there, or NO_MOVE
"""

PASSED, SPARE, SMALLEST, FORCED, SORTED, LIMIT, GAP_COST, EDGE_COST, SALT = SETTINGS = range(9)
"""The entries of `settings`.

PASSED     the number of cells scanned, including this one
SPARE      the most gaps that a solution may have
SMALLEST   the area of the smallest piece
FORCED     whether some move must start at this cell
SORTED     whether the colours are interchangeable
LIMIT      the highest cost that is worth keeping
GAP_COST   the cost of each gap
EDGE_COST  the cost of each cell that is barred to some colours but not to all
SALT       a seed for the noise that breaks ties between costs
"""

NO_MOVE = -1

_ON_BOARD, _EXITS = range(2)
"""The first line of `links` describes the next window: its cells that are on the board, and those
that have a neighbour beyond its end."""

_DISTANCE, _LINKED = range(2)
"""Each later line of `links` has a distance, and the cells with a neighbour that far ahead."""

_NOISE_BITS = 6
_HASH_MULTIPLIER = 0x9E3779B97F4A7C15


@kernel
def expand(
    layer: Words2D,
    notes: Ints2D,
    start: int,
    stop: int,
    rows: Words2D,
    values: Longs2D,
    links: Words2D,
    settings: Longs1D,
    out: Words2D,
    out_notes: Ints2D,
    filled: Longs1D,
    table: Ints1D,
) -> int:
    """Add the successors of `layer[start:stop]` to `out`, until it is nearly full.

    Return the index of the first position that was not expanded. `filled[0]` is the number of
    positions in `out`, and `table` is the hash table that keeps them distinct.
    """
    colours = layer.shape[1] // 2
    count = filled[0]
    first_move = 0 if settings[FORCED] else NO_MOVE
    for parent in range(start, stop):
        if count + len(rows) * colours + 1 >= len(out):
            return parent
        old = layer[parent]
        for move in range(first_move, len(rows)):
            for colour in range(1 if move == NO_MOVE else colours):
                if move != NO_MOVE and (
                    rows[move, CELLS] & old[colour]
                    or rows[move, PIECE] & old[colours + colour]
                    or not (rows[move, COLOURS] >> u64(colour)) & u64(1)
                ):
                    continue
                new = out[count]
                note = out_notes[count]
                note[AREA] = notes[parent, AREA]
                note[CREDIT] = notes[parent, CREDIT]
                note[PARENT] = parent
                note[MOVE] = move
                for word in range(2 * colours):
                    new[word] = old[word]
                if move != NO_MOVE:
                    note[AREA] += values[move, SIZE]
                    note[CREDIT] += values[move, WEIGHT]
                    _play(new, rows[move], colour)
                if _step_on(new, note, links, settings) and _add_if_new(out, count, table):
                    count += 1
                    filled[0] = count
    return stop


def _play(position: Words, row: Words, colour: int) -> None:
    """Place a piece in one colour: bar its cells and its halo, and use the piece up."""
    colours = len(position) // 2
    position[colour] |= row[HALO]
    for other in range(colours):
        position[other] |= row[CELLS]
        if other == colour or row[SHARED]:
            position[colours + other] |= row[PIECE]


def _step_on(position: Words, note: Ints, links: Words, settings: Ints) -> bool:
    """Move a position's window on by one cell, and set its COST. Return whether to keep it."""
    colours = len(position) // 2
    board = links[0, _ON_BOARD]
    for colour in range(colours):
        position[colour] = (position[colour] >> u64(1)) & board

    # Finding pockets is slow, so first see whether the position fails without them.
    for with_pockets in range(2):
        barred_to_all = board
        barred_to_some = u64(0)
        for colour in range(colours):
            if with_pockets:
                barred = position[colour]
                position[colour] |= _pockets(board & ~barred, barred, links, settings[SMALLEST])
            barred_to_all &= position[colour]
            barred_to_some |= position[colour]
        gaps = settings[PASSED] + np.int64(popcount(barred_to_all)) - note[AREA]
        if gaps > settings[SPARE]:
            return False
        note[COST] = gaps * settings[GAP_COST] - note[CREDIT]
        if note[COST] > settings[LIMIT]:
            return False

    if settings[SORTED]:
        _sort_colours(position)
    note[COST] += np.int64(popcount(barred_to_some & ~barred_to_all)) * settings[EDGE_COST]
    note[COST] += np.int64(_hash(position, u64(settings[SALT])) >> u64(64 - _NOISE_BITS))
    return bool(note[COST] <= settings[LIMIT])


def _sort_colours(position: Words) -> None:
    """Sort a position's colours by their barred cells and then their used pieces, by insertion."""
    colours = len(position) // 2
    for unsorted in range(1, colours):
        colour = unsorted
        while colour:
            this = (position[colour], position[colours + colour])
            before = (position[colour - 1], position[colours + colour - 1])
            if this >= before:
                break
            position[colour], position[colours + colour] = before
            position[colour - 1], position[colours + colour - 1] = this
            colour -= 1


def _pockets(free: Word, barred: Word, links: Words, smallest: int) -> Word:
    """Return the free cells that lie in connected groups of fewer than `smallest`.

    No piece fits there. A group that goes on beyond the window does not count.
    """
    pockets = u64(0)
    seeds = free & (_with_neighbours(barred, links) | u64(1))
    while seeds:
        group = seeds & ~(seeds - u64(1))  # the lowest seed
        while np.int64(popcount(group)) < smallest and not group & links[0, _EXITS]:
            grown = _with_neighbours(group, links) & free
            if grown == group:
                pockets |= group
                break
            group = grown
        seeds &= ~group
    return pockets


def _with_neighbours(cells: Word, links: Words) -> Word:
    """Return some cells of the window, together with their neighbours in it."""
    spread = cells
    for line in range(1, len(links)):
        distance = links[line, _DISTANCE]
        linked = links[line, _LINKED]
        spread |= ((cells & linked) << distance) | ((cells >> distance) & linked)
    return spread


def _hash(position: Words, seed: Word) -> Word:
    mixed = seed
    for word in position:
        mixed = (mixed ^ word) * u64(_HASH_MULTIPLIER)
        mixed ^= mixed >> u64(29)
    return mixed * u64(_HASH_MULTIPLIER)


def _add_if_new(out: Words, index: Word, table: Ints) -> bool:
    """Enter `out[index]` in the hash table and return True, unless an equal position is there.

    The table's length is a power of two. A slot holds a position's index plus one, or 0 if free.
    """
    last_slot = len(table) - 1
    slot = np.int64(_hash(out[index], u64(0)) >> u64(33)) & last_slot
    while table[slot]:
        differs = u64(0)
        for word in range(out.shape[1]):
            differs |= out[table[slot] - 1, word] ^ out[index, word]
        if not differs:
            return False
        slot = (slot + 1) & last_slot
    table[slot] = index + 1
    return True
