"""The workshop, where players make levels: a draft with undo, the solver's verdict, and Keep."""

from dataclasses import replace

from game.formats.level_file import Level
from game.play.appraisal import Appraisal
from game.play.bench import REPLACED_DRAFTS, Bench
from game.play.draft import Draft, title_or_default
from game.play.history import Timeline
from game.play.profile import OWN_CHAPTER, Profile
from game.play.solver_client import SolverClient
from game.solver.answers import MadePuzzle, NoPuzzle
from game.solver.worker import workshop_jobs
from game.words import gettext, translate

MOST_CELLS_TO_MAKE = 200
"""The largest board that Make it a puzzle takes."""


class Workshop:
    """The draft that is being edited. Every edit is saved, and shown to the solver."""

    def __init__(self, profile: Profile, solver: SolverClient) -> None:
        self._profile = profile
        self._solver = solver
        bench = profile.bench()
        self._seen = bench
        """The bench as this window last loaded or saved it."""

        self.title = bench.title
        self.goal = bench.goal
        """The maker's own line of instruction. If it is empty, the rules supply one."""

        self._kept_as = bench.kept_as
        """The id of the level that the draft was loaded from, or last kept as."""

        self._replaced = bench.replaced
        """Earlier drafts that an opened board has pushed aside."""

        self.drafts = Timeline(*bench.replaced, bench.draft)
        self.appraisal = Appraisal(solver, bench.draft, self._keep_grade)

    @property
    def draft(self) -> Draft:
        return self.drafts.state

    @property
    def level(self) -> Level | None:
        """The draft as a level with its words and grade, or None if it is not a valid one."""
        if self.appraisal.level is None:
            return None
        rating = self.appraisal.rating
        return replace(
            self.appraisal.level,
            title=translate(title_or_default(self.title)),  # a stored title is never translated
            goal=self.goal.strip(),
            grade=rating.grade if rating else None,
        )

    def appraise(self) -> None:
        """Ask the solver about the current draft."""
        self.appraisal = Appraisal(self._solver, self.draft, self._keep_grade)
        self.appraisal.ask()

    def save(self) -> None:
        """Save the draft and its words. Another window's draft joins the replaced ones."""
        bench = Bench(self.draft, self.title, self._kept_as, self._replaced, self.goal)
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
        self.goal = "" if level.bundled else level.goal  # the game's own may not fit an edit
        self._kept_as = level.id
        if self.draft.free and self.draft != draft:
            self._replaced = (*self._replaced, self.draft)[-REPLACED_DRAFTS:]
        self.change(draft)

    def _changed(self) -> None:
        self.save()
        self.appraise()

    # Making a puzzle.

    @property
    def making(self) -> bool:
        """Whether the solver is choosing pieces and clues."""
        return self._solver.busy("make")

    @property
    def can_make_puzzle(self) -> bool:
        """Whether there is a board that Make it a puzzle has not been tried on, and may improve."""
        appraisal = self.appraisal
        if not self.draft.free or not self.draft.takes_clues:
            return False
        if appraisal.is_made or appraisal.refusal or self.making:
            return False
        return not (appraisal.rating and appraisal.rating.is_pure_logic)

    def make_puzzle(self) -> None:
        """Have the solver choose pieces and clues. Any edit before it answers calls that off."""
        draft = self.draft
        if draft.cells > MOST_CELLS_TO_MAKE:
            notice = gettext("A puzzle can be made of at most {count} cells. Erase some first.")
            self._profile.notify(notice.format(count=MOST_CELLS_TO_MAKE))
            return
        self._solver.cancel("solve", "count", "rate")  # they would slow it down
        self._solver.ask(
            "make", self._take_made, workshop_jobs.make_puzzle, draft.tiling, draft.offered_set
        )

    def accept_remedy(self) -> None:
        """Make the small change that the solver has suggested, and then make the puzzle."""
        refusal = self.appraisal.refusal
        if refusal and refusal.remedy:
            self.change(self.draft.remedied(refusal.remedy))
            self.make_puzzle()

    def _take_made(self, answer: MadePuzzle | NoPuzzle) -> None:
        if isinstance(answer, NoPuzzle):
            self.appraise()
            self.appraisal.refusal = answer
            return
        if not self.draft.given <= answer.clues:
            self._profile.notify(
                gettext("The board could not be filled round your clues. Undo brings them back.")
            )
        made = self.draft.made_into(answer)
        if made != self.draft:
            self.drafts.add(made)
        self._changed()
        self.appraisal.is_made = True

    # Keeping.

    def is_kept(self, level: Level) -> bool:
        """Whether this board is among the player's levels already, with these words."""
        kept = self._profile.catalog.get(level.id)
        return kept is not None and (kept.title, kept.goal) == (level.title, level.goal)

    def _keep_grade(self) -> None:
        """Add the grade to a level that was kept before it had one."""
        level = self.level
        if level is None or level.grade is None:
            return
        kept = self._profile.catalog.get(level.id)
        if kept and kept.difficulty is None:
            self._profile.keep_level(replace(kept, grade=level.grade))

    def earlier_version(self, level: Level) -> Level | None:
        """Return the player's own level that this is an edit of. A new title makes a new level."""
        earlier = self._profile.catalog.get(self._kept_as)
        if earlier and earlier.chapter == OWN_CHAPTER and earlier.title == level.title:
            return earlier
        return None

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
