"""Several copies of a board side by side. Each is a chart, with a view of its own."""

from math import ceil, sqrt

from pygame import Rect, Surface, Vector2

from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.shapes import Shape
from game.geometry.surfaces import Link, Stack
from game.ui.drawing.views.flat import Look, Site, View
from game.ui.drawing.views.glued import GluedView
from game.ui.toolkit.theme import Theme

_MARGINS = 0.55  # the share of their usual margins that glued copies keep


class StackedView(View):
    def __init__(self, board: Board, stack: Stack, margins: bool) -> None:
        super().__init__(board)
        grid, self._stack = stack.grid, stack
        one = Board(grid, frozenset(cell for cell in board.free if cell[0] < grid.rows))
        self._views = [
            View(one) if grid.is_plane else GluedView(one, grid, self.form, _MARGINS * margins)
            for _ in range(stack.count)
        ]
        self.slides = self._views[0].slides
        self._pitch = Vector2(grid.columns, grid.rows) + Vector2(2 if margins else 1)
        self._across = max(1, round(sqrt(stack.count * 1.4 * self._pitch.y / self._pitch.x)))
        self._centre = Vector2()

    @property
    def size(self) -> Vector2:
        down = ceil(len(self._views) / self._across)
        return Vector2(self._pitch.x * self._across, self._pitch.y * down)

    def place(self, centre: Vector2, cell: int) -> None:
        self.cell, self._centre = cell, centre
        for number, view in enumerate(self._views):
            row, column = divmod(number, self._across)
            spare = max(0, (row + 1) * self._across - len(self._views))
            at = Vector2((column + (spare + 1) / 2) * self._pitch.x, (row + 0.5) * self._pitch.y)
            view.place(centre + (at - self.size / 2) * cell, cell)

    @property
    def bounds(self) -> Rect:
        return Rect(self._centre - self.size * self.cell / 2, self.size * self.cell)

    def chart_at(self, position: Vector2) -> int:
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
        chart, row = divmod(cell[0], self._stack.step)
        return chart, self._views[chart].unfold((row, cell[1]))[1]

    def reach(self, axis: int, offset: float, size: int) -> tuple[float, float]:
        return float("-inf"), float("inf")  # keys carry a piece from one copy to the next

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
