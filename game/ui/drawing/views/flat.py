"""The view of a flat board of rectangles, which is also the base class of every other view.

A view lays a board out in the window, and converts between three kinds of position:

- a pixel of the window;
- a point (x, y) of a *chart*, which is a plane measured in cells. A whole cell of a chart, as
  (row, column), is a *spot*;
- a cell of the board. `fold` takes a spot to its cell, and `unfold` takes a cell to a spot.

On a flat board there is one chart, and spots are the same as cells. On a glued board many spots
show the same cell. A rhombic board has a chart for each sector, and a stack one for each copy.
"""

from collections.abc import Callable, Collection
from math import floor
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.geometry.boards import Board
from game.geometry.lattices import STAY, Cell, Form, Turn
from game.geometry.pieces import Piece
from game.geometry.shapes import Shape, corner, extent, normalise, turned
from game.geometry.surfaces import Link
from game.ui.drawing.bending import Warp
from game.ui.drawing.sprites import RIM, board_sprite, stretched
from game.ui.toolkit.primitives import blit_centred
from game.ui.toolkit.theme import Theme

SQUARE: Shape = ((0, 0),)
"""The shape of a single cell."""

Look = Callable[[Shape, Warp], Surface]
"""A function that makes the sprite of a shape, such as a solid piece or an outline."""

_UNSTRETCHED = Form()


def as_vector(row_and_column: tuple[int, int]) -> Vector2:
    """Turn a (row, column), or a size in rows and columns, into (x, y)."""
    row, column = row_and_column
    return Vector2(column, row)


class Site(NamedTuple):
    """Where a shape lies in a chart. A carried piece may lie between whole cells."""

    chart: int
    corner: Vector2
    """The top left of the box round the turned shape."""

    turn: Turn
    pin: Cell
    """A square of the turned shape. On a rhombic board, the rest bends away from it."""


class View:
    """A flat board in the window. Call `place` before drawing.

    The methods that `draw` return the areas of the surface that they drew on.
    """

    slides = False
    """Whether the player can slide the board along under the view."""

    rigid = True
    """Whether a piece keeps its shape wherever it lies, so that it can be carried about."""

    def __init__(self, board: Board, form: Form = _UNSTRETCHED) -> None:
        self.board = board
        self.lattice = board.lattice
        self.form = form
        self.aspect = form.aspect
        """A cell's width over its height."""

        self.origin = Vector2()
        """The pixel of the chart's point (0, 0)."""

        self.cell = 1
        """A cell's height in pixels."""

        # The box round the free cells, in the chart.
        self._top_left = as_vector(corner(board.free))
        self._span = as_vector(extent(normalise(board.free)))

    @property
    def size(self) -> Vector2:
        """The room that the view needs, in cell heights."""
        framed = self._span + Vector2(2 * RIM)
        return Vector2(framed.x * self.aspect, framed.y)

    @property
    def _middle(self) -> Vector2:
        """The middle of the board, in the chart."""
        return self._top_left + self._span / 2

    def place(self, centre: Vector2, cell: int) -> None:
        """Centre the board on a pixel, with cells that are `cell` pixels high."""
        self.cell = cell
        origin = centre - self.pixels(self._middle)
        self.origin = Vector2(round(origin.x), round(origin.y))

    @property
    def bounds(self) -> Rect:
        """The part of the window that the view takes up."""
        size = self.size * self.cell
        return Rect(self.origin + self.pixels(self._middle) - size / 2, size)

    def pixels(self, offset: Vector2) -> Vector2:
        """Convert an offset in cells to one in pixels."""
        return Vector2(self.form.apply((offset.x, offset.y))) * self.cell

    def chart_at(self, position: Vector2) -> int:
        """Return the number of the chart that a pixel is in, or nearest to."""
        return 0

    def upright(self, chart: int) -> Turn:
        """Return the turn in a chart that looks most like no turn in the window."""
        return STAY

    def crossing(self, old: int, new: int) -> Turn:
        """Return the turn that a piece undergoes in passing from one chart to another."""
        return STAY

    def to_window(self, point: Vector2, chart: int = 0) -> Vector2:
        """Convert a point of a chart to a pixel."""
        return self.origin + self.pixels(point)

    def to_chart(self, position: Vector2, chart: int = 0) -> Vector2:
        """Convert a pixel to a point of a chart."""
        offset = (position - self.origin) / self.cell
        return Vector2(self.form.undo((offset.x, offset.y)))

    def fold(self, spot: Cell, chart: int) -> Link | None:
        """Return the cell that a spot shows and the turn from spot to cell, or None for no cell."""
        return (spot, STAY) if spot in self.board.links else None

    def unfold(self, cell: Cell) -> tuple[int, Cell]:
        """Return the chart and the spot at which a cell is shown."""
        return 0, cell

    def spot_at(self, position: Vector2 | tuple[int, int]) -> tuple[int, Cell]:
        """Return the chart and the spot under a pixel, even one that is off the board."""
        chart = self.chart_at(Vector2(position))
        point = self.to_chart(Vector2(position), chart)
        return chart, (floor(point.y), floor(point.x))

    def cell_at(self, position: Vector2 | tuple[int, int]) -> Cell | None:
        """Return the cell under a pixel, or None if there is none."""
        if not self.bounds.collidepoint(position):
            return None
        chart, spot = self.spot_at(position)
        link = self.fold(spot, chart)
        if link is None:
            return None
        cell, _ = link
        return cell

    def cell_site(self, cell: Cell) -> Site:
        """Return the site of a single square that lies on a cell."""
        chart, spot = self.unfold(cell)
        return Site(chart, as_vector(spot), STAY, (0, 0))

    def cell_rect(self, cell: Cell) -> Rect:
        """Return a rectangle of about a cell's size, centred on that cell in the window."""
        site = self.cell_site(cell)
        size = self.pixels(Vector2(1))
        return Rect(self.to_window(site.corner + Vector2(0.5), site.chart) - size / 2, size)

    def cell_towards(self, cell: Cell, down: int, right: int, among: Collection[Cell]) -> Cell:
        """Return the nearest of some cells in a direction on the screen, or else `cell`."""
        direction = Vector2(right, down)
        here = Vector2(self.cell_rect(cell).center)
        costs = {}
        for other in among:
            offset = Vector2(self.cell_rect(other).center) - here
            if offset.dot(direction) > self.cell / 4:
                costs[other] = offset.dot(direction) + 4 * abs(offset.cross(direction))
        return min(sorted(costs), key=costs.__getitem__, default=cell)

    def reach(self, axis: int, offset: float, size: int) -> tuple[float, float]:
        """Return the least and the greatest coordinate to which keys may move a piece's corner.

        `axis` is 0 for x and 1 for y. Along it, the piece is `size` cells long, and is held at
        `offset` cells from its corner.
        """
        at_start = self._top_left[axis]
        at_end = at_start + self._span[axis] - size
        return min(at_start, at_end), max(at_start, at_end)

    def slide(self, by: Vector2, settle: bool) -> None:
        """Move a glued board under the view by some cells. `settle` rounds to whole cells."""

    def draw(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        """Draw a shape that lies on the board, in every place where it shows."""
        lying = turned(site.turn, shape)
        centre = self.to_window(site.corner + as_vector(extent(lying)) / 2)
        return [blit_centred(surface, stretched(look(lying, None), self.aspect), centre)]

    def draw_cell(self, surface: Surface, cell: Cell, look: Look) -> list[Rect]:
        """Draw a single square on a cell."""
        return self.draw(surface, SQUARE, self.cell_site(cell), look)

    def draw_cells(self, surface: Surface, cells: Collection[Cell], look: Look) -> list[Rect]:
        """Draw any cells: as one object if the board is flat, and otherwise one by one."""
        if not self.board.surface.is_plane:
            return [rect for cell in cells for rect in self.draw_cell(surface, cell, look)]
        site = Site(0, as_vector(corner(cells)), STAY, (0, 0))
        return self.draw(surface, normalise(cells), site, look)

    def loose(self, piece: Piece, turn: Turn, look: Look) -> Surface:
        """Return the sprite of a piece that is off the board."""
        return stretched(look(turned(turn, piece.shape), None), self.aspect)

    def draw_held(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        """Draw a shape that the player is carrying, which may stick out of the view."""
        return self.draw(surface, shape, site, look)

    def paint_under(self, surface: Surface, theme: Theme) -> None:
        """Paint the empty board."""
        sprite = stretched(board_sprite(normalise(self.board.free), self.cell, theme), self.aspect)
        blit_centred(surface, sprite, self.to_window(self._middle))

    def paint_over(self, surface: Surface, theme: Theme) -> None:
        """Paint whatever lies above the pieces, such as a glued board's seams."""
