"""Counts from the literature (flat boards; the 4×5 and 3×20 cylinders) or from another program."""

import threading
from dataclasses import replace

import pytest

from game.solver.exact_cover.backtrack import Backtrack
from game.solver.exact_cover.sweep import Sweep
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.setup import cover_of
from game.solver.limits import within
from tests import reference
from tests.support import picture, tiling

NO_CENTRE = "......../......../......../...##.../...##.../......../......../........"
NO_CORNERS = "#......#/......../......../......../......../......../......../#......#"
KNOWN = [
    ("3x20", "plane", "pentominoes", 2, 8),
    ("4x15", "plane", "pentominoes", 368, 1472),
    ("5x12", "plane", "pentominoes", 1010, 4040),
    ("6x10", "plane", "pentominoes", 2339, 9356),
    (NO_CENTRE, "plane", "pentominoes", 65, 520),
    (NO_CORNERS, "plane", "pentominoes", 2170, 17360),
    ("8x8", "plane", "pentominoes,O4", 16146, 129168),
    ("3x30", "plane", "one-sided-pentominoes", 46, 184),
    ("4x5", "plane", "tetrominoes", 0, 0),
    ("4x5", "cylinder", "tetrominoes", 7, 140),
    ("5x4", "cylinder", "tetrominoes", 0, 0),
    ("4x5", "mobius", "tetrominoes", 0, 0),
    ("10x2", "mobius", "tetrominoes", 9, 72),
    ("4x5", "torus", "tetrominoes", 8, 640),
    ("5x4", "klein", "tetrominoes", 42, 672),
    ("4x5", "klein", "tetrominoes", 0, 0),
    ("10x2", "klein", "tetrominoes", 15, 240),
    ("2x10", "projective", "tetrominoes", 58, 232),
    ("3x20", "cylinder", "pentominoes", 2, 160),
    ("20x3", "cylinder", "pentominoes", 48928, 587136),
    ("4x15", "cylinder", "pentominoes", 901, 54060),
    ("5x12", "cylinder", "pentominoes", 8272, 397056),
    ("6x10", "cylinder", "pentominoes", 28996, 1159840),
    ("10x6", "cylinder", "pentominoes", 576619, 13838856),
    ("3x20", "torus", "pentominoes", 27712, 6650880),
]


def counts(puzzle, **options):
    count = count_tilings(puzzle, puzzle.given, **options)
    return count.distinct, count.raw


@pytest.mark.parametrize(("board", "wrap", "pieces", "distinct", "raw"), KNOWN)
def test_known_counts(board, wrap, pieces, distinct, raw):
    assert counts(tiling(board, pieces, wrap), jobs=2) == (distinct, raw)


def test_the_projective_count_by_plain_search():
    """A search that unrolls only one copy of the board misses a placement, and gets 57 and 228."""
    puzzle = tiling("2x10", "tetrominoes", "projective")
    tilings = list(reference.all_tilings(puzzle))
    assert (reference.distinct(puzzle, tilings), len(tilings)) == (58, 232)


@pytest.mark.parametrize(
    ("sector", "sectors", "expected"),
    [
        ("..../..../..##/..##", 5, (14, 140)),
        ("..../..../..../...#", 4, (2170, 17360)),
        ("#.../..../...#/..##", 5, (1, 10)),
    ],
)
def test_boards_of_sectors(sector, sectors, expected):
    assert counts(tiling(sector, sectors=sectors)) == expected


@pytest.mark.parametrize(
    ("board", "raw"), [("9x5", 896), ("#.....#/" + "......./" * 5 + "#.....#", 2144), ("15x3", 0)]
)
def test_twins(board, raw):
    both = "/".join(f"{row}#{row}" for row in picture(board).split("/"))
    assert counts(tiling(both, "rectangular-twins", twins_apart=True))[1] == raw


def test_both_kernels_keep_twins_apart():
    puzzle = tiling("/".join(["....#...."] * 5), "rectangular-twins", twins_apart=True)
    search = Backtrack(cover_of(puzzle), fewest=True)
    while not search.advance():
        pass
    assert 0 < search.solutions == counts(puzzle)[1] < counts(replace(puzzle, twins_apart=False))[1]


@pytest.mark.parametrize("pivot", "FIPW")
def test_any_pivot_gives_the_same_count(pivot):
    assert counts(tiling("4x15", wrap="cylinder"), pivot=pivot) == (901, 54060)


@pytest.mark.parametrize(
    ("board", "pieces", "raw"),
    [
        ("8x8", "domino:any", 12988816),
        ("14x14", "domino:any", 112202208776036178000000),
        ("2x200", "domino:any", 453973694165307953197296969697410619233826),  # Fibonacci 201
    ],
)
def test_counts_past_64_bits(board, pieces, raw):
    assert counts(tiling(board, pieces))[1] == raw


def test_a_stopped_count_is_only_a_lower_bound():
    calls = iter(range(10**6))
    count = count_tilings(tiling("10x6", wrap="cylinder"), (), lambda: next(calls) > 40)
    assert (count.distinct, count.raw) == (None, None)
    assert 0 < count.at_least < 576619
    assert count_tilings(tiling("6x10"), (), within(0), jobs=2).distinct is None


def test_progress_rises_to_the_end():
    shares = []
    counts(tiling("6x10", wrap="cylinder"), progress=shares.append)
    assert shares[0] == 0
    assert 0.7 < max(shares) <= 1


def test_progress_never_looks_at_a_search_from_another_thread(monkeypatch):
    runners, looks, advance = {}, [], Sweep.advance

    def run(search):
        runners[search] = threading.get_ident()
        return advance(search)

    def fraction(search):
        looks.append(runners.get(search) == threading.get_ident())
        return 0.5

    monkeypatch.setattr("game.solver.exact_cover.sweep.SLICE_NODES", 20_000)
    monkeypatch.setattr(Sweep, "advance", run)
    monkeypatch.setattr(Sweep, "fraction", property(fraction))
    assert counts(tiling("6x10"), jobs=2, progress=lambda _: None) == (2339, 9356)
    assert set(looks) == {True}


@pytest.mark.slow
@pytest.mark.parametrize("pivot", ["X", "W"])
@pytest.mark.parametrize(
    ("board", "wrap", "distinct", "raw"),
    [
        ("15x4", "cylinder", 321658, 5146528),
        ("12x5", "cylinder", 525513, 10510260),
        ("4x15", "torus", 444514, 106683360),
        ("5x12", "torus", 846504, 203160960),
        ("6x10", "torus", 1329411, 319058640),
    ],
)
def test_our_own_counts_by_two_routes(board, wrap, distinct, raw, pivot):
    assert counts(tiling(board, wrap=wrap), jobs=2, pivot=pivot) == (distinct, raw)
