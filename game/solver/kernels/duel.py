"""The duel kernel: does the player to move win?

Legal moves only ever disappear. So each position numbers its own moves and keeps, for each, a
bitset *row* of those compatible with it; the next position's rows are cut out of these. Once a row
is a single word, the endgame is searched with no more bookkeeping.

Moves that leave the fewest replies go first, and so do the *killers*, which have refuted a
sibling. A table keyed on (cells still coverable, pieces still playable) remembers results; that
pair decides the legal moves exactly.
"""

import numpy as np
from numpy import uint64 as u64

from game.solver.arrays import Ints, Words
from game.solver.kernels.bits import Word, extract_bits, lowest_bit, popcount
from game.solver.kernels.calling import (
    Ints1D,
    Ints3D,
    Longs1D,
    Longs2D,
    Words1D,
    Words2D,
    kernel,
)

RUNNING, WON, LOST = range(3)
DEPTH, NODES, MOVE, WORK = REGISTERS = range(4)
COUNT, TRIED, PLAYED, KEY_CELLS, KEY_PIECES = FRAME = range(5)
ROOT, SOURCE, REPLIES, KILLS, QUEUE, SCRATCH = MOVE_FIELDS = range(6)
"""For a frame's moves: their numbers at the root and in the frame above; the replies that each
leaves, and the siblings it has refuted; the order to try them in."""

_STACK, _SAVED = 65, 5
SMALL_WORDS = _STACK + _SAVED * 65
"""The endgame's rows, then a row of zeros that stands for no move, then its stack."""

USER_WORDS = 129

_ENDGAME_STEPS = 4000  # a longer one, as with tiny pieces, needs frames and the table
_KILL_WEIGHT, _MOST_KILLS = 8, 6
_NO_MOVE = -1
_FLAGS = 16  # the low bits of an entry's second word: the result, and the moves it stands for


@kernel
def first_rows(
    cells: Words1D, pieces: Words1D, rows: Words1D, replies: Ints1D, users: Words1D
) -> None:
    """`users` is room for USER_WORDS."""
    count = len(cells)
    width = (count + 63) // 64
    replies[:count] = 0
    for word in range(width):
        users[:] = 0
        present = u64(0)
        for index in range(word * 64, min(count, word * 64 + 64)):
            bit, left = u64(1) << u64(index & 63), cells[index]
            present |= bit
            users[u64(64) + lowest_bit(pieces[index])] |= bit
            while left:
                users[lowest_bit(left)] |= bit
                left &= left - u64(1)
        users[128] = 0  # a piece without limit has no bit
        for index in range(count):
            left, clash = cells[index], users[u64(64) + lowest_bit(pieces[index])]
            while left:
                clash |= users[lowest_bit(left)]
                left &= left - u64(1)
            rows[index * width + word] = present & ~clash
            replies[index] += np.int64(popcount(present & ~clash))


@kernel
def advance(
    cells: Words1D,
    pieces: Words1D,
    moves: Ints3D,
    rows: Words2D,
    killers: Words2D,
    frames: Longs2D,
    small: Words1D,
    table: Words2D,
    registers: Longs1D,
    budget: int,
) -> int:
    """Search on for about `budget` steps. After WON, MOVE is the number of a winning move.

    To start, fill in frame 0's COUNT, ROOT, REPLIES, QUEUE and rows, and zero the rest of it.
    """
    depth, result, answer = registers[DEPTH], RUNNING, _NO_MOVE
    registers[WORK] = 0
    while registers[WORK] < budget or result != RUNNING:
        frame, own, killed = frames[depth], moves[depth], killers[depth]
        if result == WON and answer != _NO_MOVE:  # if b refutes a, then a refutes b
            killed[answer >> 6] |= u64(1) << u64(answer & 63)
            own[KILLS, answer] += 1
        if result == LOST or frame[TRIED] == frame[COUNT]:
            result = WON if result == LOST else LOST
            if not depth:
                registers[MOVE] = frame[PLAYED]
                return result
            _store(table, u64(frame[KEY_CELLS]), u64(frame[KEY_PIECES]), frame[COUNT], result)
            answer, depth = own[SOURCE, frame[PLAYED]], depth - 1
            continue
        move = frame[PLAYED] = own[QUEUE, frame[TRIED]]
        frame[TRIED] += 1
        result, answer = RUNNING, _NO_MOVE
        if own[KILLS, move]:
            continue
        width, count = (frame[COUNT] + 63) >> 6, own[REPLIES, move]
        legal = rows[depth, move * width : (move + 1) * width]
        registers[NODES] += 1
        registers[WORK] += count * width + 8
        below, source = frames[depth + 1], moves[depth + 1, SOURCE]
        _list_bits(legal, source)
        if count <= 64:
            result, answer = _endgame(rows[depth], legal, source, count, killed, small, registers)
            if result != RUNNING:
                continue
        coverable, playable, answer = u64(0), u64(0), _NO_MOVE
        for index in range(count):
            root = moves[depth + 1, ROOT, index] = own[ROOT, u64(source[index])]
            coverable |= cells[u64(root)]
            playable |= pieces[u64(root)]
        result = _probe(table, coverable, playable)
        if result != RUNNING:
            continue
        below[COUNT], below[TRIED] = count, 0
        below[KEY_CELLS], below[KEY_PIECES] = coverable, playable
        depth += 1
        _cut_rows(rows[depth - 1], legal, source, count, rows[depth], moves[depth, REPLIES])
        _order(moves[depth], count, own[KILLS])
        killers[depth, : (count + 63) >> 6] = 0
    registers[DEPTH] = depth
    return RUNNING


def _list_bits(words: Words, numbers: Ints) -> None:
    at = u64(0)
    for word in range(len(words)):
        left = words[word]
        while left:
            numbers[at] = word * 64 + np.int64(lowest_bit(left))
            at += u64(1)
            left &= left - u64(1)


def _cut_rows(
    rows: Words, legal: Words, source: Ints, count: int, cut: Words, replies: Ints
) -> None:
    """The rows of the legal moves, without the bits of the others."""
    width, narrow, filled = u64(len(legal)), u64((count + 63) >> 6), u64(0)
    cut[: count * np.int64(narrow) + 1], replies[:count] = 0, 0
    index: Word
    for word in range(width):
        mask, at, shift = legal[word], filled >> u64(6), filled & u64(63)
        for index in range(u64(count if mask else 0)):
            bits = extract_bits(rows[u64(source[index]) * width + word], mask)
            cut[index * narrow + at] |= bits << shift
            cut[index * narrow + at + u64(1)] |= bits >> u64(1) >> u64(63) - shift
            replies[index] += np.int64(popcount(bits))
        filled += popcount(mask)


def _order(own: Ints, count: int, kills_above: Ints) -> None:
    """A counting sort by replies, which count for less in a killer. KILLS holds the keys."""
    keys, starts = own[KILLS], own[SCRATCH]
    starts[: count + 1] = 0
    for index in range(count):
        kills = min(kills_above[u64(own[SOURCE, index])], _MOST_KILLS)
        keys[index] = np.uint32(own[REPLIES, index] * _KILL_WEIGHT) // np.uint32(
            _KILL_WEIGHT + kills
        )
        starts[u64(keys[index] + 1)] += 1
    for key in range(count):
        starts[key + 1] += starts[key]
    for index in range(count):
        own[QUEUE, u64(starts[u64(keys[index])])] = index
        starts[u64(keys[index])] += 1
    keys[:count] = 0


def _endgame(
    rows: Words, legal: Words, source: Ints, count: int, killed: Words, small: Words, work: Ints
) -> tuple[int, Word]:
    """Solve a position of 64 moves or fewer; RUNNING if it takes too long."""
    small[:count] = 0
    width, filled, favourites = u64(len(legal)), u64(0), u64(0)
    index: Word
    for word in range(width):
        mask = legal[word]
        if mask:
            for index in range(u64(count)):
                row = rows[u64(source[index]) * width + word]
                small[index] |= extract_bits(row, mask) << filled
            favourites |= extract_bits(killed[word], mask) << filled
            filled += popcount(mask)
    if not count:
        return LOST, _NO_MOVE
    result, move, steps = _play_out(small, ~u64(0) >> u64(64 - count), favourites)
    work[WORK] += 8 * steps
    return result, np.int64(source[move])


def _play_out(small: Words, here: Word, favourites: Word) -> tuple[int, Word, int]:
    """The result, a move that wins, and the steps taken. `favourites` are tried first."""
    one, left, refuters, top = u64(1), here, u64(0), u64(_STACK)
    winners = _finishers(small, here)
    if winners:
        return WON, lowest_bit(winners), 0
    for step in range(_ENDGAME_STEPS):  # no move of `here` ends the game at once
        if left:
            move = lowest_bit(left & favourites if left & favourites else left)
            after = here & small[move]
            winners = _finishers(small, after)
            left &= ~(winners | one << move)
            if not winners:
                small[top], small[top + one], small[top + u64(2)] = here, left, move
                small[top + u64(3)], small[top + u64(4)] = favourites, refuters
                here, left, favourites, refuters = after, after, refuters, u64(0)
                top += u64(_SAVED)
        elif top >= u64(_STACK + 2 * _SAVED):  # lost here, so the move before refutes its parent
            winners = one << small[top - u64(_SAVED - 2)]
            top -= u64(2 * _SAVED)
            here, left = small[top], small[top + one] & ~winners
            favourites, refuters = small[top + u64(3)], small[top + u64(4)] | winners
        elif top == _STACK:
            return LOST, u64(0), step
        else:
            return WON, small[_STACK + 2], step
    return RUNNING, u64(0), _ENDGAME_STEPS


def _finishers(small: Words, legal: Word) -> Word:
    """The moves that leave no reply. Four at a time makes the loop's end easier to predict."""
    answered: Word = u64(0)
    left = legal
    while True:
        for _ in range(4):
            answered |= small[lowest_bit(left)]
            left &= left - u64(1)
        if not left:
            return legal & ~answered


def _bucket(table: Words, cells: Word, pieces: Word) -> Word:
    mixed = (cells ^ cells >> u64(31) ^ pieces << u64(20)) * u64(0x9E3779B97F4A7C15)
    return mixed >> u64(32) & u64(len(table) - 1)


def _probe(table: Words, cells: Word, pieces: Word) -> int:
    bucket = _bucket(table, cells, pieces)
    for at in range(0, 4, 2):
        if table[bucket, at] == cells and table[bucket, at + 1] >> u64(_FLAGS) == pieces:
            return WON if table[bucket, at + 1] & u64(1) else LOST
    return RUNNING


def _store(table: Words, cells: Word, pieces: Word, count: int, result: int) -> None:
    """A bucket keeps the largest position it has seen, and the latest."""
    bucket, flags = _bucket(table, cells, pieces), u64(count << 1 | (result == WON))
    at = 0 if flags >= table[bucket, 1] & u64((1 << _FLAGS) - 1) else 2
    table[bucket, at], table[bucket, at + 1] = cells, pieces << u64(_FLAGS) | flags
