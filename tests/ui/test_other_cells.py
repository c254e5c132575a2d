"""Playing with triangles, slanted cells, arrows and flexible rhombs."""

import random

import pytest

from game.ui.toolkit.routes import WorkshopRoute
from tests.ui.test_solo import solution


def carry(ui, placement):
    """Take the piece by one cell, turn it until it fits, and drop that cell where it belongs."""
    ui.click(ui.slot(placement.piece))
    held = ui.screen.gesture.hand.held
    for cell in sorted(placement.cells):
        ui.move(ui.cell(*cell))
        for key in "rrrrrrf" * 2:
            if (landing := held.landing()) and landing.placement.cells == placement.cells:
                ui.screen.gesture.hand.drop()
                return ui.app.step()
            ui.keys(key)
    pytest.fail(f"the {placement.piece} never fitted")


@pytest.mark.parametrize(
    "name", ["hexiamond-honeycomb", "slanted-first", "arrows-first", "fixed-first", "glued-slant"]
)
def test_a_level_is_finished_by_hand(ui, name):
    ui.open(name)
    for placement in solution(ui):
        carry(ui, placement)
    assert ui.game.record.unaided


def test_the_keys_carry_a_triangle_piece_to_every_cell(ui):
    ui.open("hexiamond-honeycomb")
    ui.keys("tab", "return")
    held, seen, chance = ui.screen.gesture.hand.held, set(), random.Random(0)
    for _ in range(600):
        ui.keys(chance.choice(["up", "down", "left", "right", "r"]))
        seen |= landing.placement.cells if (landing := held.landing()) else set()
    assert seen == ui.game.puzzle.board.free


def test_a_flexible_piece_is_placed_by_marking_its_cells_and_lifted_by_a_click(ui):
    ui.open("tetrarhombs")
    pieces = solution(ui)
    for cell in [*pieces[0].cells, min(pieces[0].cells)]:
        ui.click(ui.cell(*cell))
    assert (ui.state, ui.game.history.cursor) == (frozenset(), 2)
    for cell in (cell for piece in pieces for cell in piece.cells):
        ui.click(ui.cell(*cell))
    assert ui.game.record.unaided


def test_the_workshop_edits_a_board_of_triangles(ui):
    ui.app.go(WorkshopRoute(ui.app.profile.catalog.get("hexiamond-rhombus")))
    workshop = ui.screen.workshop
    ui.wait(lambda: workshop.appraisal.count)
    assert workshop.appraisal.count.distinct == 156
    ui.click(ui.screen.grid.view.cell_rect((5, 1)).center)
    assert (len(workshop.draft.free), (5, 1) in workshop.draft.free) == (71, False)
    assert len(workshop.level.puzzle.board.regions(workshop.level.puzzle.board.free)) == 1


def test_flexible_pieces_have_their_own_example_and_say_why_they_are_not_dragged(ui):
    ui.open("rhombs-twelve")
    puzzle, frames = ui.screen.presenter.example.frames()
    assert puzzle.pieces.flexible and puzzle.status(frames[-1][0]).finished
    ui.click(ui.screen.tabletop.layout.tray.center)
    assert "draw them" in ui.screen.message().text
