"""Each lesson's boards need its idea, and each Pure logic board needs no guess."""

import pytest

from game.formats.lessons import lesson_of
from game.geometry.bitboards import members
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.logic import Recipe, generate_logic, logical_steps
from game.solver.kinds.tiling.solving import solve_tiling
from game.solver.reasoning.position import Rows
from game.solver.reasoning.reasoner import forced_steps
from game.solver.reasoning.reasons import TECHNIQUES
from game.solver.reasoning.techniques import Techniques
from tests import habits
from tests.support import CATALOG, level

LOGIC = [each for each in CATALOG if each.chapter == "logic"]


def lesson(name):
    """The level that shows the idea, and the three that follow it."""
    levels = [level(name + suffix) for suffix in ("", "-1", "-2", "-3")]
    assert len(lesson_of(levels[0])) >= 3
    return [each.puzzle for each in levels]


def techniques_used(puzzle, known):
    """None if they are not enough."""
    solution = solve_tiling(puzzle, ()).pieces
    steps = list(forced_steps(Techniques(Rows(puzzle), known), solution))
    return set().union(*(x.techniques for x in steps)) if len(steps) == len(solution) else None


def test_the_first_lesson_needs_only_forced_moves():
    assert [techniques_used(puzzle, ()) for puzzle in lesson("school-forced")] == [set()] * 4


@pytest.mark.parametrize("name", [name for name in TECHNIQUES if name != "parity"])
def test_a_lesson_needs_its_technique_and_no_later_one(name):
    earlier = TECHNIQUES[: TECHNIQUES.index(name)]
    for puzzle in lesson(f"school-{name}"):
        assert techniques_used(puzzle, earlier) is None
        assert {name} <= techniques_used(puzzle, TECHNIQUES) <= {name, *earlier}


def test_only_the_colours_show_what_is_wrong_with_many_places_of_the_odd_piece():
    for puzzle in lesson("school-parity"):
        rows = Rows(puzzle)
        places = list(members(rows.of_piece[rows.start.stock.index(1)]))
        flaws = [Techniques(rows).flaw(rows.after(rows.start, row), row) for row in places]
        assert sum(bool(flaw) and flaw.technique == "parity" for flaw in flaws) > len(places) / 4


@pytest.mark.parametrize(
    ("name", "habit"),
    [("awkward", habits.awkward_first), ("compact", habits.compact), ("last", habits.save_the_p)],
)
def test_a_habit_makes_its_boards_at_least_five_times_as_easy(name, habit):
    for puzzle in lesson(f"craft-{name}"):
        assert habits.chance_of(puzzle, habit, 1) > max(
            0.2, 5 * habits.chance_of(puzzle, habit, -1)
        )


def test_pure_logic_runs_from_four_pieces_to_twelve():
    assert len(LOGIC) >= 40
    assert {len(each.puzzle.pieces) for each in LOGIC} == set(range(4, 13))
    assert sum(bool(each.puzzle.given) for each in LOGIC) >= 10


@pytest.mark.parametrize("each", LOGIC, ids=lambda each: each.id)
def test_a_logic_level_has_one_solution_that_a_person_can_follow(each):
    puzzle = each.puzzle
    assert count_tilings(puzzle, puzzle.given).raw == 1
    assert logical_steps(puzzle, solve_tiling(puzzle, puzzle.given).pieces)


def test_a_seed_gives_the_stored_board():
    assert generate_logic("logic-01", Recipe(4)) == level("logic-01").definition
