"""Rating a tiling while its maker waits: its grade, and whether it ever needs a guess."""

from collections.abc import Collection
from contextlib import suppress

from game.geometry.placements import Placement
from game.puzzles.difficulty import grade_of
from game.puzzles.tiling import Tiling
from game.solver.answers import Rating
from game.solver.kinds.tiling.effort import effort_of
from game.solver.kinds.tiling.explaining import LOGIC_CELLS, is_pure_logic
from game.solver.limits import ShouldStop, Stopped
from game.solver.reasoning.position import Rows
from game.solver.reasoning.techniques import Techniques

_PATIENCE = 40_000
"""A grade is estimated from this many tries. To try everything can take minutes."""


def rate_tiling(
    tiling: Tiling, solution: Collection[Placement], raw_count: int | None, should_stop: ShouldStop
) -> Rating:
    """Rate a tiling, given one of its solutions and their number. A stop leaves it ungraded."""
    pure_logic = False
    grade = None
    with suppress(Stopped):
        if raw_count == 1 and len(tiling.empty_cells(tiling.given)) <= LOGIC_CELLS:
            rows = Rows(tiling)
            pure_logic = is_pure_logic(Techniques(rows), rows.start, solution, should_stop)
        effort = effort_of(tiling, _PATIENCE, should_stop)
        if effort is not None:
            grade = grade_of(effort) + 1
    return Rating(grade, pure_logic)
