"""The rivals, what they say, and the plan of a duel."""

import random

import pytest

from game.errors import BadInput
from game.formats.codes import read_codes
from game.formats.level_file import unnamed_level
from game.geometry.surfaces import Wrap
from game.play.banter import banter
from game.play.duel import DuelGame
from game.play.duel_plan import BOARDS, DuelPlan, painted_board
from game.play.profile import Profile
from game.play.rivals import RIVALS, Occasion
from game.play.session import FRIEND, PERSON
from game.play.sharing import receive
from game.puzzles.duel import STRENGTHS
from game.puzzles.placing import PieceMove
from game.solver.answers import Strength
from game.solver.duel.opponents import Opponent
from game.storage.journey_file import journey
from tests.reference import duel_wins
from tests.support import duel, legal_placements, level, put, slow

RIVAL_STOPS = [stop.level_id for stop in journey().stops if stop.level_id.startswith("rival-")]


def board_named(name):
    return next(board for board in BOARDS if board.name == name)


def play_first_move(game):
    game.play([PieceMove.placing(legal_placements(game.puzzle, game.state)[0])])


def test_each_strength_has_a_rival_with_its_own_words_for_every_occasion():
    assert list(RIVALS) == list(Strength) == list(STRENGTHS)
    lines = {rival.lines[occasion] for rival in RIVALS.values() for occasion in Occasion}
    assert len(lines) == len(RIVALS) * len(Occasion)


def is_true(said, puzzle, state, players):
    """Check a remark against the legal moves."""

    def fits(position):
        return said.piece in {move.piece for move in legal_placements(puzzle, position)}

    is_over = not legal_placements(puzzle, state)
    last_player = players[(len(state) - 1) % 2]
    if said.occasion in (Occasion.I_WON, Occasion.YOU_WON):
        return is_over and (last_player == PERSON) == (said.occasion is Occasion.YOU_WON)
    if said.occasion is Occasion.START:
        return len(state) == players.index(PERSON)
    if is_over or last_player == PERSON or said.piece in {move.piece for move in state}:
        return False
    if said.occasion is Occasion.I_SHUT_OUT:
        return fits(state[:-1]) and not fits(state)
    if said.occasion is Occasion.YOU_SHUT_OUT:
        return fits(state[:-2]) and not fits(state[:-1])
    beside = {other for cell in state[-1].cells for other in puzzle.board.neighbours(cell)}
    gaps = puzzle.board.regions(puzzle.empty_cells(state))
    return any(len(gap) < 5 and gap & beside for gap in gaps)


def test_every_remark_is_true_and_names_no_piece_that_can_be_played():
    puzzle = duel("6x6")
    chance = random.Random(1)
    heard = set()
    for players in [(PERSON, "easy"), ("hard", PERSON)] * 6:
        state = puzzle.start()
        while True:
            moves = legal_placements(puzzle, state)
            if said := banter(puzzle, state, players):
                assert len(state) < 2 or said != banter(puzzle, state[:-2], players), "said twice"
                heard.add(said.occasion)
                assert is_true(said, puzzle, state, players), said
                assert said.piece not in {move.piece for move in moves}
                assert said.piece in said.text
            if not moves:
                break
            state = put(puzzle, state, [chance.choice(moves)])
    assert heard == set(Occasion)


@pytest.mark.parametrize(
    "players", [(PERSON, PERSON), (PERSON, FRIEND), ("easy", "hard"), (PERSON, "easy", "hard")]
)
def test_a_rival_speaks_only_to_one_person_alone(players):
    puzzle = duel("5x5", seats=len(players))
    assert banter(puzzle, puzzle.start(), players) is None


def test_a_level_cannot_name_an_unknown_rival():
    with pytest.raises(BadInput, match="one of easy, medium, hard, perfect, not 'Pip'"):
        duel("5x5", rival="Pip")


@pytest.mark.parametrize(
    "board", [BOARDS[0], BOARDS[-1], *slow(*BOARDS[1:-1])], ids=lambda board: board.name
)
def test_each_board_travels_by_message(board, profile, solver, tmp_path, monkeypatch):
    game = DuelGame(DuelPlan([PERSON, FRIEND], board=board).start(), profile, solver)
    play_first_move(game)
    (sent,) = read_codes(game.code())
    monkeypatch.setenv("PENTOMINO_HOME", str(tmp_path / "friend"))
    theirs = receive(Profile(print), sent)
    assert (theirs.level.puzzle, theirs.history.state) == (game.puzzle, game.state)
    assert theirs.players == (FRIEND, PERSON)


def test_the_next_plan_has_the_latest_board_and_opponent_and_the_person_starts(profile, solver):
    first = DuelPlan.like_the_latest(profile)
    assert (first.pairing(), first.board.name) == ("You v Pip", "6×6")
    plan = DuelPlan([FRIEND, PERSON], ["Bo", "", ""], board=board_named("Heart"))
    play_first_move(DuelGame(plan.start(), profile, solver))
    again = DuelPlan.like_the_latest(profile)
    assert (again.pairing(), again.board.name) == ("You v Bo", "Heart")


@pytest.mark.parametrize(
    ("name", "wrap", "seats", "is_promised"),
    [
        ("6×6", Wrap.PLANE, 2, True),
        ("8×8", Wrap.PLANE, 2, True),
        ("Heart", Wrap.TORUS, 2, True),  # a shape is never glued
        ("7×7", Wrap.PLANE, 2, False),
        ("6×6", Wrap.TORUS, 2, False),
        ("8×8", Wrap.PLANE, 3, False),
    ],
)
def test_perfect_play_is_promised_only_where_it_is_certain(name, wrap, seats, is_promised):
    plan = DuelPlan([PERSON] * seats, board=board_named(name), wrap=wrap)
    assert (plan.describe("perfect", ()) == "Never makes a mistake.") == is_promised


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"board": "9x9"}, "at most 64 cells; this one has 81"),
        ({"board": "2x2"}, "no piece fits"),
        ({"board": "3x5", "pieces": "hexiamonds"}, "only pieces made of squares"),
    ],
)
def test_a_painted_board_that_cannot_have_a_duel_is_refused(keys, cause):
    with pytest.raises(BadInput, match=cause):
        painted_board(unnamed_level(keys, "Mine"))


def test_the_journey_has_a_rival_in_each_region_and_ends_with_the_perfect_one(profile):
    regions = [journey().stop_of(name).region_id for name in RIVAL_STOPS]
    assert regions == [region.id for region in journey().regions]
    rivals = [profile.open(level(name)).players[1] for name in RIVAL_STOPS]
    assert rivals == sorted(rivals, key=STRENGTHS.index)
    assert (len(rivals) >= 8, set(rivals)) == (True, set(STRENGTHS))
    assert level(RIVAL_STOPS[-1]).puzzle == duel("8x8")


@pytest.mark.parametrize("name", RIVAL_STOPS)
def test_the_player_can_force_a_win_on_the_journey(name):
    assert Opponent(level(name).puzzle).judge(()).result == "win"


@pytest.mark.parametrize("name", [*RIVAL_STOPS[:4], *slow(*RIVAL_STOPS[4:-1])])
def test_plain_minimax_confirms_the_win_on_each_small_board(name):
    puzzle = level(name).puzzle
    assert not duel_wins(puzzle, (Opponent(puzzle).judge(()).move,))


@pytest.mark.parametrize("name", [RIVAL_STOPS[0], *slow(*RIVAL_STOPS[1:])])
def test_hints_beat_each_rival_of_the_journey(name, profile, solver):
    game = DuelGame(profile.open(level(name)), profile, solver)
    game.enter()
    while not game.finished:
        if game.persons_turn:
            game.next_hint()
        solver.answer()
        game.tick(1)
    assert (game.person_won, profile.records[name].finished) == (True, True)


def test_perfect_finds_its_win_on_a_small_board_however_slow_the_computer(monkeypatch):
    monkeypatch.setattr("game.solver.duel.opponents.THINKING_SECONDS", 0)
    assert Opponent(duel("6x6")).choose((), Strength.PERFECT).result == "win"
