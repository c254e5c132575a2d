"""The rivals' faces. Each is a few pentominoes, with eyes and a mouth that show a mood."""

from typing import Literal, NamedTuple

from pygame import Rect, Surface, Vector2

from game.formats.art.shapes import FlatShape, add_shape
from game.formats.art.statements import statements
from game.geometry.colours import RGB
from game.geometry.lattices import Cell, Point
from game.geometry.shapes import corner, extent, normalise
from game.puzzles.scene import Style
from game.solver.answers import Strength
from game.ui.drawing.flat_shapes import ShapeSheet
from game.ui.drawing.sprites import piece_sprite
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import blank, blit_centred, shrink

Mood = Literal["calm", "thinking", "glad", "surprised"]

_CELLS_ACROSS = 7
"""No face is wider or taller than this."""

_LEAST_DRAWN_CELL = 16
"""A face with smaller cells than this, in pixels, is drawn larger and scaled down."""

_SHADES = (0, 0.2, 0.08, 0.28, 0.14)
"""How much white is mixed into each piece in turn, so that the pieces can be told apart."""


class RivalFace(NamedTuple):
    """How one rival is drawn. Points are `x,y` in cells."""

    picture: str
    """Its rows, parted by spaces, with each pentomino's letter."""

    colour: RGB
    details: str
    """What is drawn over the pieces, in the statements of a picture's figure."""

    left_eye: Point
    eye_radius: float
    mouth: Point | None
    """None for a face whose details have a beak."""

    @property
    def width(self) -> int:
        return len(self.picture.split()[0])

    @property
    def pieces(self) -> list[list[Cell]]:
        """The cells of each pentomino."""
        cells: dict[str, list[Cell]] = {}
        for row, line in enumerate(self.picture.split()):
            for column, letter in enumerate(line):
                if letter != "#":
                    cells.setdefault(letter, []).append((row, column))
        return list(cells.values())


FACES: dict[str, RivalFace] = {
    Strength.EASY: RivalFace(
        picture="#FF#NN# FFNNNUU LFYYYYU LLLLYUU #IIIII#",
        colour=(104, 184, 88),
        details="both pink oval 1,2.9 0.55,0.4",
        left_eye=(2, 1.1),
        eye_radius=0.85,
        mouth=(3.5, 3.1),
    ),
    Strength.MEDIUM: RivalFace(
        picture="I#####Y IF###YY IFFFPPY INFPPPY INTTTWW #NNTWW# ##NTW##",
        colour=(236, 128, 48),
        details="half cream blob 3.5,4.5! 2.2,4.4 0.9,4.3! 1.7,5.4 2.6,6.3 3.5,6.6;"
        "ink oval 3.5,4.7 0.5,0.36",
        left_eye=(2.1, 3.2),
        eye_radius=0.7,
        mouth=(3.5, 5.5),
    ),
    Strength.HARD: RivalFace(
        picture="F####I FFFPPI LFPPPI LLLLTI NNTTTI #NNNT#",
        colour=(138, 100, 190),
        details="both lilac disc 1.7,2.8 1.35; gold poly 2.4,3.8 3.6,3.8 3,5.2",
        left_eye=(1.7, 2.8),
        eye_radius=1.0,
        mouth=None,
    ),
    Strength.PERFECT: RivalFace(
        picture="###Y### #FYYYY# FFFLLLL FNNNUUL #PPNNU# #PPPUU#",
        colour=(92, 140, 196),
        details="red disc 3.5,0.5 0.45; shine box 1.4,1.7 5.6,5.5 0.5",
        left_eye=(2.5, 2.9),
        eye_radius=0.7,
        mouth=(3.5, 4.3),
    ),
}
"""The face of each strength's rival."""


def paint_face(canvas: Canvas, rect: Rect, strength: str, mood: Mood = "calm") -> None:
    """Paint a rival's face in the middle of `rect`, about as large as fits."""
    if not canvas.blind:
        canvas.blit(face_sprite(strength, min(rect.size), mood), rect.center)


def face_sprite(strength: str, side: int, mood: Mood = "calm") -> Surface:
    """Return a rival's face, to fit a square of `side` pixels. Callers must not draw on it."""
    return _face_sprite(FACES[strength], mood, cell=max(1, side // _CELLS_ACROSS))


@cached
def _face_sprite(face: RivalFace, mood: Mood, cell: int) -> Surface:
    if cell < _LEAST_DRAWN_CELL:
        return shrink(_face_sprite(face, mood, 2 * cell), 2)
    size = face.width * cell, len(face.picture.split()) * cell
    sprite = blank(size, face.colour)
    for number, cells in enumerate(face.pieces):
        shape = normalise(cells)
        colour = t.mix(face.colour, t.WHITE, _SHADES[number % len(_SHADES)])
        row, column = Vector2(corner(cells)) + Vector2(extent(shape)) / 2
        blit_centred(sprite, piece_sprite(shape, cell, Style(colour)), Vector2(column, row) * cell)

    shapes: list[FlatShape] = []
    for statement in [*statements(face.details), *_eyes(face, mood), *_mouth(face, mood)]:
        add_shape(shapes, statement.split(), middle=face.width / 2)
    sheet = ShapeSheet(size, Vector2(), cell, face.colour)
    sheet.draw(shapes)
    sprite.blit(sheet.finish(), (0, 0))
    return sprite


def _eyes(face: RivalFace, mood: Mood) -> list[str]:
    """Return the statements that draw the eyes."""
    x, y = face.left_eye
    radius = face.eye_radius

    def point(right: float, down: float, eye_x: float = x) -> str:
        return f"{eye_x + right * radius:.2f},{y + down * radius:.2f}"

    whites = f"both white disc {point(0, 0)} {radius}"
    if mood == "glad":
        pupils = f"both ink line {point(-0.5, 0.2)} {point(0, -0.3)} {point(0.5, 0.2)} 0.24"
    elif mood == "thinking":
        pupils = f"eye {point(0.3, -0.3)} {point(0.3, -0.3, face.width - x)} {radius * 0.45:.2f}"
    elif mood == "surprised":
        pupils = f"both ink disc {point(0, 0)} {radius * 0.3:.2f}"
    else:
        pupils = f"both eye {point(0.1, 0.05)} {radius * 0.5:.2f}"
    return [whites, pupils]


def _mouth(face: RivalFace, mood: Mood) -> list[str]:
    """Return the statements that draw the mouth."""
    if face.mouth is None:
        return []
    x, y = face.mouth

    def point(right: float, down: float) -> str:
        return f"{x + right:.2f},{y + down:.2f}"

    if mood == "glad":
        return [
            f"wine blob {point(-0.9, 0)}! {point(0.9, 0)}! {point(0.4, 0.7)} {point(-0.4, 0.7)}"
        ]
    if mood == "thinking":
        return [f"ink line {point(-0.4, 0.35)} {point(0.6, 0.2)} 0.2"]
    if mood == "surprised":
        return [f"wine oval {point(0, 0.35)} 0.4,0.48"]
    return [f"ink line {point(-0.8, 0.05)} {point(0, 0.45)} {point(0.8, 0.05)} 0.2"]
