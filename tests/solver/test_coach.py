"""All that the duel's coach states, against a plain search."""

import random
import re
from functools import cache
from itertools import count

import pytest

from game.solver.duel.coach import Coach
from game.solver.duel.findings import Continuation, DuelRegion, MoveCount, MoveRange, Study
from game.solver.duel.opponents import Opponent
from game.solver.duel.sentences import YOU, Duellist, missed_text, replies_text, tally_text
from game.solver.duel.telling import YOU_AND_OPPONENT, move_slides, position_slides
from game.solver.kinds.duel import DuelSolver
from game.solver.limits import never, within
from tests.reference import duel_wins
from tests.support import duel, legal_placements, level, put, random_position, slow

DUELS = {
    "standard": (duel(), 6),
    "torus": (duel("5x7", wrap="torus"), 3),
    "any copies": (duel("5x7", "L:any,T:any,U"), 2),
}


def positions(name, games=12):
    puzzle, moves = DUELS[name]
    states = (random_position(puzzle, random.Random(n), moves + n % 2) for n in range(games))
    small = [state for state in states if 0 < len(legal_placements(puzzle, state)) < 70]
    lost = [(*state, move) for state in small for move in winners(puzzle, state)]
    return puzzle, small + [state for state in lost if legal_placements(puzzle, state)][:3]


def winners(puzzle, state):
    return [p for p in legal_placements(puzzle, state) if not duel_wins(puzzle, (*state, p))]


def lengths(puzzle, moves):
    """The length of every game that is played with these moves alone."""

    def clash(a, b):
        return a.cells & b.cells or (a.piece == b.piece and puzzle.pieces.copies[a.piece])

    @cache
    def of(left):
        after = (frozenset(b for b in left if not clash(a, b)) for a in left)
        return {1 + length for each in after for length in of(each)} or {0}

    return of(frozenset(moves))


@pytest.mark.parametrize("name", DUELS)
def test_the_count_and_the_line_are_exact(name):
    puzzle, states = positions(name)
    coach, results = Coach(Opponent(puzzle)), set()
    for state in states:
        tally, _, line = coach.study(state, None, never)
        moves, wins = len(legal_placements(puzzle, state)), len(winners(puzzle, state))
        assert tally == (moves, wins, moves - wins)
        assert line.ends and puzzle.status(put(puzzle, state, line.moves)).finished
        for n in range(not wins, len(line.moves), 2):
            assert not duel_wins(puzzle, (*state, *line.moves[: n + 1]))
        assert len(line.moves) % 2 == bool(wins)
        results.add(tally.result)
    assert results == {"win", "loss"}


@pytest.mark.parametrize("name", [*DUELS][:1] + slow(*[*DUELS][1:]))
def test_the_regions_are_exact(name):
    puzzle, states = positions(name, 30)
    coach, split = Coach(Opponent(puzzle)), 0
    for state in states:
        legal, groups = legal_placements(puzzle, state), set()
        for move in legal:
            met = {group for group in groups if group & move.cells}
            groups = groups - met | {move.cells.union(*met)}
        regions = coach.study(state, None, never).regions
        assert {region.cells for region in regions} == (groups if len(groups) > 1 else set())
        for cells, shared, holds in regions:
            inside = [move for move in legal if move.cells <= cells]
            both = {m.piece for m in inside} & {m.piece for m in legal if m not in inside}
            assert shared == tuple(sorted(filter(puzzle.pieces.copies.get, both)))
            assert holds == (min(lengths(puzzle, inside)), max(lengths(puzzle, inside)))
        split += bool(regions)
    assert split > 1


@pytest.mark.parametrize("name", DUELS)
def test_each_slide_of_a_hint_is_true(name):
    puzzle, states = positions(name)
    solver, checked = DuelSolver(puzzle), 0
    for state in states:
        advice = solver.justify(state, solver.advise_player(state, never), never)
        assert advice.why[0].text == advice.reason
        for slide in advice.why:
            shown = put(puzzle, state, slide.trial)
            wins = duel_wins(puzzle, shown)
            if slide.tone != "ink":
                assert duel_wins(puzzle, (*state, slide.trial[0])) == (slide.tone == "bad")
                assert not wins
                checked += 1
            said = re.search(r"(you|they) (?:can place the last piece|place last)", slide.text)
            is_over = bool(said) or "nothing fits" in slide.text
            assert is_over == puzzle.status(shown).finished
            if said:
                assert (said[1] == "you") == (wins != len(slide.trial) % 2)
                checked += 1
            if counted := re.search(r"(\d+) moves are left: (.*?)\.", slide.text):
                left = legal_placements(puzzle, (*state, slide.trial[0]))
                assert lengths(puzzle, left) == {int(counted[1])} == {len(slide.labels)}
                assert counted[2].split(", ") == (["them", "you"] * 3)[: int(counted[1])]
    assert checked > 5


def test_a_count_that_is_cut_short_claims_only_what_is_proved_and_then_goes_on():
    puzzle = level("duel-30").puzzle
    coach, calls = Coach(Opponent(puzzle)), count()
    short = coach.tally(puzzle.given, lambda: next(calls) > 3)
    assert tally_text(short, YOU) == f"At least 1 of your {short.moves} moves wins."
    assert coach.tally(puzzle.given, never) == (short.moves, 1, short.moves - 1)


def test_without_time_nothing_is_guessed():
    puzzle = duel("..../" * 7 + "####/" + "..../" * 7)
    study = Coach(Opponent(puzzle)).study((), 0, never)
    assert (study.tally.result, study.line) == ("unknown", Continuation())
    assert position_slides(puzzle, study, YOU_AND_OPPONENT)[0].text.endswith("not known.")
    assert [region.holds for region in study.regions] == [None, None]


def test_the_book_counts_the_first_moves():
    opponent = Opponent(duel())
    tally = Coach(opponent).tally((), within(0))
    won = [move for move, entry in opponent._book.openings.items() if entry.value == "win"]
    assert tally.exact
    assert (tally.moves, tally.wins) == (2308, len(set(opponent.moves.images[:, won].ravel())))


def test_with_three_players_only_the_regions_are_stated():
    puzzle = duel("...../#####/.....", "I:any", seats=3)
    solver = DuelSolver(puzzle)
    advice = solver.justify((), solver.advise_player((), never), never)
    assert advice.reason is None and "not known" in advice.why[0].text
    assert [slide.text for slide in advice.why[1:]] == [
        "Pieces still fit in 2 gaps. Each has room for just one."
    ]


@pytest.mark.parametrize(
    ("tally", "text"),
    [
        (MoveCount(9, 3, 6), "3 of your 9 moves win."),
        (MoveCount(9, 1, 8), "Only 1 of your 9 moves wins."),
        (MoveCount(9, 9, 0), "Each of your 9 moves wins."),
        (MoveCount(9, 0, 9), "None of your 9 moves wins."),
        (MoveCount(1, 0, 1), "Your only move loses."),
        (MoveCount(9, 3, 5), "At least 3 of your 9 moves win."),
        (MoveCount(9, 0, 8), "Whether any of your 9 moves wins is not known."),
    ],
)
def test_a_count_in_words(tally, text):
    assert tally_text(tally, YOU) == text
    assert tally_text(tally, Duellist.named("Ann")) == re.sub("[Yy]our", "Ann’s", text)
    if tally.result != "unknown":
        of_replies = text.replace("your", "the").replace("Your only move", "The only reply")
        assert replies_text(tally) == of_replies.replace("moves", "replies")


def test_what_is_not_known_is_said_so():
    puzzle = level("duel-01").puzzle
    move, reply, *_ = puzzle.given
    regions = DuelRegion(move.cells, ("P",), None), DuelRegion(reply.cells, ("P",), MoveRange(1, 2))
    after = Study(MoveCount(9, 1, 0), regions, Continuation((reply,)))
    _, split, line = move_slides(puzzle, move, after, YOU_AND_OPPONENT)
    assert "room" not in split.text and split.regions == (move.cells, reply.cells)
    assert line.text.endswith("What follows is not known.")


def test_a_slip_is_counted_looking_back():
    assert missed_text(MoveCount(9, 2, 7), YOU) == "2 of your 9 moves would have won."
    assert missed_text(MoveCount(9, 2, 3), YOU) == "At least 2 of your 9 moves would have won."
