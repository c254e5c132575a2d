"""The kernel for coloured pieces: carry a whole layer of positions over one cell of a scan.

A position is, for each colour, the cells *barred* to it in a 64-cell window that starts at the
scan's cell, and the pieces that it can no longer use. A cell barred to every colour is filled, or
else a gap. Colours are interchangeable, so they are kept sorted and equal positions merge.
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
"""A move at the scan's cell: its cells and those it touches, its piece as a bit, the colours that
it may take as bits, and whether using it in one colour uses it up for all."""

SIZE, WEIGHT = range(2)
AREA, CREDIT, COST, PARENT, MOVE = NOTES = range(5)
"""Beside each position: the cells that its pieces cover, their weights, and how it came about."""

PASSED, SPARE, SMALLEST, FORCED, SORTED, LIMIT, GAP_COST, EDGE_COST, SALT = SETTINGS = range(9)
NO_MOVE = -1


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

    Returns the next position to expand. `filled[0]` counts those in `out`. `links[0]` holds the
    cells of the next window that are on the board, and those with a neighbour beyond it; each later
    line is a distance and the cells that have a neighbour so far ahead.
    """
    colours, one, count = layer.shape[1] // 2, u64(1), filled[0]
    for parent in range(start, stop):
        if count + len(rows) * colours + 1 >= len(out):
            return parent
        old = layer[parent]
        for move in range(NO_MOVE + settings[FORCED], len(rows)):
            for colour in range(1 if move == NO_MOVE else colours):
                if move != NO_MOVE and (
                    rows[move, CELLS] & old[colour]
                    or rows[move, PIECE] & old[colours + colour]
                    or not rows[move, COLOURS] >> u64(colour) & one
                ):
                    continue
                new, note = out[count], out_notes[count]
                note[AREA], note[CREDIT] = notes[parent, AREA], notes[parent, CREDIT]
                note[PARENT], note[MOVE] = parent, move
                for other in range(2 * colours):
                    new[other] = old[other]
                if move != NO_MOVE:
                    note[AREA] += values[move, SIZE]
                    note[CREDIT] += values[move, WEIGHT]
                    new[colour] |= rows[move, HALO]
                    for other in range(colours):
                        new[other] |= rows[move, CELLS]
                        if other == colour or rows[move, SHARED]:
                            new[colours + other] |= rows[move, PIECE]
                if _settle(new, note, links, settings) and _is_new(out, count, table):
                    count = filled[0] = count + 1
    return stop


def _settle(new: Words, note: Ints, links: Words, settings: Ints) -> bool:
    """Move the window on, bar the pockets, and cost the position. False if it is to be dropped."""
    colours, board = len(new) // 2, links[0, 0]
    for colour in range(colours):
        new[colour] = new[colour] >> u64(1) & board
    for thorough in range(2):
        everywhere, anywhere = board, u64(0)
        for colour in range(colours):
            if thorough:
                new[colour] |= _pockets(
                    board & ~new[colour], new[colour], links, settings[SMALLEST]
                )
            everywhere &= new[colour]
            anywhere |= new[colour]
        gaps = settings[PASSED] + np.int64(popcount(everywhere)) - note[AREA]
        if gaps > settings[SPARE]:
            return False
        note[COST] = gaps * settings[GAP_COST] - note[CREDIT]
        if note[COST] > settings[LIMIT]:
            return False
    for colour in range(1, colours if settings[SORTED] else 0):
        while colour and (new[colour], new[colours + colour]) < (
            new[colour - 1],
            new[colours + colour - 1],
        ):
            for at in (colour, colours + colour):
                new[at], new[at - 1] = new[at - 1], new[at]
            colour -= 1
    note[COST] += np.int64(popcount(anywhere & ~everywhere)) * settings[EDGE_COST]
    note[COST] += np.int64(_hash(new, u64(settings[SALT])) >> u64(58))
    return bool(note[COST] <= settings[LIMIT])


def _pockets(free: Word, barred: Word, links: Words, smallest: int) -> Word:
    """The groups of free cells that are too small for any piece."""
    pockets, seeds = u64(0), free & (_spread(barred, links) | u64(1))
    while seeds:
        group = seeds & ~(seeds - u64(1))
        while np.int64(popcount(group)) < smallest and not group & links[0, 1]:
            grown = _spread(group, links) & free
            if grown == group:
                pockets |= group
                break
            group = grown
        seeds &= ~group
    return pockets


def _spread(cells: Word, links: Words) -> Word:
    spread = cells
    for line in range(1, len(links)):
        distance, linked = links[line, 0], links[line, 1]
        spread |= (cells & linked) << distance | cells >> distance & linked
    return spread


def _hash(position: Words, mixed: Word) -> Word:
    for word in position:
        mixed = (mixed ^ word) * u64(0x9E3779B97F4A7C15)
        mixed ^= mixed >> u64(29)
    return mixed * u64(0x9E3779B97F4A7C15)


def _is_new(out: Words, index: int, table: Ints) -> bool:
    """Enter a position in the table, unless an equal one is there. A slot holds its index + 1."""
    slot = np.int64(_hash(out[index], u64(0)) >> u64(33)) & len(table) - 1
    while table[slot]:
        differs = u64(0)
        for word in range(out.shape[1]):
            differs |= out[table[slot] - 1, word] ^ out[index, word]
        if not differs:
            return False
        slot = slot + 1 & len(table) - 1
    table[slot] = index + 1
    return True
