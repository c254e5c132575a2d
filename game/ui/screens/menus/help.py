"""The help screen, which the ? button and F1 open."""

from pygame import Rect

from game.formats.level_file import Level
from game.ui.kinds.example import Example
from game.ui.kinds.example_painting import paint_example
from game.ui.screens.menus.controls import paint_controls
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.routes import WorkedExample
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import gettext, translate

_PAGE_TITLES = (gettext("Rules"), gettext("Controls"))
_RULES_PAGE = 0
_CONTROLS_PAGE = 1
_CHARACTERS_PER_LINE = 88
"""A rule that is longer than this is given room for two lines."""


class HelpScreen(Screen):
    """Shows a level's rules with a worked example, and on a second page, the controls.

    Without a level, it shows only the controls. As the introduction to a kind of puzzle, it shows
    only the rules, over a button that starts the game.
    """

    def __init__(
        self,
        shell: Shell,
        level: Level | None = None,
        example: WorkedExample | None = None,
        is_introduction: bool = False,
    ) -> None:
        super().__init__(shell)
        self.page = _RULES_PAGE if level else _CONTROLS_PAGE
        self._level_title = level.title if level else ""
        self._rules = level.puzzle.rules() if level else []
        self._example = example
        self._is_introduction = is_introduction
        if is_introduction:
            self.focus = "begin"
        chapter = shell.profile.catalog.chapter_of(level) if level else None
        self._credit = chapter.credit if chapter else ""
        """Where the puzzles of the level's chapter come from."""

    def help(self) -> None:
        """Close the screen: the key that opens the help also closes it."""
        self.shell.back()

    def _show_page(self, page: int) -> None:
        self.page = page

    def paint(self, canvas: Canvas) -> None:
        if self._is_introduction and self._example:
            self._paint_introduction(canvas, self._example)
            return
        page, side = self.header(canvas, _PAGE_TITLES[self.page], self._level_title, 280)
        if self._rules:
            canvas.choice("page", side, _PAGE_TITLES, self.page, self._show_page)
        if self.page == _RULES_PAGE and self._rules and self._example:
            self._paint_rules(canvas, canvas.centred(page, 920, 620), self._example)
        else:
            paint_controls(canvas, page)

    def _paint_introduction(self, canvas: Canvas, example: WorkedExample) -> None:
        page, _ = self.header(canvas, gettext("Something new"), self._level_title)
        foot = canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.WIDE)
        self._paint_rules(canvas, canvas.centred(page, 920, 620), example)
        begin = Command("begin", gettext("Let me try"), "play", self.shell.back, primary=True)
        canvas.button(canvas.centred(foot, 240, t.BUTTON_HEIGHT), begin)

    def _paint_rules(self, canvas: Canvas, card: Rect, example: WorkedExample) -> None:
        """Paint the rules as a list with bullets, over the example and the credit."""
        theme = canvas.theme
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, t.MARGIN, t.WIDE)
        if self._credit and not self._is_introduction:
            line = canvas.cut(inner, "bottom", 42, t.GAP)
            canvas.text(self._credit, line, t.SMALL, theme.soft_ink, "centre")
        for rule in self._rules:
            needs_two_lines = len(translate(rule)) > _CHARACTERS_PER_LINE
            row = canvas.cut(inner, "top", 52 if needs_two_lines else 32, 2)
            bullet = canvas.cut(row, "left", 20, t.TIGHT)
            canvas.blit(disc(canvas.px(8), theme.accent), bullet.center)
            canvas.text(rule, row, t.BODY + 1)
        canvas.cut(inner, "top", t.GAP)
        assert isinstance(example, Example)  # a route cannot name that class, which lies above it
        paint_example(canvas, inner, example)
