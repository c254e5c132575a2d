"""The other kinds of puzzle, played through the real loop."""

from dataclasses import replace

import pytest

from game.play.profile import Profile
from game.queries import questions
from game.solver.guide import stored_solution
from game.solver.kinds.arranging import left_to_right
from game.ui.toolkit.routes import LevelRoute
from tests.support import level


def moves(ui):
    return questions.hint(ui.game.session.level, None).onward


def settle(ui):
    ui.wait(lambda: not ui.screen.gesture.busy)


def tab_to(ui, key):
    for _ in range(len(ui.screen.targets) + 1):
        if ui.screen.focus != key:
            ui.keys("tab")
    ui.keys("return")


def test_a_dropped_piece_takes_a_free_colour_and_a_clash_is_marked(ui):
    ui.open("packing-first")
    first, second, *rest = questions.hint(ui.game.session.level, None).rest
    ui.drag(first)
    ui.drag(second)
    assert (sorted(p.colour for p in ui.state), ui.game.faults) == ([1, 2], [])
    ui.choose("colour")
    assert set(ui.screen.highlights().outlined) == ui.state
    assert "same colour" in ui.screen.message().text
    ui.move(ui.cell(*min(second.cells)))
    ui.keys("c")
    for piece in rest:
        ui.drag(piece)
    assert ui.game.finished


def test_pieces_are_dragged_to_each_of_the_seven_tori(launch):
    ui = launch((1280, 800))
    ui.open("colouring-tori")
    pieces = left_to_right(ui.game.puzzle, stored_solution(ui.game.session.level))[::5]
    for piece in pieces:
        ui.drag(piece, (0.2, 0.2))
    assert {p.cells for p in ui.state} == {p.cells for p in pieces}
    assert len({ui.game.puzzle.board.parts[p.pose.anchor] for p in ui.state}) == 7


def test_a_stroke_is_one_move_and_the_keys_paint_too(ui):
    ui.open("cover-tetrominoes")
    ui.press(ui.cell(1, 1))
    ui.release(ui.cell(1, 4))
    assert (len(ui.state), len(ui.game.history.steps)) == (4, 1)
    assert set(ui.screen.highlights().ticked) == {"I4"}
    tab_to(ui, "grid")
    ui.keys("shift+left")
    assert ui.state >= {(2, 2), (2, 3)}
    assert ui.game.finished


@pytest.mark.parametrize("way", ["drag", "click", "keys"])
@pytest.mark.parametrize("level_id", ["morph-first", "knights-two"])
def test_counters_move_by_drag_by_click_and_by_keys(ui, level_id, way):
    ui.open(level_id)
    for source, target in moves(ui):
        if way == "drag":
            ui.press(ui.cell(*source))
            ui.release(ui.cell(*target))
        for cell in (source, target) if way != "drag" else ():
            ui.click(ui.cell(*cell)) if way == "click" else tab_to(ui, cell)
    settle(ui)
    assert ui.screen.gesture.shows_ending
    assert Profile(print).record(level(level_id)).unaided


def test_a_finished_morph_is_replayed_step_by_step(ui, monkeypatch):
    monkeypatch.setattr("game.ui.tabletop.gestures.shifter._PAUSE", 0.01)
    ui.open("morph-breathe")
    for move in moves(ui):
        ui.click(ui.cell(*(move.source or move.target)))
    settle(ui)
    ui.choose("encore")
    lengths = []
    ui.wait(lambda: lengths.append(len(ui.screen.gesture.shown)) or ui.screen.gesture.shows_ending)
    assert sorted(set(lengths)) == list(range(1, len(ui.state) + 1))


WRONG = {
    "packing-first": ["L 0,0 r0 colour 1", "P 1,1 r0 colour 1"],
    "strata-long": ["V 0,1 r0"],
    "cover-five": ["paint 0,0 5,6"],
    "cover-needed": ["paint 2,2 2,3 2,4 3,2 3,3 3,4"],
    "knights-five": ["1,4 to 0,2"],
}


@pytest.mark.parametrize("level_id", WRONG)
def test_hints_lead_out_of_a_dead_end(ui, level_id):
    ui.app.change_settings(animations=False)
    ui.open(level_id)
    screen = ui.screen
    screen.game.play([*map(screen.game.puzzle.parse_move, WRONG[level_id])], "player")
    ui.keys("h")
    ui.wait(lambda: screen.game.hint)
    assert screen.game.hint.advice.back
    while not screen.game.finished:
        ui.keys("h")
        ui.wait(lambda: not ui.app.solver.busy("hint"))
    assert Profile(print).record(level(level_id)).finished


def test_a_record_can_be_beaten_and_is_kept_restored_and_exported(launch, home):
    easy = level("packing-first")
    wide = "L 0,0 r0 colour 1\nI 3,1 r0 colour 1\n"
    definition = {**easy.definition, "pieces": "IL", "record_board": "5x6", "solution": wide}
    contest = replace(easy, id="contest", definition=definition)
    ui = launch()
    ui.app.go(LevelRoute(contest))
    ui.game.play(
        [*map(contest.puzzle.parse_move, ["I 0,0 r0 colour 1", "L 1,0 r0 colour 2"])], "player"
    )
    ui.app.step()
    assert ui.screen.panel.ending().headline == "A new record!"
    best = ui.state
    ui.choose("export")
    assert "3×5" in (home / "pictures/pentomino-contest-1.txt").read_text("utf-8")
    assert (home / "pictures/pentomino-contest-1.png").stat().st_size > 1000
    ui = launch()
    ui.app.go(LevelRoute(contest))
    assert ui.state == best
    ui.keys("ctrl+r")
    ui.choose(("header", "best"))
    assert (ui.state, Profile(print).record(contest).best.rank) == (best, -15)


def test_solve_never_costs_the_player_their_own_work(ui):
    ui.open("cover-five")
    ui.click(ui.cell(2, 2))
    ui.choose("solve")
    ui.wait(lambda: ui.game.finished)
    ui.keys("escape")
    ui.open("cover-five")
    assert (ui.state, ui.game.session.helped) == ({(2, 2)}, True)


def test_hints_do_not_take_over_the_players_best(ui):
    ui.app.change_settings(animations=False)
    ui.open("cover-largest")
    while not ui.game.finished:
        ui.keys("h")
    record = Profile(print).record(level("cover-largest"))
    assert (record.finished, record.unaided, record.best) == (True, False, None)


def test_the_wrong_knight_is_not_picked_up(ui):
    ui.open("knights-two")
    ui.click(ui.cell(0, 0))
    assert (ui.screen.gesture.held, ui.game.complaint) == (None, "A white knight moves now.")


def test_knights_at_a_dead_end_give_one_piece_of_advice(ui):
    ui.open("knights-five")
    puzzle = ui.game.puzzle
    bad = next(m for m in puzzle.legal(ui.state) if puzzle.faults(puzzle.play(ui.state, m)))
    ui.game.play([bad], "player")
    settle(ui)
    ui.click(ui.cell(*ui.state[-1][-1]))
    assert (ui.screen.gesture.prompt(), "Undo" in ui.screen.message().text) == (None, True)
