"""The problems of the field and our answers. The slow tests repeat the longer proofs."""

import pytest

from game.geometry.placements import placements
from game.geometry.sets import parse_pieces
from game.geometry.shapes import canonical, format_shape, parse_shape, polyominoes
from game.solver.guide import Guide
from game.solver.kinds.coloured import beam, mutual
from game.solver.kinds.cover import irreducible
from game.solver.kinds.cover.smallest import small_covers
from game.solver.kinds.shifting import trails
from game.solver.kinds.strata import bands
from game.solver.limits import never
from game.solver.registry import solver_for
from tests.support import level, tiling

slow = pytest.mark.slow
COVERS = "###../#####/..#..", ".###./#####/.#..."


def packing(size, sets, strict):
    return tiling(size, f"pentominoes:{sets}", kind="packing", strict=strict)


def solved_afresh(puzzle):
    advice = solver_for(puzzle).advise(puzzle.start(), never)
    return puzzle.status(puzzle.after(puzzle.start(), advice.onward))


def rectangles(least, below):
    """Those with room for the X."""
    sizes = ((rows, columns) for rows in range(3, 12) for columns in range(rows, 50))
    return [f"{rows}x{columns}" for rows, columns in sizes if least <= rows * columns < below]


@pytest.mark.parametrize(
    ("size", "sets", "strict"),
    [
        ("7x9", 1, False),
        ("3x22", 1, True),
        ("5x25", 2, False),
        ("4x31", 2, False),
        ("3x44", 2, True),
        pytest.param("10x14", 2, True, marks=slow),
    ],
)
def test_the_best_packings_are_found(size, sets, strict):
    assert solved_afresh(packing(size, sets, strict)).finished


@pytest.mark.parametrize(
    ("sets", "strict", "least"),
    [
        (1, False, 63),
        pytest.param(1, True, 66, marks=slow),
        pytest.param(2, False, 124, marks=slow),
    ],
)
def test_no_smaller_rectangle_holds_a_packing(sets, strict, least):
    for size in rectangles(60 * sets, least):
        assert beam.complete(packing(size, sets, strict), [], never, recolour=True) is None


def test_18_heptominoes_tile_the_torus_so_that_each_touches_all_the_others():
    found = 0
    for shape in polyominoes(7):
        pieces = f"{format_shape(shape)}:7"
        puzzle = tiling("7x7", pieces, "torus", kind="colouring", colours=7, mutual=True)
        first = next(placements(puzzle.board, *puzzle.pieces, puzzle.board.free))
        found += bool(mutual.complete(puzzle, [first], never))  # symmetry takes any piece there
    assert found == 18


@slow
def test_the_hexominoes_tile_seven_tori_in_three_colours():
    assert solved_afresh(level("colouring-tori").puzzle).finished


@pytest.mark.parametrize(
    ("size", "best"), [("3x40", "3×30"), ("4x50", "4×45"), pytest.param("5x32", "5×32", marks=slow)]
)
def test_strata(size, best):
    assert solved_afresh(tiling(size, kind="strata")).score.text == best


def test_three_rows_of_strata_need_30_columns():
    assert bands.complete(tiling("3x29", kind="strata"), [], never) is None


@slow
@pytest.mark.parametrize(("size", "raggedness"), [("4x40", 12), ("5x31", 10)])
def test_no_shorter_strata_with_edges_so_smooth(size, raggedness):
    assert bands.BandSearch(tiling(size, kind="strata"), [], raggedness).run(never) is None


def test_the_stored_records():
    names = "packing-both-open", "strata-5x32", "strata-4x50", "cover-largest"
    records = [Guide(level(name)).record.text for name in names]
    assert records == ["3×44 (132 cells)", "5×32", "4×45", "32 cells"]


@pytest.mark.parametrize(
    ("pieces", "least", "ways"),
    [("tetrominoes", 6, 2), ("pentominoes", 9, 2), ("hexominoes", 12, 14)],
)
def test_the_smallest_covers(pieces, least, ways):
    assert small_covers(parse_pieces(pieces), least - 1, never) == set()
    found = small_covers(parse_pieces(pieces), least, never)
    assert len(found) == ways
    assert pieces != "pentominoes" or found == {canonical(parse_shape(c)) for c in COVERS}


@pytest.mark.parametrize("cells", [45, 40, pytest.param(33, marks=slow)])
def test_no_irreducible_cover_is_so_large(cells):
    puzzle = tiling("60x60", kind="cover", irreducible=True, cells=cells)
    assert irreducible.none_so_large(puzzle, never)


@slow
def test_the_same_search_finds_an_irreducible_cover_of_32():
    puzzle = tiling("18x22", kind="cover", irreducible=True, cells=32)
    assert solved_afresh(puzzle).score.rank == 32


@pytest.mark.parametrize(
    ("board", "cycles", "least_distance", "home", "five_cycles"),
    [("...##/IIIII/##.##", 1330, 26, 38, 0), ("#...#/IIIII/#.###", 1506, 24, 24, 13)],
)
def test_morph_cycles(board, cycles, least_distance, home, five_cycles):
    def count(**terms):
        return len(trails.all_routes(tiling(board, kind="morph", **terms), never)) / 2

    assert (count(), count(squares="home"), count(squares="cycle")) == (cycles, home, five_cycles)
    assert count(distance=least_distance) > count(distance=least_distance - 1) == 0


def test_grow_and_shrink():
    puzzle = level("morph-grow").puzzle
    ends = [puzzle.after(puzzle.start(), route) for route in trails.all_routes(puzzle, never)]
    orders = {tuple(shape.piece for shape in puzzle.shown(end)) for end in ends}
    assert (len(puzzle.pieces), len(ends), len(orders)) == (16, 512, 3)


def test_the_knights_have_one_solution():
    puzzle = level("knights-five").puzzle
    (route,) = trails.all_routes(puzzle, never)
    assert len({piece.piece for piece in puzzle.shown(puzzle.after(puzzle.start(), route))}) == 12
