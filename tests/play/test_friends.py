"""Duels that are kept or sent, and the daily's results."""

import random
import shutil
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from game.errors import BadInput
from game.formats.codes import read_codes, write_code
from game.play.daily import Daily, daily_id
from game.play.duel import DuelGame, duel_level
from game.play.duels import KeptDuel, Seat, kept_duels, new_duel, next_strength, tallies
from game.play.profile import Profile
from game.play.session import FRIEND, PERSON, Session
from game.play.sharing import receive, recognised
from game.play.solo import SoloGame
from game.play.streaks import first_result, results, share_line, statistics
from game.puzzles.placing import PieceMove
from game.storage.progress import Record, Result
from tests.play.test_games import finish, hint
from tests.support import CATALOG, ROOT, legal_placements, level

YOU = Seat("You", yours=True)
PIP = Seat("Pip", yours=False, rival="easy")


@pytest.fixture
def other(tmp_path, monkeypatch, profile):
    monkeypatch.setenv("PENTOMINO_HOME", str(tmp_path / "other"))
    return Profile(print)


def opened(session, profile, solver):
    game = DuelGame(session, profile, solver)
    game.enter()
    return game


def pasted(code, profile, solver):
    return opened(receive(profile, recognised(read_codes(code)[0], CATALOG)), profile, solver)


def move(game, seed=0):
    choice = random.Random(seed).choice(legal_placements(game.puzzle, game.state))
    game.play([PieceMove.placing(choice)])
    return game


def test_two_homes_play_two_duels_at_once_by_codes_alone(profile, other, solver):
    games = [
        new_duel(duel_level(), seats, ("Ana", "Bo"))
        for seats in ((PERSON, FRIEND), (FRIEND, PERSON))
    ]
    post = [(other, move(opened(games[0], profile, solver)).code())]
    post.append((other, opened(games[1], profile, solver).code()))
    for home, code in post:
        if not (game := pasted(code, home, solver)).finished:
            assert (game.persons_turn, game.can_hint, game.stop_before()) == (True, False, None)
            post.append((profile if home is other else other, move(game, len(post)).code()))
    ours, theirs = (
        {x.id: (x.moves, x.winner) for x in kept_duels(home)} for home in (profile, other)
    )
    assert (ours, len(ours), solver.pending) == (theirs, 2, {})
    assert sum(sum(score) for score in tallies(kept_duels(other)).values()) == 2


def test_a_code_that_rewrites_the_game_or_moves_for_you_is_refused(profile, other, solver, notices):
    mine = move(opened(new_duel(duel_level(), (PERSON, FRIEND)), profile, solver))
    assert mine.stop_before() == 0
    first = mine.code()
    assert mine.stop_before() is None
    (answer,) = read_codes(move(pasted(first, other, solver)).code())
    third = mine.puzzle.format_move(
        PieceMove.placing(legal_placements(mine.puzzle, answer.position)[0])
    )
    for moves, cause in (
        (answer.play.moves[::-1], "changes earlier"),
        ((*answer.play.moves, third), "for you"),
    ):
        with pytest.raises(BadInput, match=cause):
            pasted(
                write_code(replace(answer, play=answer.play._replace(moves=moves))), profile, solver
            )
    assert len(pasted(write_code(answer), profile, solver).state) == 2
    assert (len(pasted(first, profile, solver).state), "no new move" in notices[-1]) == (2, True)


def test_a_position_never_replaces_a_game_under_way(profile, other, solver):
    games = [SoloGame(home.open(level("first-ring")), home, solver) for home in (profile, other)]
    for seed, game in enumerate(games):
        move(game, seed)
    shared = receive(profile, recognised(read_codes(games[1].code())[0], CATALOG))
    assert shared.history.state == games[1].state != games[0].state
    assert profile.open(level("first-ring")).history.state == games[0].state


def test_rematches_swap_seats_are_all_kept_and_lead_to_a_stronger_opponent(profile, solver):
    game, wins = opened(new_duel(duel_level(), (PERSON, "easy")), profile, solver), []
    while wins[-3:] != [True] * 3:
        while not game.finished:
            move(game, len(wins))
        wins.append(game.person_won)
        assert bool(game.stronger()) == (sum(wins[-4:]) >= 3)
        assert game.rematch().players == game.session.players[::-1]
        game = opened(game.rematch(), profile, solver)
    assert tallies(kept_duels(profile)) == {(YOU, PIP): (sum(wins), wins.count(False))}
    assert next_strength(kept_duels(profile), "easy") == "medium"


def test_a_friend_with_a_rivals_name_has_a_tally_of_their_own():
    day = date(2026, 1, 1)
    duels = [
        KeptDuel("a", (PERSON, "easy"), (), moves=5, winner=0, helped=False, day=day),
        KeptDuel("b", (PERSON, FRIEND), ("", "Pip"), moves=6, winner=1, helped=False, day=day),
    ]
    assert tallies(duels) == {(YOU, PIP): (1, 0), (YOU, Seat("Pip", yours=False)): (0, 1)}


def test_the_duel_of_format_1_is_in_the_list(home):
    shutil.copytree(ROOT / "tests/samples/format-1", home)
    assert [(x.id, x.moves, x.winner) for x in kept_duels(Profile(print))] == [("duel", 1, None)]


@pytest.mark.parametrize("stored_without_a_result", [False, True])
def test_the_first_finish_is_the_days_result(profile, solver, stored_without_a_result):
    daily = replace(level("first-drag"), id=daily_id(today := date.today()))
    game = SoloGame(profile.open(daily), profile, solver)
    if stored_without_a_result:
        profile.add_record(daily, Record(True, False, 75))
    else:
        game.tick(75)
        hint(game)
        finish(game)
        game.restart()
    finish(game)
    assert results(Profile(print)) == {Daily(today): Result(75, True, True)}
    assert share_line(profile, daily.id).endswith(f": solved in 1:15, with help. ({daily.id})")


def test_crossing_the_date_line_neither_breaks_nor_doubles_a_streak():
    def at(day, hour, zone):
        return datetime(2027, 3, day, hour, tzinfo=timezone(timedelta(hours=zone)))

    def played(day, now):
        day = date(2027, 3, day)
        session = Session(replace(level("first-drag"), id=daily_id(day)))
        return {Daily(day): first_result(session, now)}

    found = played(1, at(1, 20, -8))
    assert statistics(found, at(3, 7, 11)).streak == 1  # the 2nd never came
    found |= played(2, at(3, 7, 11)) | played(3, at(3, 8, 11)) | played(4, at(4, 1, 11))
    assert statistics(found, at(3, 9, -8)).streak == 4  # flown back, to the 3rd again
    found |= played(5, at(9, 9, 0))
    assert statistics(found, datetime(2027, 3, 9, tzinfo=UTC))[:4] == (5, 5, 0, 4)


@pytest.mark.parametrize("act", [DuelGame.code, DuelGame.undo, move])
def test_a_stale_window_cannot_unsend_moves(profile, other, solver, act):
    mine = move(opened(new_duel(duel_level(), (PERSON, FRIEND)), profile, solver))
    saved = profile.saved_game(mine.level.id)
    answer = move(pasted(mine.code(), other, solver)).code()
    pasted(answer, profile, solver)
    stale = opened(profile.saved_game(saved.level.id) if act is move else saved, profile, solver)
    third = move(pasted(answer, profile, solver), 1).code()
    act(stale)
    assert (stale.code(), stale.stop_before()) == (third, None)
    game = pasted(move(pasted(third, other, solver)).code(), profile, solver)
    assert (len(game.state), game.persons_turn) == (4, True)


def test_a_pasted_duel_is_listed_but_is_nobodys_win(profile, other, solver):
    for seed in range(20):
        game = opened(new_duel(duel_level(), (PERSON, "easy")), profile, solver)
        while not game.finished:
            move(game, seed)
        pasted(game.code(), other, solver)
    theirs = kept_duels(other)
    assert (len(theirs), tallies(theirs)) == (20, {})
    assert next_strength([x for x in theirs if x.winner == 0], "easy") is None


@pytest.mark.parametrize("aid", [hint, DuelGame.note_review, None])
def test_losing_a_problem_does_not_forget_help(profile, solver, aid):
    game = opened(profile.open(level("duel-10")), profile, solver)
    if aid is hint:
        hint(game)
    for seed in range(100):
        if game.person_won:
            game.history.go_to(0)
        elif game.finished:
            break
        move(game, seed)
    if aid is DuelGame.note_review:
        game.note_review()
    tries = [game.rematch(), profile.open(game.level), game.session]
    game.restart()
    assert [each.helped for each in tries] == [bool(aid)] * 3
