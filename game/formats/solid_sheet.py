"""The pictures on a solid's worksheet, in greys: what to build, its pieces, and the steps.

Lengths are in millimetres.
"""

from collections.abc import Collection, Sequence

from fpdf import FPDF
from fpdf.enums import StrokeCapStyle, StrokeJoinStyle

from game.formats.solid_art import (
    LABEL_HEIGHT,
    RIM_WIDTH,
    SEAM_WIDTH,
    Drawing,
    Label,
    Paint,
    layers_drawing,
    solid_drawing,
    stacked,
)
from game.geometry.boards import Board
from game.geometry.colours import RGB
from game.geometry.lattices import Cell
from game.geometry.pieces import Piece
from game.geometry.placements import Placement
from game.puzzles.building import building_steps
from game.puzzles.scene import Scene

_WHITE: RGB = (255, 255, 255)
_PALE: RGB = (236, 236, 236)
_GIVEN: RGB = (200, 200, 200)
_NEW: RGB = (150, 150, 150)
_BLACK: RGB = (0, 0, 0)

_GAP = 6
_CUBE_OF_PUZZLE = 9
_CUBE_OF_PIECE = 7
_CUBE_OF_STEP = 6
_LAYERS_OF_STEP = 0.55
"""The size of the layers under a step's solid, as a share of its size."""

_TALLEST = 0.45
"""The most of a page's height that one picture takes."""

_BASELINE = 0.35
"""How far the baseline of a text lies below its middle, as a share of its height."""


def draw_puzzle(pdf: FPDF, scene: Scene, pieces: Sequence[Piece]) -> None:
    """Draw a solid and its layers, with any pieces that are in it, and then those to add."""
    paints = dict.fromkeys(scene.board.free, Paint(_WHITE))
    for number, figure in enumerate(scene.figures):
        paints |= dict.fromkeys(figure.placement.cells, Paint(_GIVEN, figure.style.name, number))
    solid = stacked([solid_drawing(paints, scale=1.4), layers_drawing(paints)], gap=0.8)
    _draw_in_rows(pdf, [solid], _CUBE_OF_PUZZLE)
    pdf.ln(_GAP)
    drawings = [
        stacked([solid_drawing(dict.fromkeys(piece.shape, Paint(_PALE))), _caption(piece.name)], 0)
        for piece in pieces
    ]
    _draw_in_rows(pdf, drawings, _CUBE_OF_PIECE)


def step_drawings(solution: Scene, given: Collection[Placement]) -> list[Drawing]:
    """Return a numbered picture for each piece that is added, in the order of building."""
    placed = [figure.placement for figure in solution.figures]
    built: dict[Cell, Paint] = {}
    for number, piece in enumerate(given):
        built |= dict.fromkeys(piece.cells, Paint(_PALE, number=-number))
    drawings = []
    for number, (piece, _) in enumerate(building_steps(placed, given), 1):
        paints = built | dict.fromkeys(piece.cells, Paint(_NEW))
        drawings.append(_step_drawing(solution.board, paints, f"{number}. {piece.piece}"))
        built |= dict.fromkeys(piece.cells, Paint(_PALE, number=number))
    return drawings


def step_height(pdf: FPDF, steps: Sequence[Drawing]) -> float:
    """Return the height of the first row of steps on the page."""
    return steps[0].height * _cube_size(pdf, steps, _CUBE_OF_STEP) if steps else 0


def draw_steps(pdf: FPDF, steps: Sequence[Drawing]) -> None:
    _draw_in_rows(pdf, steps, _CUBE_OF_STEP)


def _step_drawing(board: Board, paints: dict[Cell, Paint], caption: str) -> Drawing:
    """Draw what is built so far, and under it the layers, in which no cube is hidden."""
    layers = layers_drawing(dict.fromkeys(board.free, Paint(_WHITE)) | paints, across=3)
    small_layers = layers.moved(0, 0, _LAYERS_OF_STEP)
    return stacked([_caption(caption), solid_drawing(paints, board.free), small_layers], gap=0.25)


def _caption(text: str) -> Drawing:
    return Drawing((), (Label((0.5, 0.4), text, _BLACK),), width=1, height=0.8)


def _cube_size(pdf: FPDF, drawings: Sequence[Drawing], largest: float) -> float:
    """Return the side of a cube at which each drawing fits the page."""
    fitting = (min(pdf.epw / each.width, _TALLEST * pdf.eph / each.height) for each in drawings)
    return min([largest, *fitting])


def _draw_in_rows(pdf: FPDF, drawings: Sequence[Drawing], largest_cube: float) -> None:
    """Draw in centred rows from here down, adding pages."""
    cube = _cube_size(pdf, drawings, largest_cube)

    def width_of(row: Sequence[Drawing]) -> float:
        return sum(drawing.width * cube + _GAP for drawing in row) - _GAP

    rows: list[list[Drawing]] = []
    for drawing in drawings:
        if not rows or width_of([*rows[-1], drawing]) > pdf.epw:
            rows.append([])
        rows[-1].append(drawing)
    for row in rows:
        height = cube * max(drawing.height for drawing in row)
        if pdf.will_page_break(height):
            pdf.add_page(same=True)
        left = (pdf.w - width_of(row)) / 2
        bottom = pdf.y + height
        for drawing in row:
            _paint(pdf, drawing.moved(left, bottom - drawing.height * cube, cube), cube)
            left += drawing.width * cube + _GAP
        pdf.set_y(bottom + _GAP)


def _paint(pdf: FPDF, drawing: Drawing, cube: float) -> None:
    """Paint a drawing that has been moved to its place on the page."""
    with pdf.local_context(
        stroke_cap_style=StrokeCapStyle.ROUND, stroke_join_style=StrokeJoinStyle.ROUND
    ):
        for face in drawing.faces:
            pdf.set_fill_color(*face.colour)
            pdf.set_draw_color(*face.seam_colour)
            pdf.set_line_width(SEAM_WIDTH * cube)
            pdf.polygon(face.corners, style="DF")
            pdf.set_draw_color(*face.rim_colour)
            pdf.set_line_width(RIM_WIDTH * cube)
            for start, end in face.rims:
                pdf.line(*start, *end)
        height = LABEL_HEIGHT * cube
        pdf.set_fill_color(*_BLACK)
        pdf.set_font_size(height * pdf.k)  # `k` is points per millimetre.
        for (x, y), text, _ in drawing.labels:
            pdf.text(x - pdf.get_string_width(text) / 2, y + _BASELINE * height, text)
