"""Smooth basic shapes: drawn large, scaled down, and cached."""

from math import floor

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.ui.toolkit.cache import cached


def blank(size: tuple[float, float], tint: RGB) -> Surface:
    """A clear surface. Scaling blends its hidden colour into edges, so give the shape's own."""
    surface = Surface((max(1, round(size[0])), max(1, round(size[1]))), pygame.SRCALPHA)
    surface.fill((*tint, 0))
    return surface


def blit_centred(surface: Surface, image: Surface, centre: Vector2) -> Rect:
    """Halves round up, not to even, or two discs on one centre could lie a pixel apart."""
    corner = centre - Vector2(image.get_size()) / 2
    return surface.blit(image, (floor(corner.x + 0.5), floor(corner.y + 0.5)))


def shrink(surface: Surface, factor: int) -> Surface:
    width, height = surface.get_size()
    return pygame.transform.smoothscale(
        surface, (max(1, width // factor), max(1, height // factor))
    )


@cached
def disc(diameter: int, colour: RGB, ring: int = 0) -> Surface:
    large = blank((diameter * 4, diameter * 4), colour)
    pygame.draw.circle(large, colour, large.get_rect().center, diameter * 2, ring * 4)
    return shrink(large, 4)


def rounded_box(surface: Surface, rect: Rect, colour: RGB, radius: int, ring: int = 0) -> None:
    """A filled box, or with `ring` only its border, made of four corners and straight fills."""
    radius = max(0, min(radius, rect.width // 2, rect.height // 2))
    corners, clip = disc(radius * 2, colour, ring), surface.get_clip()
    for right in (0, 1):
        for low in (0, 1):
            at = rect.x + right * (rect.width - radius), rect.y + low * (rect.height - radius)
            surface.blit(corners, at, (right * radius, low * radius, radius, radius))
    across, down = rect.inflate(-2 * radius, 0), rect.inflate(0, -2 * radius)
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
        surface.fill(colour, part.clip(clip))
