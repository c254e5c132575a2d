"""The rules of packings, colourings, strata, covers, morphs and knights."""

import pytest

from game.errors import BadInput, IllegalMove
from game.puzzles.registry import build_puzzle
from game.solver.guide import stored_solution
from tests.support import level, played, tiling

KNIGHTS = "wwwww/...../...bb/..bbb/....."


def reasons(puzzle, *moves):
    return [fault.reason for fault in puzzle.faults(played(puzzle, *moves))]


@pytest.mark.parametrize(
    ("second", "strict", "clashes"),
    [
        ("I3 1,0 r0 colour 1", False, True),
        ("I3 1,0 r0 colour 2", True, False),
        ("I3 1,2 r0 colour 1", False, False),
        ("I3 1,2 r0 colour 1", True, True),
        ("I3 2,0 r0 colour 1", True, False),
    ],
)
def test_like_colours_clash_at_an_edge_and_if_strict_at_a_corner(second, strict, clashes):
    puzzle = tiling("3x5", "I2,I3", kind="packing", strict=strict)
    state = played(puzzle, "I2 0,0 r0 colour 1", second)
    assert (bool(puzzle.faults(state)), puzzle.status(state).finished) == (clashes, not clashes)


def test_a_packing_scores_the_rectangle_that_it_spans():
    puzzle = tiling("5x5", "I2,I3", kind="packing")
    state = played(puzzle, "I2 1,1 r90 colour 1", "I3 1,2 r90 colour 2")
    assert puzzle.status(state).score == (-6, "2×3 (6 cells)")


def test_the_copies_of_a_piece_need_different_colours_even_apart():
    puzzle = tiling("3x3", "I2:2", kind="packing")
    assert "colour of its own" in reasons(puzzle, "I2 0,0 r0 colour 1", "I2 2,0 r0 colour 1")[0]


def test_colours_clash_across_a_seam_but_not_from_one_torus_to_the_next():
    puzzle = tiling("3x4", "I2,I3", "torus", kind="colouring", boards=2)
    assert reasons(puzzle, "I2 0,0 r0 colour 1", "I3 2,0 r0 colour 1")
    assert not reasons(puzzle, "I2 2,0 r0 colour 1", "I3 4,0 r0 colour 1")


def test_pieces_that_must_all_touch():
    puzzle = level("colouring-five").puzzle
    assert reasons(puzzle, "P 0,0 r0 colour 1", "P 2,0 r0 colour 2") == []
    puzzle = tiling("4x4", "I4:4", "torus", kind="colouring", colours=4, mutual=True)
    rows = [f"I4 {row},0 r0 colour {row + 1}" for row in range(4)]
    assert reasons(puzzle, *rows) == [
        "Pieces 1 and 3 do not share an edge.",
        "Pieces 2 and 4 do not share an edge.",
    ]
    assert not puzzle.status(played(puzzle, *rows)).finished


def test_strata_mark_bands_that_are_cut_off_and_count_a_shorter_strip():
    puzzle = tiling("2x8", "I4,O4", kind="strata")
    bars = "I4 0,2 r0", "I4 1,2 r0"
    assert "cut off from one another" in reasons(puzzle, "O4 0,0 r0", *bars, "O4 0,6 r0")[0]
    assert puzzle.status(played(puzzle, "O4 0,0 r0", *bars)) == (True, None, (-6, "2×6"))
    assert not puzzle.status(played(puzzle, *bars, "O4 0,6 r0")).finished
    puzzle = tiling("3x5", "IL", kind="strata")
    assert reasons(puzzle, "I 2,0 r0", "L 0,0 r0") == [
        "The L is cut off from one of the long sides."
    ]


def test_a_cover_is_one_shape_and_small_enough():
    puzzle = level("cover-tetrominoes").puzzle
    cover = "paint 1,0 1,1 1,2 1,3 2,1 2,2"
    assert puzzle.status(played(puzzle, cover)).finished
    assert not puzzle.status(played(puzzle, cover, "erase 2,2")).finished
    (fault,) = puzzle.faults(played(puzzle, cover, "paint 1,4"))
    assert ("more than 6" in fault.reason, (1, 4) in fault.cells) == (True, True)
    assert "one shape" in reasons(puzzle, cover, "paint 4,4")[0]


def test_no_cell_of_the_largest_cover_can_go():
    puzzle, cover = level("cover-largest").puzzle, stored_solution(level("cover-largest"))
    assert (len(cover), len(puzzle.copies(cover))) == (32, 12)
    assert all(len(puzzle.copies(cover - {cell})) < 12 for cell in cover)
    row, column = min(cover)
    assert not puzzle.status(cover | {(row - 1, column)}).finished


@pytest.mark.parametrize(
    ("level_id", "moves", "reason"),
    [
        ("morph-first", ["0,1 to 1,1"], "stay joined"),
        ("morph-first", ["0,0 to 1,1", "1,1 to 0,0"], "I4 has appeared"),
        ("morph-first", ["0,0 to 0,1"], "empty cell"),
        ("morph-first", ["1,1 to 1,2"], "nothing there"),
        ("morph-first", ["add 1,1"], "Move one square"),
        ("morph-first", ["back"], "no move to take back"),
        ("morph-grow", ["remove 0,1"], "Now add"),
        ("morph-grow", ["add 0,0", "add 0,2"], "Now remove"),
        ("morph-grow", ["0,1 to 0,0"], "Add or remove"),
        ("knights-one", ["2,3 to 4,4"], "white knight moves"),
        ("knights-one", ["0,0 to 1,1"], "two cells one way"),
        ("knights-one", ["0,0 to 1,2", "0,1 to 2,0"], "black knight moves"),
        ("knights-one", ["0,0 to 1,2", "2,3 to 1,1"], "two groups of five"),
        ("packing-first", ["L 0,0 r0"], "colours"),
        ("packing-first", ["L 0,0 r0 colour 3"], "colours"),
        ("first-turn", ["L 0,0 r0 colour 1"], "colours"),
        ("cover-first", ["paint 9,9"], "inside the grid"),
    ],
)
def test_illegal_moves_say_why(level_id, moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        played(level(level_id).puzzle, *moves)


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        ({"kind": "packing", "board": "5x5", "wrap": "torus"}, "flat rectangle"),
        ({"kind": "packing", "board": "5x5", "pieces": "L:3"}, "once in each colour"),
        ({"kind": "packing", "board": "IIIII/....."}, "no fixed pieces"),
        ({"kind": "colouring", "board": "5x5", "colours": 9}, "2 to 7 colours"),
        ({"kind": "colouring", "board": "5x5", "boards": 0}, "1 to 12 boards"),
        ({"kind": "colouring", "board": "5x5", "mutual": True}, "copies of one piece"),
        ({"kind": "strata", "board": "3x5", "pieces": "L,O4"}, "one size"),
        ({"kind": "cover", "board": "5x5"}, "'cells' is missing"),
        ({"kind": "cover", "board": "5x5", "cells": -1}, "from 1 to 25"),
        ({"kind": "cover", "board": "5x5", "cells": 9, "flip": False}, "turn and flip"),
        ({"kind": "cover", "board": "5x5", "cells": 9, "irreducible": "true"}, "type bool"),
        ({"kind": "strata", "board": "10x2"}, "long side"),
        ({"kind": "morph", "board": "3x3"}, "holds one piece"),
        ({"kind": "morph", "board": "IIIII/.....", "squares": "x"}, "'squares'"),
        ({"kind": "knights", "board": "5x5"}, "five white"),
        ({"kind": "knights", "board": "wwwww/bbbbb"}, "lie apart"),
        ({"kind": "knights", "board": KNIGHTS, "turns": 6}, "1 to 5 turns"),
    ],
)
def test_a_wrong_definition_names_its_cause(definition, cause):
    with pytest.raises(BadInput, match=cause):
        build_puzzle(definition)
