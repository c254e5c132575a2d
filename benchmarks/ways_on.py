"""Hints after one to six arbitrary moves, on every solo level: is any of the player's work kept?

A position passes if, within five seconds, Hint has a way on that keeps some of the moves, or a
proof that none can be kept. Level ids, as arguments, narrow the run.
"""

import argparse
import random
from collections import Counter
from functools import partial
from typing import Any

from benchmarks.common import timed
from game.errors import IllegalMove
from game.formats.level_file import Level
from game.geometry.placements import placements
from game.puzzles.arranging import Arranging
from game.puzzles.cover import CommonCover, Stroke
from game.puzzles.graph_cover import GraphCover, Joining
from game.puzzles.placing import PieceMove
from game.puzzles.protocol import Puzzle
from game.solver.answers import Advice
from game.solver.guide import Guide
from game.solver.limits import never
from game.solver.protocol import HINT_SECONDS
from game.solver.worker import jobs
from game.storage.catalog import Catalog


def arbitrary_move(puzzle: Any, state: Any, chance: random.Random) -> Any | None:
    cells = sorted(puzzle.board.free)
    if isinstance(puzzle, CommonCover):
        return Stroke(frozenset(chance.sample(cells, 1)), True)
    if isinstance(puzzle, GraphCover):
        first, second = sorted(chance.sample(cells, 2))
        return Joining(frozenset({(first, second)}), True)
    if not isinstance(puzzle, Arranging):
        return chance.choice([*puzzle.legal(state)] or [None])
    piece = chance.choice([*puzzle.pieces_left(state)])
    options = [*placements(puzzle.board, piece, puzzle.empty_cells(state))]
    return PieceMove.placing(puzzle.dropped(state, chance.choice(options))) if options else None


def arbitrary_position(puzzle: Puzzle[Any, Any], seed: str) -> Any:
    chance, state = random.Random(seed), puzzle.start()
    wanted = chance.randint(1, 6)
    for _ in range(100):
        try:
            after = (
                puzzle.play(state, move)
                if (move := arbitrary_move(puzzle, state, chance))
                else None
            )
        except (IllegalMove, IndexError):
            continue
        if after is not None and not puzzle.status(after).finished:
            state, wanted = after, wanted - 1
        if not wanted:
            break
    return state


def hint(level: Level, state: Any) -> Advice:
    """As the game asks for it."""
    guide = Guide(level)
    advice = guide.at_hand(state) or jobs.advise(never, level.puzzle, state, guide.known)
    return guide.settle(advice, state)


def outcome(level: Level, state: Any) -> str:
    seconds, advice = timed(partial(hint, level, state))
    puzzle = level.puzzle
    if seconds > HINT_SECONDS:
        return "late"
    if advice.result != "unknown":
        return "exact"
    return (
        "kept" if advice.has_way and puzzle.after(state, advice.back) != puzzle.start() else "lost"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*")
    parser.add_argument("--positions", type=int, default=10)
    chosen, total = parser.parse_args(), Counter[str]()
    for level in Catalog():
        if level.puzzle.seats or (chosen.levels and level.id not in chosen.levels):
            continue
        jobs.prepare(never, level.puzzle)
        seeds = (f"{level.id} {n}" for n in range(chosen.positions))
        found = Counter(outcome(level, arbitrary_position(level.puzzle, seed)) for seed in seeds)
        total += found
        if found["exact"] < chosen.positions:
            print(level.id, dict(found), flush=True)
    passed = total["exact"] + total["kept"]
    print(f"{passed} of {total.total()} pass ({passed / total.total():.1%}): {dict(total)}")


if __name__ == "__main__":
    main()
