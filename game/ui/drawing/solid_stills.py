"""Still pictures of solids, for thumbnails and exported files."""

from collections.abc import Iterable
from math import ceil

import pygame
from pygame import Surface, Vector2

from game.formats.solid_art import (
    LABEL_HEIGHT,
    RIM_WIDTH,
    SEAM_WIDTH,
    Paint,
    SolidDrawing,
    paints_of,
    solid_drawing,
)
from game.geometry.colours import RGB
from game.geometry.lattices import Cell
from game.puzzles.scene import Scene
from game.ui.toolkit.lettering import lettering
from game.ui.toolkit.primitives import blank, blit_centred

_ENLARGEMENT = 3
"""pygame does not smooth polygons, so they are drawn this many times too large and scaled down."""

_EDGE_TINT: RGB = (70, 66, 64)


def solid_thumbnail(scene: Scene, empty: RGB, box: tuple[int, int], largest: int) -> Surface:
    """Draw a position of a solid, with the cubes that are still to fill in the colour `empty`."""
    paints = dict.fromkeys(scene.board.free, Paint(empty)) | paints_of(scene)
    return drawing_sprite(solid_drawing(paints), box, largest)


def cubes_sprite(cubes: Iterable[Cell], colour: RGB, box: tuple[int, int], largest: int) -> Surface:
    """Draw some cubes as one piece."""
    return drawing_sprite(solid_drawing(dict.fromkeys(cubes, Paint(colour))), box, largest)


def drawing_sprite(drawing: SolidDrawing, box: tuple[int, int], largest: int) -> Surface:
    """Paint a drawing as large as fits `box`, with cubes of up to `largest` pixels."""
    width, height = box
    cube = max(1.0, min(largest, (width - 1) / drawing.width, (height - 1) / drawing.height))
    size = Vector2(ceil(drawing.width * cube), ceil(drawing.height * cube))
    large = blank((size.x * _ENLARGEMENT, size.y * _ENLARGEMENT), _EDGE_TINT)
    seam = max(1, round(SEAM_WIDTH * cube * _ENLARGEMENT))
    rim = max(2, round(RIM_WIDTH * cube * _ENLARGEMENT))
    for face in drawing.moved(0, 0, cube * _ENLARGEMENT).faces:
        pygame.draw.polygon(large, face.colour, face.corners)
        pygame.draw.polygon(large, face.seam_colour, face.corners, seam)
        for start, end in face.rims:
            pygame.draw.line(large, face.rim_colour, start, end, rim)
    sprite = pygame.transform.smoothscale(large, size)
    for centre, text, colour in drawing.labels:
        label = lettering(text, max(1, round(LABEL_HEIGHT * cube)), True, colour)
        blit_centred(sprite, label, Vector2(centre) * cube)
    return sprite
