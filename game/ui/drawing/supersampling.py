"""Drawing groups of cells smoothly, flat or bent over a board of sectors."""

from collections.abc import Callable, Iterable
from itertools import chain, starmap
from math import hypot
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.geometry.colours import RGB
from game.geometry.lattices import Cell, Point, Polygon
from game.geometry.outlines import borders, centroid, depth, edges_of, is_hole, outlines, rounded
from game.geometry.rhombs import bent_point, quarters_to
from game.geometry.shapes import Shape, beside, extent
from game.ui.toolkit.primitives import blank, shrink
from game.ui.toolkit.theme import WHITE


class Bend(NamedTuple):
    """Where a shape lies on a board of sectors. Its image is centred on the square `pin`."""

    sectors: int
    sector: int
    corner: Point
    pin: Cell

    def mapping(self, shape: Shape) -> Callable[[float, float], Point]:
        """From points of the shape to offsets from the pin, in cells."""
        left, top = self.corner
        quarters = {self.pin: quarters_to((left + self.pin[1] + 0.5, top + self.pin[0] + 0.5))}
        for square in (queue := [self.pin]):  # a piece may wind either way round the centre
            for row, column in beside(square):
                if (row, column) in shape and (row, column) not in quarters:
                    quarters[row, column] = quarters_to(
                        (left + column + 0.5, top + row + 0.5), quarters[square]
                    )
                    queue.append((row, column))

        def bent(x: float, y: float) -> Point:
            square = int(y // 1), int(x // 1)
            if square not in quarters:
                square = min(shape, key=lambda s: abs(s[0] + 0.5 - y) + abs(s[1] + 0.5 - x))
            return bent_point(self.sectors, self.sector, (left + x, top + y), quarters[square])

        pin_x, pin_y = bent(self.pin[1] + 0.5, self.pin[0] + 0.5)
        return lambda x, y: ((at := bent(x, y))[0] - pin_x, at[1] - pin_y)


class Mesh(NamedTuple):
    """Cells of any shape, about the middle of their image. It stands in for a single square."""

    polygons: tuple[Polygon, ...]

    @property
    def roomiest(self) -> tuple[Point, float]:
        """The centre of a wide cell near the middle, and how wide that is."""
        x, y = centroid([centroid(polygon) for polygon in self.polygons])
        cells = ((centroid(p), 2 * depth(p, centroid(p))) for p in self.polygons)
        return max(cells, key=lambda c: 6 * min(c[1], 0.8) - hypot(c[0][0] - x, c[0][1] - y))

    def mapping(self, _: Shape) -> Callable[[float, float], Point]:
        (left, top), size = self.roomiest
        return lambda x, y: (left + (x - 0.5) * size, top + (y - 0.5) * size)


Warp = Bend | Mesh | None


class Supersampled:
    """A supersampled surface on which shapes are drawn in cell coordinates."""

    def __init__(
        self, shape: Shape, cell: int, tint: RGB, margin: float = 0.0, bend: Warp = None
    ) -> None:
        (rows, columns), self._bent = extent(shape), bend and bend.mapping(shape)
        self._mesh = bend.polygons if isinstance(bend, Mesh) else ()
        self._pad = round(margin * cell), round(margin * cell)
        size = columns * cell + 2 * self._pad[0], rows * cell + 2 * self._pad[1]
        if self._bent:
            rim = (
                chain(*self._mesh)
                if self._mesh
                else starmap(self._bent, _fine(outlines(shape, 0.02)[0]))
            )
            xs, ys = zip(*rim, strict=True)
            self._pad = (
                round((max(map(abs, xs)) + 0.1 + 2 * margin) * cell),
                round((max(map(abs, ys)) + 0.1 + 2 * margin) * cell),
            )
            size = 2 * self._pad[0], 2 * self._pad[1]
        area = size[0] * size[1]
        self._factor = 4 if area < 12_000 else 3 if area < 100_000 else 2 if area < 1_500_000 else 1
        self._shape, self._cell, self._unit = shape, cell, cell * self._factor
        self.surface = blank((size[0] * self._factor, size[1] * self._factor), tint)

    def pixel(self, x: float, y: float) -> Point:
        """Where a point of the shape is in the finished image."""
        x, y = self._bent(x, y) if self._bent else (x, y)
        return self._pad[0] + x * self._cell, self._pad[1] + y * self._cell

    def point(self, x: float, y: float) -> Point:
        x, y = self.pixel(x, y)
        return x * self._factor, y * self._factor

    def fill(
        self,
        colour: tuple[int, ...],
        inset: float,
        radius: float,
        top: float = 0,
        bottom: float = 0,
    ) -> None:
        """Fill the shape, with its upward and downward edges moved in by `top` and `bottom`."""
        loops = borders(self._mesh, inset) if self._mesh else outlines(self._shape, inset)
        loops, under = sorted(loops, key=min), None
        if any(map(is_hole, loops)):
            under = self.surface.copy()
        for loop in loops:
            moved = []
            for before, (x, y), after in zip(
                [loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False
            ):
                faces_up = x > before[0] or after[0] > x
                moved.append((x, y if self._bent else y + top if faces_up else y - bottom))
            curve = rounded(moved, radius, max(0.02, 0.07 + inset))
            place = self._in_mesh if self._mesh else self.point
            points = [place(*p) for p in (_fine(curve) if self._bent and not self._mesh else curve)]
            hole = is_hole(loop)
            area = pygame.draw.polygon(self.surface, (0, 0, 0, 0) if hole else colour, points)
            if under and hole:  # put back what was there, through a stencil of the hole
                stencil = Surface(area.size, pygame.SRCALPHA)
                pygame.draw.polygon(stencil, WHITE, [(x - area.x, y - area.y) for x, y in points])
                stencil.blit(under, (0, 0), area, pygame.BLEND_RGBA_MIN)
                self.surface.blit(stencil, area, None, pygame.BLEND_RGBA_MAX)

    def line(
        self, colour: tuple[int, ...], start: Iterable[float], end: Iterable[float], width: float
    ) -> None:
        pixels = max(self._factor, round(width * self._unit))
        pygame.draw.line(self.surface, colour, self.point(*start), self.point(*end), pixels)

    def seams(self, colour: RGB, width: float, trim: float = 0.2) -> None:
        """Between the cells of a mesh."""
        edges, pixels = edges_of(self._mesh), max(self._factor, round(width * self._unit))
        for start, end in (map(Vector2, x) for x in edges if x[::-1] in edges and x[0] < x[1]):
            ends = (self._in_mesh(*start.lerp(end, share)) for share in (trim, 1 - trim))
            pygame.draw.line(self.surface, colour, next(ends), next(ends), pixels)

    def _in_mesh(self, x: float, y: float) -> Point:
        return self._pad[0] * self._factor + x * self._unit, self._pad[
            1
        ] * self._factor + y * self._unit

    def finish(self) -> Surface:
        return shrink(self.surface, self._factor)


def _fine(loop: list[Point]) -> list[Point]:
    """The loop with points along its long edges, so that they can bend."""
    points = []
    for (x, y), (next_x, next_y) in zip(loop, [*loop[1:], loop[0]], strict=True):
        steps = int(8 * (abs(next_x - x) + abs(next_y - y))) + 1
        points += [
            (x + (next_x - x) * n / steps, y + (next_y - y) * n / steps) for n in range(steps)
        ]
    return points
