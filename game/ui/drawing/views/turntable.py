"""Where a solid stands in the window, from which side it is seen, and which cube a pixel shows."""

from collections.abc import Container
from math import cos, hypot, radians, sin

from pygame import Rect, Vector2

from game.formats.solid_camera import Camera, Triple, centre_of
from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.shapes import solid_extent

PLATE_THICKNESS = 0.16
"""In cubes."""

_PLATE_MARGIN = 0.25


class Turntable:
    """A round plate with a solid on it. Call `place` before drawing."""

    def __init__(self, board: Board) -> None:
        self.free = board.free
        self.box = solid_extent(board.free)
        layers, rows, columns = self.box
        self.hub: Triple = (0, rows / 2, columns / 2)
        """The middle of the plate."""

        self.radius = hypot(rows, columns) / 2 + _PLATE_MARGIN
        self._layers = layers
        self.area = Rect(0, 0, 1, 1)
        self.camera = Camera()
        self.zoom = 1.0
        """This is less than 1 while the solid must leave room round it."""

        self.cube = 1.0
        """The side of a cube, in pixels."""

        self.origin = Vector2()
        """The pixel of the point (0, 0, 0)."""

    def size(self, tilt: float = Camera().tilt) -> Vector2:
        """Return the room in cubes that the solid needs, however the plate is turned."""
        height = (self._layers + PLATE_THICKNESS) * cos(radians(tilt))
        return Vector2(2 * self.radius, height + 2 * self.radius * sin(radians(tilt)))

    def place(self, area: Rect) -> None:
        self.area = area
        self.look(self.camera, self.zoom)

    def look(self, camera: Camera, zoom: float = 1.0) -> None:
        """Look from another side. The solid shrinks if it would no longer fit its area."""
        self.camera = camera
        self.zoom = zoom
        room = self.size(camera.tilt)
        height = max(room.y, self.size().y)
        self.cube = max(0.1, zoom * min(self.area.width / room.x, self.area.height / height))
        _, row, column = self.hub
        middle = (self._layers - PLATE_THICKNESS) / 2, row, column
        self.origin = self.area.center - Vector2(camera.project(middle)) * self.cube

    def to_window(self, point: Triple) -> Vector2:
        return self.origin + Vector2(self.camera.project(point)) * self.cube

    def centre_of(self, cell: Cell) -> Vector2:
        """Return the pixel of the middle of a cube."""
        return self.to_window(centre_of(cell))

    def cubes_under(self, position: Vector2 | tuple[int, int]) -> list[Cell]:
        """Return the solid's cubes that appear at a pixel, the nearest first."""
        return [cell for cell in self._box_cubes_under(position) if cell in self.free]

    def _box_cubes_under(self, position: Vector2 | tuple[int, int]) -> list[Cell]:
        x, y = (Vector2(position) - self.origin) / self.cube
        return self.camera.cubes_under((x, y), self.box)

    def filled_at(
        self, position: Vector2 | tuple[int, int], filled: Container[Cell]
    ) -> Cell | None:
        """Return the filled cube that is seen at a pixel, if there is one."""
        return next((cell for cell in self.cubes_under(position) if cell in filled), None)

    def empty_at(self, position: Vector2 | tuple[int, int], filled: Container[Cell]) -> Cell | None:
        """Return the empty cube that lies against whatever is seen at a pixel, if there is one.

        What is seen is a piece if there is any, and otherwise the nearest floor or far wall.
        """
        against_wall = None
        previous = None
        for cell in self._box_cubes_under(position):
            if cell in filled:
                return previous
            if cell in self.free:
                previous = cell
            else:
                against_wall = against_wall or previous
                previous = None
        return against_wall or previous
