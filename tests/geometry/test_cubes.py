import pickle
from itertools import product

import pytest

from game.geometry.lattices import (
    CLOCKWISE,
    CUBES,
    EAST,
    NORTH,
    SQUARES,
    TIP_EAST,
    TIP_NORTH,
    TRIANGLES,
    UP,
    cube,
)
from game.geometry.sets import parse_pieces, spec_of
from game.geometry.shapes import format_shape, turned
from tests import solid_reference as reference


@pytest.mark.parametrize("lattice", [SQUARES, TRIANGLES, CUBES])
def test_a_lattices_turns_move_cells_as_they_move_sides(lattice):
    cell = cube(3, 1, 2) if lattice.is_solid else (1, 2)
    for second, first in product(lattice.turns, repeat=2):
        in_two = lattice.turn_cell(second, lattice.turn_cell(first, cell))
        assert lattice.turn_cell(lattice.compose(second, first), cell) == in_two
    for turn, side in product(lattice.turns, range(lattice.sides)):
        assert lattice.compose(lattice.inverse(turn), turn) == 0
        if beyond := lattice.step(cell, side):
            image = lattice.step(lattice.turn_cell(turn, cell), lattice.turn_side(turn, side))
            assert lattice.turn_cell(turn, beyond) == image
            assert lattice.step(beyond, lattice.opposite(side)) == cell
            assert lattice.is_dark(beyond) != lattice.is_dark(cell)


@pytest.mark.parametrize("mirrored", [False, True])
def test_cubes_have_24_rotations_and_24_mirrors(mirrored):
    turns = [turn for turn in CUBES.turns if CUBES.flips(turn) == mirrored]
    images = [CUBES.coordinates(CUBES.turn_cell(turn, cube(1, 2, 3))) for turn in turns]
    assert sorted(images) == sorted(move((1, 2, 3)) for move in reference.motions(mirrored))


def test_the_named_turns():
    assert (CUBES.turn_side(TIP_NORTH, UP), CUBES.turn_side(TIP_EAST, UP)) == (NORTH, EAST)
    assert CUBES.turn_cell(CLOCKWISE, (1, 2)) == SQUARES.turn_cell(CLOCKWISE, (1, 2))


@pytest.mark.parametrize(
    ("name", "pieces", "orientations"),
    [("soma", 7, 92), ("tetracubes", 8, 86), ("pentacubes", 29, 534)],
)
def test_the_named_sets(name, pieces, orientations):
    """86 and 534 are the numbers of fixed polycubes."""
    found = parse_pieces(name)
    assert len(found) == pieces
    assert len({shape for piece in found for shape in piece.orientations}) == orientations
    for write in (spec_of, lambda piece: format_shape(piece.shape)):
        assert parse_pieces(",".join(map(write, found)), solid=True) == found


def test_a_solid_piece_is_never_mirrored():
    soma = parse_pieces("soma")
    assert soma.name_of(turned(CUBES.mirror, soma.by_name["A4"].shape, CUBES)) == "B4"


def test_a_flat_piece_that_is_drawn_standing_is_the_same_piece():
    assert parse_pieces("L3,##|#.").copies == {"L3": 2}


def test_a_lattice_is_the_same_object_after_a_trip_to_the_worker():
    for lattice in (SQUARES, TRIANGLES, CUBES):
        assert pickle.loads(pickle.dumps(lattice)) is lattice
