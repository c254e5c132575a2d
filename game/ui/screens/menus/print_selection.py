"""The puzzles that the player picks in the library to print, from any of its chapters."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.formats.level_file import Chapter, Level
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.routes import PrintRoute
from game.ui.toolkit.shell import Shell
from game.words import gettext, ngettext


class PrintSelection:
    """Keeps the chosen levels in the order of choosing, which is the order of printing."""

    def __init__(self, shell: Shell, on_cancel: Callable[[], None]) -> None:
        self._shell = shell
        self._on_cancel = on_cancel
        self._levels: dict[str, Level] = {}

    def toggle(self, level: Level) -> None:
        if self._levels.pop(level.id, None) is None:
            self._levels[level.id] = level

    def _has_all(self, chapter: Chapter) -> bool:
        return all(level.id in self._levels for level in chapter.levels)

    def _toggle_chapter(self, chapter: Chapter) -> None:
        if self._has_all(chapter):
            for level in chapter.levels:
                self._levels.pop(level.id, None)
        else:
            self._levels |= {level.id: level for level in chapter.levels}

    def _print(self) -> None:
        levels = list(self._levels.values())
        title = levels[0].title if len(levels) == 1 else gettext("Worksheets")
        self._shell.go(PrintRoute(title, levels))

    def paint_bar(self, canvas: Canvas, bar: Rect, chapter: Chapter) -> None:
        """Paint the buttons that cancel, take or drop the chapter on show, and go on to print."""
        toggle = partial(self._toggle_chapter, chapter)
        whole = Command("whole-chapter", gettext("All of this chapter"), "plus", toggle)
        if self._has_all(chapter):
            whole = whole._replace(label=gettext("None of this chapter"), icon="minus")
        count = len(self._levels)
        label = ngettext("Print {count} puzzle", "Print {count} puzzles", count).format(count=count)
        go_on = Command("print", label, "print", self._print if count else None, primary=True)
        cancel = Command("cancel", gettext("Cancel"), "cross", self._on_cancel)
        canvas.buttons(bar, [cancel, whole, go_on])

    def paint_mark(self, canvas: Canvas, card: Rect, level: Level) -> None:
        """Paint a ring in a card's corner, or its place in the order if its level is chosen."""
        theme = canvas.theme
        centre = card.right - canvas.px(22), card.top + canvas.px(22)
        if level.id not in self._levels:
            canvas.blit(disc(canvas.px(28), theme.card), centre)
            canvas.blit(disc(canvas.px(28), theme.frame, canvas.px(2)), centre)
            return
        canvas.box(card, theme.accent, ring=2.5)
        badge = canvas.blit(disc(canvas.px(30), theme.accent), centre)
        number = str(list(self._levels).index(level.id) + 1)
        canvas.text(number, badge, t.SMALL, theme.on_accent, "centre", bold=True)
