"""How a sprite is distorted on a board whose cells are not squares.

Sprites are described in the coordinates of a shape of squares: x and y, in cells, from its top
left. A `Bend` or a `Mesh` maps those points to offsets from the centre of the image.
"""

from collections.abc import Callable
from math import floor, hypot
from typing import NamedTuple

from game.geometry.lattices import Cell, Point, Polygon
from game.geometry.outlines import centroid, depth
from game.geometry.rhombs import bent_point, quarters_to
from game.geometry.shapes import Shape, beside

PointMap = Callable[[float, float], Point]


class Bend(NamedTuple):
    """Where a shape lies on a rhombic board, whose sectors of rhombs meet at a centre."""

    sectors: int
    """How many sectors the board has."""

    sector: int
    corner: Point
    """The shape's top left, in the plane in which `sector` is the lower right quarter."""

    pin: Cell
    """The square of the shape on which the image is centred."""

    def mapping(self, shape: Shape) -> PointMap:
        """Return a function from points of the shape to offsets from the pin, in cells."""
        left, top = self.corner
        quarters = self._quarters(shape)

        def on_board(x: float, y: float) -> Point:
            square = floor(y), floor(x)
            if square not in quarters:
                square = _nearest_square(shape, x, y)
            return bent_point(self.sectors, self.sector, (left + x, top + y), quarters[square])

        pin_row, pin_column = self.pin
        pin_x, pin_y = on_board(pin_column + 0.5, pin_row + 0.5)

        def from_pin(x: float, y: float) -> Point:
            board_x, board_y = on_board(x, y)
            return board_x - pin_x, board_y - pin_y

        return from_pin

    def _quarters(self, shape: Shape) -> dict[Cell, int]:
        """Find, for each square of a shape, how many sectors on from `sector` it lies.

        A piece may wind either way round the centre, so the count is carried from square to
        square, starting at the pin.
        """
        left, top = self.corner

        def middle(square: Cell) -> Point:
            row, column = square
            return left + column + 0.5, top + row + 0.5

        quarters = {self.pin: quarters_to(middle(self.pin))}
        queue = [self.pin]
        for square in queue:
            for neighbour in beside(square):
                if neighbour in shape and neighbour not in quarters:
                    quarters[neighbour] = quarters_to(middle(neighbour), quarters[square])
                    queue.append(neighbour)
        return quarters


def _nearest_square(shape: Shape, x: float, y: float) -> Cell:
    def distance(square: Cell) -> float:
        row, column = square
        return abs(row + 0.5 - y) + abs(column + 0.5 - x)

    return min(shape, key=distance)


class LabelRoom(NamedTuple):
    """The largest circle about the centre of a cell that stays inside the cell."""

    centre: Point
    width: float


class Mesh(NamedTuple):
    """A piece or a board whose cells are any polygons, measured from the centre of its image.

    It is drawn in place of a shape of one square. The polygons give the outline, and whatever
    would go on that square, such as a letter, goes on one of the polygons.
    """

    polygons: tuple[Polygon, ...]

    @property
    def label_room(self) -> LabelRoom:
        """The place for a letter: a wide cell, and among those one near the middle."""
        centres = [centroid(polygon) for polygon in self.polygons]
        middle_x, middle_y = centroid(centres)

        def merit(room: LabelRoom) -> float:
            x, y = room.centre
            return 6 * min(room.width, 0.8) - hypot(x - middle_x, y - middle_y)

        rooms = (
            LabelRoom(centre, 2 * depth(polygon, centre))
            for polygon, centre in zip(self.polygons, centres, strict=True)
        )
        return max(rooms, key=merit)

    def mapping(self, _: Shape) -> PointMap:
        """Return a function from points of the one square to points of the `label_room`."""
        (centre_x, centre_y), width = self.label_room
        return lambda x, y: (centre_x + (x - 0.5) * width, centre_y + (y - 0.5) * width)


Warp = Bend | Mesh | None
"""How a sprite is distorted. None leaves its squares square."""
