"""Trying again, in the review of a duel, a move that threw away a win. Nothing is saved."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from game.errors import IllegalMove
from game.play.duel import no_longer_fits
from game.play.game import Cue, Game
from game.play.hint_steps import Hint, HintStep
from game.play.history import Author
from game.play.marks import Marks
from game.play.profile import Profile
from game.play.review import JUDGING_SECONDS, Review
from game.play.session import Session
from game.play.solver_client import SolverClient
from game.puzzles.duel import Duel
from game.puzzles.slides import Slide
from game.solver.answers import Advice, Verdict
from game.solver.duel.findings import Study
from game.solver.duel.sentences import YOU, tally_text
from game.solver.duel.telling import move_slides
from game.solver.worker import jobs
from game.words import gettext, joined


class Retry(Game[Duel]):
    """One position of a reviewed duel, in which the player looks for a winning move.

    Each try lies on the board while the solver judges it, and stays there only if it wins.
    """

    def __init__(self, review: Review, n: int, profile: Profile, solver: SolverClient) -> None:
        """Set up the position after `n` moves."""
        self._review = review
        self._position = review.position(n)
        super().__init__(review.play_on(self._position), profile, solver)
        self.lesson = ()  # the level's own would start its game again
        self.slideshow = None
        self.playable = self.puzzle.playable_pieces(self._position)
        """The names of the pieces that still fit somewhere."""

        self.found = False
        """Whether the player has found a winning move."""

        self.hinted = False
        self.misses = 0
        """How many tries have failed."""

        self.reasons: list[Slide] = []
        """Why the last try wins or loses."""

        self._winning_move = review.verdicts[n].move
        self._sides = YOU, review.seats[(n + 1) % 2].side

    @property
    def finished(self) -> bool:
        return self.found

    @property
    def help_costs_star(self) -> bool:
        return False

    @property
    def thinking(self) -> bool:
        return self.solver.busy("try")

    @property
    def can_hint(self) -> bool:
        return not (self.found or self.thinking)

    @property
    def task(self) -> str:
        """What the player is asked to do, with how many moves win once that is known."""
        task = gettext("Try another move.") if self.misses else gettext("Find a move that wins.")
        if study := self._review.studies.get(self._position):
            return joined([task, tally_text(study.tally, YOU)])
        return task

    def enter(self) -> None:
        self._review.study(self.solver, self._position)
        self._take_back()

    def leave(self) -> None:
        """Save nothing, so that the reviewed game's save stays as it is."""

    def refusal(self, place: Any) -> str | None:
        if reason := super().refusal(place):
            return reason
        if self.found:
            return gettext("You have found a winning move.")
        if self.thinking:
            return gettext("Wait for the answer.")
        if place not in self.playable:
            return no_longer_fits(place)
        return None

    def play(self, moves: Iterable[Any], by: Author = "player", marks: Marks | None = None) -> None:
        """Put a try on the board, and ask the solver whether it wins."""
        self.cue(Cue.CHANGING)
        self._take_back()
        try:
            self.history.play(moves, by)
        except IllegalMove as error:
            self.complain(str(error))
            return
        self.complaint = None
        self.hint = None
        self.solver.ask("try", self._judged, jobs.judge, self.puzzle, self.state, JUDGING_SECONDS)
        self.cue(Cue.PLAYED)
        self.cue(Cue.CHANGED)

    def why(self) -> None:
        """Show why the last try wins or loses."""
        self.show(self.reasons)

    def play_on(self) -> Session:
        """Return a new duel that goes on from this position."""
        return self._review.play_on(self.state)

    def _ask_advice(self) -> None:
        """Give the winning move that the review has found as a hint, without asking the solver."""
        if self._winning_move:
            advice = replace(Advice.placing([self._winning_move]), result="win")
            self.hint = Hint(advice, HintStep.PIECE)
            self.hinted = True
            self.cue(Cue.HINTED)

    def _judged(self, _: Verdict) -> None:
        """Ask for the reasons, now that the try has been judged.

        A study is given too little time to prove a verdict, but reuses what the solver has proved.
        """
        self.solver.ask("try", self._studied, jobs.study, self.puzzle, self.state)

    def _studied(self, after: Study) -> None:
        """Celebrate a try that leaves the opponent lost. Take any other back, and show why."""
        self.reasons = move_slides(self.puzzle, self.state[-1], after, self._sides)
        self.found = after.tally.result == "loss"
        self.complaint = None
        if self.found:
            self.cue(Cue.WON)
            self.cue(Cue.ENDED)
            return
        self.misses += 1
        self._take_back()
        self.why()
        self.cue(Cue.REFUSED)

    def _take_back(self) -> None:
        """Take a try off the board, unless it has won."""
        if not self.found and self.state != self._position:
            self.history.undo()
            self.cue(Cue.CHANGED)
