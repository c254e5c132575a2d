import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.solver.kinds.tiling import hints
from game.solver.kinds.tiling.explaining import Explainer
from game.solver.kinds.tiling.hints import Hinter
from game.solver.kinds.tiling.solver import TilingSolver
from game.solver.kinds.tiling.solving import solve_tiling
from game.solver.limits import never, within
from tests import reference
from tests.support import put, random_position, tiling

LEVELS = [
    ("6x10", "pentominoes", False),
    ("4x5", "pentominoes", False),
    ("4x4", "L4:any,T4:2,I2:2", False),
    ("4x5", "LPU", True),
]


@cache
def hinters(board, pieces, gaps):
    puzzle = tiling(board, pieces, gaps=gaps)
    searching, listed = Hinter(puzzle), Hinter(puzzle)
    assert listed.list_all()
    return puzzle, searching, listed


@settings(max_examples=60)
@given(st.sampled_from(LEVELS), st.integers(0, 7), st.integers(0, 10**6))
def test_each_hint_is_legal_and_leads_to_a_finish(level, moves, seed):
    puzzle, *both = hinters(*level)
    state = random_position(puzzle, random.Random(seed), moves)
    searched, listed = (hinter.hint(state) for hinter in both)
    assert (searched.result, len(searched.remove)) == (listed.result, len(listed.remove))
    assert (listed.result == "stuck") == (solve_tiling(puzzle, state).result == "impossible")
    for hint in (searched, listed):
        assert set(hint.remove) <= state
        assert hint.rest[:1] == ((hint.place,) if hint.place else ())
        assert puzzle.status(put(puzzle, state - set(hint.remove), hint.rest)).finished


def test_the_lifted_set_is_a_smallest_one():
    puzzle, searching, _ = hinters(*LEVELS[1])
    tilings = list(reference.all_tilings(puzzle))
    for seed in range(25):
        state = random_position(puzzle, random.Random(seed), 3)
        placed = {(placement.piece, placement.cells) for placement in state}
        assert len(searching.hint(state).remove) == min(len(placed - each) for each in tilings)


def test_a_forced_place_is_preferred_and_explained():
    puzzle = tiling("..X#..#/.XXX.../..X####", "PUX")
    hint = TilingSolver(puzzle).advise(puzzle.start())
    assert hint.reason == "no other piece fits this nook"
    assert hint.place.piece == "U"
    assert hint.spot in hint.place.cells


def test_a_listing_that_arrives_during_a_search_gives_no_false_reason(monkeypatch):
    hinter, search, puzzle = Hinter(tiling("6x10")), hints.find_one, tiling("6x10")

    def find_one(*arguments):
        assert hinter.list_all()
        return search(*arguments)

    monkeypatch.setattr(hints, "find_one", find_one)
    advice = Explainer(puzzle, hinter.finishes).reasoned(puzzle.start(), hinter.hint(()), never)
    assert advice.reason == "28 of its 32 places can work"


def test_given_pieces_are_never_lifted():
    puzzle = tiling(".X......../XXX......./.X......../........../........../..........")
    assert Hinter(puzzle, puzzle.given).hint(puzzle.given).result == "impossible"
    assert [p.piece for p in Hinter(puzzle).hint(puzzle.given).remove] == ["X"]


@pytest.mark.parametrize("listed", [False, True])
def test_an_impossible_board(listed):
    hinter = Hinter(tiling("3x5", "IPU"))
    assert not listed or hinter.list_all()
    assert hinter.hint(()).result == "impossible"


def test_a_hint_that_runs_out_of_time_is_unknown():
    puzzle, searching, _ = hinters(*LEVELS[0])
    assert (
        searching.hint(random_position(puzzle, random.Random(0), 6), within(0)).result == "unknown"
    )
