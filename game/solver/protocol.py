"""The base class of the solvers, of which there is one for each kind of puzzle.

The window makes a solver too, to call `towards`. So a solver imports numpy and loads its kernels
only when it searches.
"""

from typing import Any, ClassVar, Generic

from game.geometry.boards import Board
from game.geometry.sets import parse_pieces
from game.puzzles.protocol import Rules
from game.solver.answers import Advice, Solution
from game.solver.limits import ShouldStop, Stopped, never, within

HINT_SECONDS = 5.0
"""The longest that a player waits for a hint: for the exact search, and then for a retreat."""

_EXACT_SECONDS = 1.8
_RETREAT_SECONDS = 2.8

TINY = Board.rectangle(3, 5), parse_pieces("LPV")
"""The board and pieces of a tiny puzzle, which is solved just to make a kernel compile."""


class Solver(Generic[Rules]):
    """Gives advice on one puzzle, and keeps what it learns. Several threads may ask it at once.

    A subclass must provide `search`. A `state` is a position, of the type that the rules use.
    """

    explains: ClassVar[bool] = False
    """Whether its own advice gives reasons, and so is better than a step of a known solution."""

    def __init__(self, puzzle: Rules) -> None:
        self.puzzle = puzzle

    def search(self, state: Any, should_stop: ShouldStop) -> Advice:
        """Work out advice for a position that is not finished. Raises Stopped."""
        raise NotImplementedError

    def warm_up(self) -> None:
        """Compile the kernels, so that this does not use up a search's time."""

    def prepare(self, cancelled: ShouldStop) -> None:
        """Do in advance whatever will make hints quick. This is called when a level opens."""
        self.warm_up()

    def retreat(self, state: Any, known: Any, should_stop: ShouldStop) -> Advice | None:
        """Find a way to some finish, when `search` has run out of time. Raises Stopped.

        The advice may take back more of the player's work than is needed, so its result is
        "unknown" unless it is proved that no more could be kept. `known` is a finished position,
        if there is one at hand. Return None if no way is found.
        """
        return None

    def towards(self, solution: Any, state: Any) -> Advice | None:
        """Return advice that leads from `state` to a known finish, without a search.

        Return None if this kind of puzzle cannot do that.
        """
        return None

    def justify(self, state: Any, advice: Advice, cancelled: ShouldStop) -> Advice:
        """Return the advice with its explanation, `why`, if this solver `explains`.

        The move may be changed for one that is easier to explain.
        """
        return advice

    def effort(self) -> float | None:
        """Rate how hard the puzzle is for a person; None if there is no model of that."""
        return None

    def advise(self, state: Any, should_stop: ShouldStop = never) -> Advice:
        """Return advice for any position. Its result is "unknown" if the search is stopped."""
        if self.puzzle.status(state).finished:
            return Advice("solved")
        try:
            return self.search(state, should_stop)
        except Stopped:
            return Advice("unknown")

    def advise_player(self, state: Any, cancelled: ShouldStop, known: Any = None) -> Advice:
        """Return the best advice that can be had while a person waits.

        The exact search gets the first part of the time, and `retreat` the rest. At the start of
        a puzzle there is nothing to take back, so the search gets it all.
        """
        self.warm_up()
        if state == self.puzzle.start():
            return self.advise(state, within(HINT_SECONDS, cancelled))
        advice = self.advise(state, within(_EXACT_SECONDS, cancelled))
        if advice.result != "unknown" or advice.has_way:
            return advice
        try:
            return self.retreat(state, known, within(_RETREAT_SECONDS, cancelled)) or advice
        except Stopped:
            return advice

    def solve(self, should_stop: ShouldStop = never, known: Advice | None = None) -> Solution:
        """Find one solution. If `known` is advice for the start, no search is needed."""
        puzzle = self.puzzle
        start = puzzle.start()
        advice = known or self.advise(start, should_stop)
        if advice.result in ("impossible", "unknown"):
            return Solution(advice.result, reason=advice.reason)
        state = puzzle.after(start, advice.onward)
        assert puzzle.status(state).finished, "the rules have the last word on a solution"
        return Solution("solved", tuple(puzzle.shown(state)), state=state, moves=advice.onward)

    def fault(self, should_stop: ShouldStop, known: Advice | None = None) -> str | None:
        """Check that the puzzle can be solved. Return what is wrong, or None. Raises Stopped.

        The text is for the command line. `known` is as in `solve`.
        """
        solution = self.solve(should_stop, known)
        if solution.result == "unknown":
            raise Stopped
        if solution.result == "impossible":
            return f"it has no solution: {solution.reason}"
        end = self.puzzle.after(self.puzzle.start(), solution.moves)
        if not self.puzzle.status(end).finished:
            return "the solution does not finish it"
        return None
