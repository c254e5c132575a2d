"""Every solution of a morph or a knights' puzzle."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise, product

from game.puzzles.knights import TEAM, Knights
from game.puzzles.morph import Morph
from game.puzzles.shifting import Shift, Shifting
from game.solver.kinds.bit_grid import BitGrid, bits
from game.solver.limits import ShouldStop, check

Shifts = tuple[Shift, ...]
Node = tuple[int, ...]
"""Cells as the words of a BitGrid: the morph's squares, or the white knights and the black."""

_LEAPS = [(down, right) for down, right in product((-2, -1, 1, 2), repeat=2) if (down + right) % 2]


def all_routes(puzzle: Shifting, should_stop: ShouldStop) -> list[Shifts]:
    """Raises Stopped."""
    grid = BitGrid(puzzle.board.surface.rows, puzzle.board.surface.columns, puzzle.pieces)
    free = grid.word(puzzle.board.free)
    pieces = {way: 1 << n for n in range(len(puzzle.pieces)) for way in grid.fits(n, free)}
    if isinstance(puzzle, Knights):
        paths = _knights_paths(puzzle, grid, pieces, should_stop)
    else:
        assert isinstance(puzzle, Morph)
        paths = _morph_paths(puzzle, grid.word(puzzle.first), pieces, should_stop)
    shift = cache(lambda before, after: Shift.between(grid.cells(before), grid.cells(after)))
    routes = [tuple(map(shift, path, path[1:])) for path in paths]
    return [r for r in routes if not isinstance(puzzle, Morph) or _meets_terms(puzzle, r)]


def _paths(
    start: Node,
    shown: int,
    steps: int,
    onward: Callable[[Node], list[tuple[Node, int]]],
    should_stop: ShouldStop,
) -> Iterator[list[Node]]:
    """The paths of this many steps that show no piece twice. Each step says which it shows."""
    dead: set[tuple[Node, int]] = set()

    def walk(path: list[Node], shown: int) -> Iterator[list[Node]]:
        if len(path) > steps:
            yield path
        elif (path[-1], shown) not in dead:
            check(should_stop)
            alive = False
            for node, new in onward(path[-1]):
                for whole in walk([*path, node], shown | new) if not shown & new else ():
                    alive = True
                    yield whole
            if not alive:
                dead.add((path[-1], shown))

    return walk([start], shown)


def _morph_paths(
    morph: Morph, start: int, pieces: dict[int, int], should_stop: ShouldStop
) -> Iterator[list[int]]:
    change = 1 if morph.grows else 2

    @cache
    def onward(node: Node) -> list[tuple[Node, int]]:
        return [((way,), n) for way, n in pieces.items() if (way ^ node[0]).bit_count() == change]

    for path in _paths((start,), pieces[start], len(morph.pieces) - 1, onward, should_stop):
        if morph.grows:
            yield [word for (word,) in path]
        elif (path[-1][0] ^ start).bit_count() == change:
            yield [*(word for (word,) in path), start]


def _meets_terms(morph: Morph, route: Shifts) -> bool:
    came_from, distance = {cell: cell for cell in morph.first}, 0
    for source, target in route:
        if source and target:
            came_from[target] = came_from.pop(source)
            distance += abs(source[0] - target[0]) + abs(source[1] - target[1])
    if 0 < morph.distance < distance or morph.squares == "any":
        return not 0 < morph.distance < distance
    if morph.squares == "home":
        return all(cell == home for cell, home in came_from.items())
    cell, ring = morph.first[0], set()
    while cell not in ring:
        ring.add(cell)
        cell = came_from[cell]
    return len(ring) == len(came_from)


def _knights_paths(
    knights: Knights, grid: BitGrid, pieces: dict[int, int], should_stop: ShouldStop
) -> Iterator[list[int]]:
    free = knights.board.free

    def leaps(team: int, others: int) -> Iterator[int]:
        for place in bits(team):
            row, column = divmod(place, grid.width)
            for cell in free.intersection((row + r, column + c) for r, c in _LEAPS):
                if not (target := grid.word([cell])) & (team | others):
                    yield team ^ 1 << place | target

    def pair(cells: int) -> int:
        """The two pieces that these cells form; 0 unless they do, and differ."""
        group = grid.group(cells & -cells, cells)
        first, second = pieces.get(group, 0), pieces.get(cells ^ group, 0)
        return first ^ second if first and second else 0

    @cache
    def onward(node: Node) -> list[tuple[Node, int]]:
        turns = ((w, b) for w in leaps(*node) for b in leaps(node[1], w))
        return [(turn, shown) for turn in turns if (shown := pair(sum(turn)))]

    start = grid.word(knights.first[:TEAM]), grid.word(knights.first[TEAM:])
    for path in _paths(start, pair(sum(start)), knights.turns, onward, should_stop):
        words = [sum(start)]
        for (_, black), (white, moved) in pairwise(path):
            words += [white | black, white | moved]
        yield words
