"""Making each day's Logic board, which never needs a guess.

A board grows by one pentomino at a time, and keeps a piece only if it can still be reasoned out:
again and again, some cell has only a few moves, and all but one of them fail at once.

A date's board must never change. So this module does its own reasoning, and takes nothing from
the reasoner behind Why?, which is free to improve. It counts work rather than time, sorts all that
it chooses from, and uses only `random()`, whose sequence Python keeps from version to version.
Any change to a number or an order here changes the boards.

Boards grow inside a fixed frame, and a set of cells is an `int` with a bit for each cell of it. A
*move* is the cells of a placed piece together with one higher bit, which stands for the piece. So
two moves clash exactly if they share a bit. `_RectangleMoves` numbers the moves, so that a set of
them is an `int` too.
"""

import random
from collections.abc import Iterator
from functools import cache, reduce
from itertools import product
from operator import or_
from typing import NamedTuple

from game.geometry.bitboards import bitset, members
from game.geometry.sets import pentominoes
from game.geometry.shapes import extent
from game.puzzles.protocol import Definition
from game.solver.limits import ShouldStop, check, never

_Options = dict[int, int]
"""For the bit of each empty cell and each unused piece, the set of the moves that can use it."""


class _Size(NamedTuple):
    """The size of one weekday's board."""

    pieces: int
    given: int
    """How many of the pieces are on the board at the start."""

    rows: int
    columns: int
    """The board lies within this many rows and columns."""


_SIZE_BY_WEEKDAY = (
    _Size(pieces=4, given=0, rows=5, columns=6),
    _Size(pieces=5, given=0, rows=6, columns=7),
    _Size(pieces=6, given=0, rows=6, columns=8),
    _Size(pieces=8, given=1, rows=7, columns=9),
    _Size(pieces=9, given=1, rows=7, columns=9),
    _Size(pieces=11, given=2, rows=8, columns=10),
    _Size(pieces=12, given=2, rows=8, columns=11),
)
"""From Monday to Sunday."""

_LONGEST_OUTLINE = {2: 18, 3: 22, 4: 24, 5: 28, 6: 32, 7: 34, 8: 36, 9: 40, 10: 42, 11: 44, 12: 46}
"""The most edges round a board of so many pieces. This keeps it from being ragged."""

_CHANCE_TO_GO_FURTHER_BACK = 0.5
"""A board that is stuck loses its last piece, and with this chance one more, and so on."""

_MOST_WRONG_MOVES = 6
"""The most moves that one step may have to rule out."""

_PLACES_TRIED = 60
"""How many places are tried for the next piece, before the board counts as stuck."""

_GIVEN_EVERY = 5
"""Every fifth piece that is added becomes a given one, until there are enough."""

_SCORE_NOISE = 3
"""The most that chance adds to a place's score, which is its number of shared edges."""

_NAMES = "FILNPTUVWXYZ"
_PIECE_CELLS = 5

# The frame has an empty margin all round the largest board, so no row runs into the next.
_FRAME_ROWS = 10
_FRAME_COLUMNS = 13
_FIRST_PIECE_BIT = _FRAME_ROWS * _FRAME_COLUMNS
_FRAME = (1 << _FIRST_PIECE_BIT) - 1
_EVERYTHING = (1 << (_FIRST_PIECE_BIT + len(_NAMES))) - 1
"""All the cells of the frame, and all the pieces."""


class _RectangleMoves:
    """Every move of every pentomino in a rectangle, numbered in increasing order."""

    def __init__(self, rows: int, columns: int) -> None:
        self.all = sorted(_moves_within(rows, columns))
        self.every = (1 << len(self.all)) - 1
        self.using = [0] * (_FIRST_PIECE_BIT + len(_NAMES))
        """For the bit of each cell and of each piece, the set of the moves that use it."""

        for number, move in enumerate(self.all):
            for bit in members(move):
                self.using[bit] |= 1 << number

    def using_any(self, bits: int) -> int:
        """Return the set of the moves that use any of these cells or pieces."""
        return reduce(or_, (self.using[bit] for bit in members(bits)), 0)

    def listed(self, move_set: int) -> list[int]:
        return [self.all[number] for number in members(move_set)]


_moves_for = cache(_RectangleMoves)


class _Grown(NamedTuple):
    """A board, as the moves of its solution."""

    given: tuple[int, ...]
    to_place: tuple[int, ...]

    @property
    def taken(self) -> int:
        """All its cells and pieces."""
        return reduce(or_, self.given + self.to_place)

    @property
    def wanted(self) -> int:
        """The cells that the player must fill, and the pieces to fill them with."""
        return reduce(or_, self.to_place)


def generate_daily_logic(seed: str, weekday: int, should_stop: ShouldStop = never) -> Definition:
    """Make the board and pieces that a seed gives on a weekday, Monday being 0. Raises Stopped."""
    chance = random.Random(seed)
    size = _SIZE_BY_WEEKDAY[weekday]
    moves = _moves_for(size.rows, size.columns)
    stages: list[_Grown] = []  # the board after each of its pieces
    while True:
        check(should_stop)
        if not stages:
            stages.append(_first_piece(size, moves, chance))
        larger = _with_another_piece(stages[-1], size, moves, chance)
        if larger and len(stages) + 1 < size.pieces:
            stages.append(larger)
        elif larger and _takes_thought(larger, moves):
            return _definition(larger)
        else:
            stages = stages[:-1]
            while stages and chance.random() < _CHANCE_TO_GO_FURTHER_BACK:
                stages.pop()


# Growing.


def _first_piece(size: _Size, moves: _RectangleMoves, chance: random.Random) -> _Grown:
    """Start a board with any piece on the middle cell."""
    in_middle = moves.listed(moves.using[_cell_number(size.rows // 2, size.columns // 2)])
    return _Grown(given=(), to_place=(in_middle[int(chance.random() * len(in_middle))],))


def _with_another_piece(
    grown: _Grown, size: _Size, moves: _RectangleMoves, chance: random.Random
) -> _Grown | None:
    """Add a piece so that the board can still be reasoned out. Return None if no place is found."""
    count = len(grown.given) + len(grown.to_place) + 1
    is_given = len(grown.given) < size.given and count % _GIVEN_EVERY == 0
    for move in _snug_moves(grown.taken, moves, chance)[:_PLACES_TRIED]:
        if is_given:
            larger = grown._replace(given=(*grown.given, move))
        else:
            larger = grown._replace(to_place=(*grown.to_place, move))
        if _has_good_shape(larger, _LONGEST_OUTLINE[count]) and _reason_out(larger, moves):
            return larger
    return None


def _snug_moves(taken: int, moves: _RectangleMoves, chance: random.Random) -> list[int]:
    """List the moves with several cells beside the taken ones, the snuggest mostly first."""
    sides = _shifted(taken & _FRAME)
    rim = reduce(or_, sides) & ~taken
    touching = 0
    touching_twice = 0
    for cell in members(rim):
        touching_twice |= touching & moves.using[cell]
        touching |= moves.using[cell]

    def score(move: int) -> float:
        shared_edges = sum((move & side).bit_count() for side in sides)
        return shared_edges + _SCORE_NOISE * chance.random()

    return sorted(moves.listed(touching_twice & ~moves.using_any(taken)), key=score, reverse=True)


def _has_good_shape(grown: _Grown, longest_outline: int) -> bool:
    """Return whether a board has a short outline and no hole, and no given piece splits it."""
    cells = grown.taken & _FRAME
    outline = sum((side & ~cells).bit_count() for side in _shifted(cells))
    return (
        outline <= longest_outline
        and _is_connected(_FRAME & ~cells)
        and _is_connected(grown.wanted & _FRAME)
    )


def _takes_thought(grown: _Grown, moves: _RectangleMoves) -> bool:
    """Return whether at least half of a board's steps have several moves to rule out."""
    steps = _reason_out(grown, moves)
    thoughtful = [wrong_moves for wrong_moves in steps if wrong_moves > 1]
    return 2 * len(thoughtful) >= len(steps)


def _definition(grown: _Grown) -> Definition:
    """Write a board as a level's keys: a picture with its given pieces, and the pieces' names."""
    marks = {}
    for move in grown.given + grown.to_place:
        mark = _names_in(move) if move in grown.given else "."
        for number in members(move & _FRAME):
            marks[divmod(number, _FRAME_COLUMNS)] = mark
    rows = sorted({row for row, _ in marks})
    columns = sorted({column for _, column in marks})
    lines = ["".join(marks.get((row, column), "#") for column in columns) for row in rows]
    return {"board": "\n".join(lines), "pieces": _names_in(grown.taken)}


# Reasoning.


def _reason_out(grown: _Grown, moves: _RectangleMoves) -> list[int]:
    """Solve a board by forced moves, and list how many wrong moves each step rules out.

    Return an empty list if at some point no move is forced.
    """
    wanted = grown.wanted
    possible = moves.using_any(wanted) & ~moves.using_any(_EVERYTHING & ~wanted)
    options = {bit: moves.using[bit] & possible for bit in members(wanted)}
    steps = []
    while wanted:
        for choices in _choices_at_tight_cells(options, moves):
            wrong_moves = [move for move in choices if move not in grown.to_place]
            if all(_fails_at_once(move, wanted, options, moves) for move in wrong_moves):
                break
        else:
            return []
        (right_move,) = (move for move in choices if move in grown.to_place)
        steps.append(len(wrong_moves))
        wanted ^= right_move
        options = _options_after(right_move, options, moves)
    return steps


def _choices_at_tight_cells(options: _Options, moves: _RectangleMoves) -> Iterator[list[int]]:
    """Yield the possible moves on each empty cell that has only a few, the fewest first."""
    move_sets = [move_set for bit, move_set in options.items() if bit < _FIRST_PIECE_BIT]
    for move_set in sorted(move_sets, key=int.bit_count):
        if move_set.bit_count() - 1 > _MOST_WRONG_MOVES:
            return
        yield moves.listed(move_set)


def _fails_at_once(move: int, wanted: int, options: _Options, moves: _RectangleMoves) -> bool:
    """Return whether a move leaves a pocket of the wrong size, a bare cell or a homeless piece."""
    empty = wanted & ~move & _FRAME
    if any(region.bit_count() % _PIECE_CELLS for region in _regions(empty)):
        return True
    return not all(_options_after(move, options, moves).values())


def _options_after(move: int, options: _Options, moves: _RectangleMoves) -> _Options:
    used = set(members(move))
    allowed = moves.every & ~moves.using_any(move)
    return {bit: move_set & allowed for bit, move_set in options.items() if bit not in used}


# The frame.


def _moves_within(rows: int, columns: int) -> Iterator[int]:
    """Yield every move of every pentomino in a rectangle."""
    for index, name in enumerate(_NAMES):
        piece_bit = 1 << (_FIRST_PIECE_BIT + index)
        for shape in pentominoes().by_name[name].orientations:
            height, width = extent(shape)
            cells = bitset(_cell_number(row, column) for row, column in shape)
            for down, right in product(range(rows - height + 1), range(columns - width + 1)):
                yield piece_bit | cells << (down * _FRAME_COLUMNS + right)


def _cell_number(row: int, column: int) -> int:
    """Return the number of a cell's bit. Rows and columns are counted from inside the margin."""
    return (row + 1) * _FRAME_COLUMNS + column + 1


def _names_in(bits: int) -> str:
    """Return the names of the pieces that one or more moves use."""
    return "".join(_NAMES[index] for index in members(bits >> _FIRST_PIECE_BIT))


def _shifted(cells: int) -> tuple[int, int, int, int]:
    """Return some cells moved one step right, left, down and up."""
    return cells << 1, cells >> 1, cells << _FRAME_COLUMNS, cells >> _FRAME_COLUMNS


def _regions(cells: int) -> Iterator[int]:
    """Yield the connected parts of some cells."""
    while cells:
        region = 0
        larger = cells & -cells  # the first cell
        while larger != region:
            region = larger
            right, left, down, up = _shifted(region)
            larger = (region | right | left | down | up) & cells
        yield region
        cells ^= region


def _is_connected(cells: int) -> bool:
    return next(_regions(cells)) == cells
