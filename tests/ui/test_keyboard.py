"""With the keys alone, the focus is always somewhere sensible."""

import pygame
import pytest

from game.play.profile import Profile
from game.ui.toolkit.routes import BrowserRoute


@pytest.mark.parametrize("downs", range(6))
def test_every_screen_opens_with_a_focus(ui, downs):
    ui.keys(*["down"] * downs, "return")
    assert len(ui.app.screens) > 1
    assert ui.screen.focused()


def test_the_focus_outlives_a_button_that_is_greyed_out(ui):
    ui.open("knights-one")
    ui.game.play([ui.game.puzzle.parse_move("0,0 to 1,2")], "player")
    ui.keys("tab")
    ui.screen.set_focus("undo")
    ui.keys("return")
    ui.wait(lambda: not ui.screen.gesture.busy)
    assert (len(ui.state), ui.screen.focus) == (1, (0, 0))


def test_a_held_knight_keeps_the_keys_to_itself(ui):
    ui.open("knights-one")
    ui.keys("tab", "return")
    for key in ["tab"] * 6 + ["right"] * 6:
        ui.keys(key)
        assert ui.screen.focus in ui.game.puzzle.board.free


def test_right_leads_from_a_chapter_to_its_first_level(ui):
    ui.app.go(BrowserRoute("morphs"))
    ui.screen.set_focus(("chapter", "morphs"))
    ui.keys("right")
    assert ui.screen.focus == ("level", "morph-first")


def test_an_unfinished_duel_is_the_default_and_an_opening_leaves_it_alone(ui):
    ui.choose("duel")
    ui.choose(("opponent", "person"))
    ui.choose("start")
    ui.game.play([ui.game.puzzle.parse_move("I 0,0 r0")], "player")
    mine, name = ui.state, ui.game.level.id
    ui.keys("escape")
    ui.choose("more")
    ui.choose("openings")
    ui.wait(lambda: ui.screen.openings)
    ui.choose(ui.screen.targets[13].key)
    ui.keys("escape", "escape", "escape", "escape")
    assert Profile(print).saved_game(name).history.state == mine
    ui.choose("duel")
    ui.keys("return", "tab", "return")
    assert ui.state == mine


def test_the_first_tab_reaches_the_first_piece_and_its_lift_is_drawn_to_the_end(ui):
    ui.open("classic-6x10")
    ui.keys("tab", "return")
    assert ui.screen.gesture.hand.held.piece == "F"
    ui.wait(lambda: not ui.screen.animating)
    shown = pygame.image.tobytes(ui.app.window.surface.subsurface(ui.screen.tabletop.area), "RGB")
    ui.post(pygame.WINDOWEXPOSED)
    assert shown == pygame.image.tobytes(
        ui.app.window.surface.subsurface(ui.screen.tabletop.area), "RGB"
    )
