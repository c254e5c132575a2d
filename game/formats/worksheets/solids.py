"""The pictures on a solid's worksheet: what to build, its pieces, and the steps."""

from collections.abc import Collection, Iterator

from game.formats.solid_art import (
    LABEL_HEIGHT,
    Face,
    Paint,
    SolidDrawing,
    SolidLabel,
    layers_drawing,
    solid_drawing,
    stacked,
)
from game.formats.worksheets import shading
from game.formats.worksheets.marks import Disc, Drawing, Fill, Lines, Mark, closed
from game.formats.worksheets.paper_text import Typesetter
from game.geometry.boards import Board
from game.geometry.colours import RGB
from game.geometry.lattices import Cell
from game.geometry.outlines import depth
from game.geometry.pieces import Piece
from game.geometry.placements import Placement
from game.puzzles.building import building_steps
from game.puzzles.scene import Scene

_WHITE: RGB = (255, 255, 255)
_PALE: RGB = (240, 240, 240)
_NO_CUBE: RGB = (200, 200, 200)
_BLACK: RGB = (0, 0, 0)
_DOTTED = _BLACK
"""A cube with this paint is drawn grey and dotted: it is given, or new in this step."""

_DOTTED_GREY = 190

_LAYERS_OF_STEP = 0.55
"""The size of the layers under a step's solid, as a share of its size."""

# These sizes are in cubes.
_SEAM_WIDTH = 0.02
_RIM_WIDTH = 0.06
_DOT_SPACING = 0.22
_DOT = 0.07


def puzzle_picture(scene: Scene) -> SolidDrawing:
    """Return a solid above its layers, with any pieces that are in it."""
    paints = dict.fromkeys(scene.board.free, Paint(_WHITE))
    for number, figure in enumerate(scene.figures):
        paints |= dict.fromkeys(figure.placement.cells, Paint(_DOTTED, figure.style.name, number))
    layers = layers_drawing(paints, plate=_NO_CUBE)
    return stacked([solid_drawing(paints, scale=1.4), layers], gap=0.8)


def piece_picture(piece: Piece) -> SolidDrawing:
    return solid_drawing(dict.fromkeys(piece.shape, Paint(_PALE)))


def step_pictures(solution: Scene, given: Collection[Placement]) -> list[SolidDrawing]:
    """Return a numbered picture for each piece that is added, in the order of building."""
    placed = [figure.placement for figure in solution.figures]
    built: dict[Cell, Paint] = {}
    for number, piece in enumerate(given):
        built |= dict.fromkeys(piece.cells, Paint(_PALE, number=-number))
    pictures = []
    for number, (piece, _) in enumerate(building_steps(placed, given), 1):
        paints = built | dict.fromkeys(piece.cells, Paint(_DOTTED))
        pictures.append(_step_picture(solution.board, paints, f"{number}. {piece.piece}"))
        built |= dict.fromkeys(piece.cells, Paint(_PALE, number=number))
    return pictures


def draw(typesetter: Typesetter, picture: SolidDrawing, cube: float) -> Drawing:
    """Turn a picture into marks, with cubes of size `cube`."""
    scaled = picture.moved(0, 0, cube)
    marks = [mark for face in scaled.faces for mark in _face_marks(face, cube)]
    height = LABEL_HEIGHT * cube
    dotted = [face.corners for face in scaled.faces if face.colour == _DOTTED]
    for centre, text, _ in scaled.labels:
        if any(depth(corners, centre) > 0 for corners in dotted):
            marks.append(Disc(centre, 0.7 * height, _DOTTED_GREY))
        marks.append(typesetter.label(text, centre, height, scaled.width))
    return Drawing(scaled.width, scaled.height, marks)


def _face_marks(face: Face, cube: float) -> Iterator[Mark]:
    if face.colour == _DOTTED:
        yield Fill(face.corners, _DOTTED_GREY)
        yield shading.dots([face.corners], _DOT_SPACING * cube, _DOT * cube)
    else:
        yield Fill(face.corners, face.colour[0])
    yield Lines([closed(face.corners)], max(0.12, _SEAM_WIDTH * cube))
    yield Lines(face.rims, _RIM_WIDTH * cube)


def _step_picture(board: Board, paints: dict[Cell, Paint], caption: str) -> SolidDrawing:
    """Draw what is built so far, and under it the layers, in which no cube is hidden."""
    layers = layers_drawing(
        dict.fromkeys(board.free, Paint(_WHITE)) | paints, across=3, plate=_NO_CUBE
    )
    small_layers = layers.moved(0, 0, _LAYERS_OF_STEP)
    label = SolidLabel((0.5, 0.4), caption, _BLACK)
    heading = SolidDrawing((), (label,), width=1, height=0.8)
    return stacked([heading, solid_drawing(paints, board.free), small_layers], gap=0.25)
