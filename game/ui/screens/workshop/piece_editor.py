"""Drawing a new piece for the workshop."""

from collections.abc import Callable

from pygame.event import Event

from game.geometry.lattices import Cell
from game.geometry.shapes import regions
from game.puzzles.wording import counted
from game.ui.tabletop.gestures.brush import KEY, PaintGrid
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell

_SIDE = 6


class PieceEditorScreen(Screen):
    def __init__(self, shell: Shell, on_done: Callable[[frozenset[Cell]], None]) -> None:
        super().__init__(shell)
        self._on_done, self._cells = on_done, frozenset[Cell]()
        self.grid, self.focus = PaintGrid(self, self._stroke), KEY

    def _stroke(self, cells: list[Cell], on: bool, _begins: bool) -> None:
        self._cells = self._cells.union(cells) if on else self._cells.difference(cells)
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
        page, _ = self.header(
            canvas, "New piece", "Paint its squares. They must join edge to edge."
        )
        page = canvas.centred(page, 440, 560)
        button, line = canvas.cut(page, "bottom", 56, t.GAP), canvas.cut(page, "bottom", 44, t.GAP)
        self.grid.paint(canvas, page, (_SIDE, _SIDE), self._cells)
        self.grid.paint_cursor(canvas)
        parts = len(regions(self._cells))
        text = f"It is in {parts} parts." if parts > 1 else counted(len(self._cells), "square")
        canvas.text(text, line, t.BODY, canvas.theme.bad if parts > 1 else None, "centre")
        canvas.button(
            button,
            Command("add", "Add this piece", "plus", self._finish if parts == 1 else None, True),
        )
