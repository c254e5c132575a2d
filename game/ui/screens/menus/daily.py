"""The Daily screen: the three puzzles of a day, a calendar of past days, and the streak."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.formats.level_file import Level
from game.play.daily import Daily, Variety, daily_grade, daily_id, daily_level, generate_daily
from game.play.streaks import SHARED, results, share_line, statistics
from game.puzzles.difficulty import GRADE_NAMES
from game.puzzles.protocol import Definition
from game.puzzles.wording import clock
from game.storage.progress import Result
from game.ui.drawing.thumbnails import paint_level
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import LevelRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import capitalised, first_weekday, gettext, ngettext, pgettext, written_date

_VARIETIES = list(Variety)
_NAMES = {
    Variety.LOGIC: pgettext("daily puzzle", "Logic"),
    Variety.CLASSIC: pgettext("daily puzzle", "Classic"),
    Variety.CALENDAR: pgettext("daily puzzle", "Calendar"),
}
_DESCRIPTIONS = {
    # Translators: {grade} is the name of a difficulty, such as "Tricky".
    Variety.LOGIC: gettext("{grade}. You never need to guess."),
    # Translators: {grade} is the name of a difficulty, such as "Tricky".
    Variety.CLASSIC: gettext("{grade}. There is exactly one way."),
    # Translators: {grade} is the name of a difficulty, such as "Tricky".
    Variety.CALENDAR: gettext("{grade}. Cover all but the date."),
}

_MARK_SIZE = 18


class DailyScreen(Screen):
    """Shows one of a day's three puzzles, beside a calendar and the player's statistics."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.today = date.today()
        self.day = self.today
        self.variety = Variety.LOGIC
        """With `day`, this says which puzzle is shown."""

        self._levels: dict[Daily, Level] = {}
        """The puzzles that the solver has generated so far."""

        self._month = self.today
        """Any day of the month that the calendar shows."""

    @property
    def level(self) -> Level | None:
        """The puzzle that is shown, once the solver has generated it."""
        return self._levels.get(Daily(self.day, self.variety))

    def enter(self) -> None:
        self._results = results(self.shell.profile)
        self._statistics = statistics(self._results)
        self._ask_for_level()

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
        self.day = day
        self._month = day
        self._ask_for_level()

    def _choose_variety(self, index: int) -> None:
        self.variety = _VARIETIES[index]
        self._ask_for_level()

    def _ask_for_level(self) -> None:
        """Ask the solver to generate the chosen puzzle, unless it has done so already."""
        day = self.day
        variety = self.variety

        def take_puzzle(generated: Definition) -> None:
            self._levels[Daily(day, variety)] = daily_level(day, generated, variety)

        if self.level is None:
            self.shell.solver.ask("daily", take_puzzle, generate_daily, day, variety)

    def _show_month(self, month: date) -> None:
        self._month = month

    def _share(self) -> None:
        self.shell.copy(share_line(self.shell.profile, daily_id(self.day, self.variety)), SHARED)

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        subtitle = gettext("Three puzzles a day. Any one keeps your streak.")
        page, side = self.header(canvas, gettext("Daily"), subtitle, 400)
        self._paint_varieties(canvas, side)
        page = canvas.centred(page, 940, 600)
        self._paint_statistics(canvas, canvas.cut(page, "bottom", 88, t.WIDE))
        self._paint_chosen_day(canvas, canvas.cut(page, "left", 400, t.WIDE))
        self._paint_calendar(canvas, page)

    def _paint_varieties(self, canvas: Canvas, row: Rect) -> None:
        """Paint the choice of the day's puzzles, with a badge on each that is finished."""
        names = [_NAMES[variety] for variety in _VARIETIES]
        chosen = _VARIETIES.index(self.variety)
        canvas.choice("variety", row, names, chosen, self._choose_variety)
        for variety, place in zip(_VARIETIES, canvas.columns(row, len(names), 0), strict=True):
            if result := self._results.get(Daily(self.day, variety)):
                badge = canvas.centred(place, 26, 26)
                badge.center = canvas.inset(place, 14, 3).topright
                canvas.card(badge, radius=13)
                _paint_mark(canvas, badge, result, _MARK_SIZE - 2)

    def _paint_chosen_day(self, canvas: Canvas, card: Rect) -> None:
        """Paint the card with the day's date, result, board and buttons."""
        profile = self.shell.profile
        result = self._results.get(Daily(self.day, self.variety))
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, t.MARGIN)
        title = capitalised(written_date(self.day, "MMMMEEEEd"))
        canvas.text(title, canvas.cut(inner, "top", 40), t.TITLE, align="centre", bold=True)
        if result:
            about = _describe_result(result, with_time=profile.settings.clock)
        else:
            grade = GRADE_NAMES[daily_grade(self.day, self.variety)]
            about = _DESCRIPTIONS[self.variety].format(grade=grade)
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
        else:
            canvas.text(gettext("Making a puzzle…"), inner, t.BODY, canvas.theme.soft_ink, "centre")

    def _paint_calendar(self, canvas: Canvas, card: Rect) -> None:
        """Paint a month as a grid of days, with weeks that start as is usual in the language."""
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, t.WIDE)
        self._paint_month_bar(canvas, canvas.cut(inner, "top", 44, t.GAP))
        weeks = Calendar(first_weekday()).monthdatescalendar(self._month.year, self._month.month)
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
        month_name = capitalised(written_date(first_day, "yMMMM"))
        canvas.text(month_name, bar, t.HEADING, align="centre", bold=True)

    def _paint_calendar_day(self, canvas: Canvas, place: Rect, day: date) -> None:
        """Paint a day's square: its number, over a mark for each puzzle finished on time."""
        theme = canvas.theme
        dailies = [Daily(day, variety) for variety in _VARIETIES]
        finished = [self._results[daily] for daily in dailies if daily in self._results]
        on_time = [result for result in finished if result.on_time]
        is_playable = day <= self.today
        is_today = day == self.today
        if is_playable:
            fill = t.mix(theme.card, theme.good, 0.2) if on_time else theme.page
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
        if on_time:
            row = canvas.centred(inner, _MARK_SIZE * len(on_time), _MARK_SIZE)
            for result, mark in zip(on_time, canvas.columns(row, len(on_time), 0), strict=True):
                _paint_mark(canvas, mark, result, _MARK_SIZE)
        elif finished:
            # Translators: the puzzle was finished after its day. There is room for a short word.
            canvas.text(pgettext("calendar", "late"), inner, t.SMALL - 2, theme.soft_ink, "centre")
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
        """Return each statistic as a figure and a caption. The time is the chosen variety's."""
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
            seconds = median_seconds.get(self.variety)
            usual_time = "–" if seconds is None else clock(seconds)
            figures.append((usual_time, pgettext("statistic", "usual time")))
        return figures


def _paint_mark(canvas: Canvas, place: Rect, result: Result, size: float) -> None:
    """Paint a star for a finish without help, or a tick for one with help."""
    if result.helped:
        canvas.icon("check", place.center, canvas.theme.good, size)
    else:
        canvas.icon("star", place.center, canvas.theme.gold, size)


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
