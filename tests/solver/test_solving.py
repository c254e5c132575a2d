import random

import pytest

from game.geometry.shapes import beside
from game.solver.exact_cover.backtrack import Backtrack
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.table import PlacementTable
from game.solver.kinds.tiling.setup import cover_of
from game.solver.kinds.tiling.solving import solve_tiling
from game.solver.limits import within
from tests.support import legal_placements, put, tiling

HEXOMINO_BOARDS = {
    "triangle": "/".join("." * (row + 1) + "#" * (19 - row) for row in range(20)),
    "frame": "/".join(["." * 15] * 6 + [".....#####....."] * 3 + ["." * 15] * 6),
    "spike": "/".join(["." * 19] * 11 + ["#" * 9 + "." + "#" * 9]),
}


@pytest.mark.parametrize(
    ("board", "pieces"),
    [
        *((board, "hexominoes") for board in HEXOMINO_BOARDS.values()),
        ("9x10", "one-sided-pentominoes"),
        ("8x10", "pentominoes,tetrominoes"),
        ("7x15", "rectangular-pentominoes"),
        ("200x200", "domino:any"),
        ("30x30", "L:any,P:any"),
    ],
    ids=lambda value: value[:22],
)
def test_large_boards_are_solved_and_the_rules_agree(board, pieces):
    puzzle = tiling(board, pieces)
    solution = solve_tiling(puzzle, ())
    assert sorted(cell for p in solution.pieces for cell in p.cells) == sorted(puzzle.board.free)
    if len(solution.pieces) < 1000:
        assert puzzle.status(put(puzzle, puzzle.start(), solution.pieces)).finished


@pytest.mark.parametrize(
    ("board", "pieces", "reason"),
    [
        ("8x8", "pentominoes", "64 cells to fill, but the pieces cover only 60"),
        ("3x4", "pentominoes", "area of exactly 12 cells"),
        ("...#......./####....###/########.##", "pentominoes", "region at [2, 8] has 1 cell"),
        ("5x5", "X:any", "cell at [0, 0]"),
        ("2x5", "XP", "the X fits nowhere"),
        ("4x5", "tetrominoes", "10 dark and 10 light"),
        ("14x15", "hexominoes", "105 dark and 105 light"),
        ("/".join(["#" + "." * 29, *["." * 30] * 28, "." * 29 + "#"]), "domino:any", "chequered"),
        ("3x5", "IPU", "search of every possibility"),
    ],
    ids=lambda value: value[:14],
)
def test_impossible_says_why(board, pieces, reason):
    solution = solve_tiling(tiling(board, pieces), ())
    assert solution.result == "impossible"
    assert reason in solution.reason


def test_crosses_need_no_backtracking():
    chance, free = random.Random(3), set()
    for _ in range(20_000):
        centre = chance.randrange(1, 49), chance.randrange(1, 49)
        if free.isdisjoint(cross := [centre, *beside(centre)]):
            free.update(cross)
    board = "/".join("".join("#."[(r, c) in free] for c in range(50)) for r in range(50))
    search = Backtrack(cover_of(tiling(board, "X:any")), fewest=True)
    while not search.advance():
        pass
    assert (search.solutions, search.nodes) == (1, len(free) // 5)


def test_a_search_that_gives_up_says_unknown():
    assert (
        solve_tiling(tiling(HEXOMINO_BOARDS["triangle"], "hexominoes"), (), within(0)).result
        == "unknown"
    )


def test_the_table_takes_any_placements():
    puzzle = tiling("2x4", "domino:any")
    flat = [p for p in legal_placements(puzzle, ()) if len({row for row, _ in p.cells}) == 1]
    table = PlacementTable.of(puzzle.board, list(puzzle.pieces), flat)
    search = Backtrack(ExactCover.whole(table, [4]))
    assert (search.advance(), search.solutions) == (True, 1)
    assert [table.placement(table.row_of(p)) for p in flat] == flat
