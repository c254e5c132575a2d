"""Pins, pencil and notes, by mouse, keys and touch."""

import shutil

import pygame
import pytest

from game.play.marks import NO_MARKS, Marks, Note
from game.play.profile import Profile
from tests.support import ROOT
from tests.ui.test_touch import touch


@pytest.fixture
def board(still):
    still.open("6x10")
    still.game.count_help = pytest.fail
    put(still, "I 0,0 r0")
    return still


def put(ui, move):
    ui.game.play([ui.game.puzzle.parse_move(move)])
    ui.skip(2)


def pieces(ui, marked=bool):
    return "".join(sorted(piece.piece for piece in ui.state if marked(piece)))


def marks(ui):
    return ui.game.history.marks


def hold(ui, at, **how):
    ui.move(at)
    ui.post(pygame.MOUSEBUTTONDOWN, pos=ui.app.pointer, button=1, **how)
    ui.skip(1)
    ui.post(pygame.MOUSEBUTTONUP, pos=ui.app.pointer, button=1, **how)


@pytest.mark.parametrize("how", [{}, {"touch": True}])
def test_a_pinned_piece_is_moved_by_no_drag_drop_turn_or_key(board, how):
    hold(board, board.cell(0, 0), **how)
    board.choose(("mark", "pin"))
    before = board.state
    board.press(board.cell(0, 0))
    board.release(board.cell(0, 6))
    assert "pinned" in board.screen.message().text
    board.drag(board.game.puzzle.check_put((), *board.game.puzzle.parse_move("L 0,0 r0").put))
    board.move(board.cell(0, 0))
    board.keys("r", "delete")
    assert board.state == before
    board.click(board.cell(0, 0))
    board.choose(("mark", "pin"))
    assert marks(board) == NO_MARKS


def test_the_keys_for_pin_and_pencil_work_on_an_open_card_too(board):
    (piece,) = board.state
    hold(board, board.cell(0, 0))
    board.keys("g")
    assert marks(board).is_pencilled(piece)
    hold(board, board.cell(0, 0))
    board.keys("p")
    assert marks(board).is_pinned(piece)


def test_the_keys_alone_pin_and_unpin(board):
    (piece,) = board.state
    while board.screen.focus != piece:
        board.keys("tab")
    board.keys("p")
    assert marks(board).is_pinned(piece)
    board.keys("tab", "shift+tab", "p")
    assert marks(board) == NO_MARKS


@pytest.mark.parametrize(("button", "left"), [("keep", "ILX"), ("rub-out", "I")])
def test_pieces_after_a_pencil_piece_are_kept_or_rubbed_out_with_it(board, button, left):
    put(board, "L 2,0 r0")
    board.move(board.cell(2, 0))
    board.keys("g")
    put(board, "X 1,6 r0")
    assert pieces(board, marks(board).is_pencilled) == "LX"
    board.keys("g")
    board.choose(("mark", button))
    assert (pieces(board), marks(board)) == (left, NO_MARKS)
    board.keys("ctrl+z")
    assert pieces(board, marks(board).is_pencilled) == "LX"


def test_a_note_is_written_crossed_out_and_erased_by_mouse_finger_or_keys(board):
    board.click(board.cell(2, 3))
    board.choose(("note", "W"))
    assert marks(board).notes == (Note((2, 3), "W"),)
    board.keys("w", "right", "t", "escape")
    assert marks(board).notes == (Note((2, 3), "W", crossed=True), Note((2, 4), "T"))
    board.skip(1)
    touch(board, board.cell(2, 3))
    touch(board, next(x.rect.center for x in board.screen.targets if x.key == ("note", "W")))
    assert marks(board).notes == (Note((2, 4), "T"),)


def test_marks_are_saved_with_their_undo_and_come_back_with_a_bookmark(board):
    board.move(board.cell(0, 0))
    board.keys("p", "n", "down", "f", "escape", "b")
    made = marks(board)
    assert (len(made.pinned), len(made.notes)) == (1, 1)
    board.keys("ctrl+r")
    assert marks(board) == NO_MARKS
    board.keys("shift+b")
    history = Profile(pytest.fail).last_game().history
    assert history.marks == made
    history.go_to(2)
    assert (history.marks.pinned, history.marks.notes) == (made.pinned, ())


def test_the_stored_sample_with_marks_opens_whole(home):
    shutil.copytree(ROOT / "tests/samples/format-1-marks", home)
    session = Profile(pytest.fail).saved_game("classic-6x10")
    expected = Marks(((0, 0),), ((2, 0), (1, 7)), (Note((4, 4), "F", crossed=True),))
    assert session.history.marks == session.bookmarks[0].marks == expected


def hint_with_pin(ui, moves, pinned):
    for move in moves:
        put(ui, move)
    ui.screen.gesture.marker.marking.switch_pin(next(x for x in ui.state if x.piece == pinned))
    ui.game.next_hint()
    ui.wait(lambda: ui.game.hint)
    return [piece.piece for piece in ui.game.hint.advice.remove]


@pytest.mark.parametrize(("pinned", "lifted"), [("I", "V"), ("V", "I")])
def test_a_hint_lifts_another_piece_rather_than_a_pinned_one(still, pinned, lifted):
    still.open("6x10")
    assert hint_with_pin(still, ["I 0,0 r0", "V 1,2 r0"], pinned) == [lifted]
    assert not still.game.pins_are_wrong


def test_a_hint_says_when_a_pinned_piece_is_wrong(still):
    still.open("6x10")
    assert hint_with_pin(still, ["X 0,1 r0"], "X") == ["X"]
    assert still.screen.message().text.startswith("A pinned piece is wrong. Lift the")
