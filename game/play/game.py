"""A session in play: moves, undo, hints, the clock and saving, for solo games and duels alike."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial
from typing import Any, Generic, cast

from game.errors import IllegalMove
from game.formats.lessons import lesson_of
from game.geometry.placements import Placement, place
from game.play.hint_steps import Hint, HintStep
from game.play.history import Author
from game.play.marks import Marks
from game.play.playing_out import play_out
from game.play.profile import Profile
from game.play.session import Session
from game.play.sharing import game_code
from game.play.slideshow import PlayOut, Slideshow
from game.play.solver_client import SolverClient
from game.puzzles.placing import PieceMove
from game.puzzles.protocol import Rules
from game.puzzles.slides import Slide
from game.puzzles.tiling import is_tiling
from game.solver.answers import Advice
from game.solver.registry import SOLVERS
from game.solver.worker import jobs
from game.storage.journey_file import journey
from game.words import gettext


class Cue(Enum):
    """An event that a game reports to its screen, which may redraw or play a sound."""

    CHANGING = auto()
    """The position is about to change, so the screen should drop any piece in hand."""

    CHANGED = auto()
    """The position has changed, by a move, an undo or a restart."""

    PLAYED = auto()
    """A move has been made."""

    REFUSED = auto()
    """Something was not allowed. `Game.complaint` says why."""

    HINTED = auto()
    """A hint has arrived, or shows more than before."""

    SHOWN = auto()
    """Slides have opened."""

    ANSWERED = auto()
    """A slide has asked for a move, and the player has made the right one."""

    TRIED = auto()
    """A slide has asked for a move, and the player has made a wrong one, or taken it back."""

    CLEARED = auto()
    """The player has gone back to try again, so any celebration should stop."""

    ENDED = auto()
    """A move has finished the game, whoever won."""

    WON = auto()
    """The player has earned a celebration."""


class Game(Generic[Rules]):
    """What the play screen can do with a session. `SoloGame` and `DuelGame` add their own.

    Every change of position is saved at once. The solver answers later, through callbacks.
    """

    def __init__(self, session: Session, profile: Profile, solver: SolverClient) -> None:
        self.session = session
        self.level = session.level
        self.history = session.history
        self.puzzle = cast(Rules, session.level.puzzle)
        self.profile = profile
        self.solver = solver
        self.cue: Callable[[Cue], None] = lambda _: None
        """Called at each event. The screen puts its own function here."""

        self.status = self.puzzle.status(self.state)
        self.hint: Hint | None = None
        self.complaint: str | None = None
        """Why the last thing tried was refused."""

        self.playing_on = False
        """Whether the player has put the ending aside, to try for a better finish."""

        self.lesson = lesson_of(self.level)
        self.slideshow: Slideshow | None = None
        """The lesson or explanation that is open."""

        self._explain_next_hint = False
        if not self.history.steps:
            self._open_lesson()

    @property
    def state(self) -> Any:
        """The current position."""
        return self.history.state

    @property
    def on_board(self) -> Any:
        """The position for the hand: the current one, with any pieces that a question lays out."""
        laid = self.slideshow.laid if self.slideshow else ()
        return (*self.state, *laid) if laid else self.state

    @property
    def finished(self) -> bool:
        return self.status.finished

    def code(self) -> str:
        """Return a code that shares this position. Raises BadInput if it is too large for one."""
        return game_code(self.session, self.profile.catalog)

    def enter(self) -> None:
        """Start or resume play, when the game's screen comes into view."""
        self._position_changed()

    def leave(self) -> None:
        """Save the clock, and what else has changed since the last move, when the screen closes.

        A finished game is saved already. A newly made game, such as a dealt board or a new duel,
        is not saved for its clock alone, since it would replace an older game.
        """
        session = self.session
        touched = self.history.steps or session.helped or session.aside
        clock_ran = session.seconds > 0 and session.seen is not None
        if (touched or clock_ran) and not self.finished:
            self.profile.save_game(session, moved=False)

    def tick(self, seconds: float, watched: bool = True) -> None:
        """Run the clock, unless slides are open or the window is not `watched` (has no focus)."""
        if watched and not self.finished and not self.slideshow:
            self.session.seconds += seconds

    # Moves.

    def refusal(self, thing: Any) -> str | None:
        """Return why a piece or counter may not be picked up, or None if it may."""
        slideshow = self.slideshow
        if slideshow and slideshow.wants_move:
            if isinstance(thing, Placement) and thing != slideshow.attempt:
                return gettext("That piece stays where it is for now.")
            return None
        if isinstance(thing, Placement) and self.history.marks.is_pinned(thing):
            return gettext("That piece is pinned. Click it, or press P, to unpin it.")
        return self.puzzle.refusal(self.state, thing)

    def complain(self, reason: str) -> None:
        """Tell the player why something is not allowed."""
        self.complaint = reason
        self.cue(Cue.REFUSED)

    def play(self, moves: Iterable[Any], by: Author = "player", marks: Marks | None = None) -> None:
        """Make some moves as one step, or complain if the rules forbid them.

        `marks` replaces the player's marks, which otherwise follow the moves.
        While a slide asks for a move, the last of them answers it, and the game does not change.
        """
        self.cue(Cue.CHANGING)
        if self.slideshow and self.slideshow.wants_move and by == "player":
            self._answer_with(self.slideshow, list(moves)[-1])
            return
        try:
            self.history.play(moves, by, marks)
        except IllegalMove as error:
            self.complain(str(error))
            return
        self.cue(Cue.PLAYED)
        self._moved()
        if self.finished:
            self._ended(by)
            self.cue(Cue.ENDED)

    def mark(self, marks: Marks) -> None:
        """Change the pins, pencil or notes, as a step of its own."""
        self.cue(Cue.CHANGING)
        self.history.play((), marks=marks)
        self._moved()

    def _moved(self) -> None:
        """Save the game and bring all else up to date, after any change to the history."""
        self.profile.save_game(self.session)
        self.status = self.puzzle.status(self.state)
        self.complaint = None
        self.slideshow = None
        self._position_changed()
        self.cue(Cue.CHANGED)

    def _position_changed(self) -> None:
        """Forget the old position's hint, even one still on its way. Subclasses forget more."""
        self.hint = None
        self._explain_next_hint = False
        self.solver.cancel("hint")

    def _ended(self, by: Author) -> None:
        """Record what a finish earns. `by` made the last step."""
        raise NotImplementedError

    # Undo.

    def stop_before(self) -> int | None:
        """Return the cursor that undo leads to, or None if there is nothing to undo."""
        for cursor in reversed(range(self.history.cursor)):
            if self._can_stop_at(cursor):
                return cursor
        return None

    def undo(self) -> None:
        cursor = self.stop_before()
        if cursor is not None:
            self._go_to(cursor)

    def redo(self) -> None:
        cursor = self.history.cursor + 1
        while cursor < len(self.history.steps) and not self._can_stop_at(cursor):
            cursor += 1
        self._go_to(cursor)

    def restart(self) -> None:
        self.cue(Cue.CHANGING)
        self.playing_on = False
        self.session.restart()
        self._moved()
        self.cue(Cue.CLEARED)

    def _can_stop_at(self, cursor: int) -> bool:
        """Whether undo and redo may stop at this position of the history."""
        return True

    def _go_to(self, cursor: int) -> None:
        self.cue(Cue.CHANGING)
        self.session.go_to(cursor)
        self._moved()

    # The cost of help.

    @property
    def is_lesson(self) -> bool:
        """Whether this level has slides, or is a lesson of the journey. Help is free there."""
        stop = journey().stop_of(self.level.id)
        return bool(self.lesson) or (stop is not None and stop.role == "lesson")

    @property
    def help_is_free(self) -> bool:
        """Whether this is a lesson, or the stop of the journey at which Why? is first tried."""
        stop = journey().stop_of(self.level.id)
        return self.is_lesson or (stop is not None and "why" in stop.brings)

    @property
    def help_costs_star(self) -> bool:
        """Whether help would now cost a star that the player could still win."""
        if self.help_is_free or self.session.helped or self.finished:
            return False
        return not self.profile.record(self.level).unaided

    def count_help(self) -> None:
        """Mark this attempt as helped, unless help is free."""
        if not self.help_is_free:
            self.session.helped = True

    # Hints.

    @property
    def can_hint(self) -> bool:
        return not self.finished

    @property
    def thinking(self) -> bool:
        """Whether the player is waiting for the solver."""
        return self.solver.busy("hint")

    def next_hint(self) -> None:
        """Answer a press of Hint: ask the solver, show more of its advice, or play the advice."""
        self.complaint = None
        self.slideshow = None
        if self.hint is None or not self.hint.advice.has_way:
            self._ask_advice()
            return
        self.solver.cancel("hint")
        moves, hint = self.hint.advance()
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
        """Ask the solver what to do here, unless it is working on that already."""
        self.hint = None
        if not self.thinking:
            known = self._known_solution
            self.solver.ask("hint", self._take_advice, jobs.advise, self.puzzle, self.state, known)

    def _take_advice(self, advice: Advice) -> None:
        """Show the solver's answer as a hint. If it has any moves, the attempt counts as helped."""
        self.hint = Hint(advice)
        if advice.has_way:
            self.count_help()
        self.profile.save_game(self.session, moved=False)
        self.cue(Cue.HINTED)
        if self._explain_next_hint:
            self.why()

    # Explanations and lessons.

    @property
    def explains(self) -> bool:
        """Whether this kind of puzzle can give the reasons for its hints."""
        return SOLVERS[self.level.kind].explains

    def why(self) -> None:
        """Show the reasons for the hint, asking for a hint first if there is none."""
        self.complaint = None
        self._explain_next_hint = self.hint is None
        if self.hint is None:
            self._ask_advice()
            return
        advice = self.hint.advice
        if advice.why:
            self.show(advice.why)
        else:
            self.solver.ask("hint", self._take_why, jobs.justify, self.puzzle, self.state, advice)

    def _take_why(self, advice: Advice) -> None:
        """Show the reasons that the solver has added to the hint's advice."""
        self.hint = Hint(advice, self.hint.step if self.hint else HintStep.VERDICT)
        self.show(advice.why)

    def show(self, slides: Iterable[Slide], play_out: PlayOut | None = None) -> None:
        """Open a slideshow. With no slides, close any that is open."""
        self.cue(Cue.CHANGING)
        slides = list(slides)
        self.slideshow = Slideshow(slides, play_out) if slides else None
        self.cue(Cue.SHOWN)

    def teach(self) -> None:
        """Restart and show the lesson, which needs the empty board. Undo brings the game back."""
        self.restart()
        self._open_lesson()

    def _open_lesson(self) -> None:
        """Show the lesson. In a tiling, the rules can play out any wrong answer."""
        puzzle = self.puzzle
        self.show(self.lesson, partial(play_out, puzzle) if is_tiling(puzzle) else None)

    def _answer_with(self, slideshow: Slideshow, move: PieceMove) -> None:
        """Answer a slide's question with a move of the hand. Lifting a piece takes a try back."""
        is_right = False
        slideshow.take_back()
        if move.put:
            name, pose = move.put
            if placement := place(self.puzzle.board, self.puzzle.pieces.by_name[name], pose):
                is_right = slideshow.answer(placement)
        self.cue(Cue.ANSWERED if is_right else Cue.TRIED)

    def close_slides(self) -> None:
        """Close the slideshow. If it has explained a move to the end, the hint shows that move.

        If a lesson ends on a move that the player has found, that move is made in the game.
        """
        slideshow = self.slideshow
        if slideshow is None:
            return
        self.cue(Cue.CHANGING)
        self.slideshow = None
        if slideshow.wants_move:
            self.cue(Cue.CHANGED)  # the question's pieces leave the board
        if slideshow.kept and is_tiling(self.puzzle):
            self.play(map(PieceMove.placing, slideshow.kept))
        if self.hint is None:
            return
        advice = self.hint.advice
        explained = slideshow.at_end and advice.why and advice.why[-1] == slideshow.slides[-1]
        if explained and advice.onward and not advice.back:
            self.hint = Hint(advice, HintStep.MOVE)
            self.cue(Cue.HINTED)
