"""Hints on 200 random 6×10 positions, beside one full count."""

import random
from collections import Counter
from functools import partial
from statistics import median

from benchmarks.common import percentile, timed
from game.geometry.boards import Board
from game.geometry.placements import placements
from game.geometry.sets import parse_pieces
from game.puzzles.arranging import Position
from game.puzzles.tiling import Tiling
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.hints import Hinter
from game.solver.kinds.tiling.solving import each_solution
from game.solver.limits import never


def positions(tiling: Tiling) -> list[Position]:
    """Half are parts of solutions; half are pieces dropped at random, and mostly stuck."""
    chance, found = random.Random(1), []
    solutions = [solution.pieces for solution in each_solution(tiling, never, raw=True)]
    for _ in range(100):
        found.append(frozenset(chance.sample(chance.choice(solutions), chance.randint(0, 11))))
        state = tiling.start()
        for piece in chance.sample(list(tiling.pieces), chance.randint(1, 12)):
            if options := list(placements(tiling.board, piece, tiling.empty_cells(state))):
                state |= {chance.choice(options)}
        found.append(state)
    return found


def main() -> None:
    tiling = Tiling(Board.rectangle(6, 10), parse_pieces("pentominoes"))
    states, in_game = positions(tiling), Hinter(tiling)
    listing, _ = timed(in_game.list_all)
    count = median(timed(partial(count_tilings, tiling, ()))[0] for _ in range(15))
    print(
        f"one full count {1000 * count:.1f} ms; "
        f"listing, once when a level opens, {1000 * listing:.0f} ms"
    )
    for name, hinter in (("in the game", in_game), ("by search alone", Hinter(tiling))):
        times, hints = zip(*(timed(partial(hinter.hint, state)) for state in states), strict=True)
        print(
            f"{name}: median {1000 * median(times):.2f} ms, "
            f"95% {1000 * percentile(times, 0.95):.2f} ms, "
            f"worst {1000 * max(times):.1f} ms; "
            f"{sum(time < count for time in times)} of {len(times)} "
            f"beat the count; {dict(Counter(hint.result for hint in hints))}"
        )


if __name__ == "__main__":
    main()
