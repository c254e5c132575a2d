"""The screen of generated puzzles: a calendar of daily ones, and a page of endless ones."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.formats.level_file import Level
from game.play.daily import daily_grade, daily_id, daily_level
from game.play.streaks import SHARED, results, share_line, statistics
from game.puzzles.difficulty import GRADE_NAMES
from game.puzzles.protocol import Definition
from game.puzzles.wording import clock
from game.solver.worker import jobs
from game.storage.progress import Result
from game.ui.drawing.thumbnails import paint_level
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import EndlessRoute, LevelRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import gettext, ngettext, pgettext, written_date


class DailyScreen(Screen):
    """Shows a day's puzzle beside a calendar and the player's statistics."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.today = date.today()
        self.day = self.today
        """The day whose puzzle is shown."""

        self.level: Level | None = None
        """That day's puzzle, once the solver has generated it."""

        self._month = self.today
        """Any day of the month that the calendar shows."""

    def enter(self) -> None:
        self._results = results(self.shell.profile)
        self._statistics = statistics(self._results)
        if self.level is None:
            self._choose_day(self.day)

    def update(self, seconds: float) -> None:
        """When the date changes, move to the new day, unless the player has chosen a past one."""
        today = date.today()
        if today == self.today:
            return
        chose_past_day = self.day != self.today and self.day < today
        self.today = today
        self._choose_day(self.day if chose_past_day else today)
        self.enter()
        self.repaint()

    def _choose_day(self, day: date) -> None:
        """Show a day, and ask the solver to generate its puzzle."""

        def take_puzzle(generated: Definition) -> None:
            self.level = daily_level(day, generated)

        self.day = day
        self._month = day
        self.level = None
        self.shell.solver.ask("daily", take_puzzle, jobs.generate, daily_id(day), daily_grade(day))

    def _show_month(self, month: date) -> None:
        self._month = month

    def _share(self) -> None:
        self.shell.copy(share_line(self.shell.profile, self.day), SHARED)

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        subtitle = gettext("One board a day, the same for everyone.")
        page, side = self.header(canvas, gettext("Daily"), subtitle, 140)
        endless = partial(self.shell.go, EndlessRoute())
        canvas.button(side, Command("endless", gettext("Endless"), "", endless))
        page = canvas.centred(page, 940, 600)
        self._paint_statistics(canvas, canvas.cut(page, "bottom", 88, t.WIDE))
        self._paint_chosen_day(canvas, canvas.cut(page, "left", 400, t.WIDE))
        self._paint_calendar(canvas, page)

    def _paint_chosen_day(self, canvas: Canvas, card: Rect) -> None:
        """Paint the card with the day's date, result, board and buttons."""
        profile = self.shell.profile
        result = self._results.get(self.day)
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, t.MARGIN)
        title = written_date(self.day, "MMMMEEEEd")
        canvas.text(title, canvas.cut(inner, "top", 40), t.TITLE, align="centre", bold=True)
        if result:
            about = _describe_result(result, with_time=profile.settings.clock)
        else:
            grade = GRADE_NAMES[daily_grade(self.day)]
            # Translators: {grade} is the name of a difficulty, such as "Tricky".
            about = gettext("{grade}. Your first finish counts.").format(grade=grade)
        line = canvas.cut(inner, "top", 28, t.WIDE)
        canvas.text(about, line, t.BODY - 1, canvas.theme.soft_ink, "centre")

        play = partial(self.shell.go, LevelRoute(self.level)) if self.level else None
        if result:
            commands = [
                Command("today", gettext("Play again"), "play", play),
                Command("share", gettext("Share"), "copy", self._share, primary=True),
            ]
        else:
            commands = [Command("today", gettext("Play"), "play", play, primary=True)]
        canvas.buttons(canvas.cut(inner, "bottom", 56, t.MARGIN), commands)
        if self.level:
            paint_level(canvas, inner, self.level, profile.record(self.level), largest=48)

    def _paint_calendar(self, canvas: Canvas, card: Rect) -> None:
        """Paint a month as a grid of days, with weeks that start on Monday."""
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, t.WIDE)
        self._paint_month_bar(canvas, canvas.cut(inner, "top", 44, t.GAP))
        weeks = Calendar().monthdatescalendar(self._month.year, self._month.month)
        headings = canvas.columns(canvas.cut(inner, "top", 28), 7, t.TIGHT)
        for day, place in zip(weeks[0], headings, strict=True):
            canvas.text(written_date(day, "E"), place, t.SMALL, canvas.theme.soft_ink, "centre")
        for week in weeks:
            places = canvas.columns(canvas.cut(inner, "top", 60, t.TIGHT), 7, t.TIGHT)
            for day, place in zip(week, places, strict=True):
                if day.month == self._month.month:
                    self._paint_calendar_day(canvas, place, day)

    def _paint_month_bar(self, canvas: Canvas, bar: Rect) -> None:
        """Paint the month's name between two arrows. Future months cannot be reached."""
        first_day = self._month.replace(day=1)
        previous_month = first_day - timedelta(days=1)
        next_month = (first_day + timedelta(days=31)).replace(day=1)
        for side, icon, month in (("left", "back", previous_month), ("right", "next", next_month)):
            show = partial(self._show_month, month) if month <= self.today else None
            canvas.button(canvas.cut(bar, side, 46), Command(("month", side), "", icon, show))
        canvas.text(written_date(first_day, "yMMMM"), bar, t.HEADING, align="centre", bold=True)

    def _paint_calendar_day(self, canvas: Canvas, place: Rect, day: date) -> None:
        """Paint a day's square: its number, over a mark for its result."""
        theme = canvas.theme
        result = self._results.get(day)
        is_playable = day <= self.today
        is_today = day == self.today
        if is_playable:
            fill = t.mix(theme.card, theme.good, 0.2) if result and result.on_time else theme.page
            hovered = canvas.target(day, place, partial(self._choose_day, day), t.GAP)
            if hovered:
                fill = t.mix(fill, theme.accent, 0.12)
            canvas.box(place, fill, t.GAP)
        if day == self.day:
            canvas.box(place, theme.accent, t.GAP, ring=2.5)
        inner = canvas.inset(place, 0, t.TIGHT)
        ink = theme.ink if is_playable else theme.frame
        number = canvas.cut(inner, "top", 28)
        canvas.text(str(day.day), number, t.BODY, ink, "centre", bold=is_today)
        if result and not result.on_time:
            # Translators: the puzzle was finished after its day. There is room for a short word.
            canvas.text(pgettext("calendar", "late"), inner, t.SMALL - 2, theme.soft_ink, "centre")
        elif result and result.helped:
            canvas.icon("check", inner.center, theme.good, size=18)
        elif result:
            canvas.icon("star", inner.center, theme.gold, size=18)
        elif is_today:
            word = pgettext("calendar", "today")
            canvas.text(word, inner, t.SMALL - 2, theme.accent, "centre", bold=True)

    def _paint_statistics(self, canvas: Canvas, row: Rect) -> None:
        """Paint a row of cards, each with a large figure over its caption."""
        figures = self._figures()
        places = canvas.columns(row, len(figures))
        for (figure, caption), place in zip(figures, places, strict=True):
            canvas.card(place)
            inner = canvas.inset(place, t.GAP)
            top = canvas.cut(inner, "top", 44)
            canvas.text(figure, top, t.TITLE + 4, align="centre", bold=True)
            canvas.text(caption, inner, t.SMALL, canvas.theme.soft_ink, "centre")

    def _figures(self) -> list[tuple[str, str]]:
        """Return each statistic as a figure and a caption."""
        finished, unaided, streak, longest, median_seconds = self._statistics
        figures: list[tuple[str, str]] = [
            # Translators: a caption under the number of days in a row with a finished puzzle.
            (str(streak), ngettext("day streak", "day streak", streak)),
            (str(longest), pgettext("statistic", "longest streak")),
            # Translators: a caption under the number of daily puzzles that were finished.
            (str(finished), ngettext("finished", "finished", finished)),
            (str(unaided), pgettext("statistic", "without help")),
        ]
        if self.shell.profile.settings.clock:
            usual_time = "–" if median_seconds is None else clock(median_seconds)
            figures.append((usual_time, pgettext("statistic", "usual time")))
        return figures


def _describe_result(result: Result, with_time: bool) -> str:
    """Say whether a daily puzzle was finished on its day, how fast, and whether with help."""
    if result.on_time and with_time:
        helped = gettext("Finished in {time}, with help.")
        unaided = gettext("Finished in {time}, without help.")
    elif result.on_time:
        helped = gettext("Finished, with help.")
        unaided = gettext("Finished, without help.")
    elif with_time:
        helped = gettext("Finished late in {time}, with help.")
        unaided = gettext("Finished late in {time}, without help.")
    else:
        helped = gettext("Finished late, with help.")
        unaided = gettext("Finished late, without help.")
    sentence = helped if result.helped else unaided
    return sentence.format(time=clock(result.seconds))
