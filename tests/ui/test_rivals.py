"""Setting up a duel, and meeting the rivals in the window."""

import pytest

from game.formats.level_file import unnamed_level
from game.geometry.sets import pentominoes
from game.geometry.shapes import canonical
from game.ui.drawing.faces import FACES
from game.ui.toolkit.routes import WorkshopRoute


@pytest.mark.parametrize("strength", FACES)
def test_a_face_is_made_of_different_pentominoes(strength):
    shapes = [canonical(cells) for cells in FACES[strength].pieces]
    assert len(set(shapes)) == len(shapes)
    assert set(shapes) <= {canonical(piece.shape) for piece in pentominoes()}


@pytest.mark.parametrize("opponent", ["hard", "person", "friend"])
def test_a_duel_starts_with_an_opponent_and_start(ui, opponent):
    for key in ("duel", ("opponent", opponent), "start"):
        ui.choose(key)
    assert (ui.game.session.players, len(ui.game.puzzle.board.free)) == (("person", opponent), 36)


def test_names_and_seats_are_shared_with_more(ui):
    for key in ("duel", ("opponent", "person"), ("name", 0)):
        ui.choose(key)
    ui.keys("a", "l", "return")
    for key in ("more", "rotate", ("name", 0)):
        ui.choose(key)
    ui.keys("b", "o", "return", "escape")
    ui.choose("start")
    assert ui.game.session.names == ("bo", "al")


def test_the_workshop_starts_a_duel_on_its_board(ui):
    level = unnamed_level({"board": "#....\n.....\n....#", "pieces": "LPUY"}, "Mine")
    ui.app.go(WorkshopRoute(level))
    ui.app.step()
    for key in ("duel", ("opponent", "person"), "start"):
        ui.choose(key)
    puzzle = ui.game.puzzle
    assert (puzzle.seats, puzzle.board, puzzle.pieces) == (
        2,
        level.puzzle.board,
        level.puzzle.pieces,
    )


def test_a_hint_says_that_it_waits_for_the_solver_to_warm_up(ui, monkeypatch):
    monkeypatch.setattr(ui.app.solver, "poll", lambda: False)
    for key in ("duel", "start", "hint"):
        ui.choose(key)
    assert ui.screen.message().text == "The solver is warming up; you can play on"
    ui.app.solver.cancel("prepare")
    assert ui.screen.message().text == "Thinking"
