"""Blocks, against a search that tries every piece in every block."""

from itertools import permutations, product
from math import inf
from random import Random

import pytest

from game.errors import BadInput, IllegalMove
from game.geometry.placements import placements
from game.puzzles.registry import build_puzzle
from game.solver.guide import stored_solution
from game.solver.kinds.blocks.exhaustive import FigureSearch
from game.solver.limits import never
from game.solver.registry import solver_for
from game.ui.kinds.blocks import BlockPresenter
from tests.support import level

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def rules(board, pieces, block=3):
    return build_puzzle({"kind": "blocks", "board": board, "pieces": pieces, "block": block})


def is_connected(cells):
    left = set(cells)
    reached = [left.pop()]
    for row, column in reached:
        reached += (near := left & {(row + r, column + c) for r, c in STEPS})
        left -= near
    return not left


def is_figure(puzzle, pieces):
    rows, columns, side = puzzle.board.surface.rows, puzzle.board.surface.columns, puzzle.side
    size = {(r // side, c // side): len(p.cells) for p in pieces for r, c in p.cells}
    if len({(sum(b) % 2, n) for b, n in size.items()}) > 2:
        return False
    cells = {cell for piece in pieces for cell in piece.cells}
    joins = [(a, b) for a in cells for r, c in STEPS if (b := (a[0] + r, a[1] + c)) in cells]
    turned = [[(rows - 1 - r, columns - 1 - c) for r, c in join] for join in joins]
    one, other = ({(*((r // side, c // side) for r, c in j),) for j in x} for x in (joins, turned))
    around = set(product(range(-1, rows + 1), range(-1, columns + 1)))
    return one == other and is_connected(cells) and is_connected(around - cells)


def fillings(puzzle):
    stock = [piece for piece, copies in puzzle.pieces.items for _ in range(copies)]
    for order in sorted(set(permutations(stock)), key=lambda order: [x.name for x in order]):
        blocks = zip(order, puzzle.blocks.values(), strict=True)
        yield from map(frozenset, product(*([*placements(puzzle.board, *x)] for x in blocks)))


SMALL = [("4x4", "L3:4", 2), ("4x6", "L3:6", 2), ("4x4", "L3:2,I2:2", 2), ("6x6", "TVWZ", 3)]
SMALL += [("3x9", "U,H13,W", 3), ("6x6", "V:2,H13:2", 3), ("6x6", "X,V:3", 3)]


@pytest.mark.parametrize("case", SMALL, ids=str)
def test_rules_search_and_hints_agree_with_a_plain_search(case):
    puzzle, random = rules(*case), Random(0)
    every = [*fillings(puzzle)]
    figures = {x for x in every if is_figure(puzzle, x)}
    assert {x for x in every if puzzle.status(x).finished} == figures
    assert set(map(frozenset, FigureSearch(puzzle, never, inf).figures(()))) == figures
    for filling in random.sample(every, 20):
        state = frozenset(random.sample(sorted(filling), 2))
        advice = solver_for(puzzle).advise(state)
        lost = "stuck" if figures else "impossible"
        assert advice.result == ("solvable" if any(state <= x for x in figures) else lost)
        assert not figures or puzzle.after(state, [*advice.back, *advice.onward]) in figures


def test_the_sixteen_blocks_are_stored_and_found_afresh():
    puzzle = level("blocks-4x4").puzzle
    assert sorted(piece.size for piece in puzzle.pieces) == [5] * 8 + [6] * 8
    for figure in stored_solution(level("blocks-4x4")), solver_for(puzzle).solve().state:
        assert (len({p.piece for p in figure}), is_figure(puzzle, figure)) == (16, True)


def test_a_retreat_keeps_the_pieces_that_it_can():
    puzzle = level("blocks-2x3").puzzle
    *good, last = sorted(solver_for(puzzle).solve().state)
    block = puzzle.blocks[puzzle.block_of(last)]
    state = frozenset(good[:-1])
    wrong = (
        p
        for p in placements(puzzle.board, puzzle.pieces.by_name[good[-1].piece], block)
        if solver_for(puzzle).complete([*state, p], never) is None
    )
    advice = solver_for(puzzle).retreat(state | {bad := next(wrong)}, None, never)
    assert (advice.result, advice.remove) == ("unknown", (bad,))


def test_the_example_shows_a_hole_and_then_a_finish():
    puzzle, ((holed, _), _, (last, _)) = BlockPresenter.example.frames()
    assert [f.reason for f in puzzle.faults(holed)] == [
        "The striped cells are a hole. Every gap needs a way out."
    ]
    assert puzzle.status(last).finished


@pytest.mark.parametrize(
    ("moves", "cause"),
    [(["L3 0,1 r0"], "within one block"), (["I2 0,0 r0", "I2 1,0 r0"], "has its piece")],
)
def test_bad_moves(moves, cause):
    puzzle = rules("4x4", "L3:2,I2:2", 2)
    with pytest.raises(IllegalMove, match=cause):
        puzzle.after(puzzle.start(), map(puzzle.parse_move, moves))


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        (("6x7", "PUVW"), "blocks of 3×3"),
        (("6x6", "PUVI"), "just 4 pieces"),
        (("6x6", "P:any"), "just 4 pieces"),
        (("6x6", "P,U,L3,H12"), "one or two sizes"),
        (("4x4", "O4:4", 2), "smaller than a block"),
        (("6x6", "PUVW", 0), "'block' must be from 2 to 4"),
        ((".LL./.L../..../....", "L3:4", 2), "within one block"),
    ],
)
def test_bad_levels(case, cause):
    with pytest.raises(BadInput, match=cause):
        rules(*case)
