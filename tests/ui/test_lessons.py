"""Lessons in the window: their questions, by mouse, keys and touch."""

import pytest

from game.geometry.placements import placements
from game.puzzles.slides import Question, Slide
from tests.solver.test_lesson_questions import LESSONS
from tests.support import slow
from tests.ui.answering import give, press, wrong_answers
from tests.ui.test_touch import tap, touch


def open_lesson(ui, name, at=0):
    """Open a lesson, and answer rightly as far as one of its slides."""
    ui.app.change_settings(animations=False)
    ui.open(name)
    show = ui.game.slideshow
    while show.at < at:
        give(ui, show.wanted) if show.question else press(ui, "onward")
    return show


@pytest.mark.parametrize("name", ["school-pocket", *slow(*sorted({*LESSONS} - {"school-pocket"}))])
def test_a_lesson_is_played_to_its_end_with_wrong_answers_on_the_way(ui, name):
    show = open_lesson(ui, name)
    while ui.game.slideshow:
        at = show.at
        if not show.question:
            press(ui, "onward")
            continue
        for wrong in wrong_answers(ui)[-1:]:
            give(ui, wrong)
            assert show.at == at and show.remark not in ("", "That’s it!")
            assert not ui.game.history.steps
        while show.at == at:
            give(ui, show.wanted)
        assert show.remark == "That’s it!"
    assert ui.screen.tabletop.placed == ui.state
    assert ui.state in (frozenset(), frozenset(show.slides[-1].trial))
    assert not ui.game.session.helped


def test_no_key_or_button_passes_a_question(ui):
    show = open_lesson(ui, "school-forced")
    ui.keys("right", "page down", "w", "w", "return", "return", "space")
    ui.choose("show-me")
    ui.click(ui.slot("V"))
    assert ui.game.slideshow is show and show.at == 0
    assert ui.screen.highlights().slide.regions == ({(3, 5)},)


def test_the_first_lesson_by_keys_alone_leaves_its_move_on_the_board(ui):
    show = open_lesson(ui, "school-forced")
    ui.keys("return")
    assert show.remark.startswith("Not that one. There are") and show.slide.trial
    ui.keys(*["right"] * 4, *["down"] * 3, "return")
    assert show.at == 1
    for _ in range(4):
        if ui.screen.focus != ("answer", "V"):
            ui.keys("tab")
    ui.keys("return")
    forced = show.wanted
    ui.type_in(forced)
    ui.keys("return")
    assert (show.at, ui.screen.focus) == (4, ("answer", "I"))
    ui.keys("return", "return")
    assert (ui.game.slideshow, ui.state) == (None, {forced})


def test_the_first_lesson_by_touch(still):
    ui = still
    show = open_lesson(ui, "school-forced")
    touch(ui, ui.cell(3, 5))
    touch(ui, ui.slot("X"))
    assert show.remark == "Not that one. The dark pink X piece sticks out, however you turn it."
    touch(ui, ui.slot("V"))
    tap(ui, "show-me")  # which turns the piece the right way
    corner = max(ui.screen.tabletop.tray.squares("V"), key=lambda square: (square.x, square.y))
    touch(ui, corner.center, ui.cell(3, 5))
    assert show.at == 3


def test_a_wrong_move_stays_until_it_is_moved_and_is_never_part_of_the_game(ui):
    open_lesson(ui, "school-pocket", at=6)
    wrong = next(x for x in wrong_answers(ui) if x.piece == "T" and (2, 7) in x.cells)
    ui.drag(wrong)
    assert [x.cells for x in ui.screen.tabletop.placed] == [wrong.cells]
    assert ui.screen.highlights().dead == {(0, 7)}
    ui.keys("escape")
    assert (ui.screen.tabletop.placed, ui.game.history.steps) == (frozenset(), [])


def test_the_pieces_that_a_question_lays_out_cannot_be_lifted_and_go_when_it_does(ui):
    show = open_lesson(ui, "school-chain", at=4)
    ui.click(ui.cell(2, 3))
    assert ui.screen.message().text == "That piece stays where it is for now."
    ui.choose("earlier")
    assert (show.at, ui.screen.tabletop.placed) == (3, frozenset())


def test_a_second_tap_in_the_tray_does_not_end_the_lesson(ui):
    show = open_lesson(ui, "school-homeless", at=4)
    ui.click(ui.slot("X"))
    assert ui.game.slideshow is show


def test_a_question_in_the_middle_of_a_game_starts_from_its_position(ui):
    ui.open("school-forced-1")
    puzzle = ui.game.puzzle
    first = next(placements(puzzle.board, puzzle.pieces.by_name["U"], puzzle.board.free))
    ui.drag(first)
    ui.game.show([Slide("Which?", question=Question("piece", ("N",))), Slide("That one.")])
    ui.app.step()
    offered = {x.key[1] for x in ui.screen.targets if x.key[0] == "answer"}
    assert offered == {"N", "V", "X"}
    ui.choose("show-me")
    assert ui.screen.message().text == "That one."
