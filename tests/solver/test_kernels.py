"""The kernels stay inside their arrays, and inside their windows.

With bounds checks a kernel runs as plain Python, and must give the answer of its machine code.
"""

import os
import subprocess
import sys
from importlib import import_module
from inspect import isfunction

import numpy as np
import pytest
from numpy import uint64 as u64

from game.solver.duel.moves import Moves
from game.solver.duel.search import DuelSearch
from game.solver.exact_cover.backtrack import Backtrack
from game.solver.exact_cover.sweep import Plan, Sweep
from game.solver.kernels import MODULES, calling
from game.solver.kinds.coloured import beam
from game.solver.kinds.cover.irreducible import irreducible_cover
from game.solver.kinds.tiling.setup import cover_of
from game.solver.limits import never
from tests.support import ROOT, duel, tiling

TILINGS = [
    ("3x4", "L3:any,domino:2"),
    ("3x5", "pentominoes"),
    ("2x5", "one-sided-pentominoes"),  # the stock needs more than two bytes
]


def run_to_end(search):
    """Return the count, the nodes and the listed solutions."""
    listed = []
    while True:
        over = search.advance()
        listed += search.found.tolist()
        if over:
            return search.solutions, search.nodes, listed


def row_order(cover):
    return np.arange(cover.size)


def sweeps():
    plans = [Plan.best_guess(cover_of(tiling(board, pieces))) for board, pieces in TILINGS]
    wide = cover_of(tiling("4x12", "I4:any"))  # a row spans 37 cells, so the window is wide
    crowded = cover_of(tiling("3x3", "pentominoes,tetrominoes", "torus"))  # a cell needs many slots
    twins = cover_of(tiling("2x5", "rectangular-twins", twins_apart=True))  # exclusion groups
    plans += [Plan.of(cover, row_order(cover)) for cover in (wide, crowded, twins)]
    return [
        (plan.estimate(), run_to_end(Sweep(plan)), run_to_end(Sweep(plan, listing=True)))
        for plan in plans
    ]


def backtracks():
    covers = [cover_of(tiling(board, pieces)) for board, pieces in TILINGS[::2]]
    options = [{}, {"fewest": True, "listing": True}]
    return [run_to_end(Backtrack(cover, **chosen)) for cover in covers for chosen in options]


def duels():
    answers = []
    for board, pieces in [("4x6", "L4,L3"), ("4x4", "tetrominoes"), ("3x3", "domino:any")]:
        moves = Moves(duel(board, pieces))
        search = DuelSearch(moves)
        answers.append((search.winning_move(np.arange(len(moves))), search.nodes))
    return answers


def beams():
    puzzles = [
        tiling("4x5", "L4,T4,I3", kind="packing", colours=2),
        tiling("3x5", "L4,I3,domino", kind="packing", colours=1),
    ]
    return [beam.complete(puzzle, [], never, recolour=True) for puzzle in puzzles]


def irreducible_covers():
    puzzle = tiling("6x6", "I4,L4,S4", kind="cover", irreducible=True, cells=7)
    return [irreducible_cover(puzzle, frozenset(), never)]


RUNS = {
    "sweep": sweeps,
    "backtrack": backtracks,
    "duel": duels,
    "beam": beams,
    "irreducible": irreducible_covers,
}


@pytest.mark.parametrize("name", MODULES)
def test_every_function_of_a_kernel_stays_in_bounds(name, monkeypatch):
    compiled_answers = RUNS[name]()
    assert compiled_answers[0]

    module = import_module(f"game.solver.kernels.{name}")
    not_run = set()

    def watched(function):
        def call(*arguments):
            not_run.discard(function.__name__)
            return function(*arguments)

        not_run.add(function.__name__)
        return call

    for key, value in list(vars(module).items()):
        if isfunction(value) and value.__module__ == module.__name__:
            monkeypatch.setattr(module, key, watched(value))
    monkeypatch.setattr(calling, "CHECK_BOUNDS", True)
    assert RUNS[name]() == compiled_answers
    assert not not_run


@calling.kernel
def read_signed(words: calling.Words2D, index: int) -> int:
    return words[0, index]


@calling.kernel
def read_unsigned(words: calling.Words1D, index: int) -> int:
    return words[u64(index)]


@pytest.mark.parametrize(
    ("read", "shape", "index"),
    [(read_signed, (2, 3), 3), (read_signed, (2, 3), -4), (read_unsigned, 3, -1)],
)
def test_the_check_catches_an_index_past_either_end(monkeypatch, read, shape, index):
    monkeypatch.setattr(calling, "CHECK_BOUNDS", True)
    words = np.ones(shape, np.uint64)
    assert read(words, np.int64(2)) == 1
    with pytest.raises((IndexError, OverflowError)):
        read(words, np.int64(index))


def test_the_check_is_turned_on_from_the_environment_and_names_the_line():
    script = """if True:
        import numpy as np
        from game.solver.kernels.backtrack import index_rows
        one_too_short = np.zeros(1, np.int32)
        index_rows(np.array([[0, 1]], np.int32), np.zeros(4, np.int64), one_too_short)
    """
    environment = os.environ | {"PENTOMINO_CHECK_BOUNDS": "1"}
    child = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert "members[starts[item + 1]] = row" in child.stderr
    assert "IndexError: index 1 is out of bounds" in child.stderr


def test_a_row_that_spans_64_cells_is_refused_and_never_miscounted():
    cover = cover_of(tiling("4x21", "I4:any"))  # in row order, an upright piece spans 3 * 21 + 1
    in_row_order = Plan.of(cover, row_order(cover))
    counts = {run_to_end(Sweep(plan))[0] for plan in (in_row_order, *Plan.each(cover)) if plan}
    assert counts == {476}
    assert in_row_order is None


def test_a_row_that_spans_63_cells_is_swept():
    cover = cover_of(tiling("3x31", "I3:any"))  # in row order, an upright piece spans 2 * 31 + 1
    ways = [1, 1, 1]  # a strip ends in one upright piece, or in three that lie flat
    while len(ways) <= 31:
        ways.append(ways[-1] + ways[-3])
    solutions, _, _ = run_to_end(Sweep(Plan.of(cover, row_order(cover))))
    assert solutions == ways[31]
