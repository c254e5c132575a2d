import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.solver.answers import Strength
from game.solver.duel.moves import Moves
from game.solver.duel.opponents import HORIZONS, Opponent
from game.solver.duel.three_players import best_moves
from game.solver.limits import never
from tests import reference
from tests.support import duel, legal_placements, put, random_position

SMALL = [
    ("4x5", "pentominoes", "plane", 0),
    ("5x5", "pentominoes", "plane", 1),
    ("5x6", "pentominoes", "plane", 2),
    ("4x4", "tetrominoes", "torus", 1),
    ("3x4", "domino:any", "plane", 0),
    ("4x5", "L3:any,tetrominoes", "mobius", 2),
    ("8x8", "pentominoes", "plane", 5),
    ("8x8", "pentominoes", "plane", 6),
]


def test_the_first_moves():
    moves = Moves(duel())
    replies = moves.replies(moves.legal())
    assert len(list(duel().legal(()))) == len(moves) == 2308
    assert (len(moves.distinct([])), replies.min(), replies.max()) == (296, 1181, 1974)


@settings(max_examples=50)
@given(st.sampled_from(SMALL), st.integers(0, 10**6))
def test_the_search_agrees_with_minimax(game, seed):
    puzzle = duel(*game[:3])
    state = random_position(puzzle, random.Random(seed), game[3])
    verdict = Opponent(puzzle).judge(state)
    assert verdict.result == ("win" if reference.duel_wins(puzzle, state) else "loss")
    if verdict.result == "win":
        assert not reference.duel_wins(puzzle, put(puzzle, state, [verdict.move]))


def test_the_last_cell_of_the_board_is_playable():
    puzzle = duel("aaaaa.../" + "......../" * 6 + "........", "I,O1")
    moves = Moves(puzzle)
    assert int(moves.cells.max()) >> 63 == 1
    assert Opponent(puzzle).judge(puzzle.given).result == "win"


def test_a_search_that_gives_up_says_unknown():
    assert Opponent(duel("7x9")).judge((), seconds=0.01).result == "unknown"


@pytest.mark.parametrize("thinking", [1.6, 0])
def test_perfect_wins_every_game_it_starts_and_varies_them(monkeypatch, thinking):
    """With no time to think, it is as on a very slow computer."""
    monkeypatch.setattr("game.solver.duel.opponents.THINKING_SECONDS", thinking)
    monkeypatch.setattr("game.solver.duel.search.SLICE_WORK", 100_000)
    puzzle, openings = duel(), set()
    opponent = Opponent(puzzle, seed=1)
    for seed in range(12):
        chance, state = random.Random(seed), ()
        while not puzzle.status(state).finished:
            if len(state) % 2:
                move = chance.choice(legal_placements(puzzle, state))
            else:
                verdict = opponent.choose(state, Strength.PERFECT)
                assert verdict.result == "win"
                move = verdict.move
            state = put(puzzle, state, [move])
        assert puzzle.status(state).winner == 0
        openings.add(state[0].cells)
    assert len(openings) > 6


def test_without_a_book_a_win_once_proved_is_kept(monkeypatch):
    puzzle, chance = duel("6x6"), random.Random(0)
    opponent = Opponent(puzzle, seed=1)
    monkeypatch.setattr("game.solver.duel.opponents.THINKING_SECONDS", 600)
    first = opponent.choose((), Strength.PERFECT)
    monkeypatch.setattr("game.solver.duel.opponents.THINKING_SECONDS", 0)
    monkeypatch.setattr("game.solver.duel.search.SLICE_WORK", 1)
    opponent.search._table[:] = 0
    state = (first.move, chance.choice(legal_placements(puzzle, [first.move])))
    assert (first.result, opponent.choose(state, Strength.PERFECT).result) == ("win", "win")


def test_when_lost_perfect_leaves_the_fewest_ways_to_win():
    puzzle, checked = duel(), 0
    opponent = Opponent(puzzle, seed=1)
    for seed in range(60):
        state = random_position(puzzle, random.Random(seed), 6)
        options = legal_placements(puzzle, state)
        if 4 < len(options) < 30 and opponent.judge(state).result == "loss":
            ways = {}
            for move in options:
                after = (*state, move)
                replies = legal_placements(puzzle, after)
                ways[move.cells] = sum(
                    not reference.duel_wins(puzzle, (*after, r)) for r in replies
                )
            assert ways[opponent.choose(state, Strength.PERFECT).move.cells] == min(ways.values())
            checked += 1
            if checked == 2:
                return
    pytest.fail("too few lost positions were met")


@pytest.mark.parametrize("strength", HORIZONS)
def test_each_strength_is_exact_within_its_horizon_and_blind_beyond(strength):
    puzzle, known = duel(), set()
    opponent = Opponent(puzzle, seed=0)
    for seed in range(18):
        state = random_position(puzzle, random.Random(seed), 2 + seed % 6)
        if options := legal_placements(puzzle, state):
            verdict = opponent.choose(state, strength)
            assert (verdict.result != "unknown") == (len(options) <= HORIZONS[strength])
            after = put(puzzle, state, [verdict.move])
            assert verdict.result != "win" or opponent.judge(after).result == "loss"
            known.add(verdict.result)
    assert known >= {"win", "unknown"}


def test_among_three_the_computer_takes_its_chance():
    moves = Moves(duel("1x4", "domino:any", seats=3))
    best = [moves.placement(move).cells for move in best_moves(moves, moves.legal(), never)]
    assert best == [{(0, 1), (0, 2)}]
    moves = Moves(duel("....#..#..", "domino:any", seats=3))  # only a game of four moves is ours
    best = {min(moves.placement(move).cells) for move in best_moves(moves, moves.legal(), never)}
    assert best == {(0, 0), (0, 2)}


def test_three_computers_play_a_game_to_its_end():
    puzzle, state = duel(seats=3), ()
    opponent, seats = Opponent(puzzle, seed=2), [Strength.EASY, Strength.PERFECT, Strength.MEDIUM]
    while not puzzle.status(state).finished:
        state = put(puzzle, state, [opponent.choose(state, seats[puzzle.to_move(state)]).move])
    assert puzzle.status(state).winner == (len(state) - 1) % 3
