"""The view of a flat board, and what every view provides.

A view shows the surface through one or more *charts*: planes with (x, y) measured in cells. A
*spot* is a whole cell of a chart, which `fold` takes to a cell of the board.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.geometry.boards import Board
from game.geometry.lattices import STAY, Cell, Form, Turn
from game.geometry.pieces import Piece
from game.geometry.shapes import Shape, corner, extent, normalise, turned
from game.geometry.surfaces import Link
from game.ui.drawing.sprites import RIM, board_sprite, stretched
from game.ui.drawing.supersampling import Warp
from game.ui.toolkit.primitives import blit_centred
from game.ui.toolkit.theme import Theme

SQUARE: Shape = ((0, 0),)

Look = Callable[[Shape, Warp], Surface]
"""Draws a shape as it lies, bent or not."""


class Site(NamedTuple):
    """Where a shape lies in a chart."""

    chart: int
    corner: Vector2
    turn: Turn
    pin: Cell
    """A square of the turned shape. On a rhombic board, the rest bends away from it."""


class View:
    slides = False
    rigid = True
    """Whether a piece can be carried over it."""

    def __init__(self, board: Board, form: Form = Form()) -> None:  # noqa: B008
        self.board, self.form, self.aspect, self.lattice = board, form, form.aspect, board.lattice
        self.origin, self.cell = Vector2(), 1
        (top, left), (rows, columns) = corner(board.free), extent(normalise(board.free))
        self._low, self._span = Vector2(left, top), Vector2(columns, rows)

    @property
    def size(self) -> Vector2:
        """The room that the view needs, in cell heights."""
        framed = self._span + Vector2(2 * RIM)
        return Vector2(framed.x * self.aspect, framed.y)

    def place(self, centre: Vector2, cell: int) -> None:
        self.cell = cell
        origin = centre - self.pixels(self._low + self._span / 2)
        self.origin = Vector2(round(origin.x), round(origin.y))

    @property
    def bounds(self) -> Rect:
        size = self.size * self.cell
        return Rect(self.origin + self.pixels(self._low + self._span / 2) - size / 2, size)

    def pixels(self, offset: Vector2) -> Vector2:
        return Vector2(self.form.apply((offset.x, offset.y))) * self.cell

    def chart_at(self, position: Vector2) -> int:
        return 0

    def upright(self, chart: int) -> Turn:
        """The turn in a chart that looks most like no turn in the window."""
        return STAY

    def crossing(self, old: int, new: int) -> Turn:
        """The turn that a piece undergoes in passing from one chart to another."""
        return STAY

    def to_window(self, point: Vector2, chart: int = 0) -> Vector2:
        return self.origin + self.pixels(point)

    def to_chart(self, position: Vector2, chart: int = 0) -> Vector2:
        offset = (position - self.origin) / self.cell
        return Vector2(self.form.undo((offset.x, offset.y)))

    def fold(self, spot: Cell, chart: int) -> Link | None:
        return (spot, STAY) if spot in self.board.links else None

    def unfold(self, cell: Cell) -> tuple[int, Cell]:
        """The chart and spot at which a cell is shown."""
        return 0, cell

    def spot_at(self, position: Vector2 | tuple[int, int]) -> tuple[int, Cell]:
        chart = self.chart_at(Vector2(position))
        point = self.to_chart(Vector2(position), chart)
        return chart, (int(point.y // 1), int(point.x // 1))

    def cell_at(self, position: Vector2 | tuple[int, int]) -> Cell | None:
        chart, spot = self.spot_at(position)
        link = self.fold(spot, chart) if self.bounds.collidepoint(position) else None
        return link[0] if link else None

    def cell_site(self, cell: Cell) -> Site:
        chart, (row, column) = self.unfold(cell)
        return Site(chart, Vector2(column, row), STAY, (0, 0))

    def cell_rect(self, cell: Cell) -> Rect:
        site, size = self.cell_site(cell), self.pixels(Vector2(1))
        return Rect(self.to_window(site.corner + Vector2(0.5), site.chart) - size / 2, size)

    def reach(self, axis: int, offset: float, size: int) -> tuple[float, float]:
        """How far keys may move a piece's corner. The hand is `offset` from that corner."""
        first, last = sorted((self._low[axis], self._low[axis] + self._span[axis] - size))
        return first, last

    def slide(self, by: Vector2, settle: bool) -> None:
        """Move the surface under the view by some cells, where it is glued."""

    def draw(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        """Draw a shape lying on the board, wherever that shows."""
        lying = turned(site.turn, shape)
        centre = self.to_window(site.corner + Vector2(extent(lying)[::-1]) / 2)
        return [blit_centred(surface, stretched(look(lying, None), self.aspect), centre)]

    def draw_cell(self, surface: Surface, cell: Cell, look: Look) -> list[Rect]:
        return self.draw(surface, SQUARE, self.cell_site(cell), look)

    def draw_cells(self, surface: Surface, cells: Collection[Cell], look: Look) -> list[Rect]:
        """Any cells, as one object if the board is flat."""
        if not self.board.surface.is_plane:
            return [rect for cell in cells for rect in self.draw_cell(surface, cell, look)]
        return self.draw(
            surface, normalise(cells), Site(0, Vector2(corner(cells)[::-1]), STAY, (0, 0)), look
        )

    def loose(self, piece: Piece, turn: Turn, look: Look) -> Surface:
        """A piece as it looks off the board."""
        return stretched(look(turned(turn, piece.shape), None), self.aspect)

    def draw_held(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        return self.draw(surface, shape, site, look)

    def paint_under(self, surface: Surface, theme: Theme) -> None:
        sprite = stretched(board_sprite(normalise(self.board.free), self.cell, theme), self.aspect)
        blit_centred(surface, sprite, self.to_window(self._low + self._span / 2))

    def paint_over(self, surface: Surface, theme: Theme) -> None:
        """Whatever lies above the pieces."""
