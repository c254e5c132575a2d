"""Making boards that a person can solve without a guess. A seed always gives the same board.

A board grows by one piece at a time, and keeps a piece only if it can still be reasoned out. As
every move is then forced, it has one solution.

Daily boards and stored levels come from seeds, so the order in which random numbers are drawn
must not change.
"""

import random
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from game.formats.pictures import board_text
from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.pieces import Piece
from game.geometry.placements import Placement, placements
from game.geometry.sets import parse_pieces
from game.geometry.shapes import beside, corner, extent, normalise, regions
from game.geometry.surfaces import Grid
from game.puzzles.protocol import Definition
from game.puzzles.tiling import Tiling
from game.solver.limits import ShouldStop, check, never
from game.solver.reasoning.position import Rows
from game.solver.reasoning.reasoner import MOST_FOLLOWED, forced_steps
from game.solver.reasoning.reasons import Deduction, Lookahead
from game.solver.reasoning.techniques import Techniques

# What a person can follow in one step. A chain is a run of forced moves that ends in a flaw.
MOST_LOGIC_WRONG_MOVES = 10
_MOST_CHAINS = 2
_LONGEST_CHAIN = 2
_MOST_FAILING_AT_ONCE = 4  # the moves to rule out at one link of a chain

_PLACES_TRIED = 60
"""How many places are tried for the next piece, before the board is given up."""

_GIVEN_EVERY = 3
"""Every third piece that is added becomes a given one, until there are enough."""

_LEAST_FILL = 0.62
"""The share of its bounding box that a board must fill."""

Heap = dict[str, frozenset[Cell]]
"""A growing solution: the cells of each piece by its name, anywhere in the plane."""


class Recipe(NamedTuple):
    """The kind of board to make."""

    pieces: int
    given: int = 0
    """How many of the pieces are on the board at the start."""

    chains: bool = False
    """Whether some step must look ahead. If not, none may."""


def followable(step: Deduction) -> bool:
    """Return whether a step is short enough to follow in one's head. Cases are too hard."""
    wrong_moves = step.wrong_moves
    chains = [wrong.reason for wrong in wrong_moves if isinstance(wrong.reason, Lookahead)]
    if len(wrong_moves) > MOST_LOGIC_WRONG_MOVES or len(chains) > _MOST_CHAINS:
        return False
    return all(
        chain.technique == "chain"
        and chain.moves <= _LONGEST_CHAIN
        and chain.most_failing_at_once <= _MOST_FAILING_AT_ONCE
        for chain in chains
    )


def logical_steps(
    tiling: Tiling, solution: Collection[Placement], reach: int = MOST_FOLLOWED
) -> list[Deduction]:
    """Return the easiest steps of a solution, or [] unless each is forced and easy to follow.

    `reach` is the most moves that are followed to rule out a wrong one.
    """
    steps = []
    for step in forced_steps(Techniques(Rows(tiling)), solution, reach):
        if not followable(step):
            return []
        steps.append(step)
    return steps if len(steps) + len(tiling.given) == len(solution) else []


def generate_logic(seed: str, recipe: Recipe, should_stop: ShouldStop = never) -> Definition:
    """Make a level's board and pieces, growing boards until one is good. Raises Stopped."""
    chance = random.Random(seed)
    while True:
        grown = _grow(recipe, chance, should_stop)
        if grown is None:
            continue
        tiling, solution = grown
        if _has_good_shape(tiling) and _has_good_steps(logical_steps(tiling, solution), recipe):
            names = "".join(piece.name for piece in tiling.pieces)
            return {"board": board_text(tiling, tiling.given) + "\n", "pieces": names}


def _has_good_shape(tiling: Tiling) -> bool:
    """Return whether a board is compact, no taller than wide, and not split by its given pieces."""
    board = tiling.board
    return (
        len(board.free) >= _LEAST_FILL * len(board.links)
        and board.surface.rows <= board.surface.columns
        and len(regions(tiling.empty_cells(tiling.given))) == 1
    )


def _has_good_steps(steps: list[Deduction], recipe: Recipe) -> bool:
    """Return whether at least half the steps take thought, and chains occur as the recipe asks."""
    if not steps:
        return False
    thoughtful = [step for step in steps if len(step.wrong_moves) > 1]
    has_chain = any("chain" in step.techniques for step in steps)
    return 2 * len(thoughtful) >= len(steps) and has_chain == recipe.chains


def _grow(
    recipe: Recipe, chance: random.Random, should_stop: ShouldStop
) -> tuple[Tiling, list[Placement]] | None:
    """Grow one board, and return it with its solution. Return None if it gets stuck."""
    first, *unused = sorted(parse_pieces("pentominoes"), key=lambda _: chance.random())
    heap = {first.name: frozenset(first.shape)}
    given: list[str] = []
    reach = _LONGEST_CHAIN if recipe.chains else 0
    grown = None
    while len(heap) < recipe.pieces:
        next_is_given = len(given) < recipe.given and (len(heap) + 1) % _GIVEN_EVERY == 0
        for name, cells in islice(_snug_places(heap, unused, chance), _PLACES_TRIED):
            check(should_stop)
            given_with_it = [*given, name] if next_is_given else given
            tiling, solution = _as_tiling(heap | {name: cells}, given_with_it)
            if logical_steps(tiling, solution, reach):
                heap[name] = cells
                given = given_with_it
                unused = [piece for piece in unused if piece.name != name]
                grown = (tiling, solution)
                break
        else:
            return None
    return grown


def _snug_places(
    heap: Heap, pieces: list[Piece], chance: random.Random
) -> Iterator[tuple[str, frozenset[Cell]]]:
    """Yield a piece's name and cells for each place beside the heap that leaves no hole.

    Places that keep the heap small and low, and that touch it most, tend to come first.
    """
    heap_cells = _cells_of(heap)
    contacts = Counter(other for cell in heap_cells for other in beside(cell))
    scored = []
    for name, cells in _places_beside(heap_cells, pieces):
        rows, columns = extent(normalise([*heap_cells, *cells]))
        bulk = rows * columns / 6 + rows / 2
        contact = sum(contacts[cell] for cell in cells)
        noise = 2 * chance.random()
        scored.append((bulk - contact + noise, name, cells))
    for _, name, cells in sorted(scored):
        if not _has_hole([*heap_cells, *cells]):
            yield name, frozenset(cells)


def _places_beside(taken: frozenset[Cell], pieces: list[Piece]) -> list[tuple[str, list[Cell]]]:
    """List, in a fixed order, every place where a piece touches the taken cells without overlap."""
    border = {other for cell in taken for other in beside(cell)} - taken
    places = set()
    for piece in pieces:
        for shape in piece.orientations:
            shifts = {(row - r, column - c) for row, column in border for r, c in shape}
            for down, right in shifts:
                cells = frozenset((r + down, c + right) for r, c in shape)
                if taken.isdisjoint(cells):
                    places.add((piece.name, cells))
    return sorted((name, sorted(cells)) for name, cells in places)


def _has_hole(cells: list[Cell]) -> bool:
    """Return whether these cells enclose an empty one."""
    shape = normalise(cells)
    rows, columns = extent(shape)
    box_with_margin = {(r, c) for r in range(-1, rows + 1) for c in range(-1, columns + 1)}
    return len(regions(box_with_margin.difference(shape))) > 1


def _as_tiling(heap: Heap, given: Collection[str]) -> tuple[Tiling, list[Placement]]:
    """Return the puzzle of filling the heap's outline with its pieces, and the solution."""
    heap_cells = _cells_of(heap)
    top, left = corner(heap_cells)
    shape = normalise(heap_cells)
    board = Board(Grid(*extent(shape)), frozenset(shape))
    pieces = parse_pieces("".join(sorted(heap)))
    solution = []
    for piece in pieces:
        cells = {(row - top, column - left) for row, column in heap[piece.name]}
        solution.append(next(placements(board, piece, cells)))
    given_placements = tuple(placement for placement in solution if placement.piece in given)
    return Tiling(board, pieces, given_placements), solution


def _cells_of(heap: Heap) -> frozenset[Cell]:
    return frozenset(cell for cells in heap.values() for cell in cells)
