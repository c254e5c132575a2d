"""Drawing a turntable: its plate, the space that is still to fill, and the pieces on it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from math import cos, sin, tau
from typing import NamedTuple

from pygame import Surface, Vector2

from game.formats.solid_art import shaded
from game.formats.solid_camera import CubeFace, Triple, centre_of, faces_of
from game.geometry.colours import RGB
from game.geometry.lattices import CUBES, DOWN, UP, Cell
from game.ui.drawing.cube_drawing import (
    RIM_WIDTH,
    Lens,
    draw_face,
    draw_letter,
    draw_line,
    draw_see_through,
    draw_tile,
    fill_polygon,
)
from game.ui.drawing.views.turntable import PLATE_THICKNESS, Turntable
from game.ui.toolkit import theme as t
from game.ui.toolkit.icons import icon
from game.ui.toolkit.primitives import blit_centred, disc

AT_REST: Triple = (0, 0, 0)

_PLATE_CORNERS = 48
_HIDDEN_OPACITY = 105
"""How strongly a piece that must not be missed shows through those in front of it."""


class ShownPiece(NamedTuple):
    """A piece on the turntable."""

    cells: frozenset[Cell]
    colour: RGB
    name: str = ""
    badge: str = ""
    """The name of an icon that it carries."""

    rim: RGB | None = None
    """The colour of a bold line along its edges."""

    shows_through: bool = False
    """Whether its hidden parts are drawn faintly over the pieces in front. It needs a rim."""

    shift: Triple = AT_REST
    """How far it is from its cells, while the solid is being taken apart or put together."""


class _Stroke(NamedTuple):
    """Something to draw, and how near it is to the eye."""

    nearness: float
    draw: Callable[[], None]


def shown_as_ghost(cells: frozenset[Cell], colour: RGB, name: str = "") -> ShownPiece:
    """Return a piece that is not there yet: pale, inside a dark line of its own colour."""
    return ShownPiece(cells, t.mix(colour, t.WHITE, 0.45), name, rim=t.mix(colour, t.BLACK, 0.3))


def lens_of(table: Turntable, shift: Triple = AT_REST) -> Lens:
    return Lens(table.camera, table.to_window(shift), table.cube)


def draw_turntable(
    surface: Surface,
    table: Turntable,
    theme: t.Theme,
    shown_pieces: Sequence[ShownPiece],
    shows_space: bool = True,
) -> None:
    """Draw the plate and the pieces. With `shows_space`, the empty cubes are drawn faintly."""
    _draw_plate(surface, table, theme)
    filled = {cell for shown in shown_pieces if shown.shift == AT_REST for cell in shown.cells}
    strokes: list[_Stroke] = []
    if shows_space:
        empty = dict.fromkeys(table.free - filled)
        _draw_far_walls(surface, table, theme, empty)
        strokes += _near_edges(surface, table, theme, empty)
    for shown in shown_pieces:
        strokes += _strokes_of(surface, table, shown, filled)
    for stroke in sorted(strokes, key=lambda stroke: stroke.nearness):
        stroke.draw()
    for shown in shown_pieces:
        if shown.rim and shown.shows_through:
            lens = lens_of(table, shown.shift)
            draw_see_through(surface, lens, shown.cells, shown.colour, shown.rim, _HIDDEN_OPACITY)


def _draw_plate(surface: Surface, table: Turntable, theme: t.Theme) -> None:
    """Draw the plate, with the bar that marks the solid's front edge, as it does on the layers."""
    _, row, column = table.hub
    angles = [tau * corner / _PLATE_CORNERS for corner in range(_PLATE_CORNERS)]

    def circle(height: float, radius: float) -> list[Vector2]:
        points = [(height, row + radius * sin(at), column + radius * cos(at)) for at in angles]
        return list(map(table.to_window, points))

    fill_polygon(surface, theme.frame, circle(-PLATE_THICKNESS, table.radius))
    fill_polygon(surface, theme.edge, circle(0, table.radius))
    fill_polygon(surface, theme.card, circle(0, table.radius - 0.05))
    front = 2 * row + 0.1
    bar = [(0, -0.4), (0, 0.4), (0.13, 0.4), (0.13, -0.4)]
    corners = [table.to_window((0, front + y, column + x)) for y, x in bar]
    fill_polygon(surface, theme.accent, corners)


def _draw_far_walls(
    surface: Surface, table: Turntable, theme: t.Theme, empty: dict[Cell, None]
) -> None:
    """Draw the floor and the far walls of the empty space, as tiles. They never hide a piece."""
    lens = lens_of(table)
    camera = table.camera
    joint = t.mix(theme.frame, theme.soft_ink, 0.15)
    for face in faces_of(empty, camera, table.free, camera.back_sides):
        if face.side == DOWN:
            colour = t.mix(theme.cell, theme.frame, 0.55)
        else:
            wall = t.mix(theme.cell, theme.card, 0.35)
            colour = t.mix(wall, shaded(wall, camera.light(face.side)), 0.3)
        draw_tile(surface, lens, lens.corners(face), colour, joint)


def _near_edges(
    surface: Surface, table: Turntable, theme: t.Theme, empty: dict[Cell, None]
) -> Iterator[_Stroke]:
    """Yield the hairlines round the near side of the empty space, as if it were made of glass."""
    lens = lens_of(table)
    colour = t.mix(theme.frame, theme.soft_ink, 0.6)

    def draw(face: CubeFace) -> None:
        corners = lens.corners(face)
        for edge in range(4):
            if face.is_rim[edge]:
                draw_line(surface, lens, colour, corners[edge], corners[edge - 3])

    for face in faces_of(empty, table.camera, table.free):
        yield _Stroke(table.camera.nearness(centre_of(face.cell)), partial(draw, face))


def _strokes_of(
    surface: Surface, table: Turntable, shown: ShownPiece, filled: Collection[Cell]
) -> Iterator[_Stroke]:
    """Yield the faces of a piece. Its name and its badge go on faces that can be seen."""
    camera = table.camera
    lens = lens_of(table, shown.shift)
    if shown.shift != AT_REST:
        filled = shown.cells
    faces = list(faces_of(dict.fromkeys(shown.cells), camera, filled))
    rim_width = 2 * RIM_WIDTH if shown.rim else RIM_WIDTH
    in_sight = _faces_in_sight(table, faces, filled)
    lettered = next(in_sight, None) if shown.name else None
    badged = next(in_sight, None) if shown.badge else None

    def draw(face: CubeFace) -> None:
        draw_face(surface, lens, face, shown.colour, shown.rim, rim_width)
        if face is lettered:
            draw_letter(surface, lens, face, shown.name, shown.colour)
        elif face is badged:
            _draw_badge(surface, lens.middle(face), round(0.42 * lens.cube), shown.badge)

    for face in faces:
        nearness = camera.nearness(centre_of(face.cell)) + camera.nearness(shown.shift)
        yield _Stroke(nearness, partial(draw, face))


def _faces_in_sight(
    table: Turntable, faces: list[CubeFace], filled: Collection[Cell]
) -> Iterator[CubeFace]:
    """Yield the faces whose middles are not hidden: tops first, and in an order that is steady."""
    lens = lens_of(table)
    layers, _, _ = table.box
    for face in sorted(faces, key=lambda face: (face.side == UP, face.cell), reverse=True):
        is_roof = face.side == UP and CUBES.coordinates(face.cell)[0] == layers - 1
        if is_roof or table.filled_at(lens.middle(face), filled) == face.cell:
            yield face


def _draw_badge(surface: Surface, centre: Vector2, size: int, name: str) -> None:
    blit_centred(surface, disc(max(4, size), t.LIGHT.card), centre)
    blit_centred(surface, icon(name, max(3, round(0.7 * size)), t.LIGHT.ink), centre)
