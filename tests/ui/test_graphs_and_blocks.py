"""Covers of graphs, and blocks, played through the real loop."""

from game.queries import questions


def test_edges_are_drawn_by_dragging_and_clicking_and_cut_the_same_way(ui):
    ui.open("cover-triedges")
    for _ in range(2):
        ui.press(ui.cell(0, 0))
        ui.release(ui.cell(0, 2))
    assert (ui.state, ui.game.history.cursor) == (frozenset(), 2)
    ui.press(ui.cell(0, 0))
    ui.release((1, 300))
    assert not (ui.state or ui.screen.gesture.busy)
    for dot in (0, 0), (0, 1), (0, 1), (1, 1), (1, 1), (0, 0):
        ui.click(ui.cell(*dot))
    assert {target.key for target in ui.screen.targets} & {"G1", "G2", "G3"} == {"G3"}
    ui.press(ui.cell(1, 1))
    ui.release(ui.cell(2, 2))
    assert ui.game.finished


def test_a_cover_is_drawn_with_the_keyboard_alone_and_is_saved(launch):
    ui = launch()
    ui.open("cover-triedges")
    ui.keys("tab", "return", "escape", "return", "up", "return", "return", "left", "return")
    assert ui.state == {((0, 1), (1, 1)), ((0, 0), (0, 1))}
    ui = launch()
    ui.open("cover-triedges")
    ui.keys("tab", "return", "up", "left", "return", "return", "down", "return")
    assert ui.game.finished


def test_solve_mends_a_drawing(ui):
    ui.open("cover-pentaedges")
    for dot in (0, 0), (0, 4), (1, 0), (1, 4), (2, 0), (2, 4), (3, 0), (3, 4):
        ui.click(ui.cell(*dot))
    ui.keys("h")
    ui.wait(lambda: ui.game.hint)
    assert "Cut the dashed line." in ui.screen.message().text
    ui.choose("solve")
    assert (ui.game.finished, len(ui.state)) == (True, 8)


def test_blocks_are_filled_by_dragging(ui):
    ui.open("blocks-2x2")
    for placement in questions.hint(ui.game.session.level, None).rest:
        ui.drag(placement)
    assert ui.game.finished
