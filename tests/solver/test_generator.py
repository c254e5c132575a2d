from datetime import date

import pytest

from game.play import daily
from game.puzzles.difficulty import GENERATED_GRADES, grade_of
from game.puzzles.registry import build_puzzle
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.effort import effort_of
from game.solver.kinds.tiling.generator import generate_puzzle
from tests.support import tiling


@pytest.mark.parametrize("difficulty", range(GENERATED_GRADES))
def test_generated_boards_are_compact_graded_and_have_one_solution(difficulty):
    boards = set()
    for seed in "abcd":
        definition = generate_puzzle(seed, difficulty)
        puzzle, surface = build_puzzle(definition), build_puzzle(definition).board.surface
        assert count_tilings(puzzle, ()).raw == 1
        assert grade_of(effort_of(puzzle)) == difficulty
        assert len(puzzle.board.free) >= 0.68 * surface.rows * surface.columns
        boards.add(definition["board"])
    assert len(boards) == 4


def test_the_daily_puzzle_is_the_same_in_every_release():
    day = date(2026, 12, 25)
    made = generate_puzzle(daily.daily_id(day), daily.daily_grade(day))
    assert (made["board"].replace("\n", "/"), made["pieces"]) == (
        "##...##/.....##/......./......./......./#.#####",
        "LNPTXZ",
    )


def test_effort_is_pieces_plus_dead_ends_for_each_solution():
    assert effort_of(tiling("#.#/.../#.#", "X")) == 1
    assert effort_of(tiling("4x5", "tetrominoes")) is None
    assert effort_of(tiling("3x20")) > 100 * effort_of(tiling("3x5", "LPV"))
