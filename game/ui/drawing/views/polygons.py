"""The view of a flat board of triangles, of slanted cells, or of the rhombs in a polygon."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from math import floor

from pygame import Rect, Surface, Vector2

from game.geometry.boards import Board
from game.geometry.lattices import Cell, Form, Point, Turn
from game.geometry.outlines import centroid, depth
from game.geometry.pieces import Piece
from game.geometry.shapes import Shape, extent, turned
from game.geometry.surfaces import Cutting
from game.ui.drawing.bending import Mesh
from game.ui.drawing.sprites import RIM, mesh_board_sprite
from game.ui.drawing.views.flat import SQUARE, Look, Site, View, as_vector
from game.ui.toolkit.primitives import blit_centred
from game.ui.toolkit.theme import Theme

_NO_CELL = (-1, -1)


class PolygonView(View):
    """A flat board whose cells are not rectangles. Everything is drawn as a `Mesh` of polygons."""

    def __init__(self, board: Board, form: Form) -> None:
        super().__init__(board, form)
        self.rigid = not isinstance(board.surface, Cutting)  # whose rhombs differ in shape
        self._polygons = {cell: board.surface.corners(cell) for cell in board.cells}
        xs, ys = zip(*map(form.apply, chain(*self._polygons.values())), strict=True)
        self._size = Vector2(max(xs) - min(xs), max(ys) - min(ys)) + Vector2(3 * RIM)
        self._centre = Vector2(form.undo(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)))

    @property
    def size(self) -> Vector2:
        return self._size

    def place(self, centre: Vector2, cell: int) -> None:
        self.cell = cell
        self.origin = centre - self.pixels(self._centre)

    @property
    def bounds(self) -> Rect:
        size = self._size * self.cell
        return Rect(self.to_window(self._centre) - size / 2, size)

    def spot_at(self, position: Vector2 | tuple[int, int]) -> tuple[int, Cell]:
        """Return chart 0, and the spot whose polygon a pixel is in."""
        x, y = self.to_chart(Vector2(position))
        if self.rigid:
            nearby = [(floor(y), floor(x) + step) for step in (-1, 0, 1)]
            return 0, max(nearby, key=lambda spot: depth(self.lattice.corners(spot), (x, y)))
        for cell, polygon in self._polygons.items():
            if depth(polygon, (x, y)) >= 0:
                return 0, cell
        return 0, _NO_CELL

    def cell_rect(self, cell: Cell) -> Rect:
        middle = self.to_window(Vector2(centroid(self.board.surface.corners(cell))))
        size = Vector2(0.7 * self.cell)
        return Rect(middle - size / 2, size)

    def loose(self, piece: Piece, turn: Turn, look: Look) -> Surface:
        return look(SQUARE, self._mesh(piece.polygons(turn), (0, 0)))

    def draw(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        lying = turned(site.turn, shape, self.lattice)
        half = as_vector(extent(lying)) / 2
        mesh = self._mesh(map(self.lattice.corners, lying), (half.x, half.y))
        return [blit_centred(surface, look(SQUARE, mesh), self.to_window(site.corner + half))]

    def draw_cell(self, surface: Surface, cell: Cell, look: Look) -> list[Rect]:
        return self.draw_cells(surface, [cell], look)

    def draw_cells(self, surface: Surface, cells: Collection[Cell], look: Look) -> list[Rect]:
        polygons = [self.board.surface.corners(cell) for cell in sorted(cells)]
        middle = centroid(list(chain(*polygons)))
        image = look(SQUARE, self._mesh(polygons, middle))
        return [blit_centred(surface, image, self.to_window(Vector2(middle)))]

    def paint_under(self, surface: Surface, theme: Theme) -> None:
        mesh = self._mesh(self._polygons.values(), (self._centre.x, self._centre.y))
        sprite = mesh_board_sprite(mesh, self.cell, theme)
        blit_centred(surface, sprite, self.to_window(self._centre))

    def _mesh(self, polygons: Iterable[Sequence[Point]], middle: Point) -> Mesh:
        """Make a mesh of some polygons of the chart, slanted by the form and centred on `middle`.

        Points are rounded, so that shared corners are equal, and equal meshes share a sprite.
        """
        middle_x, middle_y = middle

        def moved(point: Point) -> Point:
            x, y = point
            x, y = self.form.apply((round(x, 6) - middle_x, round(y, 6) - middle_y))
            return round(x, 5), round(y, 5)

        return Mesh(tuple(tuple(map(moved, polygon)) for polygon in polygons))
