"""Smooth lines with round ends."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.puzzles.scene import DrawnLine
from game.ui.drawing.views.flat import View
from game.ui.toolkit import theme as t
from game.ui.toolkit.primitives import blit_centred, disc


def stroke(surface: Surface, points: Sequence[Vector2], width: float, colour: RGB) -> Rect:
    """One point makes a dot."""
    width = max(1, round(width))
    for start, end in pairwise(point - Vector2(0.5) for point in points):
        if start != end:
            aside = (end - start).normalize().rotate(90) * (width - 1) / 2
            corners = [start + aside, end + aside, end - aside, start - aside]
            pygame.draw.aalines(surface, colour, True, corners)
            if width > 2:
                inner = aside * (width - 2) / (width - 1)
                ends = start + Vector2(0.5), end + Vector2(0.5)
                body = [ends[0] + inner, ends[1] + inner, ends[1] - inner, ends[0] - inner]
                pygame.draw.polygon(surface, colour, body)
    first, *rest = (blit_centred(surface, disc(width, colour), point) for point in points)
    return first.unionall(rest).inflate(4, 4)


def draw_line(surface: Surface, view: View, line: DrawnLine, colour: RGB) -> None:
    points = [view.to_window(Vector2(point)) for point in line.points]
    stroke(surface, points, line.width * view.cell, colour)


def draw_lines(surface: Surface, view: View, lines: Iterable[DrawnLine], theme: t.Theme) -> None:
    faint = t.mix(theme.frame, theme.soft_ink, 0.6)
    for line in lines:
        draw_line(surface, view, line, faint if line.faint else theme.ink)
