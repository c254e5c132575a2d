"""Draw the flat shapes of figures and scenes with smooth edges.

pygame does not smooth what it fills, so they are drawn several times too large and scaled down.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot, inf

import pygame
from pygame import Rect, Surface, Vector2

from game.formats.art.palette import OPAQUE, RGBA
from game.formats.art.shapes import FlatShape, bounds_of
from game.geometry.colours import RGB
from game.geometry.lattices import Point
from game.ui.toolkit.primitives import blank, shrink

_FACTORS = ((40_000, 4), (250_000, 3), (2_500_000, 2), (inf, 1))
"""Pairs of an area in pixels, and how many times too large an image below that area is drawn."""

_HURRIED_FACTORS = ((600_000, 2), (inf, 1))
"""The same, for one frame of a motion."""

_SOLID: RGBA = (255, 255, 255, OPAQUE)


class ShapeSheet:
    """An enlarged image to draw shapes on, and then to `finish`."""

    def __init__(
        self,
        size: tuple[int, int],
        origin: Vector2,
        cell: float,
        tint: RGB,
        hurried: bool = False,
    ) -> None:
        """Make a clear image in which the point 0,0 is at `origin`, and a unit is `cell` pixels.

        Scaling down blends `tint` into the outer edges. `hurried` gives up some smoothness.
        """
        factors = _HURRIED_FACTORS if hurried else _FACTORS
        self._factor = next(factor for area, factor in factors if size[0] * size[1] < area)
        self._surface = blank((size[0] * self._factor, size[1] * self._factor), tint)
        self._origin = origin * self._factor
        self._cell = cell * self._factor

    def draw(self, shapes: Sequence[FlatShape]) -> None:
        """Draw shapes from back to front."""
        container = None
        for shape in map(self._in_pixels, shapes):
            if shape.inside:
                self._blend(shape, container)
                continue
            container = shape
            if shape.colour[3] == OPAQUE:
                _stamp(self._surface, shape, shape.colour)
            else:
                self._blend(shape, None)

    def stamp(self, shape: FlatShape, colour: RGBA, spread: float = 0) -> None:
        """Replace all that is under a shape with a colour, and as far as `spread` round it."""
        _stamp(self._surface, self._in_pixels(shape), colour, spread * self._cell)

    def finish(self) -> Surface:
        """Return the image at its proper size."""
        return shrink(self._surface, self._factor)

    def _in_pixels(self, shape: FlatShape) -> FlatShape:
        left, top = self._origin
        cell = self._cell
        return shape.moved(lambda point: (left + point[0] * cell, top + point[1] * cell), cell)

    def _blend(self, shape: FlatShape, container: FlatShape | None) -> None:
        """Lay a shape, which may be see-through, over the image; only within any `container`."""
        area = _area_of(shape).clip(self._surface.get_rect())
        if container:
            area = area.clip(_area_of(container))

        def within_area(point: Point) -> Point:
            return point[0] - area.x, point[1] - area.y

        layer = Surface(area.size, pygame.SRCALPHA)
        _stamp(layer, shape.moved(within_area), shape.colour)
        if container:
            stencil = Surface(area.size, pygame.SRCALPHA)
            _stamp(stencil, container.moved(within_area), _SOLID)
            layer.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
        self._surface.blit(layer, area)


def _area_of(shape: FlatShape) -> Rect:
    box = bounds_of([shape], margin=2)
    return Rect(box.left, box.top, box.width, box.height)


def _stamp(surface: Surface, shape: FlatShape, colour: RGBA, spread: float = 0) -> None:
    """Set the pixels of a shape to a colour, and those as far as `spread` round it."""
    for path in shape.paths:
        if shape.width:
            _stroke(surface, path, colour, shape.width / 2 + spread)
        elif len(path) > 2:
            pygame.draw.polygon(surface, colour, path)
            if spread:
                _stroke(surface, (*path, path[0]), colour, spread)


def _stroke(surface: Surface, path: Sequence[Point], colour: RGBA, radius: float) -> None:
    """Draw a line with round ends and joints. pygame's own thick lines have neither."""
    for point in path:
        pygame.draw.circle(surface, colour, point, radius)
    for (x1, y1), (x2, y2) in pairwise(path):
        length = hypot(x2 - x1, y2 - y1)
        if length > max(1, radius / 3):  # or else the round joints cover it
            reach = max(0, radius - 0.5) / length  # a polygon includes the pixels on its edge
            dx = (y2 - y1) * reach
            dy = (x1 - x2) * reach
            corners = (x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)
            pygame.draw.polygon(surface, colour, corners)
