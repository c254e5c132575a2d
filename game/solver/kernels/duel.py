"""The kernel for duels: find out whether the player to move wins.

Two moves are *compatible* if they share no cell and no piece, so that both can be played. Legal
moves only ever disappear. So each position numbers its own moves from 0, and keeps for each a
*row*: the set of moves compatible with it, as bits. After a move, its row is the set of legal
moves, and the next position's rows are cut out of the present ones. With 64 moves or fewer, a row
is a single word, and a simpler search plays out the *endgame*.

Moves that leave the fewest replies are tried first, and so are *killers*: replies that have
already refuted another move of the position before. A hash table remembers results. Its key is the
cells that can still be covered and the pieces that can still be played, which fix the legal moves.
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
"""A position's result, for the player to move in it. RUNNING means that it is not known yet."""

DEPTH, NODES, MOVE, WORK = REGISTERS = range(4)
"""The entries of `registers`: the depth at which to go on, the moves played so far, the winning
move once it is found, and the steps of work in the latest call."""

COUNT, TRIED, PLAYED, KEY_CELLS, KEY_PIECES = FRAME = range(5)
"""The columns of `frames`, which has a line for each depth: the number of legal moves, how many of
them have been tried, the latest one tried, and the two words of the position's key."""

ROOT, SOURCE, REPLIES, KILLS, QUEUE, SCRATCH = MOVE_FIELDS = range(6)
"""The lines of `moves[depth]`. The first four have an entry for each move of the position.

ROOT     the move's number in the position at depth 0
SOURCE   its number in the position before
REPLIES  the number of moves that are legal after it
KILLS    how many of this position's moves it has refuted, as a reply
QUEUE    the moves, in the order in which to try them
SCRATCH  room for sorting
"""

_SAVED_LEGAL, _SAVED_UNTRIED, _SAVED_MOVE, _SAVED_FAVOURITES, _SAVED_KILLERS = range(5)
_SAVED_WORDS = 5
"""The words that the endgame pushes on its stack for each move."""

_STACK = 65
SMALL_WORDS = _STACK + _SAVED_WORDS * 65
"""The length of `small`, the endgame's memory. It holds 64 rows, then a row of zeros for the move
number 64 that `lowest_bit(0)` gives, and then the stack."""

_PIECE_USERS = 64
_UNLIMITED_PIECE_USERS = _PIECE_USERS + 64
USER_WORDS = _UNLIMITED_PIECE_USERS + 1
"""The length of `users`: a word for each cell, one for each piece, and one for no piece."""

_ENDGAME_STEPS = 4000  # a longer endgame, as with tiny pieces, needs the full search and its table
_ENDGAME_STEP_WORK = 8
_KILL_WEIGHT = 8
_MOST_KILLS = 6
_NO_MOVE = -1
_HASH_MULTIPLIER = 0x9E3779B97F4A7C15

_FLAG_BITS = 16
"""A line of the table is a bucket of two entries, of two words each. The first word is the key's
cells. The second is its pieces, above this many bits: the number of moves, and last 1 for a win."""


@kernel
def first_rows(
    cells: Words1D, pieces: Words1D, rows: Words1D, replies: Ints1D, users: Words1D
) -> None:
    """Fill in each move's row and its number of replies, for the position at depth 0.

    `cells[move]` and `pieces[move]` are sets of bits; a piece without a limit has no bit. The rows
    lie end to end in `rows`. `users` is scratch space: for 64 moves at a time, it holds the moves
    that use each cell and each piece.
    """
    count = len(cells)
    width = (count + 63) // 64
    replies[:count] = 0
    for word in range(width):
        users[:] = 0
        present = u64(0)
        for move in range(word * 64, min(count, word * 64 + 64)):
            bit = u64(1) << u64(move & 63)
            left = cells[move]
            present |= bit
            users[u64(_PIECE_USERS) + lowest_bit(pieces[move])] |= bit
            while left:
                users[lowest_bit(left)] |= bit
                left &= left - u64(1)
        users[_UNLIMITED_PIECE_USERS] = 0
        for move in range(count):
            left = cells[move]
            clashing = users[u64(_PIECE_USERS) + lowest_bit(pieces[move])]
            while left:
                clashing |= users[lowest_bit(left)]
                left &= left - u64(1)
            rows[move * width + word] = present & ~clashing
            replies[move] += np.int64(popcount(present & ~clashing))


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
    """Search on for about `budget` steps. Return RUNNING, LOST, or WON with the move in MOVE.

    `cells` and `pieces` describe the moves at depth 0. `moves`, `rows`, `killers` and `frames` are
    the stack, indexed by depth; `killers[depth]` has a bit for each move that has KILLS. Before
    the first call, fill in COUNT, ROOT, REPLIES, QUEUE and the rows at depth 0, and zero the rest
    of that depth. The length of `table` is a power of two.
    """
    depth = registers[DEPTH]
    result = RUNNING  # for the opponent, after the latest move at this depth
    reply = _NO_MOVE  # the opponent's winning move, if it is known
    registers[WORK] = 0
    while registers[WORK] < budget or result != RUNNING:
        frame = frames[depth]
        own = moves[depth]
        own_killers = killers[depth]
        if result == WON and reply != _NO_MOVE:
            own_killers[reply >> 6] |= u64(1) << u64(reply & 63)
            own[KILLS, reply] += 1

        if result == LOST or frame[TRIED] == frame[COUNT]:  # a move wins, or all have failed
            result = WON if result == LOST else LOST
            if not depth:
                registers[MOVE] = frame[PLAYED]
                return result
            _store(table, u64(frame[KEY_CELLS]), u64(frame[KEY_PIECES]), frame[COUNT], result)
            reply = own[SOURCE, frame[PLAYED]]
            depth -= 1
            continue

        move = own[QUEUE, frame[TRIED]]
        frame[PLAYED] = move
        frame[TRIED] += 1
        result = RUNNING
        reply = _NO_MOVE
        if own[KILLS, move]:  # if b refutes a, then a refutes b: both lead to one position
            continue
        width = (frame[COUNT] + 63) >> 6
        count = own[REPLIES, move]
        legal = rows[depth, move * width : (move + 1) * width]
        registers[NODES] += 1
        registers[WORK] += count * width + 8
        next_frame = frames[depth + 1]
        source = moves[depth + 1, SOURCE]
        _list_bits(legal, source)

        if count <= 64:
            result, reply = _solve_endgame(
                rows[depth], legal, source, count, own_killers, small, registers
            )
            if result != RUNNING:
                continue

        reply = _NO_MOVE
        coverable = u64(0)
        playable = u64(0)
        for index in range(count):
            root = own[ROOT, u64(source[index])]
            moves[depth + 1, ROOT, index] = root
            coverable |= cells[u64(root)]
            playable |= pieces[u64(root)]
        result = _look_up(table, coverable, playable)
        if result != RUNNING:
            continue

        next_frame[COUNT] = count
        next_frame[TRIED] = 0
        next_frame[KEY_CELLS] = np.int64(coverable)
        next_frame[KEY_PIECES] = np.int64(playable)
        depth += 1
        _cut_rows(rows[depth - 1], legal, source, count, rows[depth], moves[depth, REPLIES])
        _order_moves(moves[depth], count, own[KILLS])
        killers[depth, : (count + 63) >> 6] = 0
    registers[DEPTH] = depth
    return RUNNING


def _list_bits(words: Words, numbers: Ints) -> None:
    """Write the numbers of the set bits in `words` to `numbers`, in rising order."""
    written = u64(0)
    for word in range(len(words)):
        left = words[word]
        while left:
            numbers[written] = word * 64 + np.int64(lowest_bit(left))
            written += u64(1)
            left &= left - u64(1)


def _cut_rows(
    rows: Words, legal: Words, source: Ints, count: Word, new_rows: Words, replies: Ints
) -> None:
    """Fill in the next position's rows and REPLIES: the legal moves' rows, less the other columns.

    The `count` legal moves are given twice: as bits in `legal`, and as numbers in `source`.
    """
    width = u64(len(legal))
    new_width = u64((count + 63) >> 6)
    new_rows[: count * np.int64(new_width) + 1] = 0
    replies[:count] = 0
    columns_done = u64(0)
    move: Word
    for word in range(width):
        mask = legal[word]
        if not mask:
            continue
        new_word = columns_done >> u64(6)
        shift = columns_done & u64(63)
        for move in range(u64(count)):
            bits = extract_bits(rows[u64(source[move]) * width + word], mask)
            new_rows[move * new_width + new_word] |= bits << shift
            # What spills into the next word. It takes two shifts, since one may not be by 64.
            new_rows[move * new_width + new_word + u64(1)] |= (bits >> u64(1)) >> (u64(63) - shift)
            replies[move] += np.int64(popcount(bits))
        columns_done += popcount(mask)


def _order_moves(own: Ints, count: Word, kills_before: Ints) -> None:
    """Fill a position's QUEUE by a counting sort, and zero its KILLS.

    Moves with fewer replies go first. A move's replies count for less the more kills it has in
    the position before.
    """
    keys = own[KILLS]  # borrowed until the end
    starts = own[SCRATCH]
    starts[: count + 1] = 0
    for move in range(count):
        kills = min(kills_before[u64(own[SOURCE, move])], _MOST_KILLS)
        scaled_replies = np.uint32(own[REPLIES, move] * _KILL_WEIGHT)  # 32 bits divide faster
        keys[move] = scaled_replies // np.uint32(_KILL_WEIGHT + kills)
        starts[u64(keys[move] + 1)] += 1
    for key in range(count):
        starts[key + 1] += starts[key]
    for move in range(count):
        own[QUEUE, u64(starts[u64(keys[move])])] = move
        starts[u64(keys[move])] += 1
    keys[:count] = 0


def _solve_endgame(
    rows: Words,
    legal: Words,
    source: Ints,
    count: Word,
    killers: Words,
    small: Words,
    registers: Ints,
) -> tuple[int, Word]:
    """Solve the next position, which has at most 64 moves. Return its result and a winning move.

    The result is RUNNING if that takes too long. The `count` legal moves are given as bits in
    `legal` and as numbers in `source`, and the winning move is one of those numbers.
    """
    small[:count] = 0
    width = u64(len(legal))
    columns_done = u64(0)
    favourites = u64(0)
    move: Word
    for word in range(width):
        mask = legal[word]
        if mask:
            for move in range(u64(count)):
                row = rows[u64(source[move]) * width + word]
                small[move] |= extract_bits(row, mask) << columns_done
            favourites |= extract_bits(killers[word], mask) << columns_done
            columns_done += popcount(mask)
    if not count:
        return LOST, _NO_MOVE
    all_moves = ~u64(0) >> u64(64 - count)
    result, winner, steps = _play_out(small, all_moves, favourites)
    registers[WORK] += _ENDGAME_STEP_WORK * steps
    return result, np.int64(source[winner])


def _play_out(small: Words, legal: Word, favourites: Word) -> tuple[int, Word, int]:
    """Search an endgame whose rows are in `small`. Return the result, a winner and the steps taken.

    Every set of moves is one word. `favourites` are tried first. `killers` collects the replies
    that refute a position's moves, and they are the favourites in the positions after it.
    """
    one = u64(1)
    untried = legal
    killers = u64(0)
    top = u64(_STACK)
    winners = _finishing_moves(small, legal)
    if winners:
        return WON, lowest_bit(winners), 0
    for step in range(_ENDGAME_STEPS):  # here, no move of `legal` ends the game at once
        if untried:
            move = lowest_bit(untried & favourites if untried & favourites else untried)
            replies = legal & small[move]
            winners = _finishing_moves(small, replies)
            untried &= ~(winners | one << move)  # if b refutes a, then a refutes b
            if not winners:
                small[top + u64(_SAVED_LEGAL)] = legal
                small[top + u64(_SAVED_UNTRIED)] = untried
                small[top + u64(_SAVED_MOVE)] = move
                small[top + u64(_SAVED_FAVOURITES)] = favourites
                small[top + u64(_SAVED_KILLERS)] = killers
                legal = replies
                untried = replies
                favourites = killers
                killers = u64(0)
                top += u64(_SAVED_WORDS)
        elif top >= u64(_STACK + 2 * _SAVED_WORDS):
            # This position is lost. So the last move wins and refutes the one before: undo both.
            winners = one << small[top - u64(_SAVED_WORDS - _SAVED_MOVE)]
            top -= u64(2 * _SAVED_WORDS)
            legal = small[top + u64(_SAVED_LEGAL)]
            untried = small[top + u64(_SAVED_UNTRIED)] & ~winners
            favourites = small[top + u64(_SAVED_FAVOURITES)]
            killers = small[top + u64(_SAVED_KILLERS)] | winners
        elif top == _STACK:
            return LOST, u64(0), step
        else:  # the position after the first move is lost
            return WON, small[_STACK + _SAVED_MOVE], step
    return RUNNING, u64(0), _ENDGAME_STEPS


def _finishing_moves(small: Words, legal: Word) -> Word:
    """Return the legal moves that leave no reply: those in no legal move's row."""
    answered: Word = u64(0)
    left = legal
    while True:
        for _ in range(4):  # four at a time makes the loop's end easier to predict
            answered |= small[lowest_bit(left)]
            left &= left - u64(1)
        if not left:
            return legal & ~answered


def _bucket(table: Words, cells: Word, pieces: Word) -> Word:
    """Return the number of the line of the table that may hold a position."""
    mixed = (cells ^ (cells >> u64(31)) ^ (pieces << u64(20))) * u64(_HASH_MULTIPLIER)
    return (mixed >> u64(32)) & u64(len(table) - 1)


def _look_up(table: Words, cells: Word, pieces: Word) -> int:
    """Return a position's result from the table, or RUNNING if it is not there."""
    bucket = _bucket(table, cells, pieces)
    for entry in range(0, 4, 2):
        if table[bucket, entry] == cells and table[bucket, entry + 1] >> u64(_FLAG_BITS) == pieces:
            return WON if table[bucket, entry + 1] & u64(1) else LOST
    return RUNNING


def _store(table: Words, cells: Word, pieces: Word, count: Word, result: int) -> None:
    """Write the result of a position with `count` moves to the table.

    A bucket's first entry keeps the position with the most moves, and its second the latest other.
    """
    bucket = _bucket(table, cells, pieces)
    flags = u64(count << 1)
    if result == WON:
        flags |= u64(1)
    first_flags = table[bucket, 1] & u64((1 << _FLAG_BITS) - 1)
    entry = 0 if flags >= first_flags else 2
    table[bucket, entry] = cells
    table[bucket, entry + 1] = (pieces << u64(_FLAG_BITS)) | flags
