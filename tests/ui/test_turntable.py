"""Building solids in the window, by mouse, finger and keys."""

import pygame
import pytest

from game.geometry.lattices import CUBES, cube
from game.play.hint_steps import HintStep
from game.play.sharing import level_code
from game.puzzles.building import building_steps
from game.ui.opening import open_source
from game.ui.screens.menus.help import HelpScreen
from tests.ui.test_touch import tap, touch


@pytest.fixture
def ui(still):
    still.app.change_settings(animations=False)
    still.open("solid-soma-cube")
    return still


def floor_of(ui, layer, row, column):
    """Return the pixel in the middle of a cube's floor, on the turntable."""
    x, y = ui.screen.tabletop.turntable.to_window((layer, row + 0.5, column + 0.5))
    return round(x), round(y)


def on_layers(ui, *place):
    return ui.cell(*cube(*place))


def ghost(ui):
    return ui.screen.tabletop.landing


def wheel(ui, notches=-1):
    ui.skip(0.1)
    ui.post(pygame.MOUSEWHEEL, y=notches)


def put(ui, piece, at):
    ui.press(ui.slot(piece))
    ui.release(at)


def layers_of(placement):
    return {CUBES.coordinates(cell)[0] for cell in placement.cells}


def build_two_storeys(ui):
    ui.open("solid-stack")
    put(ui, "P", floor_of(ui, 0, 0, 1))
    put(ui, "O4", floor_of(ui, 1, 0, 0))
    assert ui.game.finished


def test_the_first_solid_opens_on_its_rules(launch):
    ui = launch(knows_rules=False)
    ui.open("solid-stack")
    assert isinstance(ui.screen, HelpScreen)


@pytest.mark.parametrize("quarters", range(4))
def test_a_piece_lands_on_its_ghost_and_lies_as_it_looked_in_the_tray(ui, quarters):
    ui.keys(*["shift+left"] * 2 * quarters)
    table = ui.screen.tabletop
    in_tray = table.shape("A4", table.stance("A4").turn)
    ui.press(ui.slot("A4"))
    ui.move(floor_of(ui, 0, 1, 1))
    shown = ghost(ui)
    assert cube(0, 1, 1) in shown.cells
    ui.release(ui.app.pointer)
    assert set(ui.state) == {shown}
    assert table.shape("A4", table.stance(shown).turn) == in_tray
    ui.keys("ctrl+z")
    assert not ui.state


def test_the_wheel_goes_round_every_way_at_a_corner(ui):
    ui.press(ui.slot("L3"))
    ui.move(on_layers(ui, 0, 0, 0))
    seen = []
    for _ in range(10):
        seen.append(ghost(ui).cells)
        wheel(ui)
    assert len(set(seen)) == 9  # three planes, and three of the four bends in each
    assert seen[0] == seen[9]
    wheel(ui, 1)
    assert ghost(ui).cells == seen[0]


def test_a_piece_sinks_on_the_turntable_but_stays_on_a_layer(ui):
    ui.press(ui.slot("T4"))
    ui.move(ui.screen.tabletop.turntable.to_window((2.5, 0, 1.5)))  # high on the far wall
    assert layers_of(ghost(ui)) == {0}
    ui.move(on_layers(ui, 2, 0, 1))
    assert layers_of(ghost(ui)) == {2}


def test_a_tipped_piece_keeps_its_turn_even_where_it_does_not_fit(ui):
    ui.open("solid-stack")
    ui.press(ui.slot("P"))
    ui.move(on_layers(ui, 0, 0, 2))
    ui.keys("r")
    assert ghost(ui) is None
    ui.release(ui.app.pointer)
    assert not ui.state
    assert "that way round" in ui.game.complaint
    ui.press(ui.slot("P"))
    ui.move(on_layers(ui, 0, 0, 2))
    ui.keys("f", "space")
    assert ghost(ui)


def test_a_placed_piece_with_no_room_to_turn_stays_as_it_is(ui):
    ui.open("solid-stack")
    put(ui, "P", floor_of(ui, 0, 0, 1))
    before = ui.state
    ui.choose("turn")
    assert (ui.state, ui.screen.gesture.busy) == (before, False)
    assert "that way round" in ui.game.complaint


def test_a_lifted_piece_goes_back_to_its_place_or_off_to_the_tray(ui):
    put(ui, "L4", floor_of(ui, 0, 0, 1))
    before = ui.state
    top = floor_of(ui, 1, 0, 1)
    ui.click(top)
    ui.skip(1)
    ui.click(top)
    assert (ui.state, ui.game.history.cursor) == (before, 1)
    ui.skip(1)
    ui.press(top)
    ui.release(ui.screen.tabletop.layout.tray.center)
    assert not ui.state


def test_dragging_empty_space_turns_the_solid_and_leaves_no_trace(ui):
    put(ui, "L4", floor_of(ui, 0, 0, 1))
    table = ui.screen.tabletop.turntable
    spin = table.camera.spin
    x, y = floor_of(ui, 0, 2, 2)
    ui.press((x, y))
    ui.move((x + 40, y + 20))
    ui.move((x + 90, y + 60))
    turning = pygame.image.tobytes(ui.app.window.surface, "RGB")
    ui.release(ui.app.pointer)
    assert table.camera.spin < spin
    assert ui.screen.gesture.marker.card is None
    assert pygame.image.tobytes(ui.app.window.surface, "RGB") == turning


def test_taps_on_one_spot_go_round_the_ways_of_a_placed_piece(ui):
    touch(ui, ui.slot("L3"), floor_of(ui, 0, 2, 2))
    spot = ui.screen.tabletop.turntable.centre_of(cube(0, 2, 2))
    seen = set()
    for _ in range(9):
        ui.skip(1)
        touch(ui, (round(spot.x), round(spot.y)))
        (piece,) = ui.state
        seen.add(piece.cells)
    assert len(seen) == 9
    tap(ui, "next-way")
    assert piece not in ui.state


def test_keys_alone_build_a_solid(ui):
    ui.open("solid-stack")
    ui.keys("tab")
    assert ui.screen.focus == "P"
    ui.keys("return", "right", "right", "return", "return")
    assert layers_of(ghost(ui)) == {1}
    ui.keys("return")
    assert ui.game.finished


def test_arrows_and_page_keys_reach_every_layer(ui):
    ui.keys("tab", "return", "page up", "page up")
    assert ui.screen.tabletop.cursor == cube(2, 0, 0)
    ui.keys("l", "right", "down", "page down")
    assert ui.screen.tabletop.cursor == cube(1, 1, 1)


def test_marks_and_the_position_come_back_from_a_save(ui, launch):
    put(ui, "L4", floor_of(ui, 0, 0, 1))
    ui.keys("p")
    ui.click(on_layers(ui, 1, 1, 1))
    ui.choose(("note", "T4"))
    state, marks = ui.state, ui.game.history.marks
    assert marks.pinned and marks.note_of(cube(1, 1, 1), "T4")
    ui = launch()
    ui.open("solid-soma-cube")
    assert (ui.state, ui.game.history.marks) == (state, marks)


def test_codes_open_a_solid_and_its_position(ui):
    put(ui, "L4", floor_of(ui, 0, 0, 1))
    state, code = ui.state, ui.game.code()
    ui.keys("ctrl+z")
    open_source(ui.app, code)
    assert ui.state == state
    ui.open("2x2x2", pieces="O4:2")
    puzzle, code = ui.game.puzzle, level_code(ui.game.level, ui.app.profile.catalog)
    ui.app.back()
    open_source(ui.app, code)
    assert ui.game.puzzle == puzzle


def test_a_piece_dragged_to_its_hint_lands_there(ui):
    while not ui.game.hint or ui.game.hint.step != HintStep.MOVE:
        ui.keys("h")
        ui.wait(lambda: not ui.app.solver.busy("hint"))
    hinted = ui.game.hint.ghost
    put(ui, hinted.piece, ui.screen.tabletop.turntable.centre_of(max(hinted.cells)))
    assert [piece.cells for piece in ui.state] == [hinted.cells]


def test_a_finished_solid_is_replayed_in_the_worksheets_order_and_is_in_the_gallery(ui):
    build_two_storeys(ui)
    table = ui.screen.tabletop
    state = ui.state
    steps = [step.placement for step in building_steps(state)]
    ui.choose("take-apart")
    assert table.turntable.zoom < 1
    for count in (1, 2):
        ui.keys("right")
        assert table.placed == set(steps[:count])
    ui.keys("left", "escape")
    assert (ui.state, table.placed, table.turntable.zoom) == (state, set(state), 1)
    assert len(ui.game.record.finds) == 1
