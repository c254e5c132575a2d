"""Today's puzzle, and fresh ones at a chosen grade."""

from datetime import date
from functools import partial

from pygame import Rect

from game.formats.level_file import Level
from game.play import daily
from game.play.daily import ENDLESS, Endless
from game.play.session import Session
from game.puzzles.difficulty import GENERATED_GRADES, GRADE_NAMES
from game.puzzles.protocol import Definition
from game.puzzles.wording import clock
from game.solver.worker import jobs
from game.ui.drawing.thumbnails import paint_level
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Route, Shell


class EndlessScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._day = date.today()
        self.today: Level | None = None
        self._unfinished: dict[str, Session] = {}
        self.logical = 0

    def enter(self) -> None:
        if self.today is None or self._day != date.today():
            self._day, self.today = date.today(), None
            seed, grade = daily.daily_id(self._day), daily.daily_grade(self._day)
            self.shell.solver.ask("daily", self._take_daily, jobs.generate, seed, grade)
        saved = filter(None, map(self.shell.profile.saved_game, ENDLESS))
        self._unfinished = {game.level.id: game for game in saved if not game.finished}

    def _take_daily(self, generated: Definition) -> None:
        self.today = daily.daily_level(self._day, generated)

    def paint(self, canvas: Canvas) -> None:
        page, _ = self.header(canvas, "Daily", "Compact boards, each with exactly one solution.")
        left, right = canvas.columns(canvas.centred(page, 900, 500), 2, t.MARGIN)
        self._paint_daily(
            canvas,
            self._card(
                canvas, left, f"{self._day:%A} {self._day.day} {self._day:%B}", self._daily_status()
            ),
        )
        making = self.shell.solver.busy("deal")
        column = self._card(
            canvas,
            right,
            "Endless",
            "Making a puzzle…" if making else "A new board whenever you like.",
        )
        sorts, choose = ["Any board", "Pure logic"], partial(setattr, self, "logical")
        canvas.choice("sort", canvas.cut(column, "top", 50, 14), sorts, self.logical, choose)
        for difficulty in range(GENERATED_GRADES):
            row, endless = (
                canvas.cut(column, "top", 64, 12),
                Endless(difficulty, bool(self.logical)),
            )
            if game := self._unfinished.get(endless.id):
                resume = Command(
                    ("resume", difficulty), "Resume", "", partial(self.shell.go, Route.PLAY, game)
                )
                canvas.button(canvas.cut(row, "right", 110, t.GAP), resume)
            new = partial(endless.deal, self.shell.solver, partial(self.shell.go, Route.PLAY))
            command = Command(("grade", difficulty), GRADE_NAMES[difficulty], "", new)
            canvas.button(row, command, size=t.HEADING)

    def _card(self, canvas: Canvas, card: Rect, title: str, about: str) -> Rect:
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, t.MARGIN)
        canvas.text(title, canvas.cut(inner, "top", 40), t.TITLE, None, "centre", True)
        canvas.text(
            about,
            canvas.cut(inner, "top", 28, t.MARGIN),
            t.BODY - 1,
            canvas.theme.soft_ink,
            "centre",
        )
        return inner

    def _daily_status(self) -> str:
        record = self.shell.profile.records.get(daily.daily_id(self._day))
        if record and record.best_seconds is not None:
            time = f" in {clock(record.best_seconds)}" if self.shell.profile.settings.clock else ""
            return f"Finished{time}, {'without' if record.unaided else 'with'} help."
        return f"{GRADE_NAMES[daily.daily_grade(self._day)]}, and the same for everyone."

    def _paint_daily(self, canvas: Canvas, column: Rect) -> None:
        play = partial(self.shell.go, Route.LEVEL, self.today) if self.today else None
        canvas.button(
            canvas.cut(column, "bottom", 56, t.MARGIN),
            Command("today", "Play today’s", "play", play, True),
        )
        if self.today:
            paint_level(
                canvas, column, self.today, self.shell.profile.record(self.today), largest=48
            )
