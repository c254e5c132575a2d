"""The solver for morphs and knights."""

from game.puzzles.shifting import BACK, Shifting, Trail, shifts
from game.solver.answers import NO_WAY, Advice
from game.solver.kinds.shifting.trails import Shifts, all_routes
from game.solver.limits import ShouldStop
from game.solver.protocol import Solver


class ShiftingSolver(Solver[Shifting]):
    """Lists every solution once, since there are few, and gives advice from that list."""

    _routes: list[Shifts] | None = None

    def search(self, state: Trail, should_stop: ShouldStop) -> Advice:
        """Lead to the solution that follows the player's moves for longest."""
        puzzle = self.puzzle
        if self._routes is None:
            self._routes = all_routes(puzzle, should_stop)
        if not self._routes:
            return Advice("impossible", reason=NO_WAY)
        made = shifts(state)
        route = max(self._routes, key=lambda route: _shared_moves(route, made))
        kept = _shared_moves(route, made)

        before = state[: kept + 1]  # a trail holds the start, and the position after each move
        after = puzzle.play(before, route[kept])
        new_pieces = puzzle.shown(after)[len(puzzle.shown(before)) :]
        back = (BACK,) * (len(made) - kept)
        return Advice(
            result="stuck" if back else "solvable",
            back=back,
            onward=route[kept:],
            place=min(new_pieces, default=None),
        )


def _shared_moves(route: Shifts, made: Shifts) -> int:
    """Count the moves at the start that two sequences have in common."""
    shared = 0
    for planned, played in zip(route, made, strict=False):
        if planned != played:
            break
        shared += 1
    return shared
