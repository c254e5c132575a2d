"""The play screen's panel for a puzzle that is played alone."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from pygame import Rect

from game.play.daily import ENDLESS
from game.play.finishes import FINISHES, next_finish, star_count
from game.play.hint_steps import Hint, HintStep
from game.play.session import Session
from game.play.solo import SoloGame
from game.play.streaks import SHARED, share_line
from game.puzzles.protocol import Score
from game.puzzles.wording import clock
from game.solver.answers import Advice
from game.storage.journey_file import journey
from game.ui.drawing.exporting import export_result
from game.ui.drawing.thumbnails import paint_position
from game.ui.kinds.presenter import Remark, aside
from game.ui.screens.play import help_question
from game.ui.screens.play.panel import Panel
from game.ui.tabletop.ending import Ending
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.menu import Entry
from game.ui.toolkit.routes import GalleryRoute, PlayRoute
from game.words import amount, gettext, joined, ngettext

_RESULTS_BUTTON_TIPS: dict[Hashable, str] = {
    "gallery": gettext("The solutions that you have found."),
    "best": gettext("Set up your best finish again. Undo brings this position back."),
    "export": gettext("Save this result as a picture and as text."),
}
"""What is said when the player points at the results button, by the id of its command."""

_CLOCK_WIDTH = 92
_SECONDS_WITHOUT_CLOCK = 60
_BADGE_WIDTH = 172
_BADGE_RADIUS = 19
_STARS_WITHIN_REACH = 5
"""The next finish for the pieces is promised only when it is this near."""


class SoloPanel(Panel[SoloGame[Any]]):
    """Words the hints, shows the clock and the meter of solutions left, and praises a finish."""

    _shown_second = 0
    """The time on the clock when it was last painted."""

    _clock_place = Rect(0, 0, 0, 0)
    """Where the clock is. This is empty while the header has none."""

    # The buttons.

    def help_entries(self) -> list[Entry]:
        """Return the switch for the meter and Solve, each if it is offered."""
        game = self.game
        commands = []
        if game.has_meter:
            if game.session.metered:
                label = gettext("Hide the solutions left")
            else:
                label = gettext("Count the solutions left")
            meter = Command("meter", label, "grid", game.switch_meter)
            commands.append(self.asking_first(meter, help_question.METER))
        if self.shell.profile.settings.solve:
            action = None if game.finished else game.solve
            solve = Command("solve", gettext("Solve"), "solve", action)
            commands.append(self.asking_first(solve, help_question.SOLVE))
        return [Entry(command) for command in commands]

    def menu_entries(self) -> list[Entry]:
        entries = self._bookmark_entries() + super().menu_entries()
        if self.game.can_keep:
            keep = Command("keep", gettext("Keep in Your levels"), "save", self.game.keep)
            entries.append(Entry(keep))
        return entries

    def _bookmark_entries(self) -> list[Entry]:
        """Return an entry that sets a bookmark, and one for each bookmark, the latest first."""
        game = self.game
        set_bookmark = game.bookmark if game.can_bookmark else None
        # Translators: a command that marks this position, to come back to.
        command = Command("bookmark", gettext("Bookmark"), "bookmark", set_bookmark)
        entries = [Entry(command, keys="B")]
        bookmarks = game.session.bookmarks
        for age, bookmark in enumerate(reversed(bookmarks)):
            label = gettext("Return to bookmark {number}").format(number=len(bookmarks) - age)
            command = Command(("return", age), label, "", partial(game.return_to, bookmark))
            keys = gettext("Shift+B") if age == 0 else ""
            state = game.session.marked(bookmark)
            picture = partial(paint_position, puzzle=game.puzzle, state=state)
            entries.append(Entry(command, keys, picture))
        return entries

    def _results_command(self) -> Command | None:
        """Return the button for the player's results: Gallery, Export or Your best, if any applies.

        The header shows it as an icon, and the ending shows it in full.
        """
        game = self.game
        record = game.record
        has_one_solution = game.total == 1 or record.total == 1
        if self.arrivals.under_way:
            return None
        if record.finds and not has_one_solution:
            gallery = partial(self.shell.go, GalleryRoute(game.level, game.vary))
            return Command("gallery", gettext("Gallery"), "grid", gallery)
        if game.finished and game.level.has_record:
            export = partial(export_result, self.shell, game.level, game.state)
            return Command("export", gettext("Export"), "save", export)
        if record.best and not game.finished:
            return Command("best", gettext("Your best"), "grid", game.restore_best)
        return None

    # The line under the board.

    def message(self) -> Remark:
        game = self.game
        if game.thinking and game.solver.ready:
            return Remark(gettext("Thinking"), thinking=True)
        if game.thinking:
            return Remark(gettext("The solver is warming up; you can play on"), thinking=True)
        results = self._results_command()
        if results and self._is_pointed_at(("header", results.id)):
            return Remark(_RESULTS_BUTTON_TIPS[results.id])
        if game.hint:
            return self._hint_message(game.hint)
        if game.faults:
            return Remark(game.faults[0].reason, "bad")
        if game.finished and game.playing_on:
            return self._playing_on_message()
        if self.presenter.gesture.shows_ending:
            return self._stars_message()
        return self._tip()

    def _tip(self) -> Remark:
        """Return the kind's tip. On the journey's first stops, one line takes its place.

        Each later picture of the journey begins with a reminder of its region's idea.
        """
        tip = self.presenter.tip()
        if tip.tone == "bad":
            return tip
        if self.arrivals.under_way:
            return aside(self.arrivals.introduction or super().heading()[1])
        if self.stop and self.stop.role == "picture" and not self.game.history.begun:
            return aside(journey().region_of(self.stop).idea)
        return tip

    def _is_pointed_at(self, key: Hashable) -> bool:
        """Return whether a control is under the mouse, or has the keyboard's focus."""
        has_focus = self.shell.using_keyboard and self.screen.focus == key
        return has_focus or self.screen.hover == key

    def _playing_on_message(self) -> Remark:
        """Say what there is to do in a finished puzzle that the player goes on with."""
        if score := self.game.status.score:
            # Translators: {score} is a result such as "17 cells" or "5×12".
            text = gettext("This makes {score}. Play on, to try for better.")
            return Remark(text.format(score=score.text), "good")
        return Remark(gettext("Lift a few pieces, and look for another way to fit them."))

    def _hint_message(self, hint: Hint) -> Remark:
        """Say whether the position can be finished, and at later steps of the hint, how."""
        advice = hint.advice
        if advice.result == "impossible":
            text = gettext("This puzzle has no solution: {reason}.")
            return Remark(text.format(reason=advice.reason), "bad")
        if not advice.has_way:
            return Remark(gettext("Not known yet: the solver could not settle this position."))
        if advice.back:
            return self._take_back_message(advice)
        if hint.step == HintStep.VERDICT:
            verdict = gettext("This can still be finished.")
            return Remark(joined([verdict, self.presenter.pointer(advice)]), "good")
        return Remark(self.presenter.next_step(hint))

    def _take_back_message(self, advice: Advice) -> Remark:
        """Say what to take back from a position that is a dead end, or that may be one."""
        remedy = joined([self.presenter.undoing(advice), gettext("Hint can do that for you.")])
        if self.game.pins_are_wrong:
            return Remark(joined([gettext("A pinned piece is wrong."), remedy]), "bad")
        if advice.result != "unknown":
            return Remark(joined([gettext("This is a dead end."), remedy]), "bad")
        faults = self.game.faults
        verdict = faults[0].reason if faults else gettext("Not known yet.")
        return Remark(joined([verdict, gettext("There is a sure way on."), remedy]))

    # The header.

    def heading(self) -> tuple[str, str]:
        """Return the title and the goal, unless the goal is the line under the board."""
        title, goal = super().heading()
        if self.arrivals.under_way and not self.arrivals.introduction:
            return title, ""
        return title, goal

    @property
    def _tells_time(self) -> bool:
        """Whether times are spoken of at all. On the journey's first stops they are not."""
        return self.shell.profile.settings.clock and not self.arrivals.under_way

    @property
    def _shows_clock(self) -> bool:
        """Whether the header has the clock, which stays away for a game's first minute."""
        return self._tells_time and self.game.session.seconds >= _SECONDS_WITHOUT_CLOCK

    def update(self) -> None:
        """Repaint the clock, and nothing else, when a second has passed."""
        second = int(self.game.session.seconds)
        if not self._shows_clock or second == self._shown_second:
            return
        self._shown_second = second
        if self._clock_place:
            self.screen.touch_ups.append(self._paint_clock)
        else:  # the header must make room for it
            self.screen.repaint()

    def status_width(self, canvas: Canvas) -> float:
        width = 0
        if self._results_command():
            width += t.BUTTON_HEIGHT + t.GAP
        if self._shows_clock:
            width += _CLOCK_WIDTH + t.GAP
        if self._badge():
            width += _BADGE_WIDTH + t.GAP
        return width

    def paint_status(self, canvas: Canvas, rect: Rect) -> None:
        """Paint, from the right, those that apply of the results button, clock and badge."""
        if results := self._results_command():
            place = canvas.cut(rect, "right", t.BUTTON_HEIGHT, t.GAP)
            canvas.button(place, results._replace(id=("header", results.id), label=""))
        self._clock_place = Rect(0, 0, 0, 0)
        if self._shows_clock:
            self._clock_place = canvas.cut(rect, "right", _CLOCK_WIDTH, t.GAP)
            self._paint_clock(canvas)
        if badge := self._badge():
            place = canvas.inset(canvas.cut(rect, "right", _BADGE_WIDTH), 0, t.TIGHT)
            self._paint_badge(canvas, place, badge)

    def _badge(self) -> Remark | None:
        """Return the header's few words: a running count, or a score to beat."""
        if tally := self.presenter.tally():
            return tally
        if record := self.game.to_beat:
            return aside(gettext("To beat: {score}").format(score=record.text))
        return None

    def _paint_badge(self, canvas: Canvas, place: Rect, badge: Remark) -> None:
        colour = getattr(canvas.theme, badge.tone)
        canvas.box(place, t.mix(canvas.theme.page, colour, 0.12), _BADGE_RADIUS)
        room = canvas.inset(place, t.GAP, 0)
        canvas.text(badge.text, room, t.BODY - 1, colour, "centre", bold=True)

    def _paint_clock(self, canvas: Canvas) -> Rect:
        """Paint the clock over its old picture, and return its area."""
        place = self._clock_place
        if place:
            canvas.surface.fill(canvas.theme.page, place)
            canvas.label("clock", clock(self.game.session.seconds), place, canvas.theme.soft_ink)
        return place

    # The ending.

    def ending(self) -> Ending:
        game = self.game
        commands = self._ending_commands()
        detail: str
        if game.solvers_finish:
            detail = gettext("The solver finished it, so it does not count as yours.")
            return Ending("solve", gettext("Here is one way"), detail, commands)
        icon = "check" if game.session.helped else "star"
        score = game.status.score
        record = game.to_beat
        headline = gettext("Solved!")
        if score and record and score.rank > record.rank:
            headline = gettext("A new record!")
            # Translators: {score} and {record} are results such as "17 cells" or "5×12".
            praise = gettext("{score} beats our {record}. Export it, to keep a copy.")
            detail = praise.format(score=score.text, record=record.text)
        elif score and record:
            detail = self._describe_score(score, record)
        else:
            detail = self._describe_time()
        return Ending(icon, headline, joined([detail, self._describe_finds()]), commands)

    def _describe_score(self, score: Score, record: Score) -> str:
        """Compare the player's score with the best known, which it has not beaten."""
        if self.game.session.helped:
            made = gettext("You made {score}, with help.")
        else:
            made = gettext("You made {score}.")
        if score.rank == record.rank:
            comparison = gettext("That equals our best.")
        else:
            comparison = gettext("Our best is {record}.").format(record=record.text)
        return joined([made.format(score=score.text), comparison])

    def _describe_time(self) -> str:
        """Say whether the player had help, and if the clock is shown, how long they took."""
        session = self.game.session
        if self.game.help_is_free and not session.helped:
            return gettext("Nicely done.")
        if self._tells_time:
            helped = gettext("In {time}, with help.")
            unaided = gettext("In {time}, without help.")
        else:
            helped = gettext("Finished with help.")
            unaided = gettext("Finished without help.")
        sentence = helped if session.helped else unaided
        return sentence.format(time=clock(session.seconds))

    def _stars_message(self) -> Remark:
        """Say what a new star has opened or adds up to, or how to win one that help has cost."""
        game = self.game
        if not game.won_new_star:
            is_in_library = game.profile.catalog.get(game.level.id) is not None
            if is_in_library and game.session.helped and not game.record.unaided:
                return aside(gettext("You can still win the star: Restart is in the menu."))
            return aside("")
        stars = star_count(self.shell.profile)
        for finish in FINISHES:
            if finish.stars == stars:
                # Translators: {finish} is Wood, Paper or Glass.
                text = gettext("Your stars have opened a new look for the pieces: {finish}.")
                news = [text.format(finish=finish.title), gettext("It is in Settings.")]
                return Remark(joined(news), "good")
        return aside(self._describe_stars(stars))

    def _describe_stars(self, stars: int) -> str:
        """Count the stars, and say how many more open the next finish, if it is near."""
        if stars == 1:
            return gettext("That is your first star.")
        count = ngettext("You have {count} star.", "You have {count} stars.", stars)
        coming = next_finish(stars)
        if coming is None or coming.stars - stars > _STARS_WITHIN_REACH:
            return count.format(count=stars)
        needed = coming.stars - stars
        promise = ngettext(
            "{count} more opens a new look for the pieces.",
            "{count} more open a new look for the pieces.",
            needed,
        )
        return joined([count.format(count=stars), promise.format(count=needed)])

    def _describe_finds(self) -> str:
        """Say how many solutions the player has found, or nothing if they are not collected."""
        found = len(self.game.record.finds)
        total = self.game.total
        if not found or not self._results_command():
            return ""
        if not total:
            # Translators: {found} is a number of solutions.
            return gettext("You have found {found} so far.").format(found=found)
        return ngettext(
            "You have found {found} of {total} solution.",
            "You have found {found} of {total} solutions.",
            total,
        ).format(found=found, total=amount(total))

    def _ending_commands(self) -> list[Command]:
        game = self.game
        commands = [self._onward_command()]
        if daily_result := share_line(self.shell.profile, game.level.id):
            share = partial(self.shell.copy, daily_result, SHARED)
            commands.append(Command("share-result", gettext("Share"), "copy", share))
        if game.solvers_finish:
            # Translators: a button that takes back the solver's moves, so the player can try.
            commands.append(Command("try-it", gettext("Try it"), "undo", game.try_it))
        if game.level.has_record:
            # Translators: a button for playing on after a finish, to try for a better score.
            commands.append(Command("go-on", gettext("Go on"), "pencil", self._play_on))
        if not game.solvers_finish and (results := self._results_command()):
            commands.append(results)
        return commands + self.presenter.encores()

    def _onward_command(self) -> Command:
        """Return the ending's first button: Another in Endless, Next in a chapter, or Done."""
        if endless := ENDLESS.get(self.game.level.id):
            another = partial(endless.deal, self.shell.solver, self._switch_to)
            return Command("another", gettext("Another"), "next", another, primary=True)
        if next_level := self.next_level_command():
            return next_level
        return Command("done", gettext("Done"), "check", self.shell.back, primary=True)

    def _switch_to(self, session: Session) -> None:
        self.shell.go(PlayRoute(session), replace=True)

    def _play_on(self) -> None:
        """Put the ending away, so that the player can try for a better score."""
        self.game.playing_on = True
        self.screen.focus = None
