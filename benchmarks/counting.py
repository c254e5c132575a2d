"""Counting on one core beside C and xcover; then two jobs and memory.

The peers get the solver's own symmetry breaking, and only their search is timed. The solver's
time is its whole count: placements, symmetries, tables, search and the distinct count.
"""

import ctypes
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

import numpy as np
from xcover import covers

from benchmarks.common import c_library, run_command, timed
from game.geometry.boards import Board
from game.geometry.sets import parse_pieces
from game.geometry.surfaces import Wrap
from game.puzzles.tiling import Tiling
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.symmetry import cut
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.setup import cover_of, symmetries_of, whole_cover
from game.solver.limits import never

ROUNDS = 9
PENTOMINOES = parse_pieces("pentominoes")
Parts = list[tuple[int, ExactCover]]


def ours(board: Board) -> tuple[float, int]:
    whole_cover.cache_clear()
    fresh = Tiling(Board(board.surface, board.free), PENTOMINOES)
    return timed(lambda: count_tilings(fresh, ()).raw or 0)


def in_c(library: ctypes.CDLL, name: str, parts: Parts) -> tuple[float, int]:
    function = getattr(library, name)
    function.argtypes, function.restype = [ctypes.c_uint64, ctypes.c_uint], ctypes.c_uint64
    seconds, total = 0.0, 0
    for weight, cover in parts:
        table, width = cover.table, cover.table.board.surface.columns
        bits = np.array([1 << row * width + column for row, column in table.board.cells], np.uint64)
        masks, pieces = bits[table.cells[cover.live]].sum(axis=1), table.piece[cover.live]
        library.load(width, len(masks), masks.ctypes, pieces.ctypes)
        unused = sum(1 << int(piece) for piece in np.flatnonzero(cover.stock))
        taken, found = timed(partial(function, int(bits[cover.open].sum()), unused))
        seconds, total = seconds + taken, total + weight * found
    return seconds, total


def in_xcover(parts: Parts) -> tuple[float, int]:
    seconds, total = 0.0, 0
    for weight, cover in parts:
        table = cover.table
        options = [[*table.cells[row].tolist(), 100 + int(table.piece[row])] for row in cover.live]
        if len({item for option in options for item in option}) == cover.size + cover.stock.sum():
            taken, found = timed(partial(sum, (1 for _ in covers(options))))
            seconds, total = seconds + taken, total + weight * found
    return seconds, total


def race(library: ctypes.CDLL, board: Board) -> list[float]:
    """Median seconds of the solver, the two C counters and xcover, in interleaved rounds."""
    tiling = Tiling(board, PENTOMINOES)
    whole = cover_of(tiling)
    group = symmetries_of(tiling, (), whole, never).full
    parts = cut(whole, group)
    if len(group) == 1:  # placing the X first is then a choice, and the peers get the better one
        parts = min(parts, [(1, whole)], key=lambda p: in_c(library, "count_grouped", p)[0])
    runners = [partial(in_c, library, name, parts) for name in ("count_plain", "count_grouped")]
    rounds = [[run() for run in (partial(ours, board), *runners)] for _ in range(ROUNDS)]
    peer = in_xcover(parts if len(group) > 1 else [(1, whole)])
    assert {count for results in rounds for _, count in results} == {peer[1]}
    return [*(median(results[n][0] for results in rounds) for n in range(3)), peer[0]]


def show(name: str, times: list[float]) -> None:
    peers = " ".join(f"{1000 * time:9.1f} ms {time / times[0]:6.1f}x" for time in times[1:])
    print(f"{name:22}{1000 * times[0]:7.1f} ms {peers}", flush=True)


def main() -> None:
    library = c_library("count_baseline")
    race(library, Board.rectangle(20, 3))  # compiles both the solver and xcover
    print(f"{'':22}{'solver':>10}{'plain C':>13}{'grouped C':>21}{'xcover':>21}")
    rectangles = [race(library, Board.rectangle(60 // width, width)) for width in (6, 5, 4, 3)]
    for name, times in zip(("6x10", "5x12", "4x15", "3x20"), rectangles, strict=True):
        show(name, times)
    pair = Board.rectangle(10, 6), Board.rectangle(20, 3)
    wide, thin = np.min([[ours(board)[0] for board in pair] for _ in range(5 * ROUNDS)], axis=0)
    print(f"3x20 takes {thin / wide:.2f} of 6x10, at the least of each")
    show("all four", np.sum(rectangles, axis=0).tolist())
    chance, square = random.Random(1), Board.rectangle(8, 8)
    holed = [square.free.difference(chance.sample(square.cells, 4)) for _ in range(10)]
    times = np.sum([race(library, Board(square.surface, free)) for free in holed], axis=0).tolist()
    show("ten 8x8 with 4 holes", times)

    cylinder = Tiling(Board.rectangle(10, 6, Wrap.CYLINDER), PENTOMINOES)
    alone, shared = (partial(count_tilings, cylinder, (), jobs=jobs) for jobs in (1, 2))

    def side_by_side() -> None:
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda _: alone(), range(2)))

    rounds = [[timed(work)[0] for work in (alone, shared, side_by_side)] for _ in range(ROUNDS)]
    one, two, both = np.median(rounds, axis=0)
    print(
        f"10x6 cylinder: one job {one:.2f} s, two {two:.2f} s: {one / two:.2f}x "
        f"(two separate counts at once gain {2 * one / both:.2f}x here)"
    )

    for command in (
        "count 6x10 --wrap torus",
        "solve 10x6 --wrap cylinder --all --raw --json --seconds 15",
        "count 12x12 --pieces tetrominoes:any --seconds 15",
        "solve 200x200 --pieces pentominoes:any --seconds 10",
    ):
        print(f"peak memory {run_command(*command.split())[1]:4.0f} MB: {command}", flush=True)


if __name__ == "__main__":
    main()
