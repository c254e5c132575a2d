"""Painting the pictures of a worked example, with the marks that explain them."""

from typing import Any

from pygame import Rect, Vector2

from game.formats.solid_camera import Camera
from game.geometry.lattices import STAY, Cell
from game.puzzles.protocol import Puzzle
from game.puzzles.scene import Style
from game.ui.drawing.cube_drawing import loose_sprite
from game.ui.drawing.line_drawing import stroke
from game.ui.drawing.scene_drawing import draw_scene, solid
from game.ui.drawing.sprites import hatch_sprite, outline_sprite
from game.ui.drawing.turntable_drawing import ShownPiece, draw_turntable, shown_as_ghost
from game.ui.drawing.views import view_of
from game.ui.drawing.views.flat import View
from game.ui.drawing.views.turntable import Turntable
from game.ui.kinds.example import Example, ExampleStep
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc

# Sizes in the canvas's units.
_LARGEST_CELL = 80
_CAPTION_HEIGHT = 66
_SUBJECT_HEIGHT = 62
_SUBJECT_CELL = 27


def paint_example(canvas: Canvas, area: Rect, example: Example) -> None:
    """Paint an example's positions side by side, each over its caption."""
    canvas.box(area, canvas.theme.page)
    puzzle, frames = example.frames()
    has_subjects = any(step.subject is not None for step in example.steps)
    places = canvas.columns(canvas.inset(area, t.WIDE, t.GAP + t.TIGHT), len(frames), t.MARGIN)
    for place, step, frame in zip(places, example.steps, frames, strict=True):
        caption = canvas.cut(place, "bottom", _CAPTION_HEIGHT, t.TIGHT)
        canvas.text(step.caption, caption, t.BODY - 1, align="centre")
        if canvas.blind:
            continue
        if has_subjects:
            _paint_subject(canvas, canvas.cut(place, "top", _SUBJECT_HEIGHT, t.GAP), puzzle, step)
        if puzzle.board.lattice.is_solid:
            _paint_solid(canvas, place, puzzle, frame.state, step)
            continue
        view = _paint_board(canvas, place, puzzle, frame.state)
        _paint_marks(canvas, view, puzzle, step)
        if example.paint_over:
            example.paint_over(canvas, view, puzzle, frame.state)


def _paint_board(canvas: Canvas, place: Rect, puzzle: Puzzle[Any, Any], state: Any) -> View:
    """Paint a position as large as fits, and return its view."""
    scene = puzzle.scene(state)._replace(notes=())
    view = view_of(scene.board, puzzle.pieces.form, margins=False)
    room = view.size + Vector2(0.5 if view.slides else 0.1)  # a glued board has arrows on its edges
    fitting = int(min(place.width / room.x, place.height / room.y))
    view.place(Vector2(place.center), max(1, min(canvas.px(_LARGEST_CELL), fitting)))
    view.paint_under(canvas.surface, canvas.theme)
    draw_scene(canvas.surface, view, scene, canvas.theme, letters=True)
    view.paint_over(canvas.surface, canvas.theme)
    return view


def _paint_solid(
    canvas: Canvas, place: Rect, puzzle: Puzzle[Any, Any], state: Any, step: ExampleStep
) -> None:
    """Paint a solid on its turntable, with the subject as a ghost on the cells that it fits."""
    table = Turntable(puzzle.board)
    table.place(place)
    table.look(step.camera)
    figures = puzzle.scene(state).figures
    shown_pieces = [
        ShownPiece(each.placement.cells, each.style.colour, each.style.name) for each in figures
    ]
    if step.fitted and step.subject is not None:
        piece = list(puzzle.pieces)[step.subject]
        shown_pieces.append(shown_as_ghost(frozenset(step.fitted), piece.colour, piece.name))
    draw_turntable(canvas.surface, table, canvas.theme, shown_pieces)
    if step.camera != Camera():
        canvas.icon("turn", canvas.inset(place, t.WIDE).bottomright, canvas.theme.accent, 36)


def _paint_subject(
    canvas: Canvas, place: Rect, puzzle: Puzzle[Any, Any], step: ExampleStep
) -> None:
    """Paint the piece or the small graph that a picture is about, as the tray shows it."""
    if step.subject is None:
        return
    cell = canvas.px(_SUBJECT_CELL)
    if legend := puzzle.legend():
        picture = legend[step.subject]
        grid = picture.board.surface
        top_left = place.center - Vector2(grid.columns, grid.rows) * cell / 2
        for line in picture.lines:
            points = [top_left + Vector2(point) * cell for point in line.points]
            stroke(canvas.surface, points, line.width * cell * 1.5, canvas.theme.gold)
        return
    piece = list(puzzle.pieces)[step.subject]
    if piece.lattice.is_solid:
        canvas.blit(loose_sprite(piece.shape, cell, piece.colour), place.center)
        return
    view = view_of(puzzle.board, puzzle.pieces.form, margins=False)
    view.place(Vector2(), cell)
    canvas.blit(view.loose(piece, STAY, solid(cell, Style(piece.colour))), place.center)


def _paint_marks(canvas: Canvas, view: View, puzzle: Puzzle[Any, Any], step: ExampleStep) -> None:
    theme = canvas.theme
    surface = canvas.surface
    for cell in step.striped:
        view.draw_cell(surface, cell, lambda _, bend: hatch_sprite(view.cell, theme.bad, bend))
    if step.fitted and step.subject is not None:
        piece = list(puzzle.pieces)[step.subject]
        view.draw_cells(surface, step.fitted, solid(view.cell, Style(piece.colour)))
    for path in step.paths:
        points = [_centre(view, cell) for cell in path]
        stroke(surface, points, view.cell * 0.14, theme.gold)
        for point in points:
            canvas.blit(disc(round(view.cell * 0.34), theme.gold), point)
    if step.arrow:
        view.draw_cell(
            surface,
            step.arrow[0],
            lambda shape, bend: outline_sprite(shape, view.cell, theme.accent, 30, 0.05, bend),
        )
        _paint_arrow(canvas, [_centre(view, cell) for cell in step.arrow], view.cell)
    if step.is_right is not None:
        corner = view.bounds.topright + Vector2(-1, 1) * canvas.px(t.TIGHT)
        canvas.blit(disc(canvas.px(34), theme.good if step.is_right else theme.bad), corner)
        canvas.icon("check" if step.is_right else "cross", corner, theme.card, size=20)


def _centre(view: View, cell: Cell) -> Vector2:
    return Vector2(view.cell_rect(cell).center)


def _paint_arrow(canvas: Canvas, points: list[Vector2], cell: int) -> None:
    """Paint an arrow with a pale edge. It stops short of its last point, to leave that in view."""
    *shaft, end = points
    heading = (end - shaft[-1]).normalize()
    tip = end - heading * cell * 0.3
    head = [tip - heading.rotate(38) * cell * 0.24, tip, tip - heading.rotate(-38) * cell * 0.24]
    for colour, width in ((t.WHITE, 0.17), (t.LIGHT.accent, 0.09)):
        stroke(canvas.surface, [*shaft, tip], cell * width, colour)
        stroke(canvas.surface, head, cell * width, colour)
