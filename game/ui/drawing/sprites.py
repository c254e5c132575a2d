"""Pieces and boards as images.

Each is centred on the middle of the box round its cells. `cell` is a cell's size in pixels, and
other lengths are in cells. `bend` distorts a shape to fit a board whose cells are not squares.
`finish` is the id of what the pieces seem to be made of, such as wood.
"""

import pygame
from pygame import Surface

from game.geometry.colours import RGB
from game.geometry.lattices import Cell
from game.geometry.shapes import Shape, extent
from game.puzzles.scene import Style
from game.ui.drawing.bending import Mesh, Warp
from game.ui.drawing.materials import (
    INSET,
    NEAR_BLACK,
    ROUNDING,
    add_texture,
    draw_body,
    lip_colour,
)
from game.ui.drawing.supersampling import Supersampled
from game.ui.toolkit.cache import cached
from game.ui.toolkit.lettering import lettering
from game.ui.toolkit.primitives import blank, disc, rounded_box
from game.ui.toolkit.theme import BLACK, WHITE, Theme, mix

RIM = 0.16
"""How far the board's frame reaches beyond its cells, in cells."""

_SMALLEST_LETTERED_CELL = 11  # pixels
_PIXELS_A_LETTER = 7
_DARK_FACE = 125  # the brightness below which a letter is written in a light ink


def ink_on(face: RGB) -> RGB:
    """Return a colour for letters that can be read on the colour `face`."""
    red, green, blue = face
    brightness = (3 * red + 6 * green + blue) / 10
    return mix(face, WHITE, 0.8) if brightness < _DARK_FACE else mix(face, NEAR_BLACK, 0.7)


def label_square(shape: Shape) -> Cell:
    """Return the square that is nearest to a shape's middle, where its letter goes."""
    middle_row = sum(row for row, _ in shape) / len(shape)
    middle_column = sum(column for _, column in shape) / len(shape)

    def squared_distance(square: Cell) -> float:
        row, column = square
        return (row - middle_row) ** 2 + (column - middle_column) ** 2

    return min(shape, key=squared_distance)


@cached
def piece_sprite(
    shape: Shape, cell: int, style: Style, bend: Warp = None, finish: str = "plain"
) -> Surface:
    """Draw a solid piece. Its label goes on one square, and any arrows or dots on the others."""
    label = style.number or style.name
    label_pixels: float = cell
    if isinstance(bend, Mesh):
        label_pixels *= min(1, bend.label_room.width * 1.2)
    is_legible = label_pixels >= max(_SMALLEST_LETTERED_CELL, _PIXELS_A_LETTER * len(label))
    labelled = label_square(shape) if label and is_legible else None
    other_squares = [square for square in shape if square != labelled]

    lip = lip_colour(style.colour)
    large = Supersampled(shape, cell, lip, bend=bend)
    draw_body(large, shape, style.colour, finish, is_bent=bend is not None)
    if style.arrows:
        for square in other_squares:
            _draw_arrow(large, square, lip)
    sprite = large.finish()
    add_texture(sprite, cell, finish, is_bent=bend is not None)

    def stamp(image: Surface, x: float, y: float) -> None:
        sprite.blit(image, image.get_rect(center=large.pixel(x, y)))

    for number in range(style.dots):  # in a diagonal row, as on a die
        dot = disc(max(2, round(cell * 0.17)), mix(style.colour, WHITE, 0.6))
        aside = 0.24 * (number - (style.dots - 1) / 2)
        for row, column in other_squares:
            stamp(dot, column + 0.5 + aside, row + 0.47 - aside)
    if labelled:
        row, column = labelled
        text = lettering(label, _type_size(label, label_pixels), True, ink_on(style.colour))
        stamp(text, column + 0.5, row + 0.49)
    return sprite


def _draw_arrow(large: Supersampled, square: Cell, colour: RGB) -> None:
    """Draw an arrow that points up, as three lines from its tip."""
    row, column = square
    tip = column + 0.5, row + 0.25
    for x, y in ((0.32, 0.45), (0.68, 0.45), (0.5, 0.72)):
        large.line(colour, tip, (column + x, row + y), 0.07)


def _type_size(label: str, room: float) -> int:
    """Return the type size for a label in a square of `room` pixels.

    A label takes up more of a small square, to stay legible, and a long one is shrunk to fit.
    """
    legible = min(room * 0.8, 15)
    fitting = room * 1.3 / len(label)
    return round(min(max(room * 0.4, legible), fitting))


@cached
def lifted_sprite(
    shape: Shape, cell: int, style: Style, bend: Warp = None, finish: str = "plain"
) -> Surface:
    """Draw a piece that is being carried, over its shadow. A bent piece casts none."""
    if bend:
        return piece_sprite(shape, cell, style, bend, finish)
    piece = piece_sprite(shape, cell, style, None, finish)
    pad = round(cell * 0.45)
    sprite = blank((piece.get_width() + 2 * pad, piece.get_height() + 2 * pad), BLACK)
    sprite.blit(_shadow(shape, cell), (pad - round(cell * 0.25), pad - round(cell * 0.17)))
    sprite.blit(piece, (pad, pad))
    sprite.set_alpha(255, pygame.RLEACCEL)  # run-length encoding, as it is drawn in every frame
    return sprite


def _shadow(shape: Shape, cell: int) -> Surface:
    """Draw a piece's shadow. It is drawn tiny and scaled up twice, which blurs it."""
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
    """Draw a piece's outline. Its inside is tinted with the opacity `fill`, from 0 to 255."""
    large = Supersampled(shape, cell, colour, bend=bend)
    large.fill(colour, INSET, ROUNDING)
    large.fill((*colour, fill), INSET + width, max(0.02, ROUNDING - width))
    sprite = large.finish()
    sprite.set_alpha(255, pygame.RLEACCEL)
    return sprite


@cached
def halo_sprite(shape: Shape, cell: int, colour: RGB, width: float, bend: Warp = None) -> Surface:
    """Draw a line that runs round a piece, `width` cells out from it."""
    large = Supersampled(shape, cell, colour, width + 0.02, bend)
    large.fill(colour, -width, ROUNDING + width)
    large.fill((*colour, 50), -width * 0.4, ROUNDING + width * 0.4)
    return large.finish()


@cached
def hatch_sprite(cell: int, colour: RGB, bend: Warp = None) -> Surface:
    """Draw the stripes that mark a cell which cannot be filled, for the colour-blind too."""
    large = Supersampled(((0, 0),), cell, colour, bend=bend)
    large.fill((*colour, 38), 0.035, 0.1)
    for start, end in ((0.17, 0.5), (0.17, 0.83), (0.5, 0.83)):
        large.line((*colour, 170), (start, end), (end, start), max(0.06, 2 / cell))
    return large.finish()


@cached
def board_sprite(shape: Shape, cell: int, theme: Theme) -> Surface:
    """Draw an empty board: a frame, with a rounded square for each cell of `shape`."""
    large = Supersampled(shape, cell, theme.frame, margin=RIM + 0.02)
    large.fill(mix(theme.frame, BLACK, 0.13), -RIM, 0.3)
    large.fill(theme.frame, -RIM, 0.3, bottom=0.04)
    large.fill(mix(theme.cell, theme.frame, 0.55), 0, 0.14)
    sprite = large.finish()
    _, columns = extent(shape)
    pad = (sprite.get_width() - columns * cell) // 2
    tile = blank((cell, cell), theme.cell)
    if cell > 12:
        gap = max(1, round(cell * 0.028))
        box = tile.get_rect().inflate(-2 * gap, -2 * gap)
    else:  # tiny cells have only one pixel between them
        box = pygame.Rect(0, 0, cell - 1, cell - 1)
    rounded_box(tile, box, theme.cell, round(cell * 0.12))
    sprite.blits([(tile, (pad + column * cell, pad + row * cell)) for row, column in shape], False)
    return sprite


@cached
def mesh_board_sprite(mesh: Mesh, cell: int, theme: Theme) -> Surface:
    """Draw an empty board whose cells are any polygons."""
    large = Supersampled(((0, 0),), cell, theme.frame, RIM, mesh)
    large.fill(theme.frame, -RIM, 0.25)
    large.fill(theme.cell, 0.02, 0.08)
    large.seams(mix(theme.cell, theme.frame, 0.75), 0.05, 0)
    return large.finish()


def stretched(sprite: Surface, aspect: float) -> Surface:
    """Stretch a sprite for cells that are `aspect` times as wide as they are tall."""
    return sprite if aspect == 1 else _stretched(sprite, aspect)


@cached
def _stretched(sprite: Surface, aspect: float) -> Surface:
    size = max(1, round(sprite.get_width() * aspect)), sprite.get_height()
    return pygame.transform.smoothscale(sprite, size)
