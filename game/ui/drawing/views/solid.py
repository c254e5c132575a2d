"""The view of a solid: on its turntable, and beside that its layers, in which no cube is hidden."""

from collections.abc import Set
from itertools import product
from math import ceil
from typing import NamedTuple

from pygame import Rect, Vector2

from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.ui.drawing.views.layers import LayersView
from game.ui.drawing.views.turntable import Turntable

# The side of a layer's square, over that of a cube on the turntable.
_SMALL_LAYERS = 0.44
_LARGE_LAYERS = 1.4

_USUAL_ROOM = (1.15, 1.0)
"""The shape of the room that the view asks for."""

_GAP = 0.25
"""The space between the turntable and the layers, in cubes."""


class _Arrangement(NamedTuple):
    """One way to set the layers next to the turntable."""

    axis: int
    """0 if they are beside it, and 1 if they are below it."""

    across: int
    size: Vector2
    """The room that both need together, in cubes."""

    def cube_in(self, room: Vector2) -> float:
        """Return the largest side of a cube at which this fits some room."""
        return min(room.x / self.size.x, room.y / self.size.y)


class SolidView(LayersView):
    """Shows a solid twice: on a turntable, and as flat layers.

    What it inherits, such as `cell` and `cell_rect`, is about the layers. `cell_at` reads both.
    """

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.turntable = Turntable(board)
        self.filled: Set[Cell] = frozenset()
        """The cubes that are drawn as filled, and so hide those behind them."""

        self.has_large_layers = False
        self._size = self._best_arrangement(Vector2(_USUAL_ROOM), _SMALL_LAYERS).size
        self._bounds = Rect(0, 0, 1, 1)

    @property
    def size(self) -> Vector2:
        return self._size

    @property
    def bounds(self) -> Rect:
        return self._bounds

    def place(self, centre: Vector2, cell: int) -> None:
        """Centre the view on a pixel. `cell` is the side of a cube while the layers are small."""
        self._bounds = Rect(centre - self._size * cell / 2, self._size * cell)
        self._arrange()

    def swap_sizes(self) -> None:
        """Make the layers large and the turntable small, or the other way round."""
        self.has_large_layers = not self.has_large_layers
        self._arrange()

    def _best_arrangement(self, room: Vector2, share: float) -> _Arrangement:
        """Return the arrangement that gives the largest cubes. Its rows are evenly filled."""
        solid = self.turntable.size()
        even_rows = sorted({ceil(self.layers / rows) for rows in range(1, self.layers + 1)})
        choices = []
        for axis, across in product((1, 0), reversed(even_rows)):
            layers = self.size_of_rows(across) * share
            size = Vector2(max(solid.x, layers.x), max(solid.y, layers.y))
            size[axis] = solid[axis] + _GAP + layers[axis]
            choices.append(_Arrangement(axis, across, size))
        return max(choices, key=lambda choice: choice.cube_in(room))

    def _arrange(self) -> None:
        share = _LARGE_LAYERS if self.has_large_layers else _SMALL_LAYERS
        room = Vector2(self._bounds.size)
        arrangement = self._best_arrangement(room, share)
        axis = arrangement.axis
        cube = arrangement.cube_in(room)
        self.across = arrangement.across
        solid_size = self.turntable.size() * cube
        layers_size = self.size_of_rows(self.across) * share * cube
        solid_centre = Vector2(self._bounds.center)
        solid_centre[axis] -= (layers_size[axis] + _GAP * cube) / 2
        layers_centre = Vector2(self._bounds.center)
        layers_centre[axis] += (solid_size[axis] + _GAP * cube) / 2
        self.turntable.place(Rect(solid_centre - solid_size / 2, solid_size))
        super().place(layers_centre, max(2, int(share * cube)))

    def is_on_layers(self, position: Vector2 | tuple[int, int]) -> bool:
        return self.layers_area.collidepoint(position)

    def cell_at(self, position: Vector2 | tuple[int, int]) -> Cell | None:
        """Return the cube at a pixel: of a layer, or the one that is seen on the turntable."""
        if self.is_on_layers(position):
            return super().cell_at(position)
        table = self.turntable
        return table.filled_at(position, self.filled) or table.empty_at(position, self.filled)
