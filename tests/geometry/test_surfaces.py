import pytest

from game.errors import BadInput
from game.geometry.surfaces import Wrap
from game.geometry.symmetry import isometries
from game.solver.kinds.tiling.setup import cover_of
from tests import reference
from tests.support import legal_placements, tiling


@pytest.mark.parametrize("wrap", Wrap)
@pytest.mark.parametrize("board", ["2x10", "5x4", "1x6", "3x3", "..#../...../.#..."])
def test_rules_and_solver_place_pieces_as_unrolling_does(board, wrap):
    puzzle = tiling(board, "pentominoes,tetrominoes,domino", wrap)
    expected, cover = reference.all_placements(puzzle), cover_of(puzzle)
    for found in (legal_placements(puzzle, ()), cover.placements(cover.live)):
        assert len(found) == len(expected)
        assert {(p.piece, p.cells) for p in found} == expected


@pytest.mark.parametrize(
    ("board", "wrap", "count"),
    [
        ("6x10", "plane", 4),
        ("8x8", "plane", 8),
        ("####/#..#/#..#", "plane", 8),
        ("..#/...", "plane", 1),
        ("6x10", "cylinder", 40),
        ("10x2", "mobius", 8),
        ("4x5", "torus", 80),
        ("4x4", "torus", 128),
        ("5x4", "klein", 16),
        ("2x10", "projective", 4),
    ],
)
def test_symmetries_come_from_the_board(board, wrap, count):
    assert len(list(isometries(tiling(board, wrap=wrap).board))) == count


@pytest.mark.parametrize("wrap", ["mobius", "klein", "projective"])
def test_one_sided_pieces_are_refused_where_a_trip_flips_them(wrap):
    with pytest.raises(BadInput, match="flips a piece"):
        tiling("3x30", "one-sided-pentominoes", wrap)


def test_a_square_cannot_go_round_the_centre_of_five_sectors():
    for sectors, squares in ((4, 1), (5, 0)):
        puzzle = tiling(".", "O4", sectors=sectors)
        assert len(legal_placements(puzzle, ())) == len(cover_of(puzzle).live) == squares
    assert len(legal_placements(tiling(".", "L3", sectors=5), ())) == 5
