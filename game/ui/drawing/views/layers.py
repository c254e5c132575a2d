"""The view of a solid's layers as flat boards, each seen from above."""

from collections import defaultdict
from collections.abc import Collection
from math import ceil

from pygame import Rect, Surface, Vector2

from game.geometry.boards import Board
from game.geometry.lattices import CUBES, STAY, Cell, cube
from game.geometry.shapes import corner, extent, normalise, regions, solid_extent
from game.geometry.surfaces import Link
from game.ui.drawing.sprites import RIM, board_sprite
from game.ui.drawing.views.flat import Look, View, as_vector
from game.ui.toolkit.lettering import lettering
from game.ui.toolkit.primitives import blit_centred, rounded_box
from game.ui.toolkit.theme import Theme, mix
from game.words import gettext, translate

# Sizes in cells.
_BETWEEN = 0.7
_CAPTION_ROOM = 1.35
_CAPTION_TYPE = 0.42

_SMALLEST_TYPE = 12


class LayersView(View):
    """The layers in rows, the lowest at the bottom left. Each layer is a chart."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.layers, rows, columns = solid_extent(board.free)
        self.across = self.layers
        """How many layers stand in one row."""

        self._layer_size = Vector2(columns, rows)
        self._pitch = self._layer_size + Vector2(_BETWEEN, _CAPTION_ROOM)
        self._free_spots = _by_layer(board.free)
        self._corners = [Vector2()] * self.layers
        """The pixel of each layer's top left."""

        self.layers_area = Rect(0, 0, 0, 0)

    def size_of_rows(self, across: int) -> Vector2:
        """Return the room that the layers need in cells, with so many in a row."""
        return Vector2(self._pitch.x * across, self._pitch.y * ceil(self.layers / across))

    @property
    def size(self) -> Vector2:
        return self.size_of_rows(self.across)

    def place(self, centre: Vector2, cell: int) -> None:
        self.cell = cell
        size = self.size_of_rows(self.across) * cell
        self.layers_area = Rect(centre - size / 2, size)
        bottom_left = Vector2(self.layers_area.bottomleft)
        for layer in range(self.layers):
            up, right = divmod(layer, self.across)
            x = right * self._pitch.x + _BETWEEN / 2
            y = -(up + 1) * self._pitch.y + RIM
            self._corners[layer] = bottom_left + Vector2(round(x * cell), round(y * cell))

    @property
    def bounds(self) -> Rect:
        return self.layers_area

    def chart_at(self, position: Vector2) -> int:
        """Return the number of the layer that is nearest to a pixel."""
        return min(
            range(self.layers),
            key=lambda layer: position.distance_to(self.to_window(self._layer_size / 2, layer)),
        )

    def to_window(self, point: Vector2, chart: int = 0) -> Vector2:
        return self._corners[chart] + point * self.cell

    def to_chart(self, position: Vector2, chart: int = 0) -> Vector2:
        return (position - self._corners[chart]) / self.cell

    def fold(self, spot: Cell, chart: int) -> Link | None:
        return (cube(chart, *spot), STAY) if spot in self._free_spots.get(chart, ()) else None

    def unfold(self, cell: Cell) -> tuple[int, Cell]:
        layer, row, column = CUBES.coordinates(cell)
        return layer, (row, column)

    def draw_cell(self, surface: Surface, cell: Cell, look: Look) -> list[Rect]:
        return self.draw_cells(surface, [cell], look)

    def draw_cells(self, surface: Surface, cells: Collection[Cell], look: Look) -> list[Rect]:
        """Draw some cubes. Those that touch within a layer are drawn as one object."""
        return [
            blit_centred(surface, look(normalise(part), None), self._middle_of(part, layer))
            for layer, spots in _by_layer(cells).items()
            if 0 <= layer < self.layers
            for part in regions(spots)
        ]

    def _middle_of(self, spots: Collection[Cell], layer: int) -> Vector2:
        """Return the pixel in the middle of the box round some spots."""
        middle = as_vector(corner(spots)) + as_vector(extent(normalise(spots))) / 2
        return self.to_window(middle, layer)

    def paint_under(self, surface: Surface, theme: Theme) -> None:
        """Paint each empty layer on a faint ground plan, which shows how they line up."""
        for layer in range(self.layers):
            plan = Rect(self._corners[layer], self._layer_size * self.cell)
            plan.inflate_ip(2 * round(RIM * self.cell), 2 * round(RIM * self.cell))
            rounded_box(surface, plan, mix(theme.page, theme.edge, 0.4), round(0.3 * self.cell))
            if spots := self._free_spots.get(layer):
                sprite = board_sprite(normalise(spots), self.cell, theme)
                blit_centred(surface, sprite, self._middle_of(spots, layer))
            self._paint_caption(surface, theme, layer, plan)

    def _paint_caption(self, surface: Surface, theme: Theme, layer: int, plan: Rect) -> None:
        """Paint the bar that marks a layer's front edge, and under it the layer's number."""
        bar = Rect(0, 0, 0.8 * self.cell, max(2, round(0.1 * self.cell)))
        bar.midtop = plan.midbottom
        rounded_box(surface, bar, theme.accent, bar.height)
        size = max(min(_SMALLEST_TYPE, round(0.7 * self.cell)), round(_CAPTION_TYPE * self.cell), 1)
        # Translators: the caption of one slice of a solid. Layer 1 is the lowest.
        text = translate(gettext("Layer {number}").format(number=layer + 1))
        caption = lettering(text, size, False, theme.soft_ink)
        if caption.get_width() > self._pitch.x * self.cell:
            caption = lettering(str(layer + 1), size, False, theme.soft_ink)
        surface.blit(caption, caption.get_rect(midtop=bar.midbottom))


def _by_layer(cells: Collection[Cell]) -> dict[int, set[Cell]]:
    """Return the (row, column) of some cubes, for each layer that has any."""
    spots = defaultdict(set)
    for cell in cells:
        layer, row, column = CUBES.coordinates(cell)
        spots[layer].add((row, column))
    return dict(spots)
