"""A small picture of a glued board on the surface itself."""

from collections.abc import Callable
from itertools import product
from math import cos, pi, sin, tau

import pygame
from pygame import Surface, Vector2, Vector3

from game.geometry.colours import RGB
from game.geometry.surfaces import Grid, Wrap
from game.ui.toolkit.cache import cached
from game.ui.toolkit.primitives import blank, shrink
from game.ui.toolkit.theme import BLACK, mix

_FACETS = 44, 14
_LIGHT = Vector3(-0.35, -0.6, 0.72)


def _cylinder(u: float, v: float) -> Vector3:
    return Vector3(0.85 * sin(tau * u - pi), 1.25 * (v - 0.5), 0.85 * cos(tau * u - pi))


def _ring(u: float, out: float, down: float) -> Vector3:
    return Vector3(out * sin(tau * u - pi), down, out * cos(tau * u - pi))


def _mobius(u: float, v: float) -> Vector3:
    return _ring(u, 0.76 + 0.72 * (v - 0.5) * cos(pi * u), 0.72 * (v - 0.5) * sin(pi * u))


def _torus(u: float, v: float) -> Vector3:
    return _ring(u, 0.7 - 0.32 * cos(tau * v), -0.32 * sin(tau * v))


def _klein(u: float, v: float) -> Vector3:
    """The figure-eight immersion."""
    wide, tall = 0.36 * sin(tau * v), 0.24 * sin(2 * tau * v)
    return _ring(
        u, 0.7 + wide * cos(pi * u) - tall * sin(pi * u), wide * sin(pi * u) + tall * cos(pi * u)
    )


SHAPES: dict[Wrap, Callable[[float, float], Vector3]] = {
    Wrap.CYLINDER: _cylinder,
    Wrap.MOBIUS: _mobius,
    Wrap.TORUS: _torus,
    Wrap.KLEIN: _klein,
}


@cached
def preview_sprite(grid: Grid, colours: tuple[RGB | None, ...], size: int) -> Surface:
    """`colours` has one entry for each cell in reading order; None leaves a hole."""
    across, down = -(-_FACETS[0] // grid.columns), -(-_FACETS[1] // grid.rows)
    wide, tall, tilt = (
        across * grid.columns,
        down * grid.rows,
        -26 if grid.wrap is Wrap.CYLINDER else -42,
    )
    points = {
        (i, j): SHAPES[grid.wrap](i / wide, j / tall).rotate_x(tilt)
        for i, j in product(range(wide + 1), range(tall + 1))
    }
    facets = []
    for i, j in product(range(wide), range(tall)):
        if colour := colours[j // down * grid.columns + i // across]:
            quad = [points[i + di, j + dj] for di, dj in ((0, 0), (1, 0), (1, 1), (0, 1))]
            normal = (quad[2] - quad[0]).cross(quad[3] - quad[1])
            lit = abs(normal.normalize().dot(_LIGHT)) if normal.length() > 1e-6 else 1.0
            facets.append(
                (sum(point.z for point in quad), mix(colour, BLACK, 0.38 * (1 - min(1, lit))), quad)
            )
    large = blank((size * 3, size * 3), (128, 128, 128))
    for _, shade, quad in sorted(facets, key=lambda facet: facet[0]):
        pygame.draw.polygon(
            large, shade, [(Vector2(p.x, p.y) * 1.36 + Vector2(1.5)) * size for p in quad]
        )
    return shrink(large, 3)
