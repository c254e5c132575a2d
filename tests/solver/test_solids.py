"""Solids: the published counts, random ones against a plain search, hints and explanations."""

import random
from itertools import product

import pytest

import game
from game.geometry.solid_pictures import titled
from game.geometry.symmetry import symmetries
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.hints import Hinter
from game.solver.kinds.tiling.setup import cover_of
from game.solver.kinds.tiling.solving import each_solution, solve_tiling
from game.solver.kinds.tiling.standard_form import canonical_picture
from game.solver.limits import never
from tests import solid_reference as reference
from tests.support import legal_placements, put, random_position, slow, tiling

SETS = [
    "soma",
    "tetracubes",
    "soma.A4:2,L3,I2",  # the mirror twin of the A4 is missing
    "soma.A4:2,soma.B4,soma.P4,L3:2,O1",
    "L3:any,I2",
    "domino:any",
    "PUV,L3,O4,I2",
    "pentacubes,I2",
    "###|#..|#..,#./##|../.#,L3,I2,O1",
    "L4,L3",
]


@pytest.mark.parametrize(
    "case",
    [
        ("2x3x10", "pentominoes", 12, 96),
        ("2x5x6", "pentominoes", 264, 2112),
        ("3x3x3", "soma", 240, 11_520),
        *slow(("3x4x5", "pentominoes", 3940, 31_520), ("6x2x5", "pentominoes", 264, 2112)),
    ],
)
def test_the_published_counts(case):
    box, pieces, distinct, raw = case
    assert game.count(box, pieces=pieces) == {"distinct": distinct, "raw": raw}


def random_solid(seed):
    chance = random.Random(seed)
    layers, rows, columns = chance.sample(chance.choice([(2, 2, 2), (2, 2, 3), (1, 3, 3)]), 3)
    cubes = list(product(range(layers), range(rows), range(columns)))
    holes = chance.sample(cubes, chance.choice([0, 0, 1, 2]))
    picture = titled(
        ["".join("#" if (z, y, x) in holes else "." for x in range(columns)) for y in range(rows)]
        for z in range(layers)
    )
    return tiling("\n".join(picture), SETS[seed % len(SETS)], gaps=True)


def as_set(placed):
    return frozenset((piece.piece, reference.triples(piece.cells)) for piece in placed)


@pytest.mark.parametrize("seeds", [range(20), *slow(range(20, 300))])
def test_random_solids_against_a_plain_search(seeds):
    solvable = 0
    for seed in seeds:
        puzzle = random_solid(seed)
        assert as_set(legal_placements(puzzle, ())) == reference.all_placements(puzzle), seed
        expected = reference.all_tilings(puzzle)
        distinct = reference.distinct(puzzle, expected)
        count = count_tilings(puzzle, ())
        assert (count.raw, count.distinct) == (len(expected), distinct), seed
        if expected:
            solvable += 1
            listed = [each.pieces for each in each_solution(puzzle, never, raw=False)]
            assert len(listed) == distinct, seed
            assert all(as_set(put(puzzle, puzzle.start(), each)) in expected for each in listed[:9])
    assert solvable > len(seeds) / 3


def test_a_solid_of_one_layer_has_the_symmetries_of_the_flat_board():
    puzzle = tiling("1x6x10", "pentominoes")
    assert len(list(symmetries(puzzle.board, puzzle.pieces))) == 4
    assert count_tilings(puzzle, ()).distinct == 2339


def test_the_table_keeps_all_six_neighbours():
    table = cover_of(tiling("3x3x3", "soma")).table
    assert sorted(table.neighbours[13]) == [4, 10, 12, 14, 16, 22]


def test_25_pentacubes_fill_a_cube():
    puzzle = tiling("5x5x5", "pentacubes")
    state = put(puzzle, puzzle.start(), solve_tiling(puzzle, ()).pieces)
    assert (len(state), puzzle.status(state).finished) == (25, True)


def test_hints_lead_from_any_position_to_a_finish():
    puzzle = tiling("3x3x3", "soma")
    hinter = Hinter(puzzle)
    chance = random.Random(1)
    for moves in range(6):
        state = random_position(puzzle, chance, moves)
        advice = hinter.hint(state)
        assert puzzle.status(puzzle.after(state, [*advice.back, *advice.onward])).finished


def test_the_gallery_tells_solutions_apart_as_the_count_does():
    puzzle = tiling("2x2x3", "tetracubes")
    solutions = each_solution(puzzle, never, raw=True)
    pictures = {canonical_picture(puzzle, each.pieces) for each in solutions}
    assert len(pictures) == count_tilings(puzzle, ()).distinct
    assert {len(puzzle.read_picture(picture)) for picture in pictures} == {3}


def test_an_explanation_names_cubes_by_three_numbers():
    steps = game.explain("2x2x3", pieces="soma.T4,soma.A4,soma.P4")["steps"]
    cubes = sorted(tuple(cube) for step in steps for cube in step["place"]["cells"])
    assert cubes == list(product(range(2), range(2), range(3)))
    assert all(len(step["about"]["cell"]) == 3 for step in steps if "cell" in step["about"])


def test_a_plain_reason_names_a_cube_and_counts_the_colours():
    cut_off = "Layer 1\n..#\n\nLayer 2\n##."
    assert "[1, 0, 2]" in game.solve(cut_off, pieces="I2,I3")["reason"]
    corners_cut = "Layer 1\n#.\n..\n\nLayer 2\n.#\n.."
    assert "4 dark and 2 light" in game.solve(corners_cut, pieces="domino:any")["reason"]
