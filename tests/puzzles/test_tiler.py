"""The small tiler that shading, the reasoner and the first hints share."""

import pytest

from game.geometry.bitboards import BitBoard
from game.puzzles.tiler import Tiler
from tests.support import tiling


@pytest.mark.parametrize(
    ("board", "pieces", "possible"),
    [
        ("2x5", "P:2", True),
        ("2x5", "pentominoes", False),
        ("3x5", "pentominoes", True),
        ("4x4", "T4:any", True),
        ("2x4", "T4:any", False),
    ],
)
def test_it_heeds_shapes_and_copies(board, pieces, possible):
    puzzle = tiling(board, pieces)
    tiler = Tiler(puzzle.board, puzzle.pieces, puzzle.board.free)
    assert tiler.can_fill(tiler.start, tiler.start.empty) == possible


def test_a_region_is_filled_whatever_becomes_of_the_others():
    puzzle = tiling("...../#####/.....", "IX")
    tiler = Tiler(puzzle.board, puzzle.pieces, puzzle.board.free)
    top_row = BitBoard(puzzle.board).bits((0, column) for column in range(5))
    assert tiler.can_fill(tiler.start, top_row)
    assert not tiler.can_fill(tiler.start, tiler.start.empty)
