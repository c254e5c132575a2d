"""A finger alone: SDL passes it on as a mouse that does not hover, and has one button."""

from functools import partial

import pygame
import pytest
from pygame import Vector2

from game.ui.toolkit.routes import BrowserRoute, LevelRoute


def touch(ui, start, *way, seconds=0):
    """Down at the first point, and up at the last."""
    post = partial(ui.post, touch=True, button=1)
    post(pygame.MOUSEMOTION, pos=start)
    post(pygame.MOUSEBUTTONDOWN, pos=start)
    ui.skip(seconds)
    for at in way:
        post(pygame.MOUSEMOTION, pos=at)
    post(pygame.MOUSEBUTTONUP, pos=(start, *way)[-1])


def tap(ui, key):
    touch(ui, next(x for x in ui.screen.targets if x.key == key).clickable.center)


def flipped(ui, piece):
    table = ui.screen.tabletop
    return table.view.lattice.flips(table.stance(piece).turn)


@pytest.fixture
def ui(still):
    still.open("6x10")
    return still


def test_a_tap_turns_even_if_the_finger_slips(ui):
    x, y = ui.slot("L")
    touch(ui, (x, y), (x + 8, y))
    assert (ui.screen.tabletop.stance("L").turn, ui.screen.gesture.busy) == (1, False)


def test_a_long_tap_flips_and_so_does_the_button(ui):
    touch(ui, ui.slot("L"), seconds=0.7)
    assert flipped(ui, "L")
    tap(ui, "flip")
    assert not flipped(ui, "L")


def test_a_placed_piece_turns_where_it_lies(ui):
    touch(ui, ui.slot("T"), ui.cell(2, 4))
    (before,) = ui.state
    ui.skip(1)
    touch(ui, ui.cell(2, 4))
    (after,) = ui.state
    assert before.cells != after.cells


def test_a_piece_with_no_room_to_turn_waits_on_the_board_for_the_finger(ui):
    ui.open("3x20")
    ui.game.play([ui.game.puzzle.parse_move("I 1,3 r0")], "player")
    ui.skip(1)
    touch(ui, ui.cell(1, 5))
    tap(ui, "flip")
    held = ui.screen.gesture.hand.held
    assert ui.screen.tabletop.view.bounds.collidepoint(held.position)
    at = held.position
    touch(ui, tuple(at))
    touch(ui, tuple(at), tuple(at + Vector2(5 * ui.screen.tabletop.view.cell, 0)))
    (placed,) = ui.state
    assert sorted(column for _, column in placed.cells) == [8, 9, 10, 11, 12]


def test_a_swipe_scrolls_a_list_and_opens_nothing_but_a_tap_does(ui):
    ui.app.go(BrowserRoute("pictures"))
    ui.app.step()

    def card():
        return [x for x in ui.screen.targets if x.key[0] == "level"][5]

    x, y = card().rect.center
    touch(ui, (x, y), (x, y - 30), (x, y - 60))
    assert (ui.screen.route, card().rect.center) == (BrowserRoute("pictures"), (x, y - 60))
    tap(ui, card().key)
    assert isinstance(ui.screen.route, LevelRoute)
