"""Handling pieces as on a table, and the way through the game."""

import pygame
import pytest
from pygame import Vector2

from game.formats.fonts import own_font, runs
from game.puzzles.slides import Slide
from game.ui.kinds.registry import PRESENTERS
from game.ui.toolkit import clipboard
from game.ui.toolkit.lettering import width_of
from game.ui.toolkit.routes import HelpRoute, LevelRoute
from tests.support import CATALOG
from tests.ui.test_solo import cells, piece, row, solution

X = (1, 2), (2, 1), (2, 2), (2, 3), (3, 2)


def test_a_piece_stays_where_it_is_set_aside_until_tidy_and_through_a_restart_of_the_game(launch):
    ui = launch((1280, 800))
    ui.open("classic-6x10")
    home, spot = ui.screen.tabletop.stance("I"), Vector2(ui.cell(5, 4)) + Vector2(0, 80)
    ui.press(ui.slot("I"))
    ui.move(spot)
    ui.keys("f")
    ui.release(spot)
    aside = ui.screen.tabletop.stance("I")
    assert (aside.centre.distance_to(spot) < 2 * aside.cell, aside.turn) == (True, 4)
    ui = launch((1280, 800))
    ui.open("classic-6x10")
    assert ui.screen.tabletop.stance("I") == aside
    ui.resize((900, 1400))
    assert ui.screen.tabletop.view.bounds.collidelist(ui.screen.tabletop.tray.squares("I")) < 0
    ui.resize((1280, 800))
    ui.choose("menu")
    ui.choose("tidy")
    assert ui.screen.tabletop.stance("I") == home


def test_a_drop_sends_off_one_or_two_loose_pieces_in_one_step_but_not_three(ui):
    ui.open("6x10", pieces="I:3,X")
    for number in (1, 2, 3):
        ui.drag(row(ui, number))
    ui.drag(piece(ui, *X), miss=(0, 0))
    assert (len(ui.state), ui.game.complaint) == (3, "The blue I piece is in the way.")
    ui.keys("ctrl+z")
    ui.drag(piece(ui, *X), miss=(0, 0))
    assert cells(ui).keys() == {"X"}
    ui.keys("ctrl+z")
    assert len(ui.state) == 2


@pytest.mark.parametrize("board", ["classic-half", "duel-01"])
def test_a_fixed_piece_or_one_in_a_duel_is_never_sent_off(ui, board):
    ui.open(board)
    before, name = ui.state, next(iter(ui.screen.tabletop.layout.homes))
    for cell in sorted(ui.game.puzzle.given[0].cells):
        ui.press(ui.slot(name))
        ui.release(ui.cell(*cell))
        assert set(before) <= set(ui.state)


def test_a_double_click_takes_a_piece_off(ui):
    ui.open("6x10")
    ui.drag(row(ui, 2))
    ui.move(at := ui.cell(2, 1))
    kinds = [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP] * 2
    ui.send(pygame.event.Event(kind, pos=at, button=1) for kind in kinds)
    assert (ui.state, ui.screen.gesture.hand.held) == (frozenset(), None)


def test_a_placed_piece_turns_over_its_own_place_even_by_an_edge(ui):
    ui.open("6x10")
    ui.drag(row(ui, 0))
    ui.move(ui.cell(0, 2))
    ui.keys("r")
    assert (cells(ui), ui.screen.gesture.hand.held) == ({"I": {(r, 2) for r in range(5)}}, None)


def test_one_that_cannot_follows_the_pointer_and_keeps_its_turn(ui):
    ui.open("3x20")
    ui.drag(row(ui, 1))
    ui.move(ui.cell(1, 2))
    ui.keys("r")
    ui.click(ui.cell(1, 12))
    held = ui.screen.gesture.hand.held
    assert (held.grip, len(held.shape), held.shape[-1]) == ("carry", 5, (4, 0))
    assert held.position.distance_to(ui.cell(1, 12)) < 2


def test_a_bookmark_is_saved_and_returning_to_it_can_be_undone(launch):
    ui = launch()
    ui.open("classic-6x10")
    ui.drag(row(ui, 0))
    marked = ui.state
    ui.keys("b")
    ui.drag(piece(ui, *X))
    ui = launch()
    ui.open("classic-6x10")
    ui.keys("shift+b")
    assert (ui.state, ui.game.session.helped) == (marked, False)
    ui.keys("ctrl+z")
    assert len(ui.state) == 2


def test_a_solution_is_varied_and_the_meter_tells_the_new_ones(ui):
    ui.open("craft-compact-2")
    ui.game.tick(100)
    for placement in solution(ui):
        ui.drag(placement)
    ui.choose("gallery")
    ui.choose("vary")
    assert not ui.screen.gesture.shows_ending
    for placement in ui.state:
        ui.move(ui.cell(*min(placement.cells)))
        ui.keys("delete")
    ui.wait(lambda: ui.game.remaining and ui.game.familiar is not None)
    assert ui.screen.presenter.tally().text == "6 left, 5 new"
    for placement in solution(ui):
        ui.drag(placement)
    assert ui.game.record.best_seconds >= 100


@pytest.mark.parametrize("kind", PRESENTERS)
def test_each_kind_has_rules_and_an_example_that_breaks_none(ui, kind):
    ui.app.go(LevelRoute(next(level for level in CATALOG if level.kind == kind)))
    puzzle, frames = ui.screen.presenter.example.frames()
    assert (puzzle.kind, puzzle.faults(frames[-2][0]), len(frames) > 1) == (kind, [], True)
    assert puzzle.status(frames[-1][0]).finished or kind == "morph"
    ui.keys("f1")
    assert (type(ui.screen.route), ui.screen.page) == (HelpRoute, 0)


def test_continue_and_the_browser_lead_to_the_latest_unfinished_game(ui):
    for board in ("classic-5x12", "classic-6x10"):
        ui.open(board)
        ui.drag(row(ui, 0))
        ui.keys("escape")
    ui.open("first-drag")
    for placement in solution(ui):
        ui.drag(placement)
    ui.keys("escape")
    ui.choose("first")
    assert ui.game.level.id == "classic-6x10"
    ui.keys("escape")
    ui.choose("puzzles")
    shown = [x.key[1] for x in ui.screen.targets if x.key[0] == "level"]
    assert shown == ["classic-6x10", "classic-5x12"]


def test_the_name_field_edits_as_any_other(ui, monkeypatch):
    copied = ["Ωmega\n"]
    monkeypatch.setattr(clipboard, "paste", lambda: copied[-1])
    monkeypatch.setattr(clipboard, "copy", lambda text: not copied.append(text))
    ui.choose("workshop")
    ui.choose("name")
    ui.keys("a", "c", "left", "b", "end", "space", "ctrl+v")
    assert ui.screen.workshop.title == "abc Ωmega"
    ui.keys("ctrl+shift+left", "ctrl+x", "home", "delete", "ctrl+v")
    assert ui.screen.workshop.title == "Ωmegabc "
    ui.keys("ctrl+a")
    ui.post(pygame.TEXTEDITING, text="ni", start=2, length=0)
    ui.keys("return")
    ui.post(pygame.TEXTINPUT, text="你")
    assert (ui.screen.workshop.title, ui.screen.typing) == ("你", True)


def test_small_letters_are_spaced_as_large_ones_are(ui):
    text = "Drag the three pieces onto the board, until it is full."
    assert all(
        abs(width_of(text, n, False) / n / width_of(text, 200, False) * 200 - 1) < 0.015
        for n in range(11, 24)
    )


def test_a_letter_that_our_font_lacks_comes_from_one_that_has_it(monkeypatch):
    from game.formats import fonts

    other = own_font(True).with_name("Greek.ttf")
    real = fonts._characters
    monkeypatch.setattr(fonts, "_system_fonts", lambda: [other])
    monkeypatch.setattr(
        fonts, "_characters", lambda f: {*map(ord, "ϡϟ ")} if f == other else real(f)
    )
    assert runs("A ϡ ϟ b", False) == [
        (own_font(False), "A "),
        (other, "ϡ ϟ "),
        (own_font(False), "b"),
    ]


def test_a_double_click_does_not_press_the_control_that_takes_the_place_of_the_first(still):
    ui = still
    ui.open("6x10")
    ui.game.show([Slide("The only slide.")])
    ui.screen.repaint()
    ui.app.step()
    close = next(target.clickable for target in ui.screen.targets if target.key == "close")
    ui.keys("escape")
    why = next(target.clickable for target in ui.screen.targets if target.key == "why")
    both = close.clip(why)
    assert both
    ui.game.show([Slide("The only slide.")])
    ui.screen.repaint()
    for _ in range(3):
        ui.click(both.center)
        ui.skip(0.2)
    assert not (ui.game.slideshow or ui.screen.panel.question)
    ui.skip(0.3)
    ui.click(both.center)
    assert ui.screen.panel.question


def test_a_notice_soon_goes_once_its_screen_has(still):
    ui = still
    ui.open("6x10")
    ui.app.notify("Bookmarked.")
    ui.skip(0.1)
    ui.keys("escape")
    assert ui.app.notices
    ui.skip(1.6)
    assert not ui.app.notices
