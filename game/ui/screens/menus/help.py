"""What ? opens: the rules of the puzzle at hand with a worked example, and then the controls."""

from functools import partial

from pygame import Rect

from game.formats.level_file import Level
from game.ui.drawing.thumbnails import paint_position
from game.ui.screens.menus.controls import paint_controls
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.routes import WorkedExample
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell


class HelpScreen(Screen):
    def __init__(
        self, shell: Shell, level: Level | None = None, example: WorkedExample | None = None
    ) -> None:
        super().__init__(shell)
        self._title, self._rules, self.page = (
            level.title if level else "",
            level and level.puzzle.rules(),
            int(not level),
        )
        self._example = example
        chapter = level and shell.profile.catalog.chapter_of(level)
        self._credit = chapter.credit if chapter else ""

    def help(self) -> None:
        self.shell.back()

    def paint(self, canvas: Canvas) -> None:
        titles = ["Rules", "Controls"]
        page, side = self.header(canvas, titles[self.page], self._title, 280)
        if self._rules:
            canvas.choice("page", side, titles, self.page, partial(setattr, self, "page"))
        if self._rules and self._example and not self.page:
            self._paint_rules(canvas, canvas.centred(page, 920, 620), self._rules, self._example)
        else:
            paint_controls(canvas, page)

    def _paint_rules(
        self, canvas: Canvas, card: Rect, rules: list[str], example: WorkedExample
    ) -> None:
        theme, inner = canvas.theme, canvas.inset(card, t.MARGIN, t.WIDE)
        canvas.card(card, radius=t.WIDE)
        if self._credit:
            credit = canvas.cut(inner, "bottom", 42, t.GAP)
            canvas.text(self._credit, credit, t.SMALL, theme.soft_ink, "centre")
        for line in rules:
            row = canvas.cut(inner, "top", 52 if len(line) > 88 else 32, 2)
            bullet = canvas.cut(row, "left", 20, t.TIGHT)
            canvas.blit(disc(canvas.px(8), theme.accent), bullet.center)
            canvas.text(line, row, t.BODY + 1)
        canvas.cut(inner, "top", t.WIDE)
        canvas.box(inner, theme.page)
        puzzle, frames = example.frames()
        places = canvas.columns(canvas.inset(inner, t.WIDE), len(frames), t.MARGIN)
        for place, (state, caption) in zip(places, frames, strict=True):
            canvas.text(caption, canvas.cut(place, "bottom", 66, t.GAP), t.BODY - 1, None, "centre")
            paint_position(canvas, place, puzzle, state, 80, letters=True)
