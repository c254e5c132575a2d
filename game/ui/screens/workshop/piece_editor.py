"""The screen on which the player draws a new piece for the workshop."""

from collections.abc import Callable

from pygame.event import Event

from game.geometry.lattices import Cell
from game.geometry.shapes import regions
from game.ui.tabletop.gestures.brush import KEY, PaintGrid
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import gettext, ngettext

_GRID_SIZE = (6, 6)


class PieceEditorScreen(Screen):
    """Shows a small grid to paint a piece on, and gives the finished piece's cells to `on_done`."""

    def __init__(self, shell: Shell, on_done: Callable[[frozenset[Cell]], None]) -> None:
        super().__init__(shell)
        self._on_done = on_done
        self._cells: frozenset[Cell] = frozenset()
        self.grid = PaintGrid(self, self._apply_stroke)
        self.focus = KEY

    def _apply_stroke(self, cells: list[Cell], painting: bool, _is_new_stroke: bool) -> None:
        """Paint or erase the cells that the brush has passed over."""
        if painting:
            self._cells = self._cells.union(cells)
        else:
            self._cells = self._cells.difference(cells)
        self.repaint()

    def _finish(self) -> None:
        self.shell.back()
        self._on_done(self._cells)

    def interrupt(self) -> None:
        super().interrupt()
        self.grid.end_stroke()

    def handle(self, event: Event) -> None:
        if not self.grid.handle(event):
            super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        instructions = gettext("Paint its squares. They must join edge to edge.")
        page, _ = self.header(canvas, gettext("New piece"), instructions)
        page = canvas.centred(page, 440, 560)
        button = canvas.cut(page, "bottom", 56, t.GAP)
        line = canvas.cut(page, "bottom", 44, t.GAP)
        self.grid.paint(canvas, page, _GRID_SIZE, self._cells)
        self.grid.paint_cursor(canvas)

        parts = len(regions(self._cells))
        if parts > 1:
            # Translators: "it" is the piece being drawn, whose squares do not all join.
            status = ngettext("It is in {count} part.", "It is in {count} parts.", parts)
            canvas.text(status.format(count=parts), line, t.BODY, canvas.theme.bad, "centre")
        else:
            squares = len(self._cells)
            status = ngettext("{count} square", "{count} squares", squares)
            canvas.text(status.format(count=squares), line, t.BODY, align="centre")
        add = self._finish if parts == 1 else None
        canvas.button(button, Command("add", gettext("Add this piece"), "plus", add, primary=True))
