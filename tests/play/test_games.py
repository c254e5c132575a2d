"""Whole games, without a window."""

import subprocess
import sys
from dataclasses import replace

import pytest

from game.play.daily import Endless
from game.play.draft import Draft
from game.play.duel import DuelGame, duel_level
from game.play.duels import kept_duels, new_duel
from game.play.hint_steps import HintStep
from game.play.session import FRIEND, PERSON, Session
from game.play.solo import SoloGame
from game.play.workshop import Workshop
from game.puzzles.placing import PieceMove
from game.solver.limits import never
from game.solver.registry import solver_for
from game.solver.worker import jobs
from tests.support import ROOT, legal_placements, level


@pytest.fixture
def solo(profile, solver):
    def solo(level_id):
        game = SoloGame(profile.open(level(level_id)), profile, solver)
        game.enter()
        solver.answer()
        return game

    return solo


def hint(game):
    game.next_hint()
    game.solver.answer()


def finish(game):
    for move in solver_for(game.puzzle).advise(game.state).onward:
        game.play([move])


def test_a_finish_of_ones_own_earns_a_star(solo):
    game = solo("first-drag")
    game.tick(12)
    finish(game)
    assert (game.record.finished, game.record.unaided, game.record.best_seconds) == (True, True, 12)


@pytest.mark.parametrize("level_id", ["first-nooks", "cover-tetrominoes", "knights-one"])
def test_the_ladder_shows_before_it_plays_and_undo_does_not_forget_it(solo, level_id):
    game = solo(level_id)
    for step in HintStep:
        hint(game)
        assert (game.hint.step, game.history.cursor) == (step, 0)
    hint(game)
    assert (game.hint, game.history.cursor) == (None, 1)
    game.undo()
    finish(game)
    assert (game.record.finished, game.record.unaided) == (True, False)


def test_the_meter_is_off_until_it_is_asked_for_and_then_costs_the_star(solo):
    game = solo("first-nooks")
    assert game.remaining is None
    game.switch_meter()
    game = solo("first-nooks")
    assert game.remaining.distinct == 3
    game.switch_meter()
    finish(game)
    assert (game.record.finished, game.record.unaided) == (True, False)


def test_a_restart_after_a_finish_is_a_fresh_attempt(solo):
    game = solo("first-nooks")
    game.tick(50)
    hint(game)
    finish(game)
    game.restart()
    game.tick(7)
    finish(game)
    assert (game.record.unaided, game.record.best_seconds) == (True, 7)


@pytest.mark.parametrize("way", ["undo", "solve", "unfinished"])
def test_no_other_restart_forgets_help_or_time(solo, way):
    game = solo("first-nooks")
    game.tick(50)
    game.solve() if way == "solve" else hint(game)
    game.solver.answer()
    moves = solver_for(game.puzzle).advise(game.state).onward
    for move in moves if way == "undo" else moves[:1]:
        game.play([move])
    game.restart()
    game = solo("first-nooks")
    if way == "undo":
        game.undo()
        game.undo()
    finish(game)
    assert (game.record.unaided, game.record.best_seconds) == (False, 50)


def test_solve_earns_nothing_and_try_it_goes_back(solo):
    game = solo("first-nooks")
    game.solve()
    game.solver.answer()
    assert (game.finished, game.solvers_finish, game.record.finished) == (True, True, False)
    game.try_it()
    assert game.state == game.puzzle.start()


def test_a_duel_is_won_by_hints_and_take_back_returns_to_a_persons_turn(profile, solver):
    game = DuelGame(Session(level("duel-30"), (PERSON, "perfect")), profile, solver)
    game.enter()
    while not game.finished:
        hint(game) if game.persons_turn else (solver.answer(), game.tick(1))
    moves = game.history.cursor
    assert (game.status.winner, game.person_won, moves % 2) == (0, True, 1)
    assert profile.record(game.level).finished
    game.undo()
    game.undo()
    assert (game.history.cursor, game.persons_turn) == (moves - 3, True)


def test_the_workshop_appraises_undoes_and_keeps(profile, solver):
    workshop = Workshop(profile, solver)
    workshop.change(Draft().filled(3, 20))
    workshop.change(workshop.draft.painted([(0, 0)], False))
    solver.answer()
    assert workshop.appraisal.result == "impossible"
    workshop.travel(-1)
    solver.answer()
    assert workshop.appraisal.count.distinct == 2
    workshop.keep(workshop.level)
    assert profile.catalog.get(workshop.level.id).puzzle == workshop.level.puzzle


def test_none_of_it_needs_pygame():
    script = "import sys, game.play.solo, game.play.duel, game.play.workshop; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert {"pygame", "game.play.duel"} & set(run.stdout.split()) == {"game.play.duel"}


def test_a_bookmark_brings_its_time_into_a_fresh_attempt(solo):
    game = solo("first-drag")
    game.tick(60)
    finish(game)
    game.undo()
    game.bookmark()
    game.redo()
    game.restart()
    game.return_to(game.session.bookmarks[0])
    finish(game)
    assert game.record.best_seconds == 60


def test_the_time_beside_a_star_is_one_made_without_help(solo):
    game = solo("first-nooks")
    for seconds, helped, best in ((5, True, 5), (60, False, 60), (4, True, 60), (50, False, 50)):
        game.tick(seconds)
        if helped:
            hint(game)
        finish(game)
        assert game.record.best_seconds == best
        game.restart()


def test_passing_the_triangles_leaves_an_empty_workshop_as_wide_as_it_was():
    triangles = Draft()
    while triangles.set_name != "Hexiamonds":
        triangles = triangles.with_next_set(1)
    assert triangles.columns > triangles.with_next_set(-1).columns == Draft().columns


@pytest.mark.parametrize("change", ["move", "undo", "restart"])
def test_a_hint_still_on_its_way_is_dropped_when_the_position_changes(profile, solver, change):
    board = level("classic-6x10")
    definition = {key: value for key, value in board.definition.items() if key != "solution"}
    game = SoloGame(Session(replace(board, definition=definition)), profile, solver)
    game.play([game.puzzle.parse_move("I 0,0 r0")])
    game.next_hint()
    assert game.thinking
    if change == "move":
        game.play([game.puzzle.parse_move("X 3,1 r0")])  # it walls in the corner
        assert game.history.cursor == 2
    else:
        getattr(game, change)()
    solver.answer()
    assert (game.hint, game.session.helped) == (None, False)


def test_the_clock_runs_on_after_leaving_a_board_before_the_first_move(solo, profile):
    for _ in range(2):  # the second time, over the save of a finished game
        game = solo("first-drag")
        game.tick(40)
        game.leave()
        assert (profile.started(), list(profile.unfinished_games())) == (set(), [])
        game = solo("first-drag")
        game.tick(2)
        finish(game)
        assert (game.session.seconds, game.record.best_seconds) == (42, 42)


def test_only_looking_at_a_new_duel_or_a_dealt_board_saves_nothing(profile, solver):
    begun = Endless(0).level(level("first-drag").definition)
    old = SoloGame(Session(begun), profile, solver)
    old.play(solver_for(old.puzzle).advise(old.state).onward[:1])
    dealt = SoloGame(Session(Endless(0).level(level("first-nooks").definition)), profile, solver)
    duel = DuelGame(new_duel(duel_level(), (PERSON, "easy")), profile, solver)
    for game in (dealt, duel):
        game.tick(5)
        game.leave()
    assert (profile.saved_game(begun.id).history.state, kept_duels(profile)) == (old.state, ())


def win(game):
    while not game.finished:
        if game.persons_turn:
            game.play(jobs.advise(never, game.puzzle, game.state).onward[:1])
        else:
            game.solver.answer()
            game.tick(1)
    assert game.person_won


def any_move(game):
    game.play([PieceMove.placing(legal_placements(game.puzzle, game.state)[0])])


@pytest.mark.parametrize("takes_back", [False, True])
@pytest.mark.parametrize("problem", [False, True])
def test_a_duel_won_after_take_back_is_not_unaided(profile, solver, problem, takes_back):
    board, players = level("duel-10"), (PERSON, "perfect")
    game = DuelGame(profile.open(board) if problem else new_duel(board, players), profile, solver)
    game.enter()
    game.undo()  # there is nothing to take back yet
    if takes_back:
        any_move(game)
        game.undo()
    win(game)
    game.undo()  # looking back over a win costs nothing
    game.redo()
    assert (game.person_won, game.session.helped) == (True, takes_back)
    if problem:
        assert profile.record(board).unaided != takes_back
    else:
        assert [duel.helped for duel in kept_duels(profile)] == [takes_back]


def test_changing_a_move_before_it_is_sent_is_no_help(profile, solver):
    game = DuelGame(new_duel(duel_level(), (PERSON, FRIEND)), profile, solver)
    any_move(game)
    game.undo()
    assert (game.history.cursor, game.session.helped) == (0, False)
