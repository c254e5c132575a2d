"""The solver of morphs and knights. Their solutions are few, so advice comes from the list."""

from game.puzzles.shifting import BACK, Shifting, Trail, shifts
from game.solver.answers import NO_WAY, Advice
from game.solver.kinds.shifting.trails import Shifts, all_routes
from game.solver.limits import ShouldStop
from game.solver.protocol import Solver


class ShiftingSolver(Solver[Shifting]):
    _routes: list[Shifts] | None = None

    def search(self, state: Trail, should_stop: ShouldStop) -> Advice:
        puzzle = self.puzzle
        if self._routes is None:
            self._routes = all_routes(puzzle, should_stop)
        if not self._routes:
            return Advice("impossible", reason=NO_WAY)
        made = shifts(state)
        kept, route = next(
            (kept, route)
            for kept in range(len(made), -1, -1)
            for route in self._routes
            if route[:kept] == made[:kept]
        )
        before = state[: kept + 1]
        new = puzzle.shown(puzzle.play(before, route[kept]))[len(puzzle.shown(before)) :]
        back = (BACK,) * (len(made) - kept)
        return Advice("stuck" if back else "solvable", back, route[kept:], min(new, default=None))
