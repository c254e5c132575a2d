"""Drawing shaded cubes, fast enough to do it afresh in every frame."""

from collections.abc import Collection, Iterable, Sequence
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.formats.solid_art import shaded
from game.formats.solid_camera import Camera, CubeFace, faces_of
from game.geometry.colours import RGB
from game.geometry.lattices import UP, Cell
from game.geometry.shapes import Shape
from game.ui.drawing.sprites import ink_on
from game.ui.toolkit.cache import cached
from game.ui.toolkit.lettering import lettering
from game.ui.toolkit.primitives import blank, blit_centred, shrink

RIM_WIDTH = 0.035
"""The width of the dark line that a piece has along its edges, in cubes."""

_RIM_LIGHT = 0.55
_SEAM_LIGHT = 0.76
_SMALLEST_LETTERED_CUBE = 16
_CUBE_PER_LINE_PIXEL = 70
_ENLARGEMENT = 2


class Lens(NamedTuple):
    """What puts a camera's picture on a surface."""

    camera: Camera
    origin: Vector2
    """The pixel of the point (0, 0, 0)."""

    cube: float
    """The side of a cube, in pixels."""

    @property
    def line_width(self) -> int:
        return round(self.cube / _CUBE_PER_LINE_PIXEL)

    def corners(self, face: CubeFace) -> list[Vector2]:
        return [self.origin + Vector2(corner) * self.cube for corner in face.corners]

    def middle(self, face: CubeFace) -> Vector2:
        first, _, opposite, _ = self.corners(face)
        return first.lerp(opposite, 0.5)


def fill_polygon(
    surface: Surface, colour: RGB, points: Sequence[Vector2], edge: RGB | None = None
) -> None:
    """Fill a polygon, and smooth its outline with a hairline, which may have another colour."""
    pygame.draw.polygon(surface, colour, [(point.x + 0.5, point.y + 0.5) for point in points])
    pygame.draw.aalines(surface, edge or colour, True, points)


def draw_line(surface: Surface, lens: Lens, colour: RGB, start: Vector2, end: Vector2) -> None:
    """Draw a thin line: a hairline, or a wider one among very large cubes."""
    if lens.line_width > 1:
        pygame.draw.line(surface, colour, start, end, lens.line_width)
    else:
        pygame.draw.aaline(surface, colour, start, end)


def draw_tile(
    surface: Surface, lens: Lens, corners: Sequence[Vector2], colour: RGB, edge: RGB
) -> None:
    """Fill a face, with a thin line all round it."""
    fill_polygon(surface, colour, corners, edge)
    if lens.line_width > 1:
        pygame.draw.lines(surface, edge, True, corners, lens.line_width)


def draw_face(
    surface: Surface,
    lens: Lens,
    face: CubeFace,
    colour: RGB,
    rim: RGB | None = None,
    rim_width: float = RIM_WIDTH,
) -> None:
    """Draw a lit face of a piece, with a rim where the piece ends and a faint seam elsewhere."""
    lit = shaded(colour, lens.camera.light(face.side))
    corners = lens.corners(face)
    if any(face.is_rim):
        # The rim's colour lies under the face. It stops a pixel short of the seams, not to show.
        under = _inset(corners, [0 if is_rim else 1.5 / lens.cube for is_rim in face.is_rim])
        fill_polygon(surface, rim or shaded(colour, _RIM_LIGHT), under)
        corners = _inset(corners, [rim_width if is_rim else 0 for is_rim in face.is_rim])
    draw_tile(surface, lens, corners, lit, shaded(lit, _SEAM_LIGHT))


def _inset(corners: Sequence[Vector2], widths: Sequence[float]) -> list[Vector2]:
    """Return a face's corners with each of its four edges moved inwards, by a share of its side."""
    first, second, _, fourth = corners
    along = second - first
    across = fourth - first
    top, right, bottom, left = widths
    shares = (left, top), (1 - right, top), (1 - right, 1 - bottom), (left, 1 - bottom)
    return [first + along * x + across * y for x, y in shares]


def draw_letter(surface: Surface, lens: Lens, face: CubeFace, name: str, colour: RGB) -> None:
    """Write a piece's name on one of its faces, unless that is too small."""
    if name and lens.cube >= _SMALLEST_LETTERED_CUBE:
        size = round(lens.cube * (0.4 if len(name) == 1 else 0.32))
        ink = ink_on(shaded(colour, lens.camera.light(face.side)))
        blit_centred(surface, lettering(name, max(9, size), True, ink), lens.middle(face))


def box_round(lens: Lens, faces: Iterable[CubeFace]) -> Rect:
    """Return the pixels that some faces cover, with a little to spare."""
    xs, ys = zip(*(corner for face in faces for corner in lens.corners(face)), strict=True)
    return Rect(min(xs) - 2, min(ys) - 2, ceil(max(xs) - min(xs)) + 5, ceil(max(ys) - min(ys)) + 5)


def draw_see_through(
    surface: Surface,
    lens: Lens,
    cubes: Collection[Cell],
    colour: RGB,
    rim: RGB,
    opacity: int,
    striped: bool = False,
) -> None:
    """Draw some cubes as one object, over all else and with an opacity of up to 255."""
    faces = list(faces_of(dict.fromkeys(cubes), lens.camera))
    if not faces:
        return
    box = box_round(lens, faces)
    image = blank(box.size, rim)
    lens = lens._replace(origin=lens.origin - box.topleft)
    for face in faces:
        draw_face(image, lens, face, colour, rim, 2 * RIM_WIDTH)
        if striped:
            _draw_stripes(image, lens, face, rim)
    image.set_alpha(opacity)
    surface.blit(image, box)


def _draw_stripes(surface: Surface, lens: Lens, face: CubeFace, colour: RGB) -> None:
    first, second, _, fourth = lens.corners(face)
    along = second - first
    across = fourth - first
    for start, end in ((0.17, 0.5), (0.17, 0.83), (0.5, 0.83)):
        ends = [first + along * start + across * end, first + along * end + across * start]
        breadth = (along + across) * 0.04
        fill_polygon(surface, colour, [*ends, ends[1] + breadth, ends[0] + breadth])


@cached
def loose_sprite(shape: Shape, cube: int, colour: RGB, name: str = "") -> Surface:
    """Draw a solid piece from the usual side, as it lies in the tray."""
    faces = list(faces_of(dict.fromkeys(shape), Camera()))
    lens = Lens(Camera(), Vector2(), cube * _ENLARGEMENT)
    box = box_round(lens, faces)
    lens = lens._replace(origin=-Vector2(box.topleft))
    large = blank(box.size, shaded(colour, _RIM_LIGHT))
    for face in faces:
        draw_face(large, lens, face, colour, rim_width=max(RIM_WIDTH, 1.5 / lens.cube))
    nearest_top = [face for face in faces if face.side == UP][-1]
    if cube >= _SMALLEST_LETTERED_CUBE:
        draw_letter(large, lens, nearest_top, name, colour)
    return shrink(large, _ENLARGEMENT)


@cached
def shadow_sprite(shape: Shape, cube: int, colour: RGB, spread: int = 0) -> Surface:
    """Draw the outline of a loose piece, filled with one colour and `spread` pixels larger."""
    flat = loose_sprite(shape, cube, colour).copy()
    flat.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    flat.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    sprite = blank(flat.get_rect().inflate(2 * spread, 2 * spread).size, colour)
    for angle in range(0, 360, 20):
        sprite.blit(flat, Vector2(spread + 0.5) + Vector2(spread, 0).rotate(angle))
    return sprite
