"""Drawing a worksheet's page on the screen, from the same marks that its PDF is made of."""

from typing import assert_never

import pygame
from pygame import Surface, Vector2

from game.formats.worksheets.marks import POINT, Disc, Dots, Drawing, Fill, Lines, Mark, Text
from game.ui.toolkit import theme as t
from game.ui.toolkit.lettering import lettering

_DRAWN_SIZE = 1800
"""The longer side of a page is drawn at least this many pixels long, and then scaled down."""


def page_picture(page: Drawing, size: tuple[int, int]) -> Surface:
    """Draw a page at a size in pixels, which should have the page's own shape."""
    scale = max(_DRAWN_SIZE, *size) / max(page.width, page.height)
    large = Surface((round(page.width * scale), round(page.height * scale)), depth=32)
    large.fill(t.WHITE)
    for x, y, mark in page.all_marks():
        _draw(large, mark, Vector2(x, y), scale)
    return pygame.transform.smoothscale(large, size)


def _draw(surface: Surface, mark: Mark, shift: Vector2, scale: float) -> None:
    """Draw a mark that is moved by `shift`, with `scale` pixels to a millimetre."""
    match mark:
        case Lines():
            width = max(1, round(mark.width * scale))
            for path in mark.paths:
                points = [(shift + point) * scale for point in path]
                pygame.draw.lines(surface, t.BLACK, False, points, width)
        case Fill():
            corners = [(shift + point) * scale for point in mark.corners]
            pygame.draw.polygon(surface, [mark.grey] * 3, corners)
        case Dots():
            radius = max(1, mark.diameter * scale / 2)
            for (left, y), (right, _) in mark.rows:
                for number in range(int((right - left) / mark.spacing) + 1):
                    centre = shift + Vector2(left + number * mark.spacing, y)
                    pygame.draw.circle(surface, t.BLACK, centre * scale, radius)
        case Disc():
            centre = (shift + mark.centre) * scale
            if mark.rim:
                pygame.draw.circle(surface, t.BLACK, centre, (mark.radius + mark.rim / 2) * scale)
            radius = (mark.radius - mark.rim / 2) * scale
            pygame.draw.circle(surface, [mark.grey] * 3, centre, radius)
        case Text():
            line = lettering(mark.text, round(mark.size * POINT * scale), mark.bold, t.BLACK)
            line = pygame.transform.smoothscale(line, (mark.width * scale, line.get_height()))
            left, middle = (shift + Vector2(mark.left, mark.middle)) * scale
            surface.blit(line, (left, middle - line.get_height() / 2))
        case _:
            assert_never(mark)
