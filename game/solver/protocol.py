"""What the solver of every kind provides.

The window makes one too, for `towards`, so a solver imports numpy and numba only when it searches.
"""

from contextlib import suppress
from typing import Any, ClassVar, Generic

from game.geometry.boards import Board
from game.geometry.sets import parse_pieces
from game.puzzles.protocol import Rules
from game.solver.answers import Advice, Solution
from game.solver.limits import ShouldStop, Stopped, never, within

HINT_SECONDS = 5.0
"""The longest that a player waits: for the exact search, and then for a retreat."""

_EXACT_SECONDS, _RETREAT_SECONDS = 1.8, 2.8

TINY = Board.rectangle(3, 5), parse_pieces("LPV")
"""Enough to make a kernel compile."""


class Solver(Generic[Rules]):
    """Keeps what it has learnt about one puzzle. Several threads may ask it at once."""

    explains: ClassVar[bool] = False
    """Whether its own advice gives reasons, and so is better than a step of a known solution."""

    def __init__(self, puzzle: Rules) -> None:
        self.puzzle = puzzle

    def search(self, state: Any, should_stop: ShouldStop) -> Advice:
        """Advice in a position that is not finished. Raises Stopped."""
        raise NotImplementedError

    def warm_up(self) -> None:
        """Compile the kernels, so that this does not use up a search's time."""

    def prepare(self, cancelled: ShouldStop) -> None:
        """A level has opened: do what will make its hints quick."""
        self.warm_up()

    def retreat(self, state: Any, known: Any, should_stop: ShouldStop) -> Advice | None:
        """When a position cannot be settled in time: a way on that gives up part of it.

        It is `unsure`, unless it proves that no more could be kept. `known` is a finished
        position, or None. Raises Stopped.
        """
        return None

    def towards(self, solution: Any, state: Any) -> Advice | None:
        """Advice that leads to a known finish, without a search."""
        return None

    def justify(self, state: Any, advice: Advice, cancelled: ShouldStop) -> Advice:
        """The advice with its `why`, from a solver that `explains`. It may name an easier move."""
        return advice

    def effort(self) -> float | None:
        """How hard it is for a person, where there is a model of that."""
        return None

    def advise(self, state: Any, should_stop: ShouldStop = never) -> Advice:
        if self.puzzle.status(state).finished:
            return Advice("solved")
        try:
            return self.search(state, should_stop)
        except Stopped:
            return Advice("unknown")

    def advise_player(self, state: Any, cancelled: ShouldStop, known: Any = None) -> Advice:
        """The best advice that can be had while a person waits."""
        self.warm_up()
        start = state == self.puzzle.start()
        advice = self.advise(state, within(HINT_SECONDS if start else _EXACT_SECONDS, cancelled))
        with suppress(Stopped):
            if advice.result == "unknown" and not (advice.has_way or start):
                return self.retreat(state, known, within(_RETREAT_SECONDS, cancelled)) or advice
        return advice

    def solve(self, should_stop: ShouldStop = never, known: Advice | None = None) -> Solution:
        """`known` is advice from the start, which saves the search."""
        puzzle, start = self.puzzle, self.puzzle.start()
        advice = known or self.advise(start, should_stop)
        if advice.result in ("impossible", "unknown"):
            return Solution(advice.result, reason=advice.reason)
        state = puzzle.after(start, advice.onward)
        assert puzzle.status(state).finished, "the rules have the last word on a solution"
        return Solution("solved", tuple(puzzle.shown(state)), None, state, advice.onward)

    def fault(self, should_stop: ShouldStop, known: Advice | None = None) -> str | None:
        """What is wrong with this as a level, or None. Raises Stopped."""
        puzzle, solution = self.puzzle, self.solve(should_stop, known)
        if solution.result == "unknown":
            raise Stopped
        if solution.result == "impossible":
            return f"it has no solution: {solution.reason}"
        finished = puzzle.status(puzzle.after(puzzle.start(), solution.moves)).finished
        return None if finished else "the solution does not finish it"
