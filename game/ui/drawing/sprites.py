"""Pieces and boards as images. Each is centred on the middle of its cells' bounding box."""

from itertools import product

import pygame
from pygame import Surface

from game.geometry.colours import RGB
from game.geometry.lattices import Cell
from game.geometry.shapes import Shape, extent
from game.puzzles.scene import Style
from game.ui.drawing.supersampling import Mesh, Supersampled, Warp
from game.ui.toolkit.cache import cached
from game.ui.toolkit.lettering import lettering
from game.ui.toolkit.primitives import blank, disc, rounded_box
from game.ui.toolkit.theme import BLACK, WHITE, Theme, mix

RIM = 0.16
"""How far the board's frame reaches beyond its cells, in cells."""

_INSET, _ROUNDING, _LIP = 0.028, 0.17, 0.065
_SMALLEST_LETTERED_CELL, _PIXELS_A_LETTER = 11, 7
_DARK_FACE = 1250  # ten times the brightness below which a letter is written in white


def ink_on(face: RGB) -> RGB:
    dark = 3 * face[0] + 6 * face[1] + face[2] < _DARK_FACE
    return mix(face, WHITE, 0.8) if dark else mix(face, (30, 20, 40), 0.7)


def label_square(shape: Shape) -> Cell:
    """The square nearest the piece's middle."""
    row, column = (sum(axis) / len(shape) for axis in zip(*shape, strict=True))
    return min(shape, key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - column) ** 2)


@cached
def piece_sprite(shape: Shape, cell: int, style: Style, bend: Warp = None) -> Surface:
    """One solid object: a darker lip below, a light edge above, faint lines between its squares."""
    colour, label, dots = style.colour, style.number or style.name, style.dots
    lip = mix(colour, (30, 20, 40), 0.27)
    large = Supersampled(shape, cell, lip, bend=bend)
    large.fill(lip, _INSET, _ROUNDING)
    if bend:  # a bent piece has no up or down, so its lip runs all round
        large.fill(colour, _INSET + 0.035, _ROUNDING - 0.03)
    else:
        large.fill(mix(colour, WHITE, 0.3), _INSET, _ROUNDING, bottom=_LIP)
        large.fill(colour, _INSET, _ROUNDING, top=0.028, bottom=_LIP)
    seam, rise = mix(colour, lip, 0.36), 0 if bend else _LIP / 3
    for row, column in shape:
        if (row, column + 1) in shape:
            large.line(seam, (column + 1, row + 0.2 - rise), (column + 1, row + 0.8 - rise), 0.018)
        if (row + 1, column) in shape:
            large.line(seam, (column + 0.2, row + 1 - rise), (column + 0.8, row + 1 - rise), 0.018)
    large.seams(mix(colour, lip, 0.9), 0.035, 0.08)
    room = cell * (min(1, bend.roomiest[1] * 1.2) if isinstance(bend, Mesh) else 1)
    legible = room >= max(_SMALLEST_LETTERED_CELL, _PIXELS_A_LETTER * len(label))
    lettered = label_square(shape) if label and legible else None
    for row, column in set(shape) - {lettered} if style.arrows else ():
        for tail in ((0.32, 0.45), (0.68, 0.45), (0.5, 0.72)):
            large.line(lip, (column + 0.5, row + 0.25), (column + tail[0], row + tail[1]), 0.07)
    sprite = large.finish()
    for (row, column), number in product(set(shape) - {lettered}, range(dots)):
        dot, aside = (
            disc(max(2, round(cell * 0.17)), mix(colour, WHITE, 0.6)),
            0.24 * (number - (dots - 1) / 2),
        )
        sprite.blit(dot, dot.get_rect(center=large.pixel(column + 0.5 + aside, row + 0.47 - aside)))
    if lettered:
        row, column = lettered
        size = min(max(room * 0.4, min(room * 0.8, 15)), room * 1.3 / len(label))
        text = lettering(label, round(size), True, ink_on(colour))
        sprite.blit(text, text.get_rect(center=large.pixel(column + 0.5, row + 0.49)))
    return sprite


@cached
def lifted_sprite(shape: Shape, cell: int, style: Style, bend: Warp = None) -> Surface:
    """A piece over its shadow. It is drawn every frame, so it is run-length encoded."""
    if bend:
        return piece_sprite(shape, cell, style, bend)
    piece, shadow = piece_sprite(shape, cell, style), _shadow(shape, cell)
    pad = round(cell * 0.45)
    sprite = blank((piece.get_width() + 2 * pad, piece.get_height() + 2 * pad), BLACK)
    sprite.blit(shadow, (pad - round(cell * 0.25), pad - round(cell * 0.17)))
    sprite.blit(piece, (pad, pad))
    sprite.set_alpha(255, pygame.RLEACCEL)
    return sprite


def _shadow(shape: Shape, cell: int) -> Surface:
    """Drawn tiny and scaled up twice, which blurs it."""
    large = Supersampled(shape, 8, BLACK, margin=0.375)
    large.fill((20, 14, 24, 84), 0.03, 0.3)
    rows, columns = extent(shape)
    small = pygame.transform.smoothscale(large.finish(), (columns * 5 + 4, rows * 5 + 4))
    middle = pygame.transform.smoothscale(small, (columns * 12 + 9, rows * 12 + 9))
    return pygame.transform.smoothscale(
        middle, (round((columns + 0.6) * cell), round((rows + 0.6) * cell))
    )


@cached
def outline_sprite(
    shape: Shape,
    cell: int,
    colour: RGB,
    fill: int = 0,
    width: float = 0.06,
    bend: Warp = None,
) -> Surface:
    """A piece's outline, with its inside tinted at an opacity of `fill` in 255."""
    large = Supersampled(shape, cell, colour, bend=bend)
    large.fill(colour, _INSET, _ROUNDING)
    large.fill((*colour, fill), _INSET + width, max(0.02, _ROUNDING - width))
    sprite = large.finish()
    sprite.set_alpha(255, pygame.RLEACCEL)
    return sprite


@cached
def halo_sprite(shape: Shape, cell: int, colour: RGB, width: float, bend: Warp = None) -> Surface:
    """A line that runs round a piece, `width` cells out from it."""
    large = Supersampled(shape, cell, colour, width + 0.02, bend)
    large.fill(colour, -width, _ROUNDING + width)
    large.fill((*colour, 50), -width * 0.4, _ROUNDING + width * 0.4)
    return large.finish()


@cached
def hatch_sprite(cell: int, colour: RGB, bend: Warp = None) -> Surface:
    """Stripes for one cell that cannot be filled; they read without colour."""
    large = Supersampled(((0, 0),), cell, colour, bend=bend)
    large.fill((*colour, 38), 0.035, 0.1)
    for start, end in ((0.17, 0.5), (0.17, 0.83), (0.5, 0.83)):
        large.line((*colour, 170), (start, end), (end, start), max(0.06, 2 / cell))
    return large.finish()


@cached
def board_sprite(shape: Shape, cell: int, theme: Theme) -> Surface:
    """A shallow tray with a soft square for each free cell."""
    large = Supersampled(shape, cell, theme.frame, margin=RIM + 0.02)
    large.fill(mix(theme.frame, BLACK, 0.13), -RIM, 0.3)
    large.fill(theme.frame, -RIM, 0.3, bottom=0.04)
    large.fill(mix(theme.cell, theme.frame, 0.55), 0, 0.14)
    sprite = large.finish()
    pad, gap = (sprite.get_width() - extent(shape)[1] * cell) // 2, max(1, round(cell * 0.028))
    tile = blank((cell, cell), theme.cell)
    box = (
        tile.get_rect().inflate(-2 * gap, -2 * gap)
        if cell > 12
        else pygame.Rect(0, 0, cell - 1, cell - 1)
    )
    rounded_box(tile, box, theme.cell, round(cell * 0.12))
    sprite.blits([(tile, (pad + column * cell, pad + row * cell)) for row, column in shape], False)
    return sprite


@cached
def mesh_board_sprite(mesh: Mesh, cell: int, theme: Theme) -> Surface:
    large = Supersampled(((0, 0),), cell, theme.frame, RIM, mesh)
    large.fill(theme.frame, -RIM, 0.25)
    large.fill(theme.cell, 0.02, 0.08)
    large.seams(mix(theme.cell, theme.frame, 0.75), 0.05, 0)
    return large.finish()


def stretched(sprite: Surface, aspect: float) -> Surface:
    """The same image for cells that are `aspect` times as wide as they are tall."""
    return sprite if aspect == 1 else _stretched(sprite, aspect)


@cached
def _stretched(sprite: Surface, aspect: float) -> Surface:
    size = max(1, round(sprite.get_width() * aspect)), sprite.get_height()
    return pygame.transform.smoothscale(sprite, size)
