"""Still drawings of solids and of their layers, as polygons that SVG, PNG and PDF all paint.

A solid is seen from above its south-east corner, so each cube shows its top, south and east faces.
Lengths are in cubes.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from game.formats.solid_camera import Camera, faces_of
from game.geometry.colours import RGB
from game.geometry.lattices import CUBES, DOWN, EAST, NORTH, SOUTH, WEST, Cell, Point, Polygon
from game.geometry.shapes import solid_extent
from game.puzzles.scene import Scene

RIM_WIDTH = 0.045
SEAM_WIDTH = 0.018
LABEL_HEIGHT = 0.42

EMPTY: RGB = (226, 219, 205)
"""The colour of the space that is still to fill."""

_MARGIN = 0.1
_LAYERS_IN_A_ROW = 6
_BLANK: RGB = (255, 255, 255)
_INK: RGB = (51, 48, 58)
_CAPTION: RGB = (130, 122, 116)

_CAMERA = Camera()


class Paint(NamedTuple):
    """How a cube looks. Neighbours with equal paints are drawn as one piece."""

    colour: RGB
    name: str = ""
    number: int = 0
    """This tells apart two pieces that have the same colour and name."""


class Face(NamedTuple):
    """A filled polygon, with a faint seam all round, and a strong rim where its piece ends."""

    corners: Polygon
    colour: RGB
    rims: tuple[tuple[Point, Point], ...] = ()

    @property
    def seam_colour(self) -> RGB:
        return shaded(self.colour, 0.84)

    @property
    def rim_colour(self) -> RGB:
        return shaded(self.colour, 0.42)


class SolidLabel(NamedTuple):
    centre: Point
    text: str
    colour: RGB


class SolidDrawing(NamedTuple):
    """Faces to paint in order, and labels to write over them. Its top left is (0, 0)."""

    faces: tuple[Face, ...]
    labels: tuple[SolidLabel, ...]
    width: float
    height: float

    def moved(self, right: float, down: float, scale: float = 1.0) -> "SolidDrawing":
        """Return the drawing scaled, and then moved."""

        def move(point: Point) -> Point:
            x, y = point
            return x * scale + right, y * scale + down

        faces = []
        for corners, colour, rims in self.faces:
            moved_rims = tuple((move(start), move(end)) for start, end in rims)
            faces.append(Face(tuple(map(move, corners)), colour, moved_rims))
        labels = tuple(label._replace(centre=move(label.centre)) for label in self.labels)
        return SolidDrawing(tuple(faces), labels, self.width * scale, self.height * scale)


def shaded(colour: RGB, light: float) -> RGB:
    red, green, blue = colour
    return round(red * light), round(green * light), round(blue * light)


def paints_of(scene: Scene) -> dict[Cell, Paint]:
    """Return the paint of each cube that a piece fills."""
    return {
        cell: Paint(figure.style.colour, figure.style.name, number)
        for number, figure in enumerate(scene.figures)
        for cell in figure.placement.cells
    }


def scene_drawing(scene: Scene) -> SolidDrawing:
    """Draw a position: the solid, and under it its layers."""
    paints = dict.fromkeys(scene.board.free, Paint(EMPTY)) | paints_of(scene)
    return stacked([solid_drawing(paints, scale=1.25), layers_drawing(paints)], gap=0.6)


def solid_drawing(
    paints: Mapping[Cell, Paint], outline: Iterable[Cell] = (), scale: float = 1.0
) -> SolidDrawing:
    """Draw some cubes. The drawing has room for those of `outline` too, and shows their floor."""
    whole = {*paints, *outline}
    floor = [cell for cell in whole - paints.keys() if CUBES.coordinates(cell)[0] == 0]
    tiles = faces_of(dict.fromkeys(sorted(floor)), _CAMERA, sides=(DOWN,))
    faces = [Face(tile.corners, _BLANK) for tile in tiles]
    for face in faces_of(paints, _CAMERA):
        colour = shaded(paints[face.cell].colour, _CAMERA.light(face.side))
        faces.append(Face(face.corners, colour, _rims(face.corners, face.is_rim)))
    outside = faces_of(dict.fromkeys(whole), _CAMERA)
    points = [corner for face in outside for corner in face.corners]
    xs, ys = zip(*points, strict=True)
    width = max(xs) - min(xs) + 2 * _MARGIN
    height = max(ys) - min(ys) + 2 * _MARGIN
    drawing = SolidDrawing(tuple(faces), (), width, height)
    return drawing.moved((_MARGIN - min(xs)) * scale, (_MARGIN - min(ys)) * scale, scale)


def _rims(corners: Polygon, is_rim: Sequence[bool]) -> tuple[tuple[Point, Point], ...]:
    """Return the edges of a face beyond which its surface does not go on."""
    edges = zip(corners, (*corners[1:], corners[0]), strict=True)
    return tuple(edge for edge, wanted in zip(edges, is_rim, strict=True) if wanted)


def layers_drawing(
    paints: Mapping[Cell, Paint], across: int = _LAYERS_IN_A_ROW, plate: RGB = _BLANK
) -> SolidDrawing:
    """Draw each layer from above, with its number under it, in rows of up to `across`.

    Each lies on a plate as large as the box, so that the layers can be lined up.
    """
    layers, rows, columns = solid_extent(paints)
    across = ceil(layers / ceil(layers / across))
    pitch_x = columns + 0.6
    pitch_y = rows + 1.0

    def place(layer: int, x: float, y: float) -> Point:
        down, right = divmod(layer, across)
        return _MARGIN + right * pitch_x + x, _MARGIN + down * pitch_y + y

    box = ((0, 0), (columns, 0), (columns, rows), (0, rows))
    faces = [Face(tuple(place(layer, x, y) for x, y in box), plate) for layer in range(layers)]
    labels = [
        SolidLabel(place(layer, columns / 2, rows + 0.42), str(layer + 1), _CAPTION)
        for layer in range(layers)
    ]
    for cell, paint in sorted(paints.items()):
        layer, row, column = CUBES.coordinates(cell)
        corners = tuple(place(layer, x, y) for x, y in CUBES.corners(cell))
        is_rim = [
            paints.get(CUBES.step(cell, side)) != paint for side in (NORTH, EAST, SOUTH, WEST)
        ]
        faces.append(Face(corners, paint.colour, _rims(corners, is_rim)))
        if paint.name:
            labels.append(SolidLabel(place(layer, column + 0.5, row + 0.5), paint.name, _INK))
    width = (across - 1) * pitch_x + columns + 2 * _MARGIN
    return SolidDrawing(
        tuple(faces), tuple(labels), width, ceil(layers / across) * pitch_y - _MARGIN
    )


def stacked(drawings: Sequence[SolidDrawing], gap: float) -> SolidDrawing:
    """Join drawings one below another, each in the middle."""
    width = max(drawing.width for drawing in drawings)
    faces: list[Face] = []
    labels: list[SolidLabel] = []
    top = 0.0
    for drawing in drawings:
        moved = drawing.moved((width - drawing.width) / 2, top)
        faces += moved.faces
        labels += moved.labels
        top += drawing.height + gap
    return SolidDrawing(tuple(faces), tuple(labels), width, top - gap)
