"""Make it a puzzle, clues placed by hand, the grade and the maker's instruction."""

import json
from pathlib import Path

import pytest

from game.errors import IllegalMove
from game.formats.codes import read_codes
from game.formats.level_file import chapter_data, format_toml
from game.formats.level_text import read_levels
from game.geometry.placements import placements
from game.play.bench import Bench
from game.play.clue_sketch import ClueSketch
from game.play.draft import Draft
from game.play.packs import as_pack, install_pack
from game.play.profile import Profile
from game.play.sharing import level_code, receive, recognised
from game.play.workshop import Workshop
from game.solver.answers import NoPuzzle, Remedy
from game.solver.kinds.tiling import making
from game.solver.kinds.tiling.effort import explore
from game.solver.kinds.tiling.logic import followable
from game.solver.kinds.tiling.solver import explainer
from game.solver.limits import never
from game.solver.worker import workshop_jobs
from game.storage.catalog import Catalog

BOAT = "...x... ...xx.. ...xxx. xxxxxxx .xxxxxx .xxxxxx"
INSTRUCTION = 'Start at the mast: =1+1, "{x}" <b>\\n ☺'


def drawn(picture, draft=None):
    rows = enumerate(picture.split())
    cells = [(row, at) for row, line in rows for at, mark in enumerate(line) if mark == "x"]
    return (draft or Draft()).painted(cells, True)


def with_set(name):
    draft = Draft()
    while draft.set_name != name:
        draft = draft.with_next_set(1)
    return draft


def raw_solutions(tiling):
    """Count them with the plain search, which has no part in making a puzzle."""
    empty = tiling.empty_cells(tiling.given)
    left = tiling.pieces_left(tiling.given)
    moves = [move for piece in left for move in placements(tiling.board, piece, empty)]
    return explore(empty, [(move.piece, move.cells) for move in moves], left.copies).solutions


def traced(draft, *cells):
    return ClueSketch(draft).traced(cells, True).clue()


@pytest.fixture
def workshop(profile, solver):
    return Workshop(profile, solver)


@pytest.fixture
def make(workshop, solver):
    def make(draft):
        workshop.change(draft)
        workshop.make_puzzle()
        solver.answer()
        return workshop.draft

    return make


@pytest.mark.parametrize(
    "draft",
    [
        drawn(BOAT),
        Draft().filled(4, 5),
        drawn(BOAT).choosing(()),
        with_set("Tetrominoes").filled(4, 4).choosing(with_set("Tetrominoes").offered, True),
        with_set("Hexiamonds").filled(3, 8),
    ],
)
def test_a_made_puzzle_has_one_solution_and_why_never_guesses(make, workshop, draft):
    assert make(draft).free == draft.free
    tiling = workshop.level.puzzle
    assert raw_solutions(tiling) == 1
    solution = workshop.appraisal.solution.pieces
    steps = [step for step, _ in explainer(tiling).steps(tiling.start(), solution, never)]
    assert len(steps) == len(solution) - len(tiling.given) > 0
    assert all(step.reasoned and followable(step) and not step.is_choice for step in steps)
    assert workshop.appraisal.rating.is_pure_logic
    assert not workshop.can_make_puzzle


def test_only_a_symmetric_board_needs_a_clue_and_one_undo_takes_all_back(make, workshop):
    assert len(make(drawn(BOAT)).given) == 0
    assert len(make(Draft().filled(4, 5)).given) == 1
    workshop.travel(-1)
    assert workshop.draft == Draft().filled(4, 5)


def test_without_a_way_to_reason_it_out_there_is_still_one_solution(make, workshop, monkeypatch):
    monkeypatch.setattr(making, "is_pure_logic", lambda *_: False)
    assert len(make(Draft().filled(4, 5)).given) == 1
    assert raw_solutions(workshop.level.puzzle) == 1


def test_the_makers_pieces_and_clues_stay_unless_they_cannot_work(make, notices):
    board = Draft().filled(3, 5)
    liked = [piece for piece in board.offered if piece.name in "FPUX"]
    assert set(make(board.choosing(liked)).chosen) < set(liked)
    good = traced(board, (0, 0), (1, 0), (2, 0), (0, 1), (2, 1))
    assert good in make(board.choosing(()).with_clue(good)).given
    assert not notices
    bad = traced(board, (0, 1), (1, 0), (1, 1), (1, 2), (2, 1))
    assert bad not in make(board.with_clue(bad)).given
    assert "Undo brings them back" in notices[0]


def test_a_board_that_cannot_be_filled_gets_a_reason_and_a_change(make, workshop, solver):
    stray = drawn(BOAT).painted([(9, 11)], True)
    assert make(stray) == stray
    refusal = workshop.appraisal.refusal
    assert ("26 cells" in refusal.reason, refusal.remedy) == (True, Remedy(frozenset({(9, 11)})))
    workshop.accept_remedy()
    solver.answer()
    assert raw_solutions(workshop.level.puzzle) == 1


def test_a_board_too_large_for_the_set_is_offered_repeats_and_a_hopeless_one_nothing():
    def answer(draft):
        return workshop_jobs.make_puzzle(never, draft.tiling, draft.offered_set)

    assert answer(Draft().filled(7, 10)).remedy == Remedy(frozenset(), repeats=True)
    specks = answer(drawn("x.....x.....x . . . . . x.....x.....x", Draft(rows=7, columns=13)))
    assert (type(specks), specks.remedy) == (NoPuzzle, None)


def test_a_huge_board_is_refused_at_once_and_an_edit_calls_the_making_off(workshop, notices):
    workshop.change(Draft().filled(15, 15))
    workshop.make_puzzle()
    assert (workshop.making, "at most 200 cells" in notices[0]) == (False, True)
    workshop.change(drawn(BOAT))
    workshop.make_puzzle()
    assert workshop.making
    workshop.change(Draft().filled(3, 5))
    assert not workshop.making


def test_a_traced_clue_must_be_a_piece_that_is_left():
    board = Draft().filled(5, 5)
    draft = board.with_clue(traced(board, *[(0, column) for column in range(5)]))
    with pytest.raises(IllegalMove, match="already on the board"):
        traced(draft, *[(1, column) for column in range(5)])
    with pytest.raises(IllegalMove, match="No piece has this shape"):
        traced(draft, (1, 0), (1, 1), (1, 2), (1, 3), (3, 3))
    assert ClueSketch(draft).traced([(0, 0), (1, 0), (7, 7)], True).cells == {(1, 0)}


@pytest.mark.parametrize("level_id", ["picture-swan", "picture-cat"])
def test_the_grade_is_that_of_the_library(workshop, solver, level_id):
    level = Catalog().get(level_id)
    workshop.load(level)
    solver.answer()
    assert workshop.level.difficulty == level.difficulty is not None


def test_an_edit_of_a_bundled_level_is_a_new_level_and_no_update(workshop):
    workshop.load(Catalog().get("picture-swan"))
    assert workshop.earlier_version(workshop.level) is None


def test_a_level_that_is_kept_before_it_is_graded_gets_its_grade(workshop, solver):
    workshop.change(Draft().filled(3, 5))
    workshop.keep(workshop.level)
    solver.answer()
    assert [level.grade for level in Profile(print).own_levels().levels] == [1]


def test_the_instruction_survives_files_packs_codes_and_editing(make, workshop, profile, solver):
    make(Draft().filled(4, 5))
    workshop.keep(workshop.level)
    workshop.goal = INSTRUCTION
    assert not workshop.is_kept(workshop.level)
    workshop.keep(workshop.level)
    workshop.save()
    own = Profile(print).own_levels()
    from_file = read_levels(format_toml(chapter_data(own)), "pack")
    (in_pack,) = install_pack(profile, as_pack(from_file, "Boats"), print).levels
    (sent,) = read_codes(level_code(workshop.level, profile.catalog))
    received = receive(profile, recognised(sent, profile.catalog)).level
    for level in (*own.levels, in_pack, received):
        assert (level.goal, level.puzzle) == (INSTRUCTION, workshop.level.puzzle)
    assert in_pack.grade == workshop.level.grade == 1

    reopened = Workshop(Profile(print), solver)
    assert reopened.goal == INSTRUCTION
    reopened.load(Catalog().get("logic-01"))
    assert reopened.goal == ""
    reopened.load(in_pack)
    assert reopened.goal == INSTRUCTION


def test_two_windows_keep_each_others_words_and_drafts():
    seen = Bench()
    theirs = seen._replace(draft=drawn(BOAT), title="Boat")
    ours = seen._replace(goal="Sail!")
    assert ours.merged_with(theirs, seen) == theirs._replace(goal="Sail!")
    assert theirs.merged_with(ours, seen) == theirs._replace(goal="Sail!")


def test_a_stored_bench_with_a_clue_and_an_instruction_opens():
    sample = Path(__file__).parent.parent / "samples/workshop-with-instruction.json"
    bench = Bench.from_data(json.loads(sample.read_text("utf-8")))
    assert (bench.goal, [clue.piece for clue in bench.draft.given]) == ("Find the X first.", ["U"])
    assert bench.draft.free == Draft().filled(3, 5).free


@pytest.mark.parametrize("side, sectors", [(9, 6), (11, 5), (33, 6)])
def test_a_board_of_sectors_that_the_workshop_made_can_be_edited_again(side, sectors):
    draft = Draft(sectors=sectors).filled(side, side)
    assert Draft.of(draft.level("Star").puzzle) == draft
