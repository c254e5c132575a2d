"""Making boards that a person can solve without a guess. A seed always gives the same board.

A board grows by one piece at a time, and keeps a piece only if it can still be reasoned out. As
every move is then forced, it has one solution.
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

MOST_RIVALS, MOST_CHAINS, MOST_LINKS, MOST_SPOILERS = 10, 2, 2, 4
"""What a person can follow in one step."""
_TRIES = 60
_LEAST_FILL = 0.62  # of the bounding box

Heap = dict[str, frozenset[Cell]]
"""The cells of each piece, anywhere in the plane."""


class Recipe(NamedTuple):
    pieces: int
    given: int = 0
    """Of those."""
    chains: bool = False
    """Whether some step must look ahead; if not, none may."""


def followable(step: Deduction) -> bool:
    chains = [reason for _, reason in step.rivals if isinstance(reason, Lookahead)]
    few = len(step.rivals) <= MOST_RIVALS and len(chains) <= MOST_CHAINS
    return few and all(
        chain.technique == "chain" and chain.moves <= MOST_LINKS and chain.widest <= MOST_SPOILERS
        for chain in chains
    )


def logical_steps(
    tiling: Tiling, solution: Collection[Placement], reach: int = MOST_FOLLOWED
) -> list[Deduction]:
    """The steps that hints give, if each is forced and can be followed; else none."""
    steps = []
    for step in forced_steps(Techniques(Rows(tiling)), solution, reach):
        if not followable(step):
            return []
        steps.append(step)
    return steps if len(steps) + len(tiling.given) == len(solution) else []


def generate_logic(seed: str, recipe: Recipe, should_stop: ShouldStop = never) -> Definition:
    """Raises Stopped."""
    chance = random.Random(seed)
    while True:
        if (grown := _grow(recipe, chance, should_stop)) is None:
            continue
        tiling, steps = grown[0], logical_steps(*grown)
        board, empty = tiling.board, tiling.empty_cells(tiling.given)
        compact = len(board.free) >= _LEAST_FILL * len(board.links)
        compact &= board.surface.rows <= board.surface.columns
        thoughtful = 2 * sum(len(step.rivals) > 1 for step in steps) >= len(steps) > 0
        chained = any("chain" in step.techniques for step in steps)
        if compact and thoughtful and chained == recipe.chains and len(regions(empty)) == 1:
            names = "".join(piece.name for piece in tiling.pieces)
            return {"board": board_text(tiling, tiling.given) + "\n", "pieces": names}


def _grow(
    recipe: Recipe, chance: random.Random, should_stop: ShouldStop
) -> tuple[Tiling, list[Placement]] | None:
    first, *spare = sorted(parse_pieces("pentominoes"), key=lambda _: chance.random())
    heap, given, grown = {first.name: frozenset(first.shape)}, list[str](), None
    while len(heap) < recipe.pieces:
        giving = len(given) < recipe.given and len(heap) % 3 == 2
        for name, cells in islice(_snug(heap, spare, chance), _TRIES):
            check(should_stop)
            tiling, solution = _tiling(heap | {name: cells}, given + [name] * giving)
            if logical_steps(tiling, solution, MOST_LINKS * recipe.chains):
                heap[name], given, grown = cells, given + [name] * giving, (tiling, solution)
                spare = [piece for piece in spare if piece.name != name]
                break
        else:
            return None
    return grown


def _snug(
    heap: Heap, pieces: list[Piece], chance: random.Random
) -> Iterator[tuple[str, frozenset[Cell]]]:
    """Places beside the heap that leave no hole. Those that hug it come first."""
    cells = frozenset[Cell]().union(*heap.values())
    touching = Counter(other for cell in sorted(cells) for other in beside(cell))
    fits = dict.fromkeys(
        (piece.name, frozenset((r + row - down, c + column - right) for r, c in lying))
        for row, column in touching.keys() - cells
        for piece in pieces
        for lying in piece.orientations
        for down, right in lying
    )
    scored = []
    for name, fit in sorted((name, sorted(fit)) for name, fit in fits if cells.isdisjoint(fit)):
        rows, columns = extent(normalise([*cells, *fit]))
        contact = sum(touching[cell] for cell in fit)
        scored.append((rows * columns / 6 + rows / 2 - contact + 2 * chance.random(), name, fit))
    for _, name, fit in sorted(scored):
        rows, columns = extent(shape := normalise([*cells, *fit]))
        frame = {(r, c) for r in range(-1, rows + 1) for c in range(-1, columns + 1)}
        if len(regions(frame.difference(shape))) == 1:
            yield name, frozenset(fit)


def _tiling(heap: Heap, given: Collection[str]) -> tuple[Tiling, list[Placement]]:
    cells = frozenset[Cell]().union(*heap.values())
    (top, left), shape = corner(cells), normalise(cells)
    board, pieces = (
        Board(Grid(*extent(shape)), frozenset(shape)),
        parse_pieces("".join(sorted(heap))),
    )
    solution = [
        next(placements(board, piece, {(r - top, c - left) for r, c in heap[piece.name]}))
        for piece in pieces
    ]
    return Tiling(board, pieces, tuple(p for p in solution if p.piece in given)), solution
