"""The searches of the other kinds, against plain ones that know only the rules."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from game.geometry.placements import placements
from game.geometry.shapes import polyominoes
from game.puzzles.cover import Stroke
from game.puzzles.packing import Packing
from game.puzzles.placing import PieceMove
from game.solver.answers import Advice
from game.solver.guide import Guide
from game.solver.kinds.cover import irreducible
from game.solver.kinds.shifting import trails
from game.solver.limits import never, within
from game.solver.registry import solver_for
from tests.support import legal_placements, level, tiling


@cache
def all_solutions(puzzle):
    """Fill the first open cell in every way that makes no fault, or leave it empty."""
    board, found = puzzle.board, set()
    options = [p for piece in puzzle.pieces for p in placements(board, piece, board.free)]

    def fill(state, open_cells, gaps):
        if puzzle.status(state).finished:
            found.add(state)
        if open_cells:
            first, left = min(open_cells, key=lambda c: c[::-1]), puzzle.pieces_left(state).by_name
            for option in options:
                if first in option.cells and option.cells <= open_cells and option.piece in left:
                    for colour in puzzle.palette:
                        if not puzzle.faults(more := state | {option._replace(colour=colour)}):
                            fill(more, open_cells - option.cells, gaps)
            if gaps:
                fill(state, open_cells - {first}, gaps - 1)

    spare = len(board.free) - puzzle.pieces.area if isinstance(puzzle, Packing) else 0
    fill(frozenset(), board.free, spare)
    return found


def shapes(state):
    return {(placement.piece, placement.cells) for placement in state}


@pytest.mark.parametrize(
    "puzzle",
    [
        tiling("4x4", "LPV", kind="packing"),
        tiling("4x4", "UXY", kind="packing"),
        tiling("3x5", "L3,S4,T4,I3", kind="packing", strict=True),
        tiling("3x5", "L3:2,L4:2", kind="packing"),
        tiling("5x3", "L3:2,T4:2", kind="packing", strict=True),
        tiling("4x4", "tetrominoes,L3,O1", kind="colouring"),
        tiling("3x4", "L4,T4,S4,I3,O1", "torus", kind="colouring", colours=2),
        tiling("2x3", "L4,I2,L3,I3,O4,S4,O1", "cylinder", kind="colouring", boards=2, colours=2),
        tiling("4x4", "T4:4", "torus", kind="colouring", colours=4, mutual=True),
        tiling("2x15", "ILP", kind="strata"),
        tiling("4x5", "LPY", kind="strata"),
        tiling("3x8", "L4,T4,S4", kind="strata"),
        tiling("4x4", "L4,T4,O4", kind="strata"),
    ],
    ids=lambda puzzle: type(puzzle).__name__,
)
def test_hints_are_exact_and_lift_the_fewest_pieces(puzzle):
    solutions, adviser, chance = all_solutions(puzzle), solver_for(puzzle), random.Random(7)
    for pieces in [0, 1, 1, 1, 2, 2, 2, 3, 3, 4]:
        state = puzzle.start()
        for _ in range(pieces):
            if options := legal_placements(puzzle, state):
                piece = chance.choice(options)._replace(colour=chance.choice(puzzle.palette))
                state = puzzle.play(state, PieceMove.placing(piece))
        hint = adviser.advise(state, never)
        if not solutions:
            assert hint.result == "impossible"
        elif state not in solutions:
            assert len(hint.remove) == min(len(shapes(state) - shapes(s)) for s in solutions)
            coloured = {(p.piece, p.cells, p.colour) for p in state}
            whole = any(coloured <= {(p.piece, p.cells, p.colour) for p in s} for s in solutions)
            assert hint.result == ("solvable" if whole else "stuck")
            assert puzzle.status(puzzle.after(state, hint.back + hint.onward)).finished


@pytest.mark.parametrize("level_id", ["morph-first", "morph-breathe", "knights-one", "knights-two"])
def test_routes_are_those_of_the_rules_and_hints_take_back_the_fewest_moves(level_id):
    puzzle, ends, every = level(level_id).puzzle, set(), []

    def walk(state):
        every.append(state)
        if puzzle.status(state).finished:
            ends.add(state)
        for move in puzzle.legal(state):
            walk(puzzle.play(state, move))

    walk(puzzle.start())
    assert {puzzle.after(puzzle.start(), r) for r in trails.all_routes(puzzle, never)} == ends
    adviser = solver_for(puzzle)
    for state in set(every) - ends:
        route = adviser.advise(state, never)
        kept = max(n for n in range(len(state) + 1) if any(end[:n] == state[:n] for end in ends))
        assert len(route.back) == len(state) - kept
        assert puzzle.after(state, route.back + route.onward) in ends


def test_cover_hints_erase_the_fewest_cells():
    puzzle, chance = tiling("3x4", "tetrominoes", kind="cover", cells=6), random.Random(3)
    every = map(frozenset, combinations(puzzle.board.cells, 6))
    covers = [cells for cells in every if puzzle.status(cells).finished]
    for size in range(12):
        painted = frozenset(chance.sample(puzzle.board.cells, size))
        route = solver_for(puzzle).advise(painted, never)
        assert sum(len(stroke.cells) for stroke in route.back) == min(
            len(painted - c) for c in covers
        )
        assert puzzle.after(painted, route.back + route.onward) in covers


@pytest.mark.parametrize(("pieces", "sizes"), [("trominoes", range(4, 7)), ("L4,T4", range(5, 9))])
def test_the_proof_for_irreducible_covers_agrees_with_trying_every_shape(pieces, sizes):
    puzzle = tiling("30x30", pieces, kind="cover", irreducible=True, cells=1)
    largest = max(n for n in sizes for s in polyominoes(n) if puzzle.score(frozenset(s)))
    for cells in sizes:
        assert irreducible.none_so_large(replace(puzzle, cells=cells), never) == (cells > largest)


def test_out_of_time_is_unknown_and_there_is_still_a_way_on():
    hard = level("packing-both-10x14")
    puzzle = hard.puzzle
    piece = legal_placements(puzzle, puzzle.start())[300]._replace(colour=2)
    state = frozenset([piece])
    assert solver_for(puzzle).advise(state, within(0)) == Advice("unknown")
    way = Guide(hard).settle(Advice("unknown"), state)
    assert (way.result, way.remove) == ("unknown", (piece,))
    assert puzzle.status(puzzle.after(state, way.back + way.onward)).finished


def test_without_a_stored_solution_a_retreat_gives_a_way_on():
    puzzle = level("strata-three").puzzle
    state = frozenset(legal_placements(puzzle, puzzle.start())[30:31])
    way = solver_for(puzzle).retreat(state, None, never)
    assert puzzle.status(puzzle.after(state, way.back + way.onward)).finished


@pytest.mark.parametrize(
    "puzzle",
    [
        tiling("4x4", "LPV", kind="packing"),
        tiling("5x3", "L3:2,L4:2", kind="packing"),
        tiling("3x5", "L3,S4,L4", kind="packing", strict=True, flip=False),
    ],
)
def test_a_packings_retreat_keeps_a_piece_or_proves_that_none_can_stay(puzzle):
    used = set().union(*map(shapes, all_solutions(puzzle)))
    pieces, chance = legal_placements(puzzle, puzzle.start()), random.Random(7)
    outcomes = set()
    for piece in chance.sample(pieces, 30):
        state = puzzle.play(puzzle.start(), PieceMove.placing(piece._replace(colour=1)))
        way = solver_for(puzzle).retreat(state, None, never)
        assert puzzle.status(puzzle.after(state, way.back + way.onward)).finished
        outcomes.add(stays := shapes(state) <= used)
        assert (not way.remove, way.result == "stuck") == (stays, not stays)
    assert outcomes == {True, False}


def test_a_cover_that_cannot_grow_gets_a_way_on_from_the_stored_one():
    largest = level("cover-largest")
    block = frozenset((row, column) for row in range(4) for column in range(5))
    advice = solver_for(largest.puzzle).advise(block, never)
    way = Guide(largest).settle(advice, block)
    assert (advice.result, way.result, type(way.back[0])) == ("unknown", "unknown", Stroke)
    assert largest.puzzle.status(largest.puzzle.after(block, way.back + way.onward)).finished


def test_with_cells_to_spare_a_cover_is_found_at_once_and_no_dead_end_is_claimed():
    puzzle = tiling("9x9", kind="cover", cells=81)
    assert (
        len(puzzle.after(puzzle.start(), solver_for(puzzle).advise(puzzle.start(), never).onward))
        == 9
    )
    assert solver_for(puzzle).advise(frozenset({(0, 0), (8, 8)}), never).result == "unknown"
