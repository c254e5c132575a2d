"""Painting cells on a grid, by dragging or with the arrows and Enter."""

from collections.abc import Callable, Collection
from itertools import product

import pygame
from pygame import Rect, Vector2
from pygame.event import Event

from game.geometry.boards import Board
from game.geometry.lattices import TRIANGLES, Cell
from game.geometry.surfaces import Grid
from game.puzzles.scene import Style
from game.ui.drawing.scene_drawing import solid
from game.ui.drawing.views import view_of
from game.ui.drawing.views.flat import View
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import blank, rounded_box
from game.ui.toolkit.screen import ARROWS, Screen

KEY = "grid"

OnStroke = Callable[[list[Cell], bool, bool], None]
"""Called with cells, whether they are being turned on, and whether this begins a stroke."""


class Brush:
    """A stroke that starts on a painted cell erases; one that starts on a bare cell paints."""

    def __init__(self, screen: Screen, on_stroke: OnStroke) -> None:
        self._screen, self._on_stroke = screen, on_stroke
        self.view = View(Board.rectangle(1, 1))
        self._size: Cell = (0, 0)
        self._cells: Collection[Cell] = ()
        self._cursor: Cell = (0, 0)
        self._painting: bool | None = None
        self._last = Vector2()

    @property
    def down(self) -> bool:
        return self._painting is not None

    def attach(self, size: Cell, cells: Collection[Cell], cursor: Cell | None = None) -> Rect:
        """Say what the view now shows. Returns the area for the keyboard's target."""
        self._size, self._cells = size, cells
        row, column = cursor or self._cursor
        self._cursor = min(row, size[0] - 1), min(column, size[1] - 1)
        return self.view.cell_rect((0, 0)).union(self.view.cell_rect((size[0] - 1, size[1] - 1)))

    def paint_cursor(self, canvas: Canvas) -> None:
        if canvas.focus == KEY:
            canvas.box(
                canvas.inset(self.view.cell_rect(self._cursor), -2), canvas.theme.ink, t.GAP, ring=3
            )

    def end_stroke(self) -> None:
        self._painting = None

    def handle(self, event: Event) -> bool:
        """True if the event was the grid's."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if self._inside(cell := self.view.spot_at(event.pos)[1]):
                self._painting, self._last = cell not in self._cells, Vector2(event.pos)
                self._on_stroke([cell], self._painting, True)
                return True
        elif event.type == pygame.MOUSEMOTION and self._painting is not None:
            steps = int(self._last.distance_to(event.pos) * 4 / self.view.cell) + 1
            points = (self._last.lerp(event.pos, n / steps) for n in range(1, steps + 1))
            cells = [self.view.spot_at(point)[1] for point in points]
            self._last = Vector2(event.pos)
            self._on_stroke([cell for cell in cells if self._inside(cell)], self._painting, False)
            return True
        elif event.type == pygame.MOUSEBUTTONUP:
            self.end_stroke()
        elif event.type == pygame.KEYDOWN and event.key in ARROWS and self._screen.focus == KEY:
            (down, right), (row, column) = ARROWS[event.key], self._cursor
            if self._inside(cell := (row + down, column + right)):
                if event.mod & pygame.KMOD_SHIFT:
                    self._on_stroke([cell], self._cursor in self._cells, True)
                self._cursor = cell
                self._screen.repaint()
                return True
        return False

    def toggle(self) -> None:
        self._on_stroke([self._cursor], self._cursor not in self._cells, True)

    def _inside(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self._size[0] and 0 <= cell[1] < self._size[1]


class PaintGrid(Brush):
    """A brush with a plain grid of its own."""

    def paint_triangles(
        self, canvas: Canvas, area: Rect, size: Cell, cells: Collection[Cell]
    ) -> None:
        whole = Board(
            Grid(*size, lattice=TRIANGLES), frozenset(product(range(size[0]), range(size[1])))
        )
        self.view = view = view if (view := self.view).board == whole else view_of(whole)
        view.place(
            Vector2(area.center), max(2, int(min(area.w / view.size.x, area.h / view.size.y)))
        )
        view.paint_under(canvas.surface, canvas.theme)
        paint = solid(view.cell, Style(t.mix(canvas.theme.page, canvas.theme.accent, 0.72)))
        for cell in cells:
            view.draw_cell(canvas.surface, cell, paint)
        canvas.target(KEY, self.attach(size, cells), self.toggle, 0, mouse=False)

    def paint(self, canvas: Canvas, area: Rect, size: Cell, cells: Collection[Cell]) -> None:
        theme, (rows, columns), self.view = canvas.theme, size, View(Board.rectangle(1, 1))
        cell = max(2, min(area.width // columns, area.height // rows, canvas.px(72)))
        box = Rect(0, 0, cell * columns, cell * rows)
        box.center = area.center
        self.view.origin, self.view.cell = Vector2(box.topleft), cell
        tiles = []
        for colour in (t.mix(theme.page, theme.edge, 0.55), t.mix(theme.page, theme.accent, 0.72)):
            tiles.append(tile := blank((cell, cell), colour))
            gap = max(1, cell // 14)
            rounded_box(tile, Rect(0, 0, cell - gap, cell - gap), colour, cell // 6)
        spots = product(range(rows), range(columns))
        canvas.surface.blits(
            [(tiles[spot in cells], self.view.cell_rect(spot)) for spot in spots], False
        )
        canvas.target(KEY, self.attach(size, cells), self.toggle, 0, mouse=False)
