import os
import signal
import subprocess
import sys

import pygame
import pytest

from game.geometry.placements import recognise
from game.solver.kinds.tiling.solving import solve_tiling
from tests.support import ROOT


def solution(ui):
    return [p for p in solve_tiling(ui.game.puzzle, ui.state).pieces if p not in ui.state]


def piece(ui, *cells):
    return next(recognise(ui.game.puzzle.board, ui.game.puzzle.pieces, set(cells)))


def row(ui, number, start=0):
    return piece(ui, *((number, start + column) for column in range(5)))


def cells(ui):
    return {placement.piece: placement.cells for placement in ui.state}


def hint(ui):
    ui.keys("h")
    ui.wait(lambda: not ui.app.solver.busy("hint"))


def test_a_newcomer_presses_play_drags_three_pieces_and_goes_on(ui):
    ui.choose("first")
    for placement in solution(ui):
        ui.drag(placement)
    ui.wait(lambda: not ui.app.solver.busy("finds"))
    record = ui.app.profile.records["first-drag"]
    assert (ui.game.finished, record.unaided, len(record.solutions)) == (True, True, 1)
    ui.choose("next")
    assert ui.game.session.level.id == "first-turn"


@pytest.mark.parametrize("method", ["drag", "type_in"])
def test_6x10_is_finished_by_mouse_and_by_keyboard_alone(ui, method):
    ui.open("classic-6x10")
    for placement in solution(ui):
        getattr(ui, method)(placement)
    ui.wait(lambda: "1 of 2339" in ui.screen.panel.ending().detail)
    ui.choose("gallery")
    assert len(ui.screen.solutions) == 1


def test_an_illegal_drop_changes_nothing_and_off_the_board_is_the_tray(ui):
    ui.open("6x10")
    ui.drag(row(ui, 2))
    before = ui.state
    ui.press(ui.slot("X"))
    ui.release(ui.cell(0, 7))
    assert (ui.state, ui.screen.gesture.hand.held, ui.game.history.cursor) == (before, None, 1)
    ui.press(ui.cell(2, 0))
    ui.release(ui.cell(2, 8))
    assert ui.state == before
    ui.press(ui.cell(2, 0))
    ui.release((5, 5))
    assert not ui.state
    ui.keys("ctrl+z")
    assert ui.state == before


def test_click_to_lift_and_click_to_drop_keeps_the_grabbed_square(ui):
    ui.open("6x10")
    ui.drag(row(ui, 0))
    ui.click(ui.cell(0, 4))
    ui.move(ui.cell(5, 7))
    ui.choose("turn")
    ui.click(ui.cell(5, 7))
    assert cells(ui) == {"I": {(r, 7) for r in range(1, 6)}}
    assert ui.game.history.cursor == 2


def test_a_placed_piece_turns_where_it_lies_or_stays_in_the_hand(ui):
    ui.open("6x10")
    ui.drag(row(ui, 2))
    ui.move(ui.cell(2, 2))
    ui.keys("r")
    assert cells(ui) == {"I": {(r, 2) for r in range(5)}}
    ui.drag(piece(ui, (1, 4), (2, 3), (2, 4), (2, 5), (3, 4)))
    ui.drag(piece(ui, (0, 3), (0, 4), (0, 5), (0, 6), (1, 6)))
    ui.drag(piece(ui, (4, 3), (4, 4), (4, 5), (4, 6), (5, 4)))
    before = ui.state
    ui.move(ui.cell(2, 2))
    ui.keys("r")
    assert (ui.state, ui.screen.gesture.hand.held.piece) == (before, "I")
    ui.keys("escape")
    assert (ui.state, ui.screen.gesture.hand.held) == (before, None)


def test_a_swipe_is_one_turn(ui):
    ui.open("6x10")
    ui.move(ui.slot("L"))
    for _ in range(20):
        pygame.event.post(pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=-1, precise_y=-0.6))
    ui.app.step()
    assert ui.screen.tabletop.stance("L").turn == 1


@pytest.mark.parametrize("trouble", ["focus", "resize", "undo"])
def test_trouble_in_mid_drag_loses_no_piece(ui, trouble):
    ui.open("6x10")
    ui.drag(row(ui, 0))
    ui.press(ui.cell(0, 0))
    ui.move(ui.cell(3, 3))
    {"focus": lambda: ui.post(pygame.WINDOWFOCUSLOST), "resize": lambda: ui.resize((1000, 900)),
     "undo": lambda: ui.keys("ctrl+z", "ctrl+y")}[trouble]()  # fmt: skip
    ui.release(ui.cell(3, 3))
    assert (cells(ui), ui.screen.tabletop.lifted) == ({"I": row(ui, 0).cells}, None)


def meter(ui):
    ui.choose("meter")


def test_why_asks_about_each_wrong_move_and_leaves_the_move_in_view(ui):
    ui.open("school-pocket")
    assert ui.screen.message().text == ui.game.lesson[0].text
    ui.keys("right", "escape")
    assert (ui.game.slideshow, ui.game.session.helped) == (None, False)
    ui.keys("w")
    ui.wait(lambda: ui.game.slideshow)
    ui.keys("right")
    shown = ui.screen.highlights()
    assert ([p.piece for p in shown.slide.trial], shown.dead) == (["T"], set())
    ui.click(ui.cell(0, 7))
    assert ui.screen.message().text.startswith("That’s it! 1 square is walled in.")
    assert ui.screen.highlights().dead == {(0, 7)}
    ui.keys("w")
    ui.choose("show-me")
    ui.keys("w")
    ui.choose("onward")
    assert (ui.screen.highlights().ghost.piece, ui.game.session.helped) == ("P", False)
    assert not ui.state


def test_why_explains_a_dead_end_and_then_the_move_after_the_lift(ui):
    ui.open("classic-6x10")
    ui.drag(piece(ui, (0, 1), (1, 0), (1, 1), (1, 2), (2, 1)))
    ui.choose("why")
    ui.wait(lambda: ui.game.slideshow)
    assert ui.screen.message().text == (
        "1 square is walled in. No piece you have left is that small. This is a dead end."
    )
    ui.keys("escape", "h", "w")
    ui.wait(lambda: ui.game.slideshow)
    assert (ui.state, ui.game.slideshow.slides[-1].tone) == (frozenset(), "good")


def test_hints_lead_out_of_a_dead_end_to_a_finish(ui):
    ui.open("classic-6x10")
    meter(ui)
    ui.drag(row(ui, 5, 5))
    ui.drag(piece(ui, (0, 1), (1, 0), (1, 1), (1, 2), (2, 1)))
    ui.wait(lambda: ui.game.remaining)
    assert (ui.game.dead, ui.game.remaining.distinct) == ({(0, 0)}, 0)
    hint(ui)
    assert [placement.piece for placement in ui.screen.highlights().outlined] == ["X"]
    hint(ui)
    assert cells(ui).keys() == {"I"}
    hint(ui)
    assert (bool(ui.screen.highlights().suggested), ui.screen.highlights().ghost) == (True, None)
    hint(ui)
    ghost = ui.screen.highlights().ghost
    hint(ui)
    assert ghost in ui.state
    for _ in range(40):
        hint(ui)
    assert ui.game.finished
    assert (
        ui.app.profile.records["classic-6x10"].finished,
        ui.app.profile.records["classic-6x10"].unaided,
    ) == (True, False)


def test_a_hint_for_a_position_already_left_is_dropped(ui):
    ui.open("6x10")
    meter(ui)
    ui.drag(row(ui, 0))
    for key, mod in ((pygame.K_h, 0), (pygame.K_z, pygame.KMOD_LCTRL)):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=""))
    ui.app.step()
    ui.wait(lambda: ui.game.remaining)
    assert (ui.game.hint, ui.game.remaining.distinct) == (None, 2339)


def test_solve_survives_a_dead_worker_is_one_undo_and_earns_nothing(ui):
    ui.open("classic-centre")
    ui.drag(row(ui, 0))
    before = ui.state
    os.kill(ui.app.solver.pid, signal.SIGTERM)
    ui.choose("solve")
    ui.wait(lambda: ui.game.finished)
    assert ui.app.profile.records == {}
    ui.choose("undo")
    assert ui.state == before


def test_restart_can_be_undone_and_continue_returns_to_the_same_position(launch):
    ui = launch()
    ui.open("classic-4x15")
    ui.drag(row(ui, 0))
    before = ui.state
    ui.choose("restart")
    assert not ui.state
    ui.keys("ctrl+z")
    ui = launch()
    ui.keys("return")
    assert (ui.state, ui.game.history.can_redo) == (before, True)


def test_the_window_never_imports_numba():
    script = """if True:
        import pkgutil, sys, importlib, game.ui
        for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
            importlib.import_module(module.name)
        sys.exit("numba" in sys.modules)
    """
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
