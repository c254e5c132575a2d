"""The calendar of daily puzzles, with the streak; and beside it, Endless."""

from calendar import Calendar, day_abbr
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
from game.ui.drawing.thumbnails import paint_level
from game.ui.screens.menus.endless import EndlessPage
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import LevelRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell

_PAGES = {
    "Daily": "One board a day, the same for everyone.",
    "Endless": "A new board whenever you like.",
}


class DailyScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.today = self.day = self._month = date.today()
        self.level: Level | None = None
        self.page, self._endless = 0, EndlessPage(shell)

    def enter(self) -> None:
        self._results = results(self.shell.profile)
        self._statistics = statistics(self._results)
        self._endless.enter()
        if self.level is None:
            self._choose(self.day)

    def update(self, seconds: float) -> None:
        if (today := date.today()) != self.today:
            stays = self.day != self.today and self.day < today
            self.today = today
            self._choose(self.day if stays else today)
            self.enter()
            self.repaint()

    def _choose(self, day: date) -> None:
        def take(generated: Definition) -> None:
            self.level = daily_level(day, generated)

        self.day, self._month, self.level = day, day, None
        self.shell.solver.ask("daily", take, jobs.generate, daily_id(day), daily_grade(day))

    def paint(self, canvas: Canvas) -> None:
        page, side = self.header(canvas, *list(_PAGES.items())[self.page], 280)
        canvas.choice("page", side, list(_PAGES), self.page, partial(setattr, self, "page"))
        if self.page:
            self._endless.paint(canvas, page)
            return
        page = canvas.centred(page, 940, 600)
        self._paint_statistics(canvas, canvas.cut(page, "bottom", 88, t.WIDE))
        self._paint_day(canvas, canvas.cut(page, "left", 400, t.WIDE))
        self._paint_month(canvas, page)

    def _paint_day(self, canvas: Canvas, card: Rect) -> None:
        profile, day = self.shell.profile, self.day
        canvas.card(card, radius=t.WIDE)
        inner, about = (
            canvas.inset(card, t.MARGIN),
            f"{GRADE_NAMES[daily_grade(day)]}. Your first finish counts.",
        )
        if result := self._results.get(day):
            time = f" in {clock(result.seconds)}" * profile.settings.clock
            late, aid = " late" * (not result.on_time), "with" if result.helped else "without"
            about = f"Finished{late}{time}, {aid} help."
        canvas.text(
            f"{day:%A} {day.day} {day:%B}",
            canvas.cut(inner, "top", 40),
            t.TITLE,
            None,
            "centre",
            True,
        )
        canvas.text(
            about, canvas.cut(inner, "top", 28, t.WIDE), t.BODY - 1, canvas.theme.soft_ink, "centre"
        )
        play = partial(self.shell.go, LevelRoute(self.level)) if self.level else None
        commands = [Command("today", "Play again" if result else "Play", "play", play, not result)]
        commands += [Command("share", "Share", "copy", self._share, True)] * bool(result)
        canvas.buttons(canvas.cut(inner, "bottom", 56, t.MARGIN), commands)
        if self.level:
            paint_level(canvas, inner, self.level, profile.record(self.level), largest=48)

    def _share(self) -> None:
        self.shell.copy(share_line(self.shell.profile, self.day), SHARED)

    def _paint_month(self, canvas: Canvas, card: Rect) -> None:
        canvas.card(card, radius=t.WIDE)
        inner, first = canvas.inset(card, t.WIDE), self._month.replace(day=1)
        top, later = canvas.cut(inner, "top", 44, t.GAP), (first + timedelta(31)).replace(day=1)
        for side, icon, month in (("left", "back", first - timedelta(1)), ("right", "next", later)):
            turn = partial(setattr, self, "_month", month) if month <= self.today else None
            canvas.button(canvas.cut(top, side, 46), Command(("month", side), "", icon, turn))
        canvas.text(f"{first:%B %Y}", top, t.HEADING, None, "centre", True)
        for name, place in zip(
            day_abbr, canvas.columns(canvas.cut(inner, "top", 28), 7, t.TIGHT), strict=True
        ):
            canvas.text(name, place, t.SMALL, canvas.theme.soft_ink, "centre")
        for week in Calendar().monthdatescalendar(first.year, first.month):
            places = canvas.columns(canvas.cut(inner, "top", 60, t.TIGHT), 7, t.TIGHT)
            for day, place in zip(week, places, strict=True):
                if day.month == first.month:
                    self._paint_date(canvas, place, day)

    def _paint_date(self, canvas: Canvas, place: Rect, day: date) -> None:
        theme, result, past = canvas.theme, self._results.get(day), day <= self.today
        if past:
            hovered = canvas.target(day, place, partial(self._choose, day), t.GAP)
            fill = t.mix(theme.card, theme.good, 0.2) if result and result.on_time else theme.page
            canvas.box(place, t.mix(fill, theme.accent, 0.12 * hovered), t.GAP)
        if day == self.day:
            canvas.box(place, theme.accent, t.GAP, ring=2.5)
        inner, ink = canvas.inset(place, 0, t.TIGHT), theme.ink if past else theme.frame
        canvas.text(
            str(day.day), canvas.cut(inner, "top", 28), t.BODY, ink, "centre", day == self.today
        )
        if result and not result.on_time:
            canvas.text("late", inner, t.SMALL - 2, theme.soft_ink, "centre")
        elif result:
            mark = ("check", theme.good) if result.helped else ("star", theme.gold)
            canvas.icon(mark[0], inner.center, mark[1], 18)
        elif day == self.today:
            canvas.text("today", inner, t.SMALL - 2, theme.accent, "centre", True)

    def _paint_statistics(self, canvas: Canvas, row: Rect) -> None:
        finished, unaided, streak, longest, seconds = self._statistics
        figures = {
            "day streak": streak,
            "longest streak": longest,
            "finished": finished,
            "without help": unaided,
        }
        shown = {name: str(number) for name, number in figures.items()}
        if self.shell.profile.settings.clock:
            shown["usual time"] = "–" if seconds is None else clock(seconds)
        for (name, figure), place in zip(
            shown.items(), canvas.columns(row, len(shown)), strict=True
        ):
            canvas.card(place)
            place = canvas.inset(place, t.GAP)
            canvas.text(figure, canvas.cut(place, "top", 44), t.TITLE + 4, None, "centre", True)
            canvas.text(name, place, t.SMALL, canvas.theme.soft_ink, "centre")
