"""A small 3D picture of a glued board, rolled up into its cylinder, torus or other surface.

Each shape is a function from a point (u, v) of the flat board to a point in space. u runs from 0
to 1 across the board, and v down it. In space, x is to the right, y down, and z towards the viewer.
"""

from collections.abc import Callable
from itertools import product
from math import ceil, cos, pi, sin, tau
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2, Vector3

from game.geometry.colours import RGB
from game.geometry.surfaces import Grid, Wrap
from game.ui.toolkit.cache import cached
from game.ui.toolkit.primitives import blank, shrink
from game.ui.toolkit.theme import BLACK, mix

_FEWEST_FACETS_ACROSS = 44
_FEWEST_FACETS_DOWN = 14
_TOWARDS_LIGHT = Vector3(-0.35, -0.6, 0.72)
_DEEPEST_SHADE = 0.38
_SUPERSAMPLING = 3


def _ring(u: float, radius: float, y: float) -> Vector3:
    """Return the point that is a share `u` of the way round the vertical axis, from the back."""
    return Vector3(radius * sin(tau * u - pi), y, radius * cos(tau * u - pi))


def _cylinder(u: float, v: float) -> Vector3:
    return _ring(u, 0.85, 1.25 * (v - 0.5))


def _mobius(u: float, v: float) -> Vector3:
    from_middle = 0.72 * (v - 0.5)
    return _ring(u, 0.76 + from_middle * cos(pi * u), from_middle * sin(pi * u))


def _torus(u: float, v: float) -> Vector3:
    return _ring(u, 0.7 - 0.32 * cos(tau * v), -0.32 * sin(tau * v))


def _klein(u: float, v: float) -> Vector3:
    """Return a point of the Klein bottle that a figure 8 sweeps out, making half a twist."""
    wide = 0.36 * sin(tau * v)
    tall = 0.24 * sin(2 * tau * v)
    radius = 0.7 + wide * cos(pi * u) - tall * sin(pi * u)
    return _ring(u, radius, wide * sin(pi * u) + tall * cos(pi * u))


SHAPES: dict[Wrap, Callable[[float, float], Vector3]] = {
    Wrap.CYLINDER: _cylinder,
    Wrap.MOBIUS: _mobius,
    Wrap.TORUS: _torus,
    Wrap.KLEIN: _klein,
}
"""The surfaces that have a preview."""


class _Facet(NamedTuple):
    """A small four-sided patch of the surface."""

    corners: list[Vector3]
    colour: RGB

    def nearness(self) -> float:
        return sum(corner.z for corner in self.corners)

    def shaded_colour(self) -> RGB:
        """Return the colour, darkened as far as the facet is turned away from the light."""
        first, second, third, fourth = self.corners
        normal = (third - first).cross(fourth - second)
        light = abs(normal.normalize().dot(_TOWARDS_LIGHT)) if normal.length() > 1e-6 else 1.0
        return mix(self.colour, BLACK, _DEEPEST_SHADE * (1 - min(1, light)))


@cached
def preview_sprite(grid: Grid, colours: tuple[RGB | None, ...], size: int) -> Surface:
    """Draw the rolled-up board in a square of `size` pixels.

    `colours` has one entry for each cell, in reading order. None leaves a hole.
    """
    large = blank((size * _SUPERSAMPLING, size * _SUPERSAMPLING), (128, 128, 128))
    middle = Vector2(_SUPERSAMPLING / 2)
    for facet in sorted(_facets(grid, colours), key=_Facet.nearness):  # near ones cover far ones
        points = [(corner.xy * 1.36 + middle) * size for corner in facet.corners]
        pygame.draw.polygon(large, facet.shaded_colour(), points)
    return shrink(large, _SUPERSAMPLING)


def _facets(grid: Grid, colours: tuple[RGB | None, ...]) -> list[_Facet]:
    """Cut each cell into enough facets to look round, and tilt them towards the viewer."""
    across_a_cell = ceil(_FEWEST_FACETS_ACROSS / grid.columns)
    down_a_cell = ceil(_FEWEST_FACETS_DOWN / grid.rows)
    across = across_a_cell * grid.columns
    down = down_a_cell * grid.rows
    tilt = -26 if grid.wrap is Wrap.CYLINDER else -42
    points = {
        (i, j): SHAPES[grid.wrap](i / across, j / down).rotate_x(tilt)
        for i, j in product(range(across + 1), range(down + 1))
    }
    facets = []
    for i, j in product(range(across), range(down)):
        row = j // down_a_cell
        column = i // across_a_cell
        colour = colours[row * grid.columns + column]
        if colour:
            corners = [points[i, j], points[i + 1, j], points[i + 1, j + 1], points[i, j + 1]]
            facets.append(_Facet(corners, colour))
    return facets
