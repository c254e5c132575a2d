"""The view of a rhombic board: square sectors round a centre, squeezed so that they all fit.

Each sector is a chart, whose point (0, 0) is the centre. The sector itself is the part of its
chart where x and y are positive.
"""

from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.boards import Board
from game.geometry.lattices import Cell, Turn
from game.geometry.rhombs import axes, bent_point
from game.geometry.shapes import Shape, turned
from game.geometry.surfaces import Link, Sectors
from game.ui.drawing.bending import Bend
from game.ui.drawing.sprites import RIM
from game.ui.drawing.views.flat import Look, Site, View, as_vector
from game.ui.toolkit.cache import cached
from game.ui.toolkit.primitives import blank, blit_centred, shrink
from game.ui.toolkit.theme import Theme, mix


class RhombicView(View):
    """A board of sectors. A piece bends where it crosses from one sector to the next."""

    def __init__(self, board: Board, sectors: Sectors) -> None:
        super().__init__(board)
        self._sectors = sectors
        points = [point for rhomb in _rhombs(board, sectors, 0) for point in rhomb]
        xs = [point.x for point in points]
        ys = [point.y for point in points]
        self._top_left = Vector2(min(xs), min(ys))
        self._span = Vector2(max(xs), max(ys)) - self._top_left

    def chart_at(self, position: Vector2) -> int:
        """Return the sector that a pixel is in: the one where neither coordinate is negative."""
        charts = range(self._sectors.count)
        return max(charts, key=lambda chart: min(self.to_chart(position, chart)))

    def upright(self, chart: int) -> Turn:
        """Return the quarter turns that point a sector's diagonal nearest to the lower right."""
        down, right = map(Vector2, axes(self._sectors.count, chart))
        return round((down + right).angle_to((1, 1)) / 90) % 4

    def crossing(self, old: int, new: int) -> Turn:
        """Return a quarter turn for each border between two sectors, going the shorter way."""
        half = self._sectors.count // 2
        borders = (new - old + half) % self._sectors.count - half
        return borders % 4

    def to_window(self, point: Vector2, chart: int = 0) -> Vector2:
        offset = Vector2(bent_point(self._sectors.count, chart, (point.x, point.y)))
        return self.origin + offset * self.cell

    def to_chart(self, position: Vector2, chart: int = 0) -> Vector2:
        """Convert a pixel to a point of a chart, by solving `offset = x * right + y * down`."""
        down, right = map(Vector2, axes(self._sectors.count, chart))
        offset = (position - self.origin) / self.cell
        return Vector2(offset.cross(down), right.cross(offset)) / right.cross(down)

    def fold(self, spot: Cell, chart: int) -> Link | None:
        return self._sectors.fold(spot, chart)

    def unfold(self, cell: Cell) -> tuple[int, Cell]:
        return _sector_and_spot(self._sectors, cell)

    def reach(self, axis: int, offset: float, size: int) -> tuple[float, float]:
        """Let keys move a piece into the next sector, or until it is held at the outer edge."""
        return -size, self._sectors.rows - 1 - offset // 1

    def draw(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        bend = Bend(self._sectors.count, site.chart, (site.corner.x, site.corner.y), site.pin)
        sprite = look(turned(site.turn, shape), bend)
        pin_centre = site.corner + as_vector(site.pin) + Vector2(0.5)
        return [blit_centred(surface, sprite, self.to_window(pin_centre, site.chart))]

    def paint_under(self, surface: Surface, theme: Theme) -> None:
        sprite = _board_sprite(self.board, self._sectors, self.cell, theme)
        blit_centred(surface, sprite, self.origin)


def _sector_and_spot(sectors: Sectors, cell: Cell) -> tuple[int, Cell]:
    """Return a cell's sector and its place there. Cells number the sectors side by side."""
    row, board_column = cell
    sector, column = divmod(board_column, sectors.rows)
    return sector, (row, column)


def _rhombs(board: Board, sectors: Sectors, inset: float) -> list[list[Vector2]]:
    """Return the corners of every cell, moved in by `inset`, in cells from the board's centre."""
    near = inset
    far = 1 - inset
    corners = ((near, near), (far, near), (far, far), (near, far))
    rhombs = []
    for cell in board.cells:
        sector, (row, column) = _sector_and_spot(sectors, cell)
        down, right = map(Vector2, axes(sectors.count, sector))
        rhombs.append([right * (column + x) + down * (row + y) for x, y in corners])
    return rhombs


@cached
def _board_sprite(board: Board, sectors: Sectors, cell: int, theme: Theme) -> Surface:
    """Draw the empty board, centred on the point where the sectors meet."""
    rhombs = _rhombs(board, sectors, 0)
    factor = _supersampling(cell)
    large_cell = cell * factor
    farthest = max(max(abs(point.x), abs(point.y)) for rhomb in rhombs for point in rhomb)
    radius = round((farthest + 2 * RIM) * cell) * factor
    large = blank((2 * radius, 2 * radius), theme.frame)

    def pixels(rhomb: list[Vector2]) -> list[Vector2]:
        return [point * large_cell + Vector2(radius) for point in rhomb]

    for rhomb in rhombs:  # the frame is a thick line round every cell
        for start, end in pairwise(pixels([*rhomb, rhomb[0]])):
            aside = (end - start).normalize().rotate(90) * RIM * large_cell
            band = [start + aside, end + aside, end - aside, start - aside]
            pygame.draw.circle(large, theme.frame, start, RIM * large_cell)
            pygame.draw.polygon(large, theme.frame, band)
    between_cells = mix(theme.cell, theme.frame, 0.6)
    for rhomb in rhombs:
        pygame.draw.polygon(large, between_cells, pixels(rhomb))
    for rhomb in _rhombs(board, sectors, 0.035):
        pygame.draw.polygon(large, theme.cell, pixels(rhomb))
    return shrink(large, factor)


def _supersampling(cell: int) -> int:
    """Return how many times too large to draw the board, so that scaling down smooths it."""
    if cell < 60:
        return 3
    return 2 if cell < 120 else 1
