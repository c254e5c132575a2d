"""Solids: counting the three boxes beside C, hints on 3×4×5, and packing pentacubes.

Name `counts`, `hints` or `packings` to run only that part. All times are one core's CPU time.
The C counter gets the solver's own symmetry breaking, and only its search is timed.
"""

import ctypes
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from statistics import median

import numpy as np

from benchmarks.common import Result, c_library, percentile
from game.geometry.boards import Board
from game.geometry.placements import placements
from game.geometry.sets import parse_pieces
from game.puzzles.arranging import Position
from game.puzzles.tiling import Tiling
from game.solver.exact_cover.symmetry import cut
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.setup import cover_of, symmetries_of, whole_cover
from game.solver.kinds.tiling.solver import TilingSolver, compile_kernels
from game.solver.kinds.tiling.solving import solve_tiling
from game.solver.limits import never

PENTOMINOES = parse_pieces("pentominoes", solid=True)
POSITIONS = 100
PACKING_SECONDS = 60


def cpu_timed(work: Callable[[], Result]) -> tuple[float, Result]:
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def count_in_c(library: ctypes.CDLL, tiling: Tiling) -> tuple[float, int]:
    """Count a box whose sides are in falling order, so that a cube's number is its bit."""
    library.count_grouped.argtypes = [ctypes.c_uint64, ctypes.c_uint]
    library.count_grouped.restype = ctypes.c_uint64
    surface = tiling.board.surface
    whole = cover_of(tiling)
    bits = np.array([1 << number for number in range(whole.size)], np.uint64)
    seconds = 0.0
    total = 0
    for weight, cover in cut(whole, symmetries_of(tiling, (), whole, never).full):
        masks = bits[cover.table.cells[cover.live]].sum(axis=1)
        pieces = cover.table.piece[cover.live]
        library.load(surface.rows, surface.columns, len(masks), masks.ctypes, pieces.ctypes)
        unused = sum(1 << int(piece) for piece in np.flatnonzero(cover.stock))
        empty = int(bits[cover.open].sum())
        taken, found = cpu_timed(partial(library.count_grouped, empty, unused))
        seconds += taken
        total += weight * found
    return seconds, total


def counts() -> None:
    library = c_library("solid_baseline")
    for sides in ((2, 3, 10), (2, 5, 6), (3, 4, 5)):
        whole_cover.cache_clear()
        ours, count = cpu_timed(partial(count_tilings, Tiling(Board.box(*sides), PENTOMINOES), ()))
        theirs, raw = count_in_c(library, Tiling(Board.box(*sides[::-1]), PENTOMINOES))
        assert raw == count.raw
        print(
            f"{sides}: {count.distinct} distinct; solver {ours:.2f} s, "
            f"grouped C {theirs:.2f} s: {theirs / ours:.1f}x",
            flush=True,
        )


def random_positions(tiling: Tiling) -> list[Position]:
    """Return positions of 1 to 12 pieces that are dropped at random, and so are mostly stuck."""
    chance = random.Random(1)
    found = []
    for _ in range(POSITIONS):
        state = tiling.start()
        for piece in chance.sample(list(tiling.pieces), chance.randint(1, 12)):
            if options := list(placements(tiling.board, piece, tiling.empty_cells(state))):
                state |= {chance.choice(options)}
        found.append(state)
    return found


def hints() -> None:
    """Ask for hints as the window does, with their reasons, but with no list of the solutions."""
    tiling = Tiling(Board.box(3, 4, 5), PENTOMINOES)
    solver = TilingSolver(tiling)
    answers = [
        cpu_timed(partial(solver.advise_player, state, never)) for state in random_positions(tiling)
    ]
    assert all(advice.rest for _, advice in answers)
    times = [seconds for seconds, _ in answers]
    lifted = Counter(len(advice.remove) for _, advice in answers)
    print(
        f"hints on 3x4x5: median {median(times):.2f} s, "
        f"95% {percentile(times, 0.95):.2f} s, worst {max(times):.2f} s; "
        f"positions by pieces to lift: {dict(sorted(lifted.items()))}",
        flush=True,
    )


def packings() -> None:
    """Fill boxes with 25, 27 and 28 of the 29 pentacubes."""
    for sides in ((5, 5, 5), (3, 5, 9), (4, 5, 7), (2, 7, 10)):
        tiling = Tiling(Board.box(*sides), parse_pieces("pentacubes"))
        deadline = time.process_time() + PACKING_SECONDS

        def is_late(deadline: float = deadline) -> bool:
            return time.process_time() > deadline

        seconds, solution = cpu_timed(partial(solve_tiling, tiling, (), is_late))
        print(f"pentacubes in {sides}: {solution.result} in {seconds:.2f} s", flush=True)


def main() -> None:
    parts = {"counts": counts, "hints": hints, "packings": packings}
    compile_kernels()
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
