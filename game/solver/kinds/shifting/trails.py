"""Listing every solution of a morph or a knights' puzzle.

In both, counters move so that they form each piece once. So a solution is a path through
positions, on which no piece is shown twice. Cells are held as the bits of a `BitGrid`, and a set
of pieces as one bit for each piece.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import cache
from itertools import pairwise
from typing import TypeVar

from game.geometry.bitboards import BitGrid, members
from game.puzzles.knights import TEAM, Knights
from game.puzzles.morph import Morph
from game.puzzles.shifting import Shift, Shifting
from game.solver.limits import ShouldStop, check

Shifts = tuple[Shift, ...]
"""The moves of one solution."""

_Node = TypeVar("_Node", bound=Hashable)

_Teams = tuple[int, int]
"""The cells of the white knights, and of the black ones."""

_LEAPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def all_routes(puzzle: Shifting, should_stop: ShouldStop) -> list[Shifts]:
    """Return the moves of every solution. Raises Stopped."""
    surface = puzzle.board.surface
    grid = BitGrid(surface.rows, surface.columns, puzzle.pieces.lattice)
    free = grid.bits(puzzle.board.free)
    piece_at = {
        cells: 1 << number
        for number, piece in enumerate(puzzle.pieces)
        for cells in grid.placements(piece, free)
    }

    @cache
    def move_between(before: int, after: int) -> Shift:
        return Shift.between(grid.cells(before), grid.cells(after))

    def moves_of(path: list[int]) -> Shifts:
        return tuple(map(move_between, path, path[1:]))

    if isinstance(puzzle, Knights):
        return [moves_of(path) for path in _knights_paths(puzzle, grid, piece_at, should_stop)]
    assert isinstance(puzzle, Morph)
    paths = _morph_paths(puzzle, grid.bits(puzzle.first), piece_at, should_stop)
    return [route for route in map(moves_of, paths) if _meets_conditions(puzzle, route)]


def _paths(
    start: _Node,
    shown_at_start: int,
    steps: int,
    onward: Callable[[_Node], list[tuple[_Node, int]]],
    should_stop: ShouldStop,
) -> Iterator[list[_Node]]:
    """Yield every path of this many steps from `start` that shows no piece twice.

    `onward(node)` lists the nodes that can come next, each with the pieces that it shows.
    """
    dead_ends: set[tuple[_Node, int]] = set()

    def extend(path: list[_Node], shown: int) -> Iterator[list[_Node]]:
        if len(path) > steps:
            yield path
            return
        if (path[-1], shown) in dead_ends:
            return
        check(should_stop)
        found_any = False
        for node, pieces in onward(path[-1]):
            if not shown & pieces:
                for whole_path in extend([*path, node], shown | pieces):
                    found_any = True
                    yield whole_path
        if not found_any:
            dead_ends.add((path[-1], shown))

    return extend([start], shown_at_start)


def _morph_paths(
    morph: Morph, start: int, piece_at: dict[int, int], should_stop: ShouldStop
) -> Iterator[list[int]]:
    """Yield each sequence of positions that shows every piece once, changing a square at a time.

    `piece_at` gives the piece for the cells of each placement. Unless the morph grows, the
    sequence must end by coming back to `start`.
    """
    # Adding or removing a square changes one cell. Moving a square changes two.
    changed_cells = 1 if morph.grows else 2

    def is_one_move(before: int, after: int) -> bool:
        return (before ^ after).bit_count() == changed_cells

    @cache
    def onward(before: int) -> list[tuple[int, int]]:
        return [(after, piece) for after, piece in piece_at.items() if is_one_move(before, after)]

    for path in _paths(start, piece_at[start], len(morph.pieces) - 1, onward, should_stop):
        if morph.grows:
            yield path
        elif is_one_move(path[-1], start):
            yield [*path, start]


def _meets_conditions(morph: Morph, route: Shifts) -> bool:
    """Say whether a route keeps to the morph's limit on distance, and ends as it demands."""
    home_of = {cell: cell for cell in morph.first}  # where the square on each cell started
    distance = 0
    for source, target in route:
        if source and target:
            home_of[target] = home_of.pop(source)
            distance += abs(source[0] - target[0]) + abs(source[1] - target[1])
    if morph.distance and distance > morph.distance:
        return False
    if morph.squares == "any":
        return True
    if morph.squares == "home":
        return all(cell == home for cell, home in home_of.items())

    # The squares must have taken each other's places in a single cycle.
    cycle = set()
    cell = morph.first[0]
    while cell not in cycle:
        cycle.add(cell)
        cell = home_of[cell]
    return len(cycle) == len(home_of)


def _knights_paths(
    knights: Knights, grid: BitGrid, piece_at: dict[int, int], should_stop: ShouldStop
) -> Iterator[list[int]]:
    """Yield each solution, as the cells of all the knights at the start and after every leap.

    In a turn a white knight leaps, and then a black one. The knights must then form two pieces
    that have not been shown. `piece_at` gives the piece for the cells of each placement.
    """

    @cache
    def targets(position: int) -> list[int]:
        """Return the free cells, each as a bit, that are a knight's leap from one cell."""
        row, column = divmod(position, grid.stride)
        cells = ((row + down, column + right) for down, right in _LEAPS)
        return [grid.bits([cell]) for cell in knights.board.free.intersection(cells)]

    def leaps(team: int, others: int) -> Iterator[int]:
        """Yield the cells of a team after each leap that one of its knights can make."""
        for position in members(team):
            for target in targets(position):
                if not target & (team | others):
                    yield (team ^ (1 << position)) | target

    def pieces_formed(cells: int) -> int:
        """Return the two different pieces that these cells form, or 0 if they do not."""
        first_group = grid.flood(cells & -cells, cells)
        first = piece_at.get(first_group)
        second = piece_at.get(cells ^ first_group)
        if first is None or second is None or first == second:
            return 0
        return first | second

    @cache
    def onward(teams: _Teams) -> list[tuple[_Teams, int]]:
        white, black = teams
        turns = []
        for new_white in leaps(white, black):
            for new_black in leaps(black, new_white):
                if pieces := pieces_formed(new_white | new_black):
                    turns.append(((new_white, new_black), pieces))
        return turns

    start = (grid.bits(knights.first[:TEAM]), grid.bits(knights.first[TEAM:]))
    start_cells = grid.bits(knights.first)
    for path in _paths(start, pieces_formed(start_cells), knights.turns, onward, should_stop):
        positions = [start_cells]
        for (_, old_black), (white, black) in pairwise(path):
            positions += [white | old_black, white | black]
        yield positions
