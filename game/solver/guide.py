"""Solutions already known: a level's stored one, and the last that the solver found.

They keep hints steady from move to move, and give a way on where a search takes too long.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from game.errors import BadInput, IllegalMove
from game.formats.level_file import Level
from game.puzzles.protocol import Score, entry
from game.solver.answers import Advice
from game.solver.registry import solver_for


def stored_solution(level: Level) -> Any | None:
    """The finished position that the level's `solution` leads to. Raises BadInput if wrong."""
    puzzle, lines = level.puzzle, entry(level.definition, "solution", str, "").splitlines()
    try:
        state = puzzle.after(puzzle.start(), map(puzzle.parse_move, lines))
    except IllegalMove as error:
        raise BadInput(f"its stored solution breaks a rule: {error}") from None
    if lines and not puzzle.status(state).finished:
        raise BadInput("its stored solution does not finish it")
    return state if lines else None


class Guide:
    def __init__(self, level: Level) -> None:
        self._puzzle, self._solver = level.puzzle, solver_for(level.puzzle)
        self._stored = self._found = None
        with suppress(BadInput):  # `levels --check` reports it
            self._stored = stored_solution(level)

    @property
    def record(self) -> Score | None:
        """The score of the stored solution."""
        return self._puzzle.status(self._stored).score if self._stored else None

    @property
    def known(self) -> Any:
        """The latest solution, or None."""
        return self._found or self._stored

    def at_hand(self, state: Any) -> Advice | None:
        """A known solution that keeps all the player's work."""
        if self._solver.explains and state == self._puzzle.start():
            return None  # it is quick there
        return next((way for way in self._ways(state) if way.result == "solvable"), None)

    def settle(self, advice: Advice, state: Any) -> Advice:
        """Remember the solver's advice; if it does not know, add the nearest way on."""
        if advice.has_way and (advice.result == "unknown" or not self._solver.explains):
            self._found = self._puzzle.after(state, (*advice.back, *advice.onward))
        if advice.result != "unknown":
            return advice
        ways = [*self._ways(state), *[advice] * advice.has_way]
        return max(ways, key=lambda way: self._kept(way, state), default=advice).unsure()

    def _kept(self, way: Advice, state: Any) -> tuple[int, int]:
        return len(self._puzzle.after(state, way.back)), -len(way.back)

    def _ways(self, state: Any) -> Iterable[Advice]:
        known = filter(None, (self._found, self._stored))
        return filter(None, (self._solver.towards(solution, state) for solution in known))
