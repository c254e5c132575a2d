"""The workshop: a draft with undo, what the solver makes of it, and keeping it as a level."""

from dataclasses import replace
from functools import partial
from typing import cast

from game.errors import BadInput
from game.formats.level_file import Level
from game.play.draft import REPLACED_DRAFTS, Bench, Draft
from game.play.history import Timeline
from game.play.profile import Profile
from game.play.solver_client import SolverClient
from game.puzzles.tiling import Tiling
from game.solver.answers import Count, Solution
from game.solver.worker import jobs


class Appraisal:
    """It asks for a solution, and then for the count."""

    def __init__(self, solver: SolverClient, draft: Draft) -> None:
        self._solver, self.level, self.fault = solver, draft.level(""), ""
        self.solution: Solution | None = None
        self.count: Count | None = None

    @property
    def result(self) -> str:
        return self.solution.result if self.solution else "unknown"

    @property
    def solving(self) -> bool:
        return self._solver.busy("solve")

    def ask(self) -> None:
        self._solver.cancel("solve", "count")
        try:
            if self.level:
                self._solver.ask("solve", self._take_solution, jobs.solve, self.level.puzzle)
        except BadInput as error:
            self.level, self.fault = None, error.plain

    def _take_solution(self, solution: Solution) -> None:
        self.solution, take = solution, partial(setattr, self, "count")
        if self.level and solution.result == "solved":
            tiling = cast(Tiling, self.level.puzzle)
            self._solver.ask("count", take, jobs.count, tiling, tiling.start())


class Workshop:
    def __init__(self, profile: Profile, solver: SolverClient) -> None:
        self._profile, self._solver, self._seen = profile, solver, profile.bench()
        draft, self.title, self._kept_as, self._replaced = self._seen
        self.drafts = Timeline(*self._replaced, draft)
        self.appraisal = Appraisal(solver, draft)

    @property
    def draft(self) -> Draft:
        return self.drafts.state

    @property
    def level(self) -> Level | None:
        level = self.appraisal.level
        return level and replace(level, title=self.title.strip() or level.title)

    def appraise(self) -> None:
        self.appraisal = Appraisal(self._solver, self.draft)
        self.appraisal.ask()

    def save(self) -> None:
        bench = Bench(self.draft, self.title, self._kept_as, self._replaced)
        self._replaced = self._profile.save_bench(bench, self._seen).replaced
        self._seen = bench._replace(replaced=self._replaced)

    # Editing.

    def change(self, draft: Draft, amend: bool = False) -> None:
        if draft != self.draft:
            self.drafts.add(draft, amend)
            self._changed()

    def travel(self, steps: int) -> None:
        """Undo, or redo."""
        self.drafts.go_to(self.drafts.cursor + steps)
        self._changed()

    def start_afresh(self, draft: Draft) -> None:
        self._kept_as = ""
        self.change(draft)

    def load(self, level: Level) -> None:
        """Raises BadInput for a level that the workshop cannot edit."""
        draft = Draft.of(level.puzzle)
        self.title, self._kept_as = level.title, level.id
        if self.draft.free and self.draft != draft:
            self._replaced = (*self._replaced, self.draft)[-REPLACED_DRAFTS:]
        self.change(draft)

    def _changed(self) -> None:
        self.save()
        self.appraise()

    # Keeping.

    def is_kept(self, level: Level) -> bool:
        kept = self._profile.catalog.get(level.id)
        return kept is not None and kept.title == level.title

    def earlier_version(self, level: Level) -> Level | None:
        """The kept level that this one is an edit of. Under a new name, it is a new level."""
        earlier = self._profile.catalog.get(self._kept_as)
        return earlier if earlier and earlier.title == level.title else None

    def keep(self, level: Level) -> None:
        profile, earlier = self._profile, self.earlier_version(level)
        self._kept_as = level.id
        if profile.keep_level(level):
            profile.notify(f"{level.title} is now in Puzzles, under Your own.")
        else:
            profile.notify(f"{level.title} is in Your levels, but is not saved yet.")
        if earlier and earlier.id != level.id:
            if game := profile.saved_game(earlier.id):
                profile.keep_earlier(game)
            profile.discard_level(earlier)

    def discard(self, level: Level) -> None:
        if self._profile.discard_level(level):
            self._profile.notify(f"{level.title} is no longer in Your levels. Keep puts it back.")
