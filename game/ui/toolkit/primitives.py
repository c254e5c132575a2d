"""Smooth basic shapes: drawn large, scaled down, and cached."""

from math import floor

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.ui.toolkit.cache import cached


def blank(size: tuple[float, float], tint: RGB) -> Surface:
    """Return a clear surface to draw a shape on.

    `tint` should be the shape's colour, since scaling blends the clear pixels into its edges.
    """
    surface = Surface((max(1, round(size[0])), max(1, round(size[1]))), pygame.SRCALPHA)
    surface.fill((*tint, 0))
    return surface


def blit_centred(surface: Surface, image: Surface, centre: Vector2) -> Rect:
    """Draw an image with its middle at `centre`.

    Halves round up, not to even, or two discs on one centre could lie a pixel apart.
    """
    corner = centre - Vector2(image.get_size()) / 2
    return surface.blit(image, (floor(corner.x + 0.5), floor(corner.y + 0.5)))


def shrink(surface: Surface, factor: int) -> Surface:
    """Scale an image down smoothly, to one `factor`th of its width and height."""
    width, height = surface.get_size()
    return pygame.transform.smoothscale(
        surface, (max(1, width // factor), max(1, height // factor))
    )


@cached
def disc(diameter: int, colour: RGB, ring: int = 0) -> Surface:
    """Draw a filled circle, or with `ring` only a rim that thick."""
    large = blank((diameter * 4, diameter * 4), colour)
    pygame.draw.circle(large, colour, large.get_rect().center, diameter * 2, ring * 4)
    return shrink(large, 4)


def rounded_box(surface: Surface, rect: Rect, colour: RGB, radius: int, ring: int = 0) -> None:
    """Draw a box with round corners, or with `ring` only a border that thick.

    The corners are the quarters of a cached disc, and the rest is plain fills, which is fast.
    """
    radius = max(0, min(radius, rect.width // 2, rect.height // 2))
    corners = disc(radius * 2, colour, ring)
    for x, x_in_disc in ((rect.left, 0), (rect.right - radius, radius)):
        for y, y_in_disc in ((rect.top, 0), (rect.bottom - radius, radius)):
            surface.blit(corners, (x, y), (x_in_disc, y_in_disc, radius, radius))
    across = rect.inflate(-2 * radius, 0)
    down = rect.inflate(0, -2 * radius)
    if ring:
        parts = [
            Rect(across.x, rect.y, across.width, ring),
            Rect(across.x, rect.bottom - ring, across.width, ring),
            Rect(rect.x, down.y, ring, down.height),
            Rect(rect.right - ring, down.y, ring, down.height),
        ]
    else:
        sides = [Rect(x, down.y, radius, down.height) for x in (rect.x, across.right)]
        parts = [across, *sides]
    for part in parts:
        surface.fill(colour, part.clip(surface.get_clip()))


def round_corners(surface: Surface, rect: Rect, radius: int, page: RGB) -> None:
    """Round off a picture's corners, by painting the page's colour over them."""
    before = surface.get_clip()
    surface.set_clip(rect.clip(before))
    rounded_box(surface, rect.inflate(2 * radius, 2 * radius), page, 2 * radius, ring=radius)
    surface.set_clip(before)
