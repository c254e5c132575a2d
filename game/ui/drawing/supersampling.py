"""Drawing groups of cells with smooth edges.

pygame fills polygons without smoothing, so they are drawn several times too large and scaled down.
"""

from math import inf

import pygame
from pygame import Surface, Vector2

from game.geometry.colours import RGB
from game.geometry.lattices import Point
from game.geometry.outlines import borders, edges_of, is_hole, outlines, rounded
from game.geometry.shapes import Shape, extent
from game.ui.drawing.bending import Mesh, PointMap, Warp
from game.ui.toolkit.primitives import blank, shrink
from game.ui.toolkit.theme import WHITE

_FACTORS = ((12_000, 4), (100_000, 3), (1_500_000, 2), (inf, 1))
"""Pairs of an area in pixels, and how many times too large an image below that area is drawn."""

_CLEAR = (0, 0, 0, 0)
_BENDING_POINTS_A_CELL = 8


class Supersampled:
    """An enlarged image of a shape, to draw on and then `finish`. Lengths are given in cells."""

    def __init__(
        self, shape: Shape, cell: int, tint: RGB, margin: float = 0.0, bend: Warp = None
    ) -> None:
        """Make a clear image with room for a shape and a margin, at `cell` pixels to a cell.

        Scaling down blends `tint` into the edges, so it should be the colour of the outline.
        """
        self._shape = shape
        self._cell = cell
        self._bent = bend.mapping(shape) if bend else None
        self._mesh = bend.polygons if isinstance(bend, Mesh) else ()
        # The origin is the pixel of the point (0, 0): a bent image's centre, or else the
        # shape's top left.
        if self._bent:
            xs, ys = zip(*self._bent_outline(self._bent), strict=True)
            origin_x = round((max(map(abs, xs)) + 0.1 + 2 * margin) * cell)
            origin_y = round((max(map(abs, ys)) + 0.1 + 2 * margin) * cell)
            width = 2 * origin_x
            height = 2 * origin_y
        else:
            rows, columns = extent(shape)
            origin_x = origin_y = round(margin * cell)
            width = columns * cell + 2 * origin_x
            height = rows * cell + 2 * origin_y
        self._origin_x = origin_x
        self._origin_y = origin_y
        self._factor = next(factor for area, factor in _FACTORS if width * height < area)
        self._large_cell = cell * self._factor
        self._surface = blank((width * self._factor, height * self._factor), tint)

    def pixel(self, x: float, y: float) -> Point:
        """Return where a point of the shape is in the finished image."""
        if self._bent:
            x, y = self._bent(x, y)
        return self._origin_x + x * self._cell, self._origin_y + y * self._cell

    def fill(
        self,
        colour: tuple[int, ...],
        inset: float,
        radius: float,
        top: float = 0,
        bottom: float = 0,
    ) -> None:
        """Fill the shape, with its outline moved in by `inset` and its corners rounded to `radius`.

        Unless it is bent, its upper and lower edges move in further, by `top` and `bottom`.
        """
        loops = borders(self._mesh, inset) if self._mesh else outlines(self._shape, inset)
        loops = sorted(loops, key=min)  # so that a hole comes after the border round it
        before = self._surface.copy() if any(map(is_hole, loops)) else None
        for loop in loops:
            moved = loop if self._bent else _squeezed(loop, top, bottom)
            points = self._large_outline(rounded(moved, radius, max(0.02, 0.07 + inset)))
            if before and is_hole(loop):
                self._restore(before, points)
            else:
                pygame.draw.polygon(self._surface, colour, points)

    def line(self, colour: tuple[int, ...], start: Point, end: Point, width: float) -> None:
        """Draw a straight line between two points of the shape."""
        ends = self._large_pixel(*start), self._large_pixel(*end)
        pygame.draw.line(self._surface, colour, *ends, self._pen(width))

    def seams(self, colour: RGB, width: float, trim: float = 0.2) -> None:
        """Draw the edges between the cells of a mesh, less a share `trim` at each end."""
        edges = edges_of(self._mesh)
        for start, end in edges:
            if start < end and (end, start) in edges:  # a shared edge is there in both directions
                first = self._large_mesh_pixel(*Vector2(start).lerp(end, trim))
                last = self._large_mesh_pixel(*Vector2(start).lerp(end, 1 - trim))
                pygame.draw.line(self._surface, colour, first, last, self._pen(width))

    def finish(self) -> Surface:
        """Return the image at its proper size."""
        return shrink(self._surface, self._factor)

    def _bent_outline(self, bent: PointMap) -> list[Point]:
        """Return points that reach as far from the image's centre as the bent shape does."""
        if self._mesh:
            return [point for polygon in self._mesh for point in polygon]
        outer_border = outlines(self._shape, 0.02)[0]
        return [bent(x, y) for x, y in _subdivided(outer_border)]

    def _large_outline(self, loop: list[Point]) -> list[Point]:
        """Return a border of the shape or the mesh in pixels of the enlarged image."""
        if self._mesh:
            return [self._large_mesh_pixel(x, y) for x, y in loop]
        if self._bent:
            loop = _subdivided(loop)
        return [self._large_pixel(x, y) for x, y in loop]

    def _large_pixel(self, x: float, y: float) -> Point:
        """Return where a point of the shape is in the enlarged image."""
        x, y = self.pixel(x, y)
        return x * self._factor, y * self._factor

    def _large_mesh_pixel(self, x: float, y: float) -> Point:
        """Return where a point of the mesh's polygons is in the enlarged image."""
        return (
            self._origin_x * self._factor + x * self._large_cell,
            self._origin_y * self._factor + y * self._large_cell,
        )

    def _pen(self, width: float) -> int:
        """Return a line's width in the enlarged image. It will be at least one pixel in the end."""
        return max(self._factor, round(width * self._large_cell))

    def _restore(self, before: Surface, polygon: list[Point]) -> None:
        """Put back the pixels of an earlier copy of the image, inside a polygon."""
        area = pygame.draw.polygon(self._surface, _CLEAR, polygon)
        stencil = Surface(area.size, pygame.SRCALPHA)
        pygame.draw.polygon(stencil, WHITE, [(x - area.x, y - area.y) for x, y in polygon])
        stencil.blit(before, (0, 0), area, pygame.BLEND_RGBA_MIN)
        self._surface.blit(stencil, area, None, pygame.BLEND_RGBA_MAX)


def _squeezed(loop: list[Point], top: float, bottom: float) -> list[Point]:
    """Move the upper edges of a border of squares down by `top`, and the lower up by `bottom`."""
    moved = []
    for index, (x, y) in enumerate(loop):
        previous_x, _ = loop[index - 1]
        next_x, _ = loop[(index + 1) % len(loop)]
        on_upper_edge = previous_x < x or x < next_x  # a border runs to the right along those
        moved.append((x, y + top if on_upper_edge else y - bottom))
    return moved


def _subdivided(loop: list[Point]) -> list[Point]:
    """Return a border with more points along its long edges, so that they can bend."""
    points = []
    for (x, y), (next_x, next_y) in zip(loop, [*loop[1:], loop[0]], strict=True):
        steps = int(_BENDING_POINTS_A_CELL * (abs(next_x - x) + abs(next_y - y))) + 1
        for step in range(steps):
            points.append((x + (next_x - x) * step / steps, y + (next_y - y) * step / steps))
    return points
