"""The level browser: chapters on the left, thumbnails on the right, nothing locked."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.formats.level_file import Chapter, Level
from game.play.profile import OWN_CHAPTER
from game.puzzles.difficulty import GRADE_NAMES
from game.puzzles.wording import amount, clock
from game.ui.drawing.thumbnails import paint_level
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Route, Shell


class BrowserScreen(Screen):
    def __init__(self, shell: Shell, chapter: str | None = None) -> None:
        super().__init__(shell)
        last = shell.profile.last_game()
        self._chapter = chapter or (last.level.chapter if last else "")
        self._chapters, self._levels = Scroller(), Scroller()
        self._started: set[str] = set()
        self._done: dict[str, int] = {}
        self._first_level: Hashable = None

    def enter(self) -> None:
        self.shell.profile.refresh()
        self._started = self.shell.profile.started()
        record = self.shell.profile.record
        self._done = {
            chapter.id: sum(record(level).finished for level in chapter.levels)
            for chapter in self.shell.profile.catalog.chapters
        }

    def handle(self, event: Event) -> None:
        pointer = self.shell.pointer
        if self._levels.handle(event, pointer) or self._chapters.handle(
            event, pointer, pages=False
        ):
            self.hover = None
            self.repaint()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_RIGHT and self._in_sidebar():
            self.set_focus(self._first_level)
        else:
            super().handle(event)

    def _in_sidebar(self) -> bool:
        return isinstance(self.focus, tuple) and self.focus[0] == "chapter"

    def paint(self, canvas: Canvas) -> None:
        chapters, theme = self.shell.profile.catalog.chapters, canvas.theme
        total = sum(len(chapter.levels) for chapter in chapters)
        page, _ = self.header(canvas, "Puzzles", f"{sum(self._done.values())} of {total} finished")
        if not chapters:
            canvas.text("No levels were found.", page, align="centre")
            return
        shown = next((chapter for chapter in chapters if chapter.id == self._chapter), chapters[0])
        page = canvas.inset(page, -6, 0)
        sidebar = canvas.cut(page, "left", 262)
        keys: list[Hashable] = [("chapter", chapter.id) for chapter in chapters]
        with self._chapters.grid(
            canvas, sidebar, keys, 200, 44, t.TIGHT, ("chapter", shown.id)
        ) as places:
            for index, place, _ in places:
                self._paint_chapter(canvas, place, chapters[index], chapters[index] is shown)
        about = canvas.inset(canvas.cut(page, "top", 50, t.TIGHT), t.GAP, 0)
        canvas.text(shown.about, about, t.BODY - 1, theme.soft_ink)
        keys = [("level", level.id) for level in shown.levels]
        self._first_level = keys[0]
        with self._levels.grid(canvas, page, keys, 152, 176, 12) as places:
            for index, place, visible in places:
                level = shown.levels[index]
                hovered = canvas.target(
                    keys[index], place, partial(self.shell.go, Route.LEVEL, level)
                )
                if visible:
                    self._paint_level(canvas, place, level, hovered)

    def _choose(self, chapter: Chapter) -> None:
        self._chapter, self._levels.offset = chapter.id, 0

    def _paint_chapter(self, canvas: Canvas, place: Rect, chapter: Chapter, chosen: bool) -> None:
        theme = canvas.theme
        if canvas.target(("chapter", chapter.id), place, partial(self._choose, chapter)) or chosen:
            canvas.box(place, theme.accent if chosen else theme.card)
        row, ink = canvas.inset(place, 14, t.GAP), theme.on_accent if chosen else theme.ink
        tally = f"{self._done[chapter.id]}/{len(chapter.levels)}"
        canvas.text(
            tally, canvas.cut(row, "right", 50), t.SMALL, ink if chosen else theme.soft_ink, "right"
        )
        canvas.text(chapter.title, row, t.BODY, ink, bold=True)

    def _paint_level(self, canvas: Canvas, place: Rect, level: Level, hovered: bool) -> None:
        theme, record = canvas.theme, self.shell.profile.record(level)
        canvas.card(place, theme.hover if hovered else None)
        inner = canvas.inset(place, 12, 10)
        footer = canvas.cut(inner, "bottom", 20)
        canvas.text(level.title, canvas.cut(inner, "bottom", 24, 6), t.BODY - 1, bold=True)
        found = f"{len(record.finds)} of {amount(record.total)} found" * (record.total > 1)
        if level.has_record and record.best:
            found = f"Yours: {record.best.score}"
        if found:
            canvas.text(
                found, canvas.cut(inner, "bottom", 18), t.SMALL - 2, theme.soft_ink, "centre"
            )
        paint_level(canvas, inner, level, record)
        if level.difficulty is not None:
            for pip in range(len(GRADE_NAMES)):
                colour = theme.accent if pip <= level.difficulty else theme.edge
                size = 9 if pip <= level.difficulty else 6
                canvas.blit(disc(canvas.px(size), colour), canvas.cut(footer, "left", 10, 2).center)
        if record.finished:
            mark = ("star", theme.gold) if record.unaided else ("check", theme.good)
            canvas.icon(mark[0], canvas.cut(footer, "right", 18, t.TIGHT).center, mark[1], 18)
            if record.best_seconds is not None and self.shell.profile.settings.clock:
                canvas.text(
                    clock(record.best_seconds), footer, t.SMALL - 1, theme.soft_ink, "right"
                )
        elif level.id in self._started:
            canvas.text("Begun", footer, t.SMALL - 1, theme.accent, "right", True)
        if level.chapter == OWN_CHAPTER:
            corner = canvas.cut(canvas.cut(canvas.inset(place, 6), "top", 36), "right", 36)
            edit = partial(self.shell.go, Route.WORKSHOP, level)
            canvas.button(corner, Command(("edit", level.id), "", "pencil", edit), t.SMALL - 2)
