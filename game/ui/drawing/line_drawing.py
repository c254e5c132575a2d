"""Drawing smooth lines with round ends."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.puzzles.scene import DrawnLine
from game.ui.drawing.views.flat import View
from game.ui.toolkit import theme as t
from game.ui.toolkit.primitives import blit_centred, disc

_HALF_PIXEL = Vector2(0.5)


def stroke(surface: Surface, points: Sequence[Vector2], width: float, colour: RGB) -> Rect:
    """Draw a line through some pixels, and return the area drawn on. One point makes a dot."""
    pixels = max(1, round(width))
    for start, end in pairwise(points):
        if start != end:
            _draw_segment(surface, start, end, pixels, colour)
    first, *rest = (blit_centred(surface, disc(pixels, colour), point) for point in points)
    return first.unionall(rest).inflate(4, 4)


def _draw_segment(surface: Surface, start: Vector2, end: Vector2, width: int, colour: RGB) -> None:
    """Draw a straight line with square ends. pygame smooths only thin lines, so they edge it."""
    across = (end - start).normalize().rotate(90)

    def corners(thickness: int) -> list[Vector2]:
        aside = across * thickness / 2
        return [start + aside, end + aside, end - aside, start - aside]

    pygame.draw.aalines(surface, colour, True, [at - _HALF_PIXEL for at in corners(width - 1)])
    if width > 2:
        pygame.draw.polygon(surface, colour, corners(width - 2))


def draw_line(surface: Surface, view: View, line: DrawnLine, colour: RGB) -> None:
    """Draw one of a scene's lines, which are measured in cells, on a view of the board."""
    points = [view.to_window(Vector2(point)) for point in line.points]
    stroke(surface, points, line.width * view.cell, colour)


def draw_lines(surface: Surface, view: View, lines: Iterable[DrawnLine], theme: t.Theme) -> None:
    """Draw a scene's lines in the theme's colours."""
    faint = t.mix(theme.frame, theme.soft_ink, 0.6)
    for line in lines:
        draw_line(surface, view, line, faint if line.faint else theme.ink)
