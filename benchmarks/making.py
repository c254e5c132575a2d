"""What Make it a puzzle gives for seeded drawings and for the bundled pictures, and how soon.

Each puzzle is then counted by the exact solver and followed with Why?, apart from its making.
"""

import random
import time
from collections import Counter
from statistics import median

from benchmarks.common import limit_by_processor_time, percentile
from game.geometry.lattices import Cell
from game.geometry.shapes import beside
from game.play.draft import Draft
from game.puzzles.tiling import Tiling
from game.solver.answers import MadePuzzle, NoPuzzle
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.logic import followable
from game.solver.kinds.tiling.solver import TilingSolver, compile_kernels, explainer
from game.solver.limits import never
from game.solver.worker import workshop_jobs
from game.storage.catalog import Catalog

DRAWINGS = 100


def doodle(seed: int) -> Draft:
    """Draw 15 to 64 cells on the workshop's grid, as strokes of a brush one to three cells wide."""
    chance = random.Random(seed)
    blank = Draft()
    size = chance.randint(15, 64)
    cells: list[Cell] = [(blank.rows // 2, blank.columns // 2)]
    while len(cells) < size:
        top, left = chance.choice(beside(chance.choice(cells)))
        height, width = chance.randint(1, 3), chance.randint(1, 3)
        for row in range(top, top + height):
            for column in range(left, left + width):
                on_grid = 0 <= row < blank.rows and 0 <= column < blank.columns
                if on_grid and (row, column) not in cells:
                    cells.append((row, column))
    return blank.painted(cells[:size], True)


def make(draft: Draft) -> tuple[MadePuzzle | NoPuzzle, float]:
    """Press the button. Return the answer, and the processor's seconds."""
    began = time.process_time()
    answer = workshop_jobs.make_puzzle(never, draft.tiling, draft.offered_set)
    return answer, time.process_time() - began


def needs_no_guess(tiling: Tiling) -> bool:
    solution = TilingSolver(tiling).solve().pieces
    steps = [step for step, _ in explainer(tiling).steps(tiling.start(), solution, never)]
    return all(step.reasoned and not step.is_choice and followable(step) for step in steps)


def report(name: str, drafts: list[Draft]) -> None:
    outcomes: Counter[str] = Counter()
    clues: Counter[int] = Counter()
    cells_changed: Counter[int] = Counter()
    times = []
    for drawn in drafts:
        draft = drawn
        answer, seconds = make(draft)
        times.append(seconds)
        if isinstance(answer, NoPuzzle) and answer.remedy:
            cells_changed[len(answer.remedy.cells)] += 1
            outcomes["pieces had to repeat"] += answer.remedy.repeats
            draft = draft.remedied(answer.remedy)
            answer, seconds = make(draft)
            times.append(seconds)
        if isinstance(answer, NoPuzzle):
            outcomes["no puzzle"] += 1
            continue
        level = draft.made_into(answer).level("")
        assert level and isinstance(level.puzzle, Tiling)
        outcomes["one solution"] += count_tilings(level.puzzle, level.puzzle.given).raw == 1
        outcomes["no guess"] += needs_no_guess(level.puzzle)
        clues[len(answer.clues)] += 1
    print(f"{len(drafts)} {name}: {dict(outcomes)}")
    print(f"  boards by the cells that had to change first: {dict(sorted(cells_changed.items()))}")
    print(f"  puzzles by their clues: {dict(sorted(clues.items()))}")
    slow = percentile(times, 0.95)
    print(
        f"  seconds for a press: median {median(times):.2f}, 95% {slow:.1f}, most {max(times):.1f}"
    )


def main() -> None:
    limit_by_processor_time()
    compile_kernels()
    report("doodles", [doodle(seed) for seed in range(DRAWINGS)])
    outlines = [level.puzzle.board for level in Catalog() if level.id.startswith("picture-")]
    blanks = [Draft(board.surface.rows, board.surface.columns, board.free) for board in outlines]
    report("pictures", blanks)


if __name__ == "__main__":
    main()
