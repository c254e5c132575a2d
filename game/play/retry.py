"""A slip of a reviewed duel, played again until a winning move is found. Nothing is saved."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from game.errors import IllegalMove
from game.play.game import Cue, Game
from game.play.history import Author
from game.play.ladder import Hint, Rung
from game.play.profile import Profile
from game.play.review import JUDGING_SECONDS, Review
from game.play.session import Session
from game.play.solver_client import SolverClient
from game.puzzles.duel import Duel
from game.puzzles.slides import Slide
from game.solver.answers import Advice, Verdict
from game.solver.duel.findings import Study
from game.solver.duel.telling import YOU, move_slides, tally_text
from game.solver.worker import jobs


class Retry(Game[Duel]):
    """A try lies on the board while it is judged, and stays there only if it wins."""

    def __init__(self, review: Review, n: int, profile: Profile, solver: SolverClient) -> None:
        self._review, self._before = review, review.position(n)
        super().__init__(review.play_on(self._before), profile, solver)
        self.slideshow = None
        self.playable = self.puzzle.playable_pieces(self._before)
        self._winner = review.verdicts[n].move
        self.found, self.hinted, self.misses = False, False, 0
        self.reasons: list[Slide] = []
        """Why the last try wins or loses."""

        self._sides = YOU, review.seats[(n + 1) % 2].side

    @property
    def finished(self) -> bool:
        return self.found

    @property
    def thinking(self) -> bool:
        return self.solver.busy("try")

    @property
    def task(self) -> str:
        study = self._review.studies.get(self._before)
        count = f" {tally_text(study.tally, YOU)}" if study else ""
        return f"{'Try another move' if self.misses else 'Find a move that wins'}.{count}"

    def enter(self) -> None:
        self._review.study(self.solver, self._before)
        self._take_back()

    def leave(self) -> None:
        """The reviewed game keeps its save."""

    def refusal(self, place: Any) -> str | None:
        if reason := super().refusal(place):
            return reason
        if self.found or self.thinking:
            return "You have found a winning move." if self.found else "Wait for the answer."
        return None if place in self.playable else f"The {place} no longer fits anywhere."

    def play(self, moves: Iterable[Any], by: Author = "player") -> None:
        self.cue(Cue.CHANGING)
        self._take_back()
        try:
            self.history.play(moves, by)
        except IllegalMove as error:
            self.complain(str(error))
            return
        self.complaint = self.hint = None
        self.solver.ask("try", self._judged, jobs.judge, self.puzzle, self.state, JUDGING_SECONDS)
        self.cue(Cue.PLAYED)
        self.cue(Cue.CHANGED)

    @property
    def can_hint(self) -> bool:
        return not (self.found or self.thinking)

    def _ask_advice(self) -> None:
        """The review has a winning move already."""
        if self._winner:
            advice = replace(Advice.placing([self._winner]), result="win")
            self.hint, self.hinted = Hint(advice, Rung.PIECE), True
            self.cue(Cue.HINTED)

    def why(self) -> None:
        self.show(self.reasons)

    def play_on(self) -> Session:
        return self._review.play_on(self.state)

    def _judged(self, _: Verdict) -> None:
        """The study takes over the proof, for which it would not have had the time."""
        self.solver.ask("try", self._studied, jobs.study, self.puzzle, self.state)

    def _studied(self, after: Study) -> None:
        self.reasons = move_slides(self.state[-1], after, self._sides)
        self.found, self.complaint = after.tally.result == "loss", None
        if self.found:
            self.cue(Cue.WON)
            self.cue(Cue.ENDED)
            return
        self.misses += 1
        self._take_back()
        self.why()
        self.cue(Cue.REFUSED)

    def _take_back(self) -> None:
        if not self.found and self.state != self._before:
            self.history.undo()
            self.cue(Cue.CHANGED)
