"""The view of a level that has several copies of one board."""

from math import ceil, inf, sqrt

from pygame import Rect, Surface, Vector2

from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.shapes import Shape
from game.geometry.surfaces import Link, Stack
from game.ui.drawing.views.flat import Look, Site, View
from game.ui.drawing.views.glued import GluedView
from game.ui.toolkit.theme import Theme

_MARGINS = 0.55  # the share of their usual margins that glued copies keep
_WIDTH_OVER_HEIGHT = 1.4  # the shape that the rows of copies aim for


class StackedView(View):
    """Copies of a board, laid out in rows. Each copy is a chart, with a view of its own."""

    def __init__(self, board: Board, stack: Stack, margins: bool) -> None:
        super().__init__(board)
        self._stack = stack
        grid = stack.grid
        first_cells = frozenset((row, column) for row, column in board.free if row < grid.rows)
        first_copy = Board(grid, first_cells)
        margin = _MARGINS if margins else 0
        self._views = [
            View(first_copy) if grid.is_plane else GluedView(first_copy, grid, self.form, margin)
            for _ in range(stack.count)
        ]
        self.slides = self._views[0].slides
        self._pitch = Vector2(grid.columns, grid.rows) + Vector2(2 if margins else 1)
        """The distance from one copy to the next, in cells."""

        ideal_across = sqrt(stack.count * _WIDTH_OVER_HEIGHT * self._pitch.y / self._pitch.x)
        self._across = max(1, round(ideal_across))
        self._centre = Vector2()

    @property
    def size(self) -> Vector2:
        down = ceil(len(self._views) / self._across)
        return Vector2(self._pitch.x * self._across, self._pitch.y * down)

    def place(self, centre: Vector2, cell: int) -> None:
        """Lay the copies out in rows round a pixel. A last row that is not full is centred."""
        self.cell = cell
        self._centre = centre
        for number, view in enumerate(self._views):
            row, column = divmod(number, self._across)
            empty_places = max(0, (row + 1) * self._across - len(self._views))
            x = (column + (empty_places + 1) / 2) * self._pitch.x
            y = (row + 0.5) * self._pitch.y
            view.place(centre + (Vector2(x, y) - self.size / 2) * cell, cell)

    @property
    def bounds(self) -> Rect:
        return Rect(self._centre - self.size * self.cell / 2, self.size * self.cell)

    def chart_at(self, position: Vector2) -> int:
        """Return the number of the copy that is nearest to a pixel."""

        def distance(chart: int) -> float:
            x, y = position - self._views[chart].bounds.center
            return max(abs(x) / self._pitch.x, abs(y) / self._pitch.y)

        return min(range(len(self._views)), key=distance)

    def to_window(self, point: Vector2, chart: int = 0) -> Vector2:
        return self._views[chart].to_window(point)

    def to_chart(self, position: Vector2, chart: int = 0) -> Vector2:
        return self._views[chart].to_chart(position)

    def fold(self, spot: Cell, chart: int) -> Link | None:
        return self._stack.fold(spot, chart)

    def unfold(self, cell: Cell) -> tuple[int, Cell]:
        """Return a cell's copy and its spot there. Cells number the copies one below another."""
        board_row, column = cell
        chart, row = divmod(board_row, self._stack.step)
        _, spot = self._views[chart].unfold((row, column))
        return chart, spot

    def reach(self, axis: int, offset: float, size: int) -> tuple[float, float]:
        """Set no limit, so that keys can carry a piece from one copy to the next."""
        return -inf, inf

    def slide(self, by: Vector2, settle: bool) -> None:
        for view in self._views:
            view.slide(by, settle)

    def draw(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        return self._views[site.chart].draw(surface, shape, site, look)

    def draw_held(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        return self._views[site.chart].draw_held(surface, shape, site, look)

    def paint_under(self, surface: Surface, theme: Theme) -> None:
        for view in self._views:
            view.paint_under(surface, theme)

    def paint_over(self, surface: Surface, theme: Theme) -> None:
        for view in self._views:
            view.paint_over(surface, theme)
