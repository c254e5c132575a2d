import random

import pytest

from game.errors import BadInput, IllegalMove
from game.solver.kinds.tiling.solving import solve_tiling
from tests.support import duel, level, put, random_position, tiling


def play(puzzle, *moves):
    state = puzzle.start()
    for move in moves:
        state = puzzle.play(state, puzzle.parse_move(move))
    return state


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["I 0,6 r0"], "wholly on the board"),
        (["I 0,0 r0", "L 0,4 r0"], "blue I piece is in the way"),
        (["I 0,0 r0", "I 1,0 r0"], "already on the board"),
        (["O4 0,0 r0"], "no O4"),
        (["lift 0,0"], "no piece there"),
    ],
)
def test_illegal_moves_say_why(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(tiling("6x10"), *moves)


def test_one_sided_pieces_do_not_flip_and_given_ones_do_not_move():
    with pytest.raises(IllegalMove, match="turned that way"):
        play(tiling("6x10", flip=False), "L 0,3 r0 flipped")
    with pytest.raises(IllegalMove, match="fixed"):
        play(tiling("aaaaa/....."), "lift 0,2")


def test_a_piece_moves_over_its_own_cells_in_one_move():
    (moved,) = play(tiling("6x10"), "I 0,0 r0", "lift 0,0; I 0,1 r0")
    assert moved.cells == {(0, column) for column in range(1, 6)}


@pytest.mark.parametrize("text", ["", "F", "F 1,1 r45", "lift 1,1; ", "F -1,0 r0"])
def test_unreadable_moves(text):
    with pytest.raises(BadInput):
        tiling("6x10").parse_move(text)


def test_with_gaps_a_level_ends_when_every_piece_is_down():
    for gaps in (True, False):
        puzzle = tiling("2x5", "I", gaps=gaps)
        assert puzzle.status(play(puzzle, "I 0,0 r0")).finished is gaps


def test_the_last_to_place_wins_a_duel():
    puzzle = duel("2x5", "I:any", seats=3)
    assert puzzle.status(play(puzzle, "I 0,0 r0")) == (False, None, None)
    assert puzzle.status(play(puzzle, "I 0,0 r0", "I 1,0 r0")) == (True, 1, None)
    with pytest.raises(IllegalMove, match="stays"):
        play(puzzle, "I 0,0 r0", "lift 0,0")


def test_a_pocket_is_shaded_and_the_rest_is_not():
    puzzle = tiling("6x10")
    assert puzzle.dead_cells(play(puzzle, "X 0,1 r0")) == {(0, 0)}


def test_every_cell_that_is_cut_off_is_shaded():
    puzzle = level("first-drag").puzzle
    state = play(puzzle, "P 0,0 r0", "X 1,3 r0")
    assert puzzle.dead_cells(state) == puzzle.empty_cells(state)
    assert len(puzzle.empty_cells(state)) == 5


def test_a_pocket_of_the_right_size_is_dead_once_its_piece_is_used():
    puzzle = tiling("...../#####/...../.....", "ILP")
    assert puzzle.dead_cells(play(puzzle, "I 2,0 r0")) >= {(0, 0), (0, 4)}


def test_shading_never_condemns_a_position_that_can_be_finished():
    puzzle, chance, shaded = tiling("6x10"), random.Random(1), 0
    solution = solve_tiling(puzzle, ()).pieces
    for kept in range(12):
        assert not puzzle.dead_cells(put(puzzle, puzzle.start(), chance.sample(solution, kept)))
        state = random_position(puzzle, chance, kept)
        if puzzle.dead_cells(state):
            shaded += 1
            assert solve_tiling(puzzle, state).result == "impossible"
    assert shaded > 4
