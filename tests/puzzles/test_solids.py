import pytest

from game.errors import BadInput, IllegalMove
from game.geometry.lattices import CUBES, UP
from game.puzzles.building import building_steps
from game.puzzles.placing import PieceMove
from tests.support import legal_placements, played, tiling

SOMA = tiling("3x3x3", "soma")


def test_every_move_reads_back():
    for placement in legal_placements(SOMA, ()):
        move = PieceMove.placing(placement)._replace(lift=max(placement.cells))
        assert SOMA.parse_move(SOMA.format_move(move)) == move


def test_a_saved_move_keeps_its_meaning():
    (piece,) = played(SOMA, "L4 0,2,1 up north")
    cubes = sorted(map(CUBES.coordinates, piece.cells))
    assert cubes == [(0, 1, 1), (0, 2, 1), (1, 2, 1), (2, 2, 1)]


def test_a_mirrored_piece_and_a_flat_move_are_refused():
    with pytest.raises(IllegalMove, match="may not be turned"):
        played(SOMA, "A4 0,0,1 west south flipped")
    for text in ("L4 0,0 r90", "L4 0,0,0 up down"):
        with pytest.raises(BadInput, match="is not a move"):
            SOMA.parse_move(text)


def test_a_solid_is_built_from_the_bottom():
    puzzle = tiling("Layer 1/aaa/aa#/Layer 2/bb#/bb#/Layer 3/cc#/c##", "P,O4,L3")
    steps = building_steps(puzzle.given)
    assert [(step.placement.piece, step.side) for step in steps] == [
        ("P", UP),
        ("O4", UP),
        ("L3", UP),
    ]
    assert building_steps(puzzle.given, given=puzzle.given[:1]) == steps[1:]


def test_a_piece_under_an_overhang_goes_in_first_or_from_the_side():
    puzzle = tiling("Layer 1/aa/Layer 2/ab/Layer 3/aa", "U,O1")
    first, second = building_steps(puzzle.given)
    assert (first.placement.piece, second.placement.piece) == ("U", "O1")
    assert second.side not in (UP, None)


def test_a_piece_that_is_shut_in_has_no_side():
    picture = "Layer 1/aaa/aaa/aaa/Layer 2/aaa/aba/aaa/Layer 3/aaa/aaa/aaa"
    puzzle = tiling(picture, "###/###/###|###/#.#/###|###/###/###,O1")
    assert building_steps(puzzle.given)[1].side is None
