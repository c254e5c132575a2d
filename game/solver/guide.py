"""Solutions already known: a level's stored one, and the last that the solver found.

They keep hints steady from move to move, and give a way on where a search takes too long.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from game.errors import BadInput, IllegalMove
from game.formats.level_file import Level
from game.puzzles.protocol import Score, entry
from game.solver.answers import Advice
from game.solver.registry import solver_for


def stored_solution(level: Level) -> Any | None:
    """Return the finished position that the level's `solution` leads to, or None if it has none.

    Raises BadInput if the solution is wrong, with a text for the command line.
    """
    puzzle = level.puzzle
    lines = entry(level.definition, "solution", str, "").splitlines()
    if not lines:
        return None
    try:
        state = puzzle.after(puzzle.start(), map(puzzle.parse_move, lines))
    except IllegalMove as error:
        raise BadInput(f"its stored solution breaks a rule: {error}") from None
    if not puzzle.status(state).finished:
        raise BadInput("its stored solution does not finish it")
    return state


class Guide:
    """Remembers the known solutions of one level, and gives advice that leads to them."""

    def __init__(self, level: Level) -> None:
        self._puzzle = level.puzzle
        self._solver = solver_for(level.puzzle)
        self._found: Any = None
        self._stored: Any = None
        with suppress(BadInput):  # `levels --check` reports it
            self._stored = stored_solution(level)

    @property
    def record(self) -> Score | None:
        """The score of the stored solution, if there is one."""
        return self._puzzle.status(self._stored).score if self._stored else None

    @property
    def known(self) -> Any:
        """The latest solution, or None."""
        return self._found or self._stored

    def at_hand(self, state: Any) -> Advice | None:
        """Return advice towards a known solution that keeps all the player's work, or None."""
        for way in self._ways(state):
            if way.result == "solvable":
                return way
        return None

    def settle(self, advice: Advice, state: Any) -> Advice:
        """Take in the solver's advice, and return the advice to give to the player.

        That is the solver's own, unless its result is "unknown". Then it is whichever way to a
        finish keeps most of the player's work.
        """
        is_unknown = advice.result == "unknown"
        # A solver that explains is asked afresh each time, so its sure answers are not kept.
        if advice.has_way and (is_unknown or not self._solver.explains):
            self._found = self._puzzle.after(state, (*advice.back, *advice.onward))
        if not is_unknown:
            return advice
        ways = list(self._ways(state))
        if advice.has_way:
            ways.append(advice)
        return max(ways, key=lambda way: self._work_kept(way, state), default=advice).unsure()

    def _work_kept(self, way: Advice, state: Any) -> tuple[int, int]:
        """Rank advice by how much of the position it leaves, and then by how little it undoes."""
        return len(self._puzzle.after(state, way.back)), -len(way.back)

    def _ways(self, state: Any) -> Iterator[Advice]:
        """Yield advice towards each known solution, the latest first."""
        for solution in (self._found, self._stored):
            if solution and (way := self._solver.towards(solution, state)):
                yield way
