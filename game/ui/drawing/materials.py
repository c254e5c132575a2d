"""The body of a piece in each finish: plain, wood, paper and glass.

Every finish keeps the piece's hue, since hints name pieces by colour, and shows the lines between
its squares. A body is drawn once and cached, so no finish makes dragging slower.
"""

import random
from collections.abc import Callable
from math import sin, tau

import pygame
from pygame import Surface

from game.geometry.colours import RGB
from game.geometry.shapes import Shape
from game.ui.drawing.supersampling import Supersampled
from game.ui.toolkit.cache import cached
from game.ui.toolkit.theme import BLACK, WHITE, mix

INSET = 0.028
"""The gap between a piece and the edges of its cells. Like all lengths here, it is in cells."""

ROUNDING = 0.17
"""The radius of a plain piece's corners."""

NEAR_BLACK = (30, 20, 40)

_LIP = 0.065  # the height of the dark lower edge that makes a piece look thick
_BARE_WOOD = (226, 184, 130)
_CARD = (255, 251, 240)

# A texture is a square that repeats without a join. It is drawn at one size, and then scaled.
_TEXTURE_CELLS = 4
_TEXTURE_PIXELS = 384


def lip_colour(colour: RGB) -> RGB:
    """Return the colour of a piece's dark lower edge."""
    return mix(colour, NEAR_BLACK, 0.27)


def draw_body(large: Supersampled, shape: Shape, colour: RGB, finish: str, is_bent: bool) -> None:
    """Draw a piece without its marks, in the finish that has this id."""
    _BODIES[finish](large, shape, colour, is_bent)


def add_texture(sprite: Surface, cell: int, finish: str, is_bent: bool) -> None:
    """Lay a finish's grain, folds or shine over a finished image. Its outline is unchanged."""
    if finish == "wood":
        _tile(sprite, _scaled(_wood_grain(), cell), pygame.BLEND_RGB_MULT)
    elif finish == "paper":
        _tile(sprite, _scaled(_paper_texture(folded=not is_bent), cell), pygame.BLEND_RGB_MULT)
    elif finish == "glass":
        _tile(sprite, _scaled(_glass_shine(), cell), pygame.BLEND_RGB_ADD)


def _plain(large: Supersampled, shape: Shape, colour: RGB, is_bent: bool) -> None:
    """Draw a piece with a dark lip below and a light edge above."""
    lip = lip_colour(colour)
    large.fill(lip, INSET, ROUNDING)
    if is_bent:  # a bent piece has no up or down, so its lip runs all round
        large.fill(colour, INSET + 0.035, ROUNDING - 0.03)
    else:
        large.fill(mix(colour, WHITE, 0.3), INSET, ROUNDING, bottom=_LIP)
        large.fill(colour, INSET, ROUNDING, top=0.028, bottom=_LIP)
    _draw_seams(large, shape, mix(colour, lip, 0.36), rise=0 if is_bent else _LIP / 3)
    large.seams(mix(colour, lip, 0.9), 0.035, 0.08)  # only a mesh has these


def _wood(large: Supersampled, shape: Shape, colour: RGB, is_bent: bool) -> None:
    """Draw a thick block of stained wood, whose edges are bare."""
    stain = mix(colour, _BARE_WOOD, 0.14)
    lip = 0.0 if is_bent else 0.085
    large.fill(mix(_BARE_WOOD, (92, 54, 24), 0.6), INSET, 0.11)
    large.fill(_BARE_WOOD, INSET + 0.008, 0.1, bottom=lip)
    large.fill(stain, INSET + 0.04, 0.08, bottom=lip)
    groove = mix(stain, NEAR_BLACK, 0.22)
    _draw_seams(large, shape, groove, rise=lip / 3, trim=0.14)
    large.seams(groove, 0.035, 0.08)


def _paper(large: Supersampled, shape: Shape, colour: RGB, is_bent: bool) -> None:
    """Draw thin coloured paper on white card, with sharp corners."""
    large.fill(mix(colour, (120, 112, 108), 0.7), INSET, 0.04)
    large.fill(_CARD, INSET + 0.008, 0.035, bottom=0 if is_bent else 0.022)
    sheet = mix(colour, _CARD, 0.06)
    large.fill(sheet, INSET + 0.06, 0.02, bottom=0 if is_bent else 0.015)
    crease = mix(sheet, WHITE, 0.4)
    _draw_seams(large, shape, crease, rise=0, trim=0.09)
    large.seams(crease, 0.035, 0.08)


def _glass(large: Supersampled, shape: Shape, colour: RGB, is_bent: bool) -> None:
    """Draw a slab of glass: deep at the rim, with a bright bevel, and glowing within."""
    deep = mix(colour, NEAR_BLACK, 0.3)
    large.fill(deep, INSET, 0.2)
    large.fill(mix(colour, WHITE, 0.72), INSET + 0.022, 0.18)
    large.fill(mix(colour, WHITE, 0.3), INSET + 0.022, 0.18, top=0 if is_bent else 0.04)
    steps = 6
    for step in range(steps):
        shade = mix(mix(colour, deep, 0.6), colour, step / (steps - 1))
        large.fill(shade, INSET + 0.06 + 0.028 * step, 0.15)
    scratch = mix(colour, WHITE, 0.4)
    _draw_seams(large, shape, scratch, rise=0, trim=0.24)
    large.seams(scratch, 0.035, 0.08)


_BODIES: dict[str, Callable[[Supersampled, Shape, RGB, bool], None]] = {
    "plain": _plain,
    "wood": _wood,
    "paper": _paper,
    "glass": _glass,
}


def _draw_seams(
    large: Supersampled, shape: Shape, colour: RGB, rise: float, trim: float = 0.2
) -> None:
    """Draw the lines between squares, moved up by `rise`, and short of each end by `trim`."""
    for row, column in shape:
        top = row - rise
        if (row, column + 1) in shape:
            large.line(colour, (column + 1, top + trim), (column + 1, top + 1 - trim), 0.018)
        if (row + 1, column) in shape:
            large.line(colour, (column + trim, top + 1), (column + 1 - trim, top + 1), 0.018)


def _tile(sprite: Surface, texture: Surface, blend: int) -> None:
    side = texture.get_width()
    for x in range(0, sprite.get_width(), side):
        for y in range(0, sprite.get_height(), side):
            sprite.blit(texture, (x, y), special_flags=blend)


@cached
def _scaled(texture: Surface, cell: int) -> Surface:
    side = max(1, cell) * _TEXTURE_CELLS
    return pygame.transform.smoothscale(texture, (side, side))


def _blank_texture(colour: RGB) -> Surface:
    texture = Surface((_TEXTURE_PIXELS, _TEXTURE_PIXELS), depth=32)
    texture.fill(colour)
    return texture


@cached
def _wood_grain() -> Surface:
    """Draw wavy brown lines on white, to darken a piece with."""
    side = _TEXTURE_PIXELS
    texture = _blank_texture(WHITE)
    chance = random.Random(5)
    height = 0.0
    while height < side:
        colour = mix(WHITE, (150, 104, 66), chance.uniform(0.08, 0.36))
        points = [(x, height + _grain_bend(x / side, height / side)) for x in range(0, side + 1, 6)]
        thickness = chance.choice((1, 1, 2, 3, 5))
        for wrap in (-side, 0, side):
            for down in range(thickness):
                moved = [(x, y + wrap + down * 0.7) for x, y in points]
                pygame.draw.aalines(texture, colour, False, moved)
        height += chance.uniform(4, 13)
    return texture


def _grain_bend(across: float, down: float) -> float:
    """Return how many pixels the grain is off its line, at shares of the texture's size."""
    return 9 * sin(tau * across + 2 * sin(tau * down)) + 3 * sin(tau * (2 * across + 3 * down))


@cached
def _paper_texture(folded: bool) -> Surface:
    """Draw faint fibres on white. If `folded`, shade half of each cell as if it were creased."""
    texture = _blank_texture(WHITE)
    step = _TEXTURE_PIXELS // _TEXTURE_CELLS
    for row in range(_TEXTURE_CELLS if folded else 0):
        for column in range(_TEXTURE_CELLS):
            left = column * step
            top = row * step
            apex = left if (row + column) % 2 else left + step
            triangle = [(apex, top), (left + step, top + step), (left, top + step)]
            pygame.draw.polygon(texture, (235, 233, 235), triangle)
    chance = random.Random(5)
    fibres = _blank_texture(WHITE)
    for _ in range(1500):
        start = pygame.Vector2(chance.random(), chance.random()) * _TEXTURE_PIXELS
        end = start + pygame.Vector2(chance.uniform(1, 6), 0).rotate(chance.uniform(0, 360))
        pygame.draw.aaline(fibres, mix(WHITE, BLACK, chance.uniform(0.02, 0.07)), start, end)
    texture.blit(fibres, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return texture


@cached
def _glass_shine() -> Surface:
    """Draw slanting streaks of light on black, to brighten a piece with."""
    side = _TEXTURE_PIXELS
    texture = _blank_texture(BLACK)
    for start in range(0, 2 * side + 1, side // 2):
        for offset, width, light in ((70, 38, 26), (118, 10, 32)):
            left = start + offset
            right = left + width
            streak = [(left, 0), (right, 0), (right - side, side), (left - side, side)]
            pygame.draw.polygon(texture, (light, light, light), streak)
            pygame.draw.aalines(texture, (light, light, light), True, streak)
    return texture
