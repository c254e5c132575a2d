"""A session in play: moves, undo, hints, the clock and saving, for solo games and duels alike."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Any, Generic, cast

from game.errors import IllegalMove
from game.formats.lessons import lesson_of
from game.formats.level_file import Level
from game.play.history import Author
from game.play.ladder import Hint, Rung
from game.play.profile import Profile
from game.play.session import Session
from game.play.sharing import game_code
from game.play.slideshow import Slideshow
from game.play.solver_client import SolverClient
from game.puzzles.protocol import Rules
from game.puzzles.slides import Slide
from game.solver.answers import Advice
from game.solver.registry import SOLVERS
from game.solver.worker import jobs


class Cue(Enum):
    """What a game tells whoever shows it."""

    CHANGING = auto()
    """The position is about to change, so let go of what is in hand."""

    CHANGED = auto()
    PLAYED = auto()
    REFUSED = auto()
    HINTED = auto()
    SHOWN = auto()
    """Slides have opened."""
    CLEARED = auto()
    """A finish has been taken away, and nothing of it should be left to see."""

    ENDED = auto()
    WON = auto()


class Game(Generic[Rules]):
    def __init__(self, session: Session, profile: Profile, solver: SolverClient) -> None:
        self.session, self.level, self.history = session, session.level, session.history
        self.puzzle = cast(Rules, session.level.puzzle)
        self.profile, self.solver = profile, solver
        self.cue: Callable[[Cue], None] = lambda _: None
        self.status = self.puzzle.status(self.state)
        self.hint: Hint | None = None
        self.complaint: str | None = None
        """Why the last thing tried was refused."""

        self.playing_on = False
        """Whether the player has put the ending aside, to try for a better finish."""
        self.lesson = lesson_of(self.level)
        self.slideshow: Slideshow | None = None
        self._asked_why = False
        if not self.history.steps:
            self.show(self.lesson)

    @property
    def state(self) -> Any:
        return self.history.state

    @property
    def finished(self) -> bool:
        return self.status.finished

    @property
    def following(self) -> Level | None:
        return self.profile.catalog.following(self.level)

    def code(self) -> str:
        """Of the position. Raises BadInput if it is too large for one."""
        return game_code(self.session, self.profile.catalog)

    def enter(self) -> None:
        self._position_changed()

    def leave(self) -> None:
        """Keep the clock. A finished game is saved already, and another may have its place."""
        if (self.history.steps or self.session.helped or self.session.aside) and not self.finished:
            self.profile.save_game(self.session, moved=False)

    def tick(self, seconds: float, watched: bool = True) -> None:
        """The clock stands still for slides, and while the window does not have the focus."""
        self.session.seconds += seconds * (watched and not (self.finished or self.slideshow))

    # Moves.

    def refusal(self, thing: Any) -> str | None:
        """Why this piece or counter may not be taken up."""
        return self.puzzle.refusal(self.state, thing)

    def complain(self, reason: str) -> None:
        self.complaint = reason
        self.cue(Cue.REFUSED)

    def play(self, moves: Iterable[Any], by: Author = "player") -> None:
        self.cue(Cue.CHANGING)
        try:
            self.history.play(moves, by)
        except IllegalMove as error:
            self.complain(str(error))
            return
        self.cue(Cue.PLAYED)
        self._moved()
        if self.finished:
            self._ended(by)
            self.cue(Cue.ENDED)

    def _moved(self) -> None:
        self.profile.save_game(self.session)
        self.status, self.complaint, self.slideshow = self.puzzle.status(self.state), None, None
        self._position_changed()
        self.cue(Cue.CHANGED)

    def _position_changed(self) -> None:
        """Forget what was known about the old position, and ask about the new one."""
        self.hint, self._asked_why = None, False
        self.solver.cancel("hint")

    def _ended(self, by: Author) -> None:
        raise NotImplementedError

    # Undo.

    def stop_before(self) -> int | None:
        """Where undo leads."""
        return next(filter(self._is_stop, range(self.history.cursor - 1, -1, -1)), None)

    def undo(self) -> None:
        if (cursor := self.stop_before()) is not None:
            self._travel(cursor)

    def redo(self) -> None:
        last = len(self.history.steps)
        self._travel(next(filter(self._is_stop, range(self.history.cursor + 1, last)), last))

    def restart(self) -> None:
        self.cue(Cue.CHANGING)
        self.playing_on = False
        self.session.restart()
        self._moved()
        self.cue(Cue.CLEARED)

    def _is_stop(self, cursor: int) -> bool:
        return True

    def _travel(self, cursor: int) -> None:
        self.cue(Cue.CHANGING)
        self.session.go_to(cursor)
        self._moved()

    # Hints.

    @property
    def can_hint(self) -> bool:
        return not self.finished

    @property
    def thinking(self) -> bool:
        return self.solver.busy("hint")

    def next_hint(self) -> None:
        self.complaint = self.slideshow = None
        if self.hint is None or not self.hint.advice.has_way:
            self._ask_advice()
            return
        self.solver.cancel("hint")
        moves, hint = self.hint.climb()
        if moves:
            self.play(moves, "hint")
        self.hint = None if self.finished else hint
        if not moves:
            self.cue(Cue.HINTED)

    @property
    def _known_solution(self) -> Any:
        """A finished position for the solver to fall back on, or None."""
        return None

    def _ask_advice(self) -> None:
        self.hint = None
        if not self.thinking:
            known = self._known_solution
            self.solver.ask("hint", self._take_advice, jobs.advise, self.puzzle, self.state, known)

    def _take_advice(self, advice: Advice) -> None:
        """Advice counts as help once it has a way on, however little of that is looked at."""
        self.hint = Hint(advice)
        self.session.helped |= advice.has_way
        self.profile.save_game(self.session, moved=False)
        self.cue(Cue.HINTED)
        if self._asked_why:
            self.why()

    # Reasons.

    @property
    def explains(self) -> bool:
        return SOLVERS[self.level.kind].explains

    def why(self) -> None:
        """Show the reasons for the hint, asking for a hint first if there is none."""
        self.complaint, self._asked_why = None, self.hint is None
        if self.hint is None:
            self._ask_advice()
        elif (advice := self.hint.advice).why:
            self.show(advice.why)
        else:
            self.solver.ask("hint", self._take_why, jobs.justify, self.puzzle, self.state, advice)

    def _take_why(self, advice: Advice) -> None:
        self.hint = Hint(advice, self.hint.rung if self.hint else Rung.VERDICT)
        self.show(advice.why)

    def show(self, slides: Iterable[Slide]) -> None:
        self.cue(Cue.CHANGING)
        self.slideshow = Slideshow(slides) if (slides := list(slides)) else None
        self.cue(Cue.SHOWN)

    def teach(self) -> None:
        """A lesson is about the empty board. Undo brings the game back."""
        self.restart()
        self.show(self.lesson)

    def close_slides(self) -> None:
        """A move that has been argued for to the end stays in view, as a hint's ghost."""
        show, hint, self.slideshow = self.slideshow, self.hint, None
        argued = show and hint and show.at_end and hint.advice.why[-1:] == (show.slide,)
        if argued and hint and hint.advice.onward and not hint.advice.back:
            self.hint = Hint(hint.advice, Rung.MOVE)
            self.cue(Cue.HINTED)
