"""The duel search beside the C baseline."""

import ctypes
import random
import resource
from functools import partial

import numpy as np

from benchmarks.common import c_library, timed
from game.solver.arrays import Ints
from game.solver.duel.book import standard_duel
from game.solver.duel.moves import Moves
from game.solver.duel.search import DuelSearch

POSITIONS = 100


def wins_in_c(library: ctypes.CDLL, moves: Moves, position: Ints) -> bool:
    cells, pieces = moves.cells[position], moves.pieces[position].astype(np.uint32)
    return bool(library.solve(len(position), cells.ctypes, pieces.ctypes))


def main() -> None:
    library, moves, chance = c_library("duel_baseline"), Moves(standard_duel()), random.Random(1)
    DuelSearch(moves).winning_move(moves.legal()[:9])
    ours = baseline = 0.0
    for _ in range(POSITIONS):  # both start each position with an empty table of 64 MB
        position = moves.legal()
        for _ in range(3):
            position = moves.after(position, chance.choice(position))
        library.forget()
        seconds, move = timed(partial(DuelSearch(moves).winning_move, position))
        seconds_in_c, wins = timed(partial(wins_in_c, library, moves, position))
        assert wins == (move is not None)
        ours, baseline = ours + seconds, baseline + seconds_in_c
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(
        f"three pieces down: {1000 * ours / POSITIONS:.0f} ms each, "
        f"C {1000 * baseline / POSITIONS:.0f} ms: "
        f"{baseline / ours:.1f}x; peak memory of both together {peak:.0f} MB"
    )


if __name__ == "__main__":
    main()
