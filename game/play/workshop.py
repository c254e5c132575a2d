"""The workshop, where players make levels: a draft with undo, the solver's verdict, and Keep."""

from dataclasses import replace

from game.errors import BadInput
from game.formats.level_file import Level
from game.play.draft import REPLACED_DRAFTS, Bench, Draft, title_or_default
from game.play.history import Timeline
from game.play.profile import Profile
from game.play.solver_client import SolverClient
from game.puzzles.tiling import is_tiling
from game.solver.answers import Count, Solution
from game.solver.worker import jobs
from game.words import gettext


class Appraisal:
    """What the solver finds out about a draft: first a solution, and then how many there are."""

    def __init__(self, solver: SolverClient, draft: Draft) -> None:
        self._solver = solver
        self.level = draft.level("")
        """The draft as a level, or None if it is empty or has a fault."""

        self.fault = ""
        """Why the draft is not a valid level, if it is not."""

        self.solution: Solution | None = None
        self.count: Count | None = None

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
        self._solver.cancel("solve", "count")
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
        self.count = count


class Workshop:
    """The draft that is being edited. Every edit is saved, and shown to the solver."""

    def __init__(self, profile: Profile, solver: SolverClient) -> None:
        self._profile = profile
        self._solver = solver
        bench = profile.bench()
        self._seen = bench
        """The bench as this window last loaded or saved it."""

        self.title = bench.title
        self._kept_as = bench.kept_as
        """The id of the level that the draft was loaded from, or last kept as."""

        self._replaced = bench.replaced
        """Earlier drafts that an opened board has pushed aside."""

        self.drafts = Timeline(*bench.replaced, bench.draft)
        self.appraisal = Appraisal(solver, bench.draft)

    @property
    def draft(self) -> Draft:
        return self.drafts.state

    @property
    def level(self) -> Level | None:
        """The draft as a level with its title, or None if it is not a valid one."""
        if self.appraisal.level is None:
            return None
        return replace(self.appraisal.level, title=title_or_default(self.title))

    def appraise(self) -> None:
        """Ask the solver about the current draft."""
        self.appraisal = Appraisal(self._solver, self.draft)
        self.appraisal.ask()

    def save(self) -> None:
        """Save the draft and its title. Another window's draft joins the replaced ones."""
        bench = Bench(self.draft, self.title, self._kept_as, self._replaced)
        self._replaced = self._profile.save_bench(bench, self._seen).replaced
        self._seen = bench._replace(replaced=self._replaced)

    # Editing.

    def change(self, draft: Draft, amend: bool = False) -> None:
        """Make an edit. With `amend`, one undo takes back this edit and the one before."""
        if draft != self.draft:
            self.drafts.add(draft, amend)
            self._changed()

    def travel(self, steps: int) -> None:
        """Redo some edits, or undo them if `steps` is negative."""
        self.drafts.go_to(self.drafts.cursor + steps)
        self._changed()

    def start_afresh(self, draft: Draft) -> None:
        """Switch to a draft that Keep will store as a new level, not as an edit of the last."""
        self._kept_as = ""
        self.change(draft)

    def load(self, level: Level) -> None:
        """Open a level for editing. Raises BadInput if the workshop cannot edit it."""
        draft = Draft.of(level.puzzle)
        self.title = level.title
        self._kept_as = level.id
        if self.draft.free and self.draft != draft:
            self._replaced = (*self._replaced, self.draft)[-REPLACED_DRAFTS:]
        self.change(draft)

    def _changed(self) -> None:
        self.save()
        self.appraise()

    # Keeping.

    def is_kept(self, level: Level) -> bool:
        """Whether this board is among the player's levels already, under this title."""
        kept = self._profile.catalog.get(level.id)
        return kept is not None and kept.title == level.title

    def earlier_version(self, level: Level) -> Level | None:
        """Return the kept level that this one is an edit of. A new title makes a new level."""
        earlier = self._profile.catalog.get(self._kept_as)
        return earlier if earlier and earlier.title == level.title else None

    def keep(self, level: Level) -> None:
        """Add a level to the player's own, in place of its earlier version.

        A game that is under way on the earlier version is rescued first.
        """
        profile = self._profile
        earlier = self.earlier_version(level)
        self._kept_as = level.id
        if profile.keep_level(level):
            notice = gettext("{title} is now in the library, under Your levels.")
        else:
            notice = gettext("{title} is in Your levels, but is not saved yet.")
        profile.notify(notice.format(title=level.title))
        if earlier and earlier.id != level.id:
            if game := profile.saved_game(earlier.id):
                profile.keep_earlier(game)
            profile.discard_level(earlier)

    def discard(self, level: Level) -> None:
        """Remove a level from the player's own. It stays in the workshop as the draft."""
        if self._profile.discard_level(level):
            notice = gettext("{title} is no longer in Your levels. Keep puts it back.")
            self._profile.notify(notice.format(title=level.title))
