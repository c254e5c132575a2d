import shutil
from collections import Counter
from itertools import pairwise

import pytest

from game.cli.make import BY_EFFORT
from game.geometry.shapes import canonical, normalise
from game.play.library import GROUPS
from game.puzzles.duel import Duel
from game.puzzles.tiling import Tiling
from game.queries.questions import fault_in
from game.resources import data_folder
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.effort import effort_of
from game.storage.catalog import Catalog
from tests import reference
from tests.support import ROOT, slow

CATALOG = Catalog()


def chapter(name):
    return next(chapter for chapter in CATALOG.chapters if chapter.id == name).levels


@pytest.mark.parametrize("name", [chapter.id for chapter in CATALOG.chapters])
def test_every_level_passes_its_check(name):
    assert {level.id: fault for level in chapter(name) if (fault := fault_in(level))} == {}


def test_the_campaign_is_whole_and_no_level_repeats():
    kinds = Counter(level.kind for level in CATALOG)
    assert (CATALOG.problems, kinds["tiling"] >= 150, kinds["duel"] >= 30) == ([], True, True)
    assert None not in {level.difficulty for level in CATALOG}
    seen = set()
    for puzzle in (level.puzzle for level in CATALOG):
        if not isinstance(puzzle, Tiling | Duel):
            seen.add(puzzle)
            continue
        flat = puzzle.board.surface.is_plane
        board = canonical(puzzle.empty_cells(puzzle.given)) if flat else puzzle.board
        seen.add((board, puzzle.pieces_left(puzzle.given)))
    assert len(seen) == kinds.total()


def test_ids_never_change():
    released = (ROOT / "tests/samples/level-ids.txt").read_text().split()
    assert sorted(released) == sorted(level.id for level in CATALOG)


def test_levels_that_promise_one_solution_have_one():
    promised = [level for level in CATALOG if "exactly one way" in level.goal]
    assert len(promised) == 40
    assert {count_tilings(level.puzzle, level.puzzle.given).raw for level in promised} == {1}


def test_the_first_steps_need_what_they_teach():
    drag, turn, flip = chapter("first-steps")[:3]

    def ways(level, turns):
        found = reference.all_tilings(level.puzzle)
        pieces = level.puzzle.pieces.by_name
        return sum(
            all(pieces[name].orientations[normalise(cells)] in turns for name, cells in t)
            for t in found
        )

    assert ways(drag, {0})
    assert not ways(turn, {0})
    assert ways(turn, {0, 1, 2, 3}) == ways(turn, range(8)) > 0
    assert not ways(flip, {0, 1, 2, 3})


@pytest.mark.parametrize("most_cells", [25, *slow(45)])
def test_stored_efforts_are_the_models_and_order_the_chapters(most_cells):
    for each in CATALOG.chapters:
        if each.id in BY_EFFORT:
            efforts = [level.effort or float("inf") for level in each.levels]
            assert efforts == sorted(efforts)
    for level in (level for level in CATALOG if not level.grade):
        puzzle = level.puzzle
        if level.kind == "tiling" and len(puzzle.empty_cells(puzzle.given)) <= most_cells:
            assert effort_of(puzzle) == level.effort


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = ", "not valid TOML"),
        ('format = 9\nchapter = "x"', "format is 9"),
        ('format = 1\nchapter = "x"\n[[level]]\ntitle = "no id"', "level 1: 'id' is missing"),
        ('format = 1\nchapter = "x"\n[[level]]\nid = "first-drag"', "already taken"),
    ],
)
def test_a_broken_file_is_named_and_the_others_load(tmp_path, text, cause):
    shutil.copy(data_folder("levels") / "10-first-steps.toml", tmp_path)
    (tmp_path / "broken.toml").write_text(text)
    catalog = Catalog(tmp_path)
    (problem,) = catalog.problems
    assert problem.startswith("broken.toml")
    assert cause in problem
    assert list(catalog) == list(chapter("first-steps"))


@pytest.mark.parametrize("chapter", CATALOG.chapters, ids=lambda chapter: chapter.id)
def test_a_chapter_has_a_group_starts_easy_and_has_no_cliff(chapter):
    grades = [level.difficulty + 1 for level in chapter.levels]
    assert (chapter.group in GROUPS, grades[0] <= 2) == (True, True)
    assert [pair for pair in pairwise(grades) if pair[1] > pair[0] + 1] == []


def test_no_rung_of_a_ladder_is_the_one_below_with_a_piece_added():
    """Only the I fills a new line alone."""
    rungs = [set(x.puzzle.pieces.by_name) for x in CATALOG if x.chapter == "ladders"]
    steps = [(lower, upper) for lower, upper in pairwise(rungs) if len(upper) > len(lower)]
    assert len(steps) == 19
    assert [upper for lower, upper in steps if upper == lower | {"I"}] == []
