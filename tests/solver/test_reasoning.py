"""The reasoner is never wrong, and its words and pictures agree with what it found."""

import random

import pytest

import game
from game.errors import IllegalMove
from game.solver.kinds.tiling.solver import TilingSolver
from game.solver.limits import never
from game.solver.reasoning.guide import StepChooser
from game.solver.reasoning.position import Rows
from game.solver.reasoning.reasons import Deduction, Flaw
from game.solver.reasoning.techniques import Techniques
from tests.solver.test_why import opened
from tests.support import legal_placements, put, random_position, tiling

BOARDS = [
    ("5x5", "ILPVY", "plane", {}),
    ("3x5", "pentominoes", "plane", {}),
    ("4x5", "LNPUY", "plane", {"flip": False}),
    ("4x5", "tetrominoes", "cylinder", {}),
    ("4x5", "tetrominoes", "torus", {}),
    ("3x5", "LPVY", "mobius", {}),
    ("3x4", "trominoes,L4,domino", "klein", {}),
    ("3x4", "L3:2,T4,domino", "projective", {}),
    ("4x4", "T4:2,domino:any", "plane", {}),
    ("3x5", "O1,domino:7", "plane", {}),
    ("4x5", "XUL", "plane", {"gaps": True}),
    ("4x4", "T4:2,L3:2", "plane", {"gaps": True}),
    ("../..", "tetrominoes", "plane", {"sectors": 5}),
    ("...../...../#####/...../.....", "one-sided-pentominoes", "plane", {"twins_apart": True}),
]


def keys(placements):
    return frozenset((placement.piece, placement.cells) for placement in placements)


def every_tiling(puzzle):
    """By the rules alone."""
    found = set()

    def extend(state, gaps):
        if not (empty := puzzle.empty_cells(state) - gaps):
            found.update([keys(state)] * puzzle.status(state).finished)
            return
        if len(gaps) < puzzle.spare_cells:
            extend(state, gaps | {min(empty)})
        for move in moves:
            if min(empty) in move.cells and move.cells <= empty and allowed(puzzle, state, move):
                extend(state | {move}, gaps)

    moves = legal_placements(puzzle, puzzle.start())
    extend(puzzle.start(), frozenset())
    return found


def allowed(puzzle, state, move):
    try:
        return put(puzzle, state, [move])
    except IllegalMove:
        return False


def assert_sound(reason, placed, finishes):
    assert not finishes(placed)
    for move in getattr(reason, "failing_at_once", ()):
        assert not finishes([*placed, move])
    for move, deeper in getattr(reason, "followed", ()):
        assert_sound(deeper, [*placed, move], finishes)


def moves_about(puzzle, state, topic):
    moves = (p for p in legal_placements(puzzle, state) if topic == p.piece or topic in p.cells)
    return keys(move for move in moves if allowed(puzzle, state, move))


@pytest.mark.parametrize(("board", "pieces", "wrap", "more"), BOARDS)
def test_every_verdict_agrees_with_a_plain_search(board, pieces, wrap, more):
    puzzle, chance = tiling(board, pieces, wrap, **more), random.Random(board + pieces)
    tilings, techniques = every_tiling(puzzle), Techniques(Rows(puzzle))
    moves, judged = techniques.rows.placements, 0

    def finishes(placed):
        return any(keys(placed) <= each for each in tilings)

    for _ in range(25):
        state = puzzle.start()
        for move in chance.sample(moves, chance.randint(0, 3)):
            state = allowed(puzzle, state, move) or state
        if puzzle.status(state).finished:
            continue
        guide = StepChooser(techniques, techniques.rows.position(state))
        case = guide.dead_end()
        assert case is None or not finishes(state)
        if finishes(state):
            way = min((each for each in tilings if keys(state) <= each), key=sorted)
            solution = [move for move in moves if (move.piece, move.cells) in way]
            case = guide.step(solution, lambda move, state=state: finishes([*state, move]))
            assert all(finishes([*state, move]) for move in (case.move, *case.others))
        if isinstance(case, Deduction):
            told = [*filter(None, [case.move]), *case.others, *(x.move for x in case.wrong_moves)]
            assert keys(told) == moves_about(puzzle, state, case.topic)
            for move, reason in case.wrong_moves:
                assert_sound(reason, [*state, move], finishes)
        judged += case is not None
    assert judged > 10


@pytest.mark.parametrize(("board", "pieces", "wrap", "more"), BOARDS[:-1])
def test_every_position_has_slides_that_the_rules_allow(board, pieces, wrap, more):
    puzzle, chance = tiling(board, pieces, wrap, **more), random.Random(1)
    solver = TilingSolver(puzzle)
    for moves in (0, 1, 1, 2, 2):
        state = random_position(puzzle, chance, moves)
        if (advice := solver.advise(state)).result == "solved":
            continue
        slides = solver.justify(state, advice, never).why
        assert (slides[-1].tone == "good") == (advice.result == "solvable")
        for slide in opened(slides):
            empty = puzzle.empty_cells(put(puzzle, state, slide.trial))
            assert slide.striped <= empty
            assert slide.text.endswith((".", "!", "?"))


def flaw_in(picture, pieces, **more):
    puzzle = tiling(picture, pieces, **more)
    rows = Rows(puzzle)
    return Techniques(rows).flaw(rows.start)


@pytest.mark.parametrize(
    ("picture", "pieces", "flaw", "cells"),
    [
        (".X.../XXX../.X...", "XLP", Flaw.WALLED_IN, 1),
        ("...#..../...#..../####.###", "LPU", Flaw.WRONG_SIZE, 6),
        ("...../.####/..###/..###", "PU", Flaw.BARE, None),
        ("2x5", "PX", Flaw.HOMELESS, 0),
        ("4x5", "tetrominoes", Flaw.PARITY, 20),
    ],
)
def test_each_flaw_is_seen(picture, pieces, flaw, cells):
    found = flaw_in(picture, pieces)
    assert found.flaw is flaw
    assert cells in (None, len(found.cells))


def test_explain_lists_every_rival_and_says_where_there_is_a_choice():
    puzzle, report = tiling("5x6", "FILPUX"), game.explain("5x6", pieces="FILPUX")
    tilings, placed = every_tiling(puzzle), frozenset()
    moves = {(p.piece, p.cells): p for p in legal_placements(puzzle, placed)}

    def key(piece):
        return piece["piece"], frozenset(map(tuple, piece["cells"]))

    for step in report["steps"]:
        topic = step["about"].get("piece") or tuple(step["about"]["cell"])
        legal = moves_about(puzzle, placed, topic)
        good = {move for move in legal if any(keys(placed) | {move} <= each for each in tilings)}
        assert {*map(key, step["rivals"])} == legal - good
        assert (key(step["place"]) in good, step["choice"]) == (True, len(good) > 1)
        placed |= {moves[key(step["place"])]}
    assert (report["result"], puzzle.status(placed).finished) == ("solved", True)


def test_explain_is_honest_about_what_it_cannot_do():
    assert game.explain("3x5", pieces="IPU")["result"] == "impossible"
    assert game.explain("6x10", seconds=0)["result"] == "unknown"
    with pytest.raises(game.BadInput, match="up to 400 empty cells"):
        game.explain("30x30", pieces="domino:any")
    with pytest.raises(game.BadInput, match="only tilings"):
        game.explain("knights-five")
