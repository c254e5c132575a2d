"""Painting cells on a grid, by dragging or with the arrows and Enter."""

from collections.abc import Callable, Collection
from itertools import product

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.geometry.boards import Board
from game.geometry.colours import RGB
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
"""The key of the grid among the screen's controls. The whole grid takes the focus as one."""

_SAMPLES_PER_CELL = 4
"""How finely the pointer's path is followed, so that a fast drag skips no cell."""

_LARGEST_CELL = 72

OnStroke = Callable[[list[Cell], bool, bool], None]
"""Called with some cells, whether they are painted or erased, and whether this begins a stroke."""


class Brush:
    """Turns input on a grid into strokes, and reports them to its owner, which keeps the cells.

    A stroke that starts on a painted cell erases. One that starts on a bare cell paints.
    """

    def __init__(self, screen: Screen, on_stroke: OnStroke) -> None:
        self.view = View(Board.rectangle(1, 1))
        """Maps the window's pixels to cells. The owner replaces it with the grid's real view."""

        self._screen = screen
        self._on_stroke = on_stroke
        self._rows = 0
        self._columns = 0
        self._painted: Collection[Cell] = ()
        self._cursor: Cell = (0, 0)
        """The cell that the keys act on."""

        self._paints: bool | None = None
        """Whether the stroke under way paints or erases. None between strokes."""

        self._last_position = Vector2()

    @property
    def down(self) -> bool:
        """Whether a stroke is being dragged."""
        return self._paints is not None

    def attach(self, size: Cell, cells: Collection[Cell], cursor: Cell | None = None) -> Rect:
        """Take the grid's (rows, columns) and its painted cells. Return its area in the window."""
        self._rows, self._columns = size
        self._painted = cells
        last_row = self._rows - 1
        last_column = self._columns - 1
        row, column = cursor or self._cursor
        self._cursor = min(row, last_row), min(column, last_column)
        return self.view.cell_rect((0, 0)).union(self.view.cell_rect((last_row, last_column)))

    def paint_cursor(self, canvas: Canvas) -> None:
        """Ring the keyboard's cell, if the grid has the focus."""
        if canvas.focus == KEY:
            rect = canvas.inset(self.view.cell_rect(self._cursor), -2)
            canvas.box(rect, canvas.theme.ink, t.GAP, ring=3)

    def end_stroke(self) -> None:
        self._paints = None

    def toggle(self) -> None:
        """Paint the keyboard's cell if it is bare, or else erase it."""
        self._begin_stroke(self._cursor, paints=self._cursor not in self._painted)

    def handle(self, event: Event) -> bool:
        """Act on an event. Return True if it was used up."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._press(Vector2(event.pos))
        if event.type == pygame.MOUSEMOTION and self._paints is not None:
            self._drag_to(Vector2(event.pos), self._paints)
            return True
        if event.type == pygame.KEYDOWN and event.key in ARROWS and self._screen.focus == KEY:
            return self._move_cursor(event)
        if event.type == pygame.MOUSEBUTTONUP:
            self.end_stroke()
        return False

    def _press(self, position: Vector2) -> bool:
        """Begin a dragged stroke. Return False if the point is off the grid."""
        cell = self._cell_at(position)
        if not self._inside(cell):
            return False
        self._paints = cell not in self._painted
        self._last_position = position
        self._begin_stroke(cell, self._paints)
        return True

    def _drag_to(self, position: Vector2, paints: bool) -> None:
        """Add to the stroke every cell on the straight way from the pointer's last position."""
        start = self._last_position
        steps = int(start.distance_to(position) * _SAMPLES_PER_CELL / self.view.cell) + 1
        cells = [self._cell_at(start.lerp(position, n / steps)) for n in range(1, steps + 1)]
        self._last_position = position
        begins = False
        self._on_stroke([cell for cell in cells if self._inside(cell)], paints, begins)

    def _move_cursor(self, event: Event) -> bool:
        """Move the keyboard's cell by an arrow key. Return False at the edge of the grid.

        With Shift, the new cell is painted or erased to match the one that the cursor leaves.
        """
        down, right = ARROWS[event.key]
        row, column = self._cursor
        cell = (row + down, column + right)
        if not self._inside(cell):
            return False
        if event.mod & pygame.KMOD_SHIFT:
            self._begin_stroke(cell, paints=self._cursor in self._painted)
        self._cursor = cell
        self._screen.repaint()
        return True

    def _begin_stroke(self, cell: Cell, paints: bool) -> None:
        begins = True
        self._on_stroke([cell], paints, begins)

    def _cell_at(self, position: Vector2) -> Cell:
        """Return the row and column at a point of the window, even if that is off the grid."""
        _chart, cell = self.view.spot_at(position)
        return cell

    def _inside(self, cell: Cell) -> bool:
        row, column = cell
        return 0 <= row < self._rows and 0 <= column < self._columns


class PaintGrid(Brush):
    """A brush that also draws its own plain grid, for the workshop's editors."""

    def paint_triangles(
        self, canvas: Canvas, area: Rect, size: Cell, cells: Collection[Cell]
    ) -> None:
        """Paint a grid of (rows, columns) triangles in an area, with `cells` filled in."""
        rows, columns = size
        every_cell = frozenset(product(range(rows), range(columns)))
        board = Board(Grid(rows, columns, lattice=TRIANGLES), every_cell)
        if self.view.board != board:
            self.view = view_of(board)
        view = self.view
        pixels = max(2, int(min(area.width / view.size.x, area.height / view.size.y)))
        view.place(Vector2(area.center), pixels)
        view.paint_under(canvas.surface, canvas.theme)
        look = solid(view.cell, Style(paint_colour(canvas.theme)))
        for cell in cells:
            view.draw_cell(canvas.surface, cell, look)
        canvas.target(KEY, self.attach(size, cells), self.toggle, radius=0, mouse=False)

    def paint(self, canvas: Canvas, area: Rect, size: Cell, cells: Collection[Cell]) -> None:
        """Paint a grid of (rows, columns) squares in an area, with `cells` filled in."""
        theme = canvas.theme
        rows, columns = size
        pixels = max(2, min(area.width // columns, area.height // rows, canvas.px(_LARGEST_CELL)))
        box = Rect(0, 0, pixels * columns, pixels * rows)
        box.center = area.center
        self.view = View(Board.rectangle(1, 1))
        self.view.origin = Vector2(box.topleft)
        self.view.cell = pixels
        bare = _tile(pixels, t.mix(theme.page, theme.edge, 0.55))
        painted = _tile(pixels, paint_colour(theme))
        tiles = [
            (painted if cell in cells else bare, self.view.cell_rect(cell))
            for cell in product(range(rows), range(columns))
        ]
        canvas.surface.blits(tiles, doreturn=False)
        canvas.target(KEY, self.attach(size, cells), self.toggle, radius=0, mouse=False)


def paint_colour(theme: t.Theme) -> RGB:
    """Return the colour of a painted cell."""
    return t.mix(theme.page, theme.accent, 0.72)


def _tile(pixels: int, colour: RGB) -> Surface:
    """Return the image of one cell: a rounded square, with a gap to its right and below it."""
    tile = blank((pixels, pixels), colour)
    side = pixels - max(1, pixels // 14)
    rounded_box(tile, Rect(0, 0, side, side), colour, pixels // 6)
    return tile
