import random

import pytest
from pygame import Vector2

from game.geometry.placements import Placement
from game.play.profile import Profile
from game.solver.answers import Advice
from game.solver.kinds.tiling.solving import solve_tiling
from game.solver.worker import jobs
from game.ui.screens.workshop.appraisal import appraisal_text
from tests.support import legal_placements, slow
from tests.ui.test_duel_screens import play_out
from tests.ui.test_workshop import paint, wait_for


def solution(ui):
    return [p for p in solve_tiling(ui.game.puzzle, ui.state).pieces if p not in ui.state]


def tiles(placements):
    return {(placement.piece, placement.cells) for placement in placements}


@pytest.mark.parametrize(
    "level",
    [
        *("glued-torus", "glued-klein", "glued-projective", "fivefold", "sets-mirror"),
        *slow("glued-cylinder", "glued-mobius", "glued-ribbon", "glued-cap", "rhombic-turbine"),
        *slow("oblong-layers", "oblong-triplets", "sets-last-eight"),
    ],
)
def test_levels_are_finished_by_dragging_however_the_view_is_slid(launch, level):
    ui = launch()
    ui.open(level)
    wanted = solution(ui)
    for number, placement in enumerate(wanted):
        ui.keys(("shift+left", "shift+down")[number % 2])
        ui.drag(placement, miss=(0.2, -0.2))
        assert tiles([placement]) <= tiles(ui.state)
    assert ui.app.profile.records[level].unaided
    assert tiles(wanted) <= tiles(launch().app.profile.saved_game(level).history.state)


@pytest.mark.parametrize("level", ["glued-klein", "fivefold", "oblong-square"])
def test_a_piece_lifted_by_any_square_goes_back_where_it_was(ui, level):
    ui.open(level)
    for placement in solution(ui)[:4]:
        ui.drag(placement, miss=(0, 0))
    before, steps = ui.state, ui.game.history.cursor
    for cell in (cell for placement in before for cell in placement.cells):
        ui.press(ui.cell(*cell))
        assert isinstance(ui.screen.gesture.hand.held.origin, Placement)
        ui.move(Vector2(ui.cell(*cell)) + Vector2(8, 0))
        assert (
            ui.screen.gesture.hand.held.landing().placement.cells
            == ui.screen.gesture.hand.held.origin.cells
        )
        ui.release(ui.cell(*cell))
    assert (ui.state, ui.game.history.cursor) == (before, steps)


@pytest.mark.parametrize("level", ["glued-twist", "rhombic-flower"])
def test_the_keys_carry_a_piece_to_every_cell(ui, level):
    ui.open(level)
    ui.keys("tab", "return")
    hand, seen = ui.screen.gesture.hand, set()
    chance = random.Random(0)
    for _ in range(500):
        ui.keys(chance.choice(["up", "down", "left", "right"] * 3 + ["r"]))
        seen |= hand.held.landing().placement.cells if hand.held.landing() else set()
    assert seen == ui.game.puzzle.board.free


def test_a_hinted_piece_fits_its_ghost_and_a_cancelled_drag_does_not_turn_it(ui):
    ui.open("fivefold")
    for _ in range(6):
        ui.keys("h")
        ui.wait(lambda: ui.game.hint)
        ui.keys("h", "h")
        ghost, table = ui.screen.highlights().ghost, ui.screen.tabletop
        lying, site = table.stance(ghost.piece).turn, table.site(ghost)
        ui.press(ui.slot(ghost.piece))
        ui.move(
            table.view.to_window(site.corner + Vector2(site.pin[::-1]) + Vector2(0.5), site.chart)
        )
        assert ui.screen.gesture.hand.held.turn == site.turn
        ui.keys("escape")
        assert table.stance(ghost.piece).turn == lying
        ui.keys("h")


def test_a_piece_matched_to_its_place_fits_by_whichever_square_it_is_taken(ui):
    ui.open("fivefold")
    table = ui.screen.tabletop
    for ghost in random.Random(1).sample(legal_placements(ui.game.puzzle, ui.state), 20):
        table.match_in_tray(ghost)
        site = table.site(ghost)
        pin = site.corner + Vector2(site.pin[::-1]) + Vector2(0.5)
        for square in table.tray.squares(ghost.piece):
            ui.press(square.center)
            ui.move(table.view.to_window(pin, site.chart))
            assert ui.screen.gesture.hand.held.turn == site.turn
            ui.keys("escape")


def test_dragging_an_empty_cell_slides_the_view(ui):
    ui.open("glued-cylinder")
    was = ui.cell(1, 3)
    ui.press(ui.cell(1, 1))
    ui.release(Vector2(was) + Vector2(5, 40))
    assert ui.screen.tabletop.view.cell_at(was) == (1, 1)


def test_refusals_say_why(ui):
    ui.open("oblong-twins")
    first = next(p for p in solution(ui) if p.piece == "P")
    ui.drag(first)
    parts = ui.game.puzzle.board.parts
    options = legal_placements(ui.game.puzzle, ui.state)
    ui.drag(
        next(
            p for p in options if p.piece == "P+" and parts[min(p.cells)] == parts[min(first.cells)]
        ),
        (0, 0),
    )
    assert (len(ui.state), ui.game.complaint) == (
        1,
        "Its twin, the pink P piece, is on that board already.",
    )
    ui.open("sets-mirror")
    ui.choose("flip")
    assert "one-sided" in ui.game.complaint


def gives_up(*_):
    return Advice("unknown")


def test_an_unsettled_position_gets_a_way_on_from_the_stored_solution(ui, monkeypatch):
    monkeypatch.setattr(jobs, "advise", gives_up)
    ui.open("sets-hexominoes")
    ui.drag(legal_placements(ui.game.puzzle, ui.state)[100], (0, 0))
    ui.keys("h")
    ui.wait(lambda: ui.game.hint)
    assert ui.screen.message().text.startswith("Not known yet")
    ui.choose("solve")
    assert ui.game.finished


def test_the_workshop_offers_every_surface_and_set(launch):
    ui = launch()
    ui.choose("workshop")
    ui.screen.workshop.change(ui.screen.workshop.draft.filled(4, 5))
    ui.choose(("set", 1))
    wait_for(ui, "No solution")
    for headline in ("7 solutions", "No solution", "8 solutions"):
        ui.choose(("surface", 1))
        wait_for(ui, headline)
    ui.choose("keep")
    (kept,) = Profile(print).own_levels().levels
    assert kept.puzzle.board.surface.wrap == "torus"
    for step in (("set", 1), ("set", 1), ("surface", 1)):
        ui.choose(step)
    assert "flips a piece" in appraisal_text(ui.screen.workshop)[1]
    ui.choose("chessboard")
    ui.choose("clear")
    paint(ui, (0, 0), (0, 3), (1, 3), (1, 0), (3, 0), (3, 1), (2, 1))
    ui.choose(("surface", -1))
    ui.choose(("surface", -1))
    ui = launch()
    ui.choose("workshop")
    wait_for(ui, "14 solutions")


def test_a_duel_on_a_torus(ui):
    ui.app.change_settings(animations=False)
    for key in ("duel", ("board", 1), ("board", 1), "more", ("wrap", 2), "start"):
        ui.choose(key)
    play_out(ui, random.Random(0))
    assert (ui.game.puzzle.board.surface.wrap, len(ui.state) > 5) == ("torus", True)
