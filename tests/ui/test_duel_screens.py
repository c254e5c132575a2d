import random
import re

import pygame
import pytest

from game.play.profile import Profile
from game.solver.duel.opponents import Opponent
from game.ui.tabletop.highlights import paint_seat
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import DESIGN_SIZE, LIGHT
from tests.support import legal_placements


def start(ui, *seats):
    ui.app.change_settings(animations=False)
    ui.choose("duel")
    ui.choose(("board", 1))
    ui.choose(("board", 1))
    ui.choose("more")
    ui.choose(("seats", len(seats) - 2))
    for seat, player in enumerate(seats):
        ui.choose((seat, ["person", "easy", "medium", "hard", "perfect"].index(player)))
    ui.choose("start")


def play_out(ui, chance):
    while True:
        ui.wait(lambda: ui.game.persons_turn or ui.game.finished)
        if ui.game.finished:
            return
        ui.drag(chance.choice(legal_placements(ui.game.puzzle, ui.state)), miss=(0, 0))


@pytest.mark.parametrize(
    "seats", [("person", "person"), ("perfect", "person"), ("easy", "person", "medium")]
)
def test_a_duel_is_played_to_its_end(ui, seats):
    start(ui, *seats)
    play_out(ui, random.Random(1))
    winner = (len(ui.state) - 1) % len(seats)
    assert ui.screen.panel.ending().headline.startswith(ui.game.seats[winner].name)
    assert seats[0] != "perfect" or winner == 0
    ui.choose("rematch")
    assert (ui.game.session.players, ui.game.finished) == (seats[1:] + seats[:1], False)


def test_take_back_returns_to_the_persons_own_turn(ui):
    start(ui, "easy", "person")
    ui.wait(lambda: ui.game.persons_turn)
    before = ui.state
    ui.drag(legal_placements(ui.game.puzzle, before)[0], miss=(0, 0))
    ui.wait(lambda: len(ui.state) == 3)
    ui.choose("undo")
    assert (ui.state, ui.game.persons_turn) == (before, True)
    ui.keys("ctrl+z")
    assert ui.state == before


def test_hints_win_a_problem_step_by_step(ui):
    ui.app.change_settings(animations=False)
    ui.open("duel-20")
    while not ui.game.finished:
        ui.keys("h")
        ui.wait(lambda: ui.game.hint)
        legal = legal_placements(ui.game.puzzle, ui.state)
        assert re.search(
            rf"force a win.*(your {len(legal)} moves|only move)", ui.screen.message().text
        )
        ui.keys("h", "h", "h")
        ui.wait(lambda: ui.game.persons_turn or ui.game.finished)
    assert ui.app.profile.records["duel-20"].finished


def test_review_finds_the_slip_and_plays_on_from_the_better_move(ui):
    ui.app.change_settings(animations=False)
    ui.open("duel-20")
    puzzle = ui.game.puzzle
    best = Opponent(puzzle).judge(puzzle.given).move
    ui.drag(
        next(p for p in legal_placements(puzzle, puzzle.given) if p.cells != best.cells),
        miss=(0, 0),
    )
    play_out(ui, random.Random(0))
    assert ui.app.profile.records == {}
    ui.choose("review")
    ui.choose("every-move")
    ui.wait(lambda: ui.screen.review.next_to_judge() is None)
    assert (ui.screen.review.deciding_slip(), ui.screen.shown) == (0, 1)
    ui.choose("better")
    ui.choose("play-on")
    assert ui.state[len(puzzle.given)].cells == best.cells
    ui.keys("escape", "escape", "escape", "escape")
    assert not ui.app.profile.saved_game("duel-20").finished


def test_the_openings_are_shown_piece_by_piece_and_can_be_played(ui):
    ui.choose("duel")
    ui.choose("more")
    ui.choose("openings")
    ui.wait(lambda: ui.screen.openings)
    ui.choose("I")
    refuted = next(o for o in ui.screen.openings if o.move.piece == "I" and o.result == "loss")
    assert len(ui.screen.openings) == 296
    ui.screen.set_focus(refuted.move)
    ui.keys("return")
    assert (ui.state, ui.game.persons_turn) == ((refuted.move,), True)
    ui.keys("h")
    ui.wait(lambda: ui.game.hint)
    assert (ui.game.hint.advice.result, ui.game.hint.advice.place) == ("win", refuted.refutation)
    ui.keys("h", "h", "h")
    ui.choose("restart")
    assert ui.state == (refuted.move,)
    ui.keys("escape")
    winning = next(o for o in ui.screen.openings if o.move.piece == "I" and o.result == "win")
    ui.choose(winning.move)
    ui.wait(lambda: ui.game.persons_turn)
    ui.keys("h")
    ui.wait(lambda: ui.game.hint)
    assert (ui.state[0], len(ui.state), ui.game.hint.advice.result) == (winning.move, 2, "win")
    assert Profile(print).saved_game(ui.game.level.id).history.state == ui.state


@pytest.mark.parametrize("size", [15, 17, 24, 26])
def test_a_seats_counter_has_an_even_rim(ui, size):
    surface = pygame.Surface(DESIGN_SIZE)
    surface.fill("red")
    paint_seat(Canvas(surface, LIGHT), (50 + size % 4 // 2, 50), 0, size)
    whole = pygame.mask.from_threshold(surface, (255, 0, 0), (99, 99, 99))
    whole.invert()
    face = pygame.mask.from_threshold(surface, (255, 255, 255), (30, 30, 30))
    (outer,), inner = whole.get_bounding_rects(), face.connected_component().get_bounding_rects()[0]
    assert inner.left - outer.left == outer.right - inner.right
    assert inner.top - outer.top == outer.bottom - inner.bottom
