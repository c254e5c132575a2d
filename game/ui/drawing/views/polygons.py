"""Flat boards whose cells are not rectangles: triangles, slanted cells, and a polygon's rhombs."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, product
from math import floor

from pygame import Rect, Surface, Vector2

from game.geometry.boards import Board
from game.geometry.lattices import Cell, Form, Point, Turn
from game.geometry.outlines import centroid, depth
from game.geometry.pieces import Piece
from game.geometry.shapes import Shape, extent, turned
from game.geometry.surfaces import Cutting
from game.ui.drawing.sprites import RIM, mesh_board_sprite
from game.ui.drawing.supersampling import Mesh
from game.ui.drawing.views.flat import SQUARE, Look, Site, View
from game.ui.toolkit.primitives import blit_centred
from game.ui.toolkit.theme import Theme


class PolygonView(View):
    def __init__(self, board: Board, form: Form) -> None:
        super().__init__(board, form)
        self.rigid = not isinstance(board.surface, Cutting)
        self._polygons = {cell: board.surface.corners(cell) for cell in board.cells}
        xs, ys = zip(*map(form.apply, chain(*self._polygons.values())), strict=True)
        self._size = Vector2(max(xs) - min(xs), max(ys) - min(ys)) + Vector2(3 * RIM)
        self._middle = Vector2(form.undo(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)))

    @property
    def size(self) -> Vector2:
        return self._size

    def place(self, centre: Vector2, cell: int) -> None:
        self.cell = cell
        self.origin = centre - self.pixels(self._middle)

    @property
    def bounds(self) -> Rect:
        size = self._size * self.cell
        return Rect(self.to_window(self._middle) - size / 2, size)

    def spot_at(self, position: Vector2 | tuple[int, int]) -> tuple[int, Cell]:
        x, y = self.to_chart(Vector2(position))
        if not self.rigid:
            inside = (cell for cell, own in self._polygons.items() if depth(own, (x, y)) >= 0)
            return 0, next(inside, (-1, -1))
        near = product([floor(y)], range(floor(x) - 1, floor(x) + 2))
        return 0, max(near, key=lambda spot: depth(self.lattice.corners(spot), (x, y)))

    def cell_rect(self, cell: Cell) -> Rect:
        middle = self.to_window(Vector2(centroid(self.board.surface.corners(cell))))
        return Rect(middle - Vector2(0.35 * self.cell), Vector2(0.7 * self.cell))

    def loose(self, piece: Piece, turn: Turn, look: Look) -> Surface:
        return look(SQUARE, self._mesh(piece.polygons(turn), (0, 0)))

    def draw(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        lying = turned(site.turn, shape, self.lattice)
        x, y = half = Vector2(extent(lying)[::-1]) / 2
        mesh = self._mesh(map(self.lattice.corners, lying), (x, y))
        return [blit_centred(surface, look(SQUARE, mesh), self.to_window(site.corner + half))]

    def draw_cell(self, surface: Surface, cell: Cell, look: Look) -> list[Rect]:
        return self.draw_cells(surface, [cell], look)

    def draw_cells(self, surface: Surface, cells: Collection[Cell], look: Look) -> list[Rect]:
        polygons = [self.board.surface.corners(cell) for cell in sorted(cells)]
        middle = centroid([*chain(*polygons)])
        image = look(SQUARE, self._mesh(polygons, middle))
        return [blit_centred(surface, image, self.to_window(Vector2(middle)))]

    def paint_under(self, surface: Surface, theme: Theme) -> None:
        mesh = self._mesh(self._polygons.values(), (self._middle.x, self._middle.y))
        blit_centred(
            surface, mesh_board_sprite(mesh, self.cell, theme), self.to_window(self._middle)
        )

    def _mesh(self, polygons: Iterable[Sequence[Point]], middle: Point) -> Mesh:
        def moved(point: Point) -> Point:
            x, y = self.form.apply((round(point[0], 6) - middle[0], round(point[1], 6) - middle[1]))
            return round(x, 5), round(y, 5)

        return Mesh(tuple(tuple(map(moved, polygon)) for polygon in polygons))
