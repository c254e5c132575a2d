"""Asking the solver about the workshop's draft, and keeping its answers."""

from collections.abc import Callable

from game.errors import BadInput
from game.play.draft import Draft
from game.play.solver_client import SolverClient
from game.puzzles.tiling import is_tiling
from game.solver.answers import Count, NoPuzzle, Rating, Solution
from game.solver.worker import jobs, workshop_jobs


class Appraisal:
    """What the solver finds out about a draft: a solution, then their number, then the grade."""

    def __init__(self, solver: SolverClient, draft: Draft, on_rated: Callable[[], None]) -> None:
        self._solver = solver
        self._on_rated = on_rated
        self.level = draft.level("")
        """The draft as a level, or None if it is empty or has a fault."""

        self.fault = ""
        """Why the draft is not a valid level, if it is not."""

        self.solution: Solution | None = None
        self.count: Count | None = None
        self.rating: Rating | None = None
        self.refusal: NoPuzzle | None = None
        """Why Make it a puzzle has failed on this draft, if it has."""

        self.is_made = False
        """Whether Make it a puzzle has given this draft, and so can do no better."""

    @property
    def result(self) -> str:
        """One of "solved", "impossible" and "unknown"."""
        return self.solution.result if self.solution else "unknown"

    @property
    def solving(self) -> bool:
        """Whether the solver is still looking for a solution."""
        return self._solver.busy("solve")

    def ask(self) -> None:
        """Set the solver to work on this draft, in place of any earlier one."""
        self._solver.cancel("solve", "count", "rate", "make")
        if self.level is None:
            return
        try:
            puzzle = self.level.puzzle
        except BadInput as error:
            self.level = None
            self.fault = error.plain
        else:
            self._solver.ask("solve", self._take_solution, jobs.solve, puzzle)

    def _take_solution(self, solution: Solution) -> None:
        """Note the solver's answer. If it is a solution, ask for the count."""
        self.solution = solution
        if self.level and solution.result == "solved":
            puzzle = self.level.puzzle
            if is_tiling(puzzle):
                self._solver.ask("count", self._take_count, jobs.count, puzzle, puzzle.start())

    def _take_count(self, count: Count) -> None:
        """Note the count, and ask for the rating."""
        self.count = count
        if self.level and self.solution and is_tiling(puzzle := self.level.puzzle):
            self._solver.ask(
                "rate", self._take_rating, workshop_jobs.rate, puzzle, self.solution, count
            )

    def _take_rating(self, rating: Rating) -> None:
        self.rating = rating
        self._on_rated()
