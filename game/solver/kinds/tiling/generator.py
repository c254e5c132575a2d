"""Making compact boards with exactly one solution.

The same seed gives the same board everywhere: the work is counted rather than timed, and of the
random generator only `random()` is used, whose sequence Python keeps from version to version.
"""

import random
from collections.abc import Iterator
from itertools import product

from game.geometry.boards import Board
from game.geometry.lattices import CLOCKWISE, Cell
from game.geometry.pieces import Piece
from game.geometry.sets import parse_pieces
from game.geometry.shapes import Shape, beside, extent, normalise, regions, turned
from game.geometry.surfaces import Grid
from game.puzzles.difficulty import grade_of
from game.puzzles.protocol import Definition
from game.solver.kinds.tiling.effort import explore
from game.solver.limits import ShouldStop, check, never

_PIECES_BY_DIFFICULTY = (4, 5, 6, 7)

_LEAST_FILL = 0.68
"""The least share of its bounding box that a board must fill."""

_CELLS_TRIED = 3
"""A new piece is tried on this many of the empty cells that are most enclosed."""

_SCORE_NOISE = 1.2
"""The most that chance adds to a placement's score, which is its number of shared edges."""


def generate_puzzle(seed: str, difficulty: int, should_stop: ShouldStop = never) -> Definition:
    """Make a tiling level of this grade, with its `effort`. Raises Stopped.

    Random pentominoes are pushed together, until their outline has one solution and that grade.
    """
    chance = random.Random(seed)
    while True:
        check(should_stop)
        shuffled = sorted(parse_pieces("pentominoes"), key=lambda _: chance.random())
        pieces = shuffled[: _PIECES_BY_DIFFICULTY[difficulty]]
        shape = _push_together(pieces, chance)
        if shape is None:
            continue
        pieces.sort(key=lambda piece: piece.name)
        options = [(piece.name, cells) for piece in pieces for cells in _places_in(shape, piece)]
        found = explore(shape, options, {piece.name: 1 for piece in pieces}, most=2)
        if found.solutions == 1 and found.effort and grade_of(found.effort) == difficulty:
            board = Board(Grid(*extent(shape)), frozenset(shape))
            names = "".join(piece.name for piece in pieces)
            return {"board": "\n".join(board.picture()), "pieces": names, "effort": found.effort}


def _places_in(board: Shape, piece: Piece) -> Iterator[list[Cell]]:
    """Yield the cells of each placement of a piece on a board."""
    free = set(board)
    for orientation in piece.orientations:
        _, first_column = orientation[0]
        offsets = [(row, column - first_column) for row, column in orientation]
        for row, column in board:
            cells = [(row + down, column + right) for down, right in offsets]
            if free.issuperset(cells):
                yield cells


def _push_together(pieces: list[Piece], chance: random.Random) -> Shape | None:
    """Push the pieces snugly together, and return the shape, lying wider than it is tall.

    Return None if it has a hole, or fills too little of its bounding box.
    """
    cells = set(pieces[0].shape)
    for piece in pieces[1:]:
        added = _snug_place(piece, cells, chance)
        if not added:
            return None
        cells.update(added)
    shape = normalise(cells)
    rows, columns = extent(shape)
    if len(shape) < _LEAST_FILL * rows * columns:
        return None
    outside = set(product(range(-1, rows + 1), range(-1, columns + 1))) - set(shape)
    if len(regions(outside)) > 1:
        return None
    return shape if rows <= columns else turned(CLOCKWISE, shape)


def _snug_place(piece: Piece, filled: set[Cell], chance: random.Random) -> list[Cell]:
    """Return a place for a piece that shares many edges with the filled cells, or an empty list."""
    shared_edges: dict[Cell, int] = {}
    for cell in sorted(filled):
        for other in beside(cell):
            shared_edges[other] = shared_edges.get(other, 0) + 1
    rim = [cell for cell in shared_edges if cell not in filled]
    rim.sort(key=lambda cell: (-shared_edges[cell], chance.random()))

    best: list[Cell] = []
    best_score = 0.0
    for target in rim[:_CELLS_TRIED]:
        for cells in _places_over(target, piece):
            if filled.isdisjoint(cells):
                edges = sum(shared_edges.get(cell, 0) for cell in cells)
                score = edges + _SCORE_NOISE * chance.random()
                if score > best_score:
                    best = cells
                    best_score = score
    return best


def _places_over(target: Cell, piece: Piece) -> Iterator[list[Cell]]:
    """Yield the cells of each placement of a piece in the plane that covers one cell."""
    target_row, target_column = target
    for orientation in piece.orientations:
        for held_row, held_column in orientation:
            down = target_row - held_row
            right = target_column - held_column
            yield [(row + down, column + right) for row, column in orientation]
