"""The kernels against a plain search, on random boards, sets and surfaces."""

from itertools import islice

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.geometry.surfaces import Wrap
from game.solver.exact_cover import symmetry, tally
from game.solver.exact_cover.backtrack import Backtrack
from game.solver.exact_cover.sweep import Plan, Sweep
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.setup import cover_of
from game.solver.kinds.tiling.solving import each_solution, solve_tiling
from game.solver.limits import never
from tests import reference
from tests.support import put, tiling

SETS = [
    "pentominoes",
    "one-sided-pentominoes",
    "tetrominoes",
    "tetrominoes,trominoes,domino",
    "domino:any",
    "L3:any,monomino:2",
    "L4:2,T4:2,S4,I2",
    "PLU,O4,I3",
    "tetrominoes:any",
    "L,I3:any,I2",
    "FLY,L4,S4,I2,L3",
    "T4,L4,L3,I2,O1",
]


@st.composite
def puzzles(draw):
    rows = draw(st.integers(1, 5))
    columns = draw(st.integers(2, min(8, 20 // rows)))
    holes = draw(
        st.sets(st.tuples(st.integers(0, rows - 1), st.integers(0, columns - 1)), max_size=3)
    )
    assume(len(holes) < rows * columns)
    board = "/".join("".join(".#"[(r, c) in holes] for c in range(columns)) for r in range(rows))
    wrap, pieces = draw(st.sampled_from(Wrap)), draw(st.sampled_from(SETS))
    assume(wrap.two_sided or "one-sided" not in pieces)
    flip = not wrap.two_sided or draw(st.booleans())
    return tiling(board, pieces, wrap, flip=flip, gaps=draw(st.booleans()))


def as_set(solution):
    return frozenset((placement.piece, placement.cells) for placement in solution.pieces)


def finish(search):
    while not search.advance():
        pass
    return search.solutions


@settings(max_examples=80)
@given(puzzles())
def test_counts_solutions_and_listings_agree(puzzle):
    expected = list(islice(reference.all_tilings(puzzle), 1501))
    assume(len(expected) <= 1500)
    classes = reference.distinct(puzzle, expected)

    with pytest.MonkeyPatch.context() as patch:  # so that small boards are cut and split too
        patch.setattr(symmetry, "_WORTH_CUTTING", 0)
        patch.setattr(symmetry, "_EARLY_CLASSES", 3)
        patch.setattr(tally, "_SPLIT_NODES", 200)
        count = count_tilings(puzzle, (), jobs=2)
        listed = [as_set(s) for s in each_solution(puzzle, never, raw=False) if s.pieces]
    assert (count.distinct, count.raw) == (classes, len(expected))
    assert len(listed) == reference.distinct(puzzle, listed) == classes

    raw = [as_set(s) for s in each_solution(puzzle, never, raw=True) if s.pieces]
    assert len(raw) == len(expected)
    assert set(raw) == set(expected)

    cover = cover_of(puzzle)
    searches = [Sweep(Plan.best_guess(cover)), Backtrack(cover), Backtrack(cover, fewest=True)]
    assert [finish(search) for search in searches] == [len(expected)] * 3

    solution = solve_tiling(puzzle, ())
    assert solution.result == ("solved" if expected else "impossible")
    if expected:
        assert puzzle.status(put(puzzle, puzzle.start(), solution.pieces)).finished
