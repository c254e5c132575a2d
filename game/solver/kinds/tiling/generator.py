"""Making compact boards with exactly one solution.

The same seed gives the same board everywhere: the work is counted rather than timed, and of the
random generator only `random()` is used, whose sequence Python keeps from version to version.
"""

import random
from collections.abc import Iterator

from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.pieces import Piece
from game.geometry.sets import parse_pieces
from game.geometry.shapes import Shape, beside, extent, normalise, regions, turned
from game.geometry.surfaces import Grid
from game.puzzles.difficulty import grade_of
from game.puzzles.protocol import Definition
from game.solver.kinds.tiling.effort import explore
from game.solver.limits import ShouldStop, check, never

_PIECES = (4, 5, 6, 7)
_LEAST_FILL = 0.68  # of the bounding box


def generate_puzzle(seed: str, difficulty: int, should_stop: ShouldStop = never) -> Definition:
    """A tiling level of this grade, with its `effort`. Raises Stopped."""
    chance = random.Random(seed)
    while True:
        check(should_stop)
        pieces = sorted(parse_pieces("pentominoes"), key=lambda _: chance.random())
        pieces = pieces[: _PIECES[difficulty]]
        shape = _clump(pieces, chance)
        if shape is None:
            continue
        pieces.sort(key=lambda piece: piece.name)
        cells = set(shape)
        options = [(piece.name, fit) for piece in pieces for fit in _fits(piece, cells, shape)]
        found = explore(shape, options, {piece.name: 1 for piece in pieces}, most=2)
        if found.solutions == 1 and found.effort and grade_of(found.effort) == difficulty:
            board = Board(Grid(*extent(shape)), frozenset(shape))
            names = "".join(piece.name for piece in pieces)
            return {"board": "\n".join(board.picture()), "pieces": names, "effort": found.effort}


def _fits(piece: Piece, within: set[Cell], firsts: Shape) -> Iterator[list[Cell]]:
    """The piece's places inside some cells, with its first square on one of `firsts`."""
    for lying in piece.orientations:
        offsets = [(row, column - lying[0][1]) for row, column in lying]
        for top, left in firsts:
            cells = [(top + row, left + column) for row, column in offsets]
            if within.issuperset(cells):
                yield cells


def _clump(pieces: list[Piece], chance: random.Random) -> Shape | None:
    """Push the pieces snugly together; None if the result has a hole or straggles."""
    cells = set(pieces[0].shape)
    for piece in pieces[1:]:
        touching: dict[Cell, int] = {}
        for cell in sorted(cells):
            for other in beside(cell):
                touching[other] = touching.get(other, 0) + 1
        rim = sorted(
            (cell for cell in touching if cell not in cells), key=lambda c: chance.random()
        )
        rim.sort(key=lambda cell: -touching[cell])
        best, best_score = [], 0.0
        for row, column in rim[:3]:
            for lying in piece.orientations:
                for held_row, held_column in lying:
                    fit = [(r + row - held_row, c + column - held_column) for r, c in lying]
                    if cells.isdisjoint(fit):
                        score = sum(touching.get(cell, 0) for cell in fit) + 1.2 * chance.random()
                        if score > best_score:
                            best, best_score = fit, score
        if not best:
            return None
        cells.update(best)
    shape = normalise(cells)
    rows, columns = extent(shape)
    around = {(r, c) for r in range(-1, rows + 1) for c in range(-1, columns + 1)} - set(shape)
    if len(shape) < _LEAST_FILL * rows * columns or len(regions(around)) > 1:
        return None
    return shape if rows <= columns else turned(1, shape)
