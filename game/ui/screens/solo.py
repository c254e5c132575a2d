"""What the solo puzzles share: graded hints, Solve, live faults, the clock and the records."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.errors import BadInput, IllegalMove
from game.play.daily import endless_grade
from game.play.guide import Guide
from game.play.progress import record_of
from game.play.session import Session
from game.puzzles.protocol import Fault, Score
from game.solver import jobs
from game.solver.answers import Advice
from game.ui import routes
from game.ui import theme as t
from game.ui.canvas import Canvas, Command
from game.ui.ending import Ending
from game.ui.exporting import export_result
from game.ui.screens.endless import deal
from game.ui.screens.playing import Message, PlayScreen, Rules
from game.ui.wording import clock

if TYPE_CHECKING:
    from game.ui.app import App

NO_HINT, VERDICT, PIECE, GHOST = range(4)
_EXTRAS = {
    "Gallery": "The solutions that you have found.",
    "Your best": "Set up your best finish again. Undo brings this position back.",
    "Export": "Save this result as a picture and as text.",
}
_BUTTON, _CLOCK, _TALLY = _STATUS = t.BUTTON_HEIGHT, 104, 204


class SoloScreen(PlayScreen[Rules]):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session)
        self.hint: Advice | None = None
        self.hint_step = NO_HINT
        self.faults: list[Fault] = []
        self.total = 0
        """How many solutions there are, if that is known."""

        self._guide = Guide(session.level)
        self._record = self._guide.record if session.level.has_record else None
        self._solving = False
        self._shown_second = 0
        self._clock_place = Rect(0, 0, 0, 0)
        self._celebrated = self._score() if self.finished else None

    # What each kind of solo puzzle fills in.

    def usual_goal(self) -> str:
        raise NotImplementedError

    def tip(self) -> Message:
        """What to say when there is no hint and no fault."""
        raise NotImplementedError

    def undoing(self, hint: Advice) -> str:
        """What must be taken back, as in `lift the F`."""
        raise NotImplementedError

    def next_step(self, hint: Advice, shown: bool) -> str:
        """The move: first only its piece, and then, once it is `shown`, all of it."""
        raise NotImplementedError

    def tally(self) -> Message | None:
        """A few words for the header."""
        return None

    def hint_shown(self) -> None:
        """The hint has reached its ghost."""

    def extra_button(self) -> Command | None:
        """One for the header, shown as its icon, and for the ending."""
        level = self.session.level
        if self.finished and level.has_record:
            return Command(
                "Export", "save", partial(export_result, self.app, level, self.history.state)
            )
        best = self.app.profile.record(level).best
        if best and not self.finished:
            return Command("Your best", "grid", partial(self._restore, best.moves))
        return None

    # The game.

    def enter(self) -> None:
        super().enter()
        self.app.solver.ask("prepare", lambda _: None, jobs.prepare, self.puzzle)

    def position_changed(self) -> None:
        self.hint, self.hint_step, self._solving = None, NO_HINT, False
        self.faults = self.puzzle.faults(self.history.state)
        self.app.solver.cancel("hint")

    def game_ended(self) -> None:
        """Where play goes on to beat a record, only a better result brings the ending back."""
        level, score, before = self.session.level, self._score(), self._celebrated
        if self.history.steps[self.history.cursor - 1].by == "restart":  # the best, set up again
            self._celebrated, self.ending_dismissed = score, False
        elif self._solvers_finish():
            self.ending_dismissed = False
        else:
            self.app.profile.add_record(level, record_of(self.session, self.total, self._record))
            if not (self.ending_dismissed and score and before and score.rank <= before.rank):
                self._celebrated, self.ending_dismissed = score, False
                self.celebrate()

    def restart(self) -> None:
        self.ending_dismissed = False
        super().restart()

    def _beats_record(self) -> bool:
        score = self._score()
        return bool(score and self._record and score.rank > self._record.rank)

    def _solvers_finish(self) -> bool:
        return self.history.used_solve() and not self._beats_record()

    def _try_it(self) -> None:
        self.history.undo_solve()
        self.travel(self.history.cursor)
        self.table.straighten_tray()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.profile.settings.clock and int(self.session.seconds) != self._shown_second:
            self._shown_second = int(self.session.seconds)
            self.touch_ups.append(self._paint_clock)

    def _score(self) -> Score | None:
        return self.puzzle.status(self.history.state).score

    def _restore(self, moves: tuple[str, ...]) -> None:
        self.session.helped = True  # or lifting a piece and putting it back would earn a star
        try:
            self.play([*map(self.puzzle.parse_move, moves)], "restart")
        except (BadInput, IllegalMove) as error:
            self.complain(f"Your best cannot be set up again: {error}")

    # Help.

    def helpers(self) -> list[Command]:
        return [
            Command("Hint", "hint", None if self.finished else self.next_hint, primary=True),
            Command("Solve", "solve", None if self.finished else self.solve),
        ]

    def next_hint(self) -> None:
        """One more step: the verdict, the piece, its ghost, the move. When stuck, the undoing."""
        hint, self.complaint = self.hint, None
        if hint is None or not hint.has_way:
            self.hint_step = VERDICT
            self._ask_for_hint()
        elif hint.back:
            self.play(hint.back, "hint")
            if not self.finished:
                self.hint, self.hint_step = hint.corrected(), VERDICT
        elif self.hint_step == GHOST:
            self.play(hint.onward[:1], "hint")
        else:
            self.hint_step += 1
            self.app.sound("hint")
            if self.hint_step == GHOST:
                self.hint_shown()

    def solve(self) -> None:
        self._solving, self.hint_step = True, VERDICT
        if self.hint and self.hint.has_way:
            self._take_hint(self.hint)
        else:
            self._ask_for_hint()

    def _ask_for_hint(self) -> None:
        self.hint, state = None, self.history.state
        if known := self._guide.at_hand(state):
            self._take_hint(known)
        elif not self.app.solver.busy("hint"):
            self.app.solver.ask("hint", self._take_hint, jobs.guide, self.puzzle, state)

    def _take_hint(self, hint: Advice) -> None:
        self.hint = hint = self._guide.settle(hint, self.history.state)
        solving, self._solving = self._solving, False
        self.session.helped |= hint.has_way
        if solving and hint.has_way:
            self.play([*hint.back, *hint.onward], "solve")
        else:
            self.app.profile.save_game(self.session, moved=False)
            self.app.sound("hint")

    # What is shown.

    def goal(self) -> str:
        return self.session.level.goal or self.usual_goal()

    def message(self) -> Message:
        if self.app.solver.busy("hint"):
            if self.app.solver.ready:
                return Message("Thinking", thinking=True)
            return Message("The solver is warming up; you can play on", thinking=True)
        extra = self.extra_button()
        if extra and extra.icon in (self.hover, self.app.using_keyboard and self.focus):
            return Message(_EXTRAS[extra.label])
        if self.hint:
            return self._hint_message(self.hint)
        if self.faults:
            return Message(self.faults[0].reason, "bad")
        if self.finished and self.ending_dismissed and (score := self._score()):
            return Message(f"This makes {score.text}. Play on, to try for better.", "good")
        return Message("") if self.shows_ending else self.tip()

    def _hint_message(self, hint: Advice) -> Message:
        if hint.result == "impossible":
            return Message(f"This puzzle has no solution: {hint.reason}.", "bad")
        if not hint.has_way:
            return Message("Not known yet: the solver could not settle this position.")
        if hint.back:
            undoing = self.undoing(hint)
            if hint.result == "unknown":
                return Message(f"Not known yet. For a sure way on, {undoing}; Hint does that.")
            return Message(f"This is a dead end: {undoing}, or press Hint to have it done.", "bad")
        if self.hint_step == VERDICT:
            return Message(
                "This can still be finished. Press Hint again for the next step.", "good"
            )
        return Message(self.next_step(hint, self.hint_step == GHOST))

    def status_width(self) -> float:
        shown = (self.extra_button(), self.app.profile.settings.clock, self._tally())
        return sum(width + t.GAP for width, part in zip(_STATUS, shown, strict=True) if part)

    def paint_status(self, canvas: Canvas, rect: Rect) -> None:
        if extra := self.extra_button():
            place = canvas.cut(rect, "right", _BUTTON, t.GAP)
            canvas.button(place, extra._replace(label=""))
        if self.app.profile.settings.clock:
            self._clock_place = canvas.cut(rect, "right", _CLOCK, t.GAP)
            self._paint_clock(canvas)
        if tally := self._tally():
            colour = getattr(canvas.theme, tally.tone)
            chip = canvas.inset(canvas.cut(rect, "right", _TALLY), 0, t.TIGHT)
            canvas.box(chip, t.mix(canvas.theme.page, colour, 0.12), 19)
            canvas.text(tally.text, canvas.inset(chip, t.GAP), t.BODY - 1, colour, "centre", True)

    def _tally(self) -> Message | None:
        record = self._record
        return self.tally() or (record and Message(f"To beat: {record.text}", "soft_ink"))

    def _paint_clock(self, canvas: Canvas) -> Rect:
        if place := self._clock_place:
            canvas.surface.fill(canvas.theme.page, place)
            canvas.label("clock", clock(self.session.seconds), place, canvas.theme.soft_ink)
        return place

    def ending(self) -> Ending:
        app, level = self.app, self.session.level
        commands = [Command("Done", "check", app.back, primary=True)]
        if following := app.catalog.following(level):
            commands = [
                Command("Next", "next", partial(routes.play_level, app, following, True), True)
            ]
        elif (difficulty := endless_grade(level)) is not None:
            commands = [Command("Another", "next", partial(deal, app, difficulty, True), True)]
        if self._solvers_finish():
            commands.append(Command("Try it", "undo", self._try_it))
            icon, headline = "solve", "Here is one way"
            detail, extra = "The solver finished it, so it does not count as yours.", None
        else:
            icon, extra = "check" if self.session.helped else "star", self.extra_button()
            headline, detail = self._praise()
        if level.has_record:
            commands.append(Command("Go on", "pencil", self._go_on))
        return Ending(icon, headline, detail, [*commands, *filter(None, [extra])])

    def _go_on(self) -> None:
        self.ending_dismissed, self.focus = True, None

    def _praise(self) -> tuple[str, str]:
        score, record = self._score(), self._record
        if score and record:
            if score.rank > record.rank:
                return (
                    "A new record!",
                    f"{score.text} beats our {record.text}. Export it, to keep a copy.",
                )
            rival = (
                "That equals our best."
                if score.rank == record.rank
                else f"Our best is {record.text}."
            )
            return (
                "Solved!",
                f"You made {score.text}{', with hints' * self.session.helped}. {rival}",
            )
        seconds = self.session.seconds
        detail = f"In {clock(seconds)}, " if self.app.profile.settings.clock else "Finished "
        return "Solved!", detail + ("with hints." if self.session.helped else "without hints.")
