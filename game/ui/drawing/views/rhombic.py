"""A board of sectors round a centre, whose cells are rhombs. Each sector is a chart."""

from itertools import product

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.boards import Board
from game.geometry.lattices import Cell, Turn
from game.geometry.rhombs import axes, bent_point
from game.geometry.shapes import Shape, turned
from game.geometry.surfaces import Link, Sectors
from game.ui.drawing.sprites import RIM
from game.ui.drawing.supersampling import Bend
from game.ui.drawing.views.flat import Look, Site, View
from game.ui.toolkit.cache import cached
from game.ui.toolkit.primitives import blank, blit_centred, shrink
from game.ui.toolkit.theme import Theme, mix


class RhombicView(View):
    def __init__(self, board: Board, sectors: Sectors) -> None:
        super().__init__(board)
        self._sectors = sectors
        points = [point for rhomb in _rhombs(board, sectors, 0) for point in rhomb]
        xs, ys = [point.x for point in points], [point.y for point in points]
        self._low = Vector2(min(xs), min(ys))
        self._span = Vector2(max(xs), max(ys)) - self._low

    def chart_at(self, position: Vector2) -> int:
        charts = range(self._sectors.count)
        return max(charts, key=lambda chart: min(self.to_chart(position, chart)))

    def upright(self, chart: int) -> Turn:
        down, right = map(Vector2, axes(self._sectors.count, chart))
        return round((down + right).angle_to((1, 1)) / 90) % 4

    def crossing(self, old: int, new: int) -> Turn:
        half = self._sectors.count // 2
        return ((new - old + half) % self._sectors.count - half) % 4

    def to_window(self, point: Vector2, chart: int = 0) -> Vector2:
        return (
            self.origin
            + Vector2(bent_point(self._sectors.count, chart, (point.x, point.y))) * self.cell
        )

    def to_chart(self, position: Vector2, chart: int = 0) -> Vector2:
        down, right = map(Vector2, axes(self._sectors.count, chart))
        offset = (position - self.origin) / self.cell
        return Vector2(offset.cross(down), right.cross(offset)) / right.cross(down)

    def fold(self, spot: Cell, chart: int) -> Link | None:
        return self._sectors.fold(spot, chart)

    def unfold(self, cell: Cell) -> tuple[int, Cell]:
        sector, column = divmod(cell[1], self._sectors.rows)
        return sector, (cell[0], column)

    def reach(self, axis: int, offset: float, size: int) -> tuple[float, float]:
        return -size, self._sectors.rows - 1 - offset // 1

    def draw(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        bend = Bend(self._sectors.count, site.chart, (site.corner.x, site.corner.y), site.pin)
        pin = site.corner + Vector2(site.pin[::-1]) + Vector2(0.5)
        return [
            blit_centred(
                surface, look(turned(site.turn, shape), bend), self.to_window(pin, site.chart)
            )
        ]

    def paint_under(self, surface: Surface, theme: Theme) -> None:
        blit_centred(surface, _board(self.board, self._sectors, self.cell, theme), self.origin)


def _rhombs(board: Board, sectors: Sectors, inset: float) -> list[list[Vector2]]:
    rhombs = []
    for row, across in board.cells:
        sector, column = divmod(across, sectors.rows)
        down, right = map(Vector2, axes(sectors.count, sector))
        near, far = inset, 1 - inset
        corners = ((near, near), (far, near), (far, far), (near, far))
        rhombs.append([right * (column + x) + down * (row + y) for x, y in corners])
    return rhombs


@cached
def _board(board: Board, sectors: Sectors, cell: int, theme: Theme) -> Surface:
    """Centred on the point where the sectors meet."""
    outer, factor = _rhombs(board, sectors, 0), 3 if cell < 60 else 2 if cell < 120 else 1
    unit = cell * factor
    radius = (
        round((max(max(map(abs, p)) for rhomb in outer for p in rhomb) + 2 * RIM) * cell) * factor
    )
    large, middle = blank((2 * radius, 2 * radius), theme.frame), Vector2(radius)
    for rhomb, index in product(outer, range(4)):
        start, end = (rhomb[n % 4] * unit + middle for n in (index, index + 1))
        side = (end - start).normalize().rotate(90) * RIM * unit
        pygame.draw.circle(large, theme.frame, start, RIM * unit)
        pygame.draw.polygon(
            large, theme.frame, [start + side, end + side, end - side, start - side]
        )
    layers = (
        (mix(theme.cell, theme.frame, 0.6), outer),
        (theme.cell, _rhombs(board, sectors, 0.035)),
    )
    for colour, rhombs in layers:
        for rhomb in rhombs:
            pygame.draw.polygon(large, colour, [point * unit + middle for point in rhomb])
    return shrink(large, factor)
