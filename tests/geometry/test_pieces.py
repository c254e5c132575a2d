import pytest

from game.errors import BadInput
from game.geometry.lattices import SQUARES
from game.geometry.outlines import is_hole, outlines
from game.geometry.sets import parse_pieces
from game.geometry.shapes import parse_shape, polyominoes


def test_the_numbers_of_free_polyominoes():
    assert [len(polyominoes(size)) for size in range(1, 8)] == [1, 1, 2, 5, 12, 35, 108]


@pytest.mark.parametrize(
    ("name", "pieces"),
    [("pentominoes", 12), ("one-sided-pentominoes", 18), ("rectangular-pentominoes", 21)],
)
def test_each_pentomino_set_shares_out_the_63_orientations(name, pieces):
    found = parse_pieces(name)
    shapes = [shape for piece in found for shape in piece.orientations]
    assert (len(found), len(shapes), len(set(shapes))) == (pieces, 63, 63)


def test_turns_compose_as_they_act():
    for first in SQUARES.turns:
        assert SQUARES.compose(SQUARES.inverse(first), first) == 0
        for second in SQUARES.turns:
            assert SQUARES.turn_cell(SQUARES.compose(second, first), (1, 2)) == SQUARES.turn_cell(
                second, SQUARES.turn_cell(first, (1, 2))
            )


@pytest.mark.parametrize(
    ("spec", "copies"),
    [
        ("fLy", {"F": 1, "L": 1, "Y": 1}),
        ("R, o4", {"F": 1, "O4": 1}),
        ("X:any,PP,P:2", {"X": None, "P": 4}),
        ("trominoes:2,domino", {"I3": 2, "L3": 2, "I2": 1}),
        ("##/##,#######", {"O4": 1, "C1": 1}),
        ("H35,L5", {"H35": 1, "L": 1}),
    ],
)
def test_piece_specs(spec, copies):
    assert parse_pieces(spec).copies == copies


@pytest.mark.parametrize(
    ("spec", "cause"),
    [("", "no piece"), ("Q", "no piece"), ("X:0", "copies"), ("X:", "copies"), ("H36", "no piece"),
     ("#.#", "several parts"), ("pentominoes,one-sided-pentominoes", "twice")],
)  # fmt: skip
def test_bad_specs_name_the_cause(spec, cause):
    with pytest.raises(BadInput, match=cause):
        parse_pieces(spec)


def test_areas_that_a_set_can_reach():
    pieces = parse_pieces("I3:3,O4:any")
    assert [cells for cells in range(14) if not pieces.can_total(cells)] == [1, 2, 5]


def test_a_ring_has_an_outline_and_a_hole():
    outer, inner = outlines(parse_shape("###/#.#/###"))
    assert (sorted(outer), is_hole(outer)) == ([(0, 0), (0, 3), (3, 0), (3, 3)], False)
    assert (sorted(inner), is_hole(inner)) == ([(1, 1), (1, 2), (2, 1), (2, 2)], True)
