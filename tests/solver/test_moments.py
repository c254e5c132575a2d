"""The moments that Review chooses, and all that it says of them, against a plain search."""

import random
import re
from functools import cache

import pytest

from game.solver.duel.moments import find_moments
from game.solver.duel.opponents import Opponent
from game.solver.duel.sentences import YOU, Duellist
from game.solver.duel.story import Story
from game.solver.duel.telling import YOU_AND_OPPONENT
from game.solver.limits import never
from tests.solver.test_coach import lengths
from tests.support import duel, legal_placements, level, put

DUELS = {
    "6x6": duel("6x6", "FILPTU"),
    "torus": duel("4x5", "FTUWZ", wrap="torus"),
    "any copies": duel("5x5", "L:any,T:any,U"),
}


class Plain:
    """A search over sets of legal moves, which shares nothing with the solver."""

    def __init__(self, puzzle):
        self.puzzle = puzzle
        self.can_win = cache(lambda moves: any(self.wins(moves, move) for move in moves))

    def legal(self, state):
        return frozenset(legal_placements(self.puzzle, state))

    def after(self, moves, move):
        is_used_up = self.puzzle.pieces.copies[move.piece] == 1
        apart = (other for other in moves if other.cells.isdisjoint(move.cells))
        return frozenset(other for other in apart if not (is_used_up and other.piece == move.piece))

    def wins(self, moves, move):
        return not self.can_win(self.after(moves, move))

    def is_short_win(self, moves, move):
        replies = self.after(moves, move)
        left = (self.after(replies, reply) for reply in replies)
        return len(replies) <= 20 and all(any(not self.after(x, y) for y in x) for x in left)


@cache
def reviews(name):
    """Games between two people who sometimes see a win, each with its moments."""
    puzzle = DUELS[name]
    opponent, plain, games = Opponent(puzzle), Plain(puzzle), []
    for seed in range(14):
        chance, position, game = random.Random(seed), opponent.moves.legal(), ()
        while len(position):
            move = chance.choice(position)
            if len(position) < 60 and chance.random() < 0.5:
                move = opponent.search.winning_move(position) or move
            game += (opponent.moves.placement(move),)
            position = opponent.moves.after(position, move)
        games.append((game, find_moments(opponent, game, range(len(game)), never)))
    return puzzle, plain, games


def same_move(moves, move):
    return next(x for x in moves if (x.piece, x.cells) == (move.piece, move.cells))


@pytest.mark.parametrize("name", DUELS)
def test_each_moment_keeps_the_rule(name):
    _, plain, games = reviews(name)
    for game, moments in games:
        assert 1 <= len(moments) <= 2
        for kind, number, played, choices in moments:
            moves = plain.legal(game[:number])
            move = same_move(moves, game[number])
            assert played.move == game[number]
            assert plain.wins(moves, move) == played.wins == (kind != "missed")
            if kind == "ending":
                assert len(game) - number in (1, 3) and len(plain.after(moves, move)) <= 60
                continue
            assert len(choices) == len(moves)
            for choice in choices:
                assert choice.wins == plain.wins(moves, same_move(moves, choice.move))
            if kind == "missed":
                assert 30 * sum(plain.is_short_win(moves, x) for x in moves) >= len(moves)
            else:
                assert 4 * sum(choice.wins for choice in choices) <= len(moves)
                assert len(moves) <= 60 or plain.is_short_win(moves, move)


def test_the_games_have_every_kind_of_moment_and_the_last_missed_win_is_never_left_out():
    _, plain, games = reviews("6x6")
    assert {x.kind for _, moments in games for x in moments} == {"missed", "good", "ending"}
    for game, moments in games:
        for number in range(len(game) - 1, 1, -1):
            moves = plain.legal(game[:number])
            is_seen = 30 * sum(plain.is_short_win(moves, x) for x in moves) >= len(moves)
            if is_seen and not plain.wins(moves, game[number]):
                assert ("missed", number) in [moment[:2] for moment in moments]
                break


def check_counting(plain, before, slide):
    """The slide's pieces end the game, and it counts their turns rightly."""
    move, *rest = slide.trial
    assert plain.puzzle.status(put(plain.puzzle, before, slide.trial)).finished
    assert [label for _, label in slide.labels] == [str(n + 1) for n in range(len(rest))]
    last = re.search(r"(you|they) (?:can place the last piece|place last)", slide.text)[1]
    assert (last == "you") == plain.wins(plain.legal(before), move) == (len(rest) % 2 == 0)
    if turns := re.search(r": (.*?)\.", slide.text):
        assert turns[1].split(", ") == (["them", "you"] * 3)[: len(rest)]
    if counted := re.search(r"(\d+) moves are left", slide.text):
        assert lengths(plain.puzzle, plain.after(plain.legal(before), move)) == {int(counted[1])}


def check_question(plain, before, slide):
    question, moves = slide.question, plain.legal((*before, *slide.trial))
    if question.asks_for == "choice":
        assert {int(question.options[x]) for x in question.right} == lengths(plain.puzzle, moves)
    elif "still fits" in slide.text:
        assert set(question.right) == {move.piece for move in moves} != set()
    else:
        winners = {move for move in moves if plain.wins(moves, move)}
        if question.asks_for == "piece":
            winners, moves = {x.piece for x in winners}, {x.piece for x in moves}
        assert set(filter(question.is_right, moves)) == winners
        assert len(question.replies) == len(moves - winners)
    for _, reply in question.replies[:3]:
        check_counting(plain, before, reply)


@pytest.mark.parametrize("name", DUELS)
def test_a_story_asks_first_and_all_that_it_says_is_true(name):
    puzzle, plain, games = reviews(name)
    plain.legal = cache(plain.legal)
    for game, moments in games:
        for moment in moments:
            before = game[: moment.number]
            *slides, lesson = Story(puzzle, before, moment, YOU_AND_OPPONENT).slides()
            assert slides[0].question
            for slide in slides:
                (check_question if slide.question else check_counting)(plain, before, slide)
                for way in slide.detail:
                    check_counting(plain, before, way)
                if slide.detail:
                    assert len(slide.detail) == len(plain.legal((*before, slide.trial[0])))
            left = plain.legal((*before, lesson.trial[0]))
            assert not plain.can_win(left)
            if lesson.text.startswith("Leave"):
                assert lengths(puzzle, left) == {2}


@pytest.mark.parametrize(
    ("name", "lesson"),
    [
        ("spoil", "Before you move, look for a place that leaves no room for any piece."),
        ("count", "Leave two gaps. They fill one, and you fill the other."),
        ("take", "If only one piece fits a gap, use that piece somewhere else."),
    ],
)
def test_a_lost_lesson_is_reviewed_with_its_own_idea(name, lesson):
    puzzle = level(f"duel-school-{name}").puzzle
    opponent = Opponent(puzzle)
    winner = opponent.judge(puzzle.given).move
    game = (*puzzle.given, next(x for x in puzzle.legal(puzzle.given) if x.cells != winner.cells))
    while move := opponent.judge(game).move:
        game += (move,)
    (moment,) = find_moments(opponent, game, [0], never)
    slides = Story(puzzle, puzzle.given, moment, YOU_AND_OPPONENT).slides()
    assert (moment.kind, slides[-1].text) == ("missed", lesson)
    assert [x.kind for x in find_moments(opponent, game, [], never)] == ["ending"]
    assert find_moments(opponent, game, [0], lambda: True) == []


def test_the_player_takes_the_winners_seat_to_find_a_last_move():
    puzzle = duel("3x5", "LPX")
    game = puzzle.after((), map(puzzle.parse_move, ["P 0,0 r0", "L 2,4 r180"]))
    (moment,) = find_moments(Opponent(puzzle), game, [], never)
    first, win, _ = Story(puzzle, game[:1], moment, (Duellist.named("Pip"), YOU)).slides()
    assert first.text == "Play for Pip. Put the orange L piece where it wins."
    assert win.text.endswith("So you place last.")
