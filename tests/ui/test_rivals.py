"""Setting up a duel, and meeting the rivals in the window."""

import pytest

from game.formats.level_file import unnamed_level
from game.geometry.sets import pentominoes
from game.geometry.shapes import canonical
from game.puzzles.placing import PieceMove
from game.storage.journey_file import journey
from game.ui.drawing.faces import FACES
from game.ui.toolkit.routes import LevelRoute, WorkshopRoute
from tests.support import legal_placements, level, put


@pytest.mark.parametrize("strength", FACES)
def test_a_face_is_made_of_different_pentominoes(strength):
    shapes = [canonical(cells) for cells in FACES[strength].pieces]
    assert len(set(shapes)) == len(shapes)
    assert set(shapes) <= {canonical(piece.shape) for piece in pentominoes()}


@pytest.mark.parametrize("opponent", ["hard", "person"])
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
    mine = unnamed_level({"board": "#....\n.....\n....#", "pieces": "LPUY"}, "Mine")
    ui.app.go(WorkshopRoute(mine))
    ui.app.step()
    for key in ("duel", ("opponent", "person"), "start"):
        ui.choose(key)
    puzzle = ui.game.puzzle
    assert (puzzle.seats, puzzle.board, puzzle.pieces) == (
        2,
        mine.puzzle.board,
        mine.puzzle.pieces,
    )


def test_a_hint_says_that_it_waits_for_the_solver_to_warm_up(ui, monkeypatch):
    monkeypatch.setattr(ui.app.solver, "poll", lambda: False)
    for key in ("duel", "start", "hint"):
        ui.choose(key)
    assert ui.screen.message().text == "The solver is warming up; you can play on"
    ui.app.solver.cancel("prepare")
    assert ui.screen.message().text == "Thinking"


def test_a_rival_talks_and_a_second_try_is_still_on_the_journey(ui):
    ui.app.change_settings(animations=False)
    stop = journey().stop_of("rival-farm")
    ui.app.go(LevelRoute(level(stop.level_id), stop))
    ui.app.step()
    assert ui.screen.message().banter.text == "Hello! Let’s play!"
    puzzle = ui.game.puzzle
    first, last = next(
        (first, last)
        for first in legal_placements(puzzle, ())
        for last in legal_placements(puzzle, (first,))
        if puzzle.status(put(puzzle, (), [first, last])).finished
    )
    ui.game.play([PieceMove.placing(first), PieceMove.placing(last)])
    ui.app.step()
    assert ui.screen.message().banter.text == "I won? I won! Again?"
    ui.choose("rematch")
    assert (ui.state, ui.screen.route.stop) == ((), stop)
    assert ui.game.session.players == ("person", "easy")
