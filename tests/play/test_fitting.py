"""The ways in which a solid piece fits at a cube, beside a plain list of all its placements."""

import random

import pytest

from game.geometry.lattices import CUBES, DOWN, cube
from game.geometry.placements import place, placements
from game.play.fitting import Grasp, fits_at
from game.puzzles.registry import build_puzzle

SOMA = build_puzzle({"board": "3x3x3", "pieces": "soma"})


@pytest.mark.parametrize("seed", range(8))
def test_every_way_to_cover_a_cube_comes_once_and_a_falling_piece_rests(seed):
    chance = random.Random(seed)
    first, piece = chance.sample(list(SOMA.pieces), 2)
    others = [chance.choice(list(placements(SOMA.board, first, SOMA.board.free)))]
    empty = SOMA.empty_cells(others)
    target = chance.choice(sorted(empty))
    grasp = Grasp.by_middle(piece.shape)

    fits = fits_at(SOMA, others, piece.name, target, grasp)
    expected = [each.cells for each in placements(SOMA.board, piece, empty) if target in each.cells]
    assert sorted(sorted(fit.placement.cells) for fit in fits) == sorted(map(sorted, expected))

    fallen = fits_at(SOMA, others, piece.name, target, grasp, falls=True)
    for fit in fits + fallen:
        assert place(SOMA.board, piece, fit.placement.pose) == fit.placement
    for fit in fallen:
        assert not {CUBES.step(cell, DOWN) for cell in fit.placement.cells} <= empty


def test_the_way_in_which_the_piece_is_held_comes_first():
    piece = SOMA.pieces.by_name["L3"]
    for shape in piece.orientations:
        for pin in shape:
            grasp = Grasp(shape, pin)
            best = fits_at(SOMA, [], "L3", cube(1, 1, 1), grasp)[0]
            assert best.placement.cells == grasp.cells_at(cube(1, 1, 1))
