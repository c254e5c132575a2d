"""Small pictures of levels and solutions, and the PNG files that are exported."""

import io
from collections.abc import Hashable
from functools import lru_cache
from itertools import islice
from math import ceil, sqrt
from typing import Any
from zlib import crc32

import pygame
from pygame import Rect, Surface, Vector2

from game.errors import BadInput, IllegalMove
from game.formats.level_file import Level
from game.formats.solid_art import scene_drawing
from game.geometry.lattices import STAY, Form
from game.puzzles.protocol import Puzzle
from game.puzzles.scene import Scene, Style
from game.storage.progress import Record
from game.ui.drawing.figures import figure_sprite
from game.ui.drawing.scene_drawing import draw_scene, solid
from game.ui.drawing.solid_stills import cubes_sprite, drawing_sprite, solid_thumbnail
from game.ui.drawing.views import view_of
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import blank
from game.words import gettext

# The sizes of an exported picture, in pixels.
_LARGEST_EXPORT = 2400, 2400
_LARGEST_EXPORTED_CELL = 80
_BETWEEN_FRAMES = 24

# The row of pieces under an empty board.
_ROW_HEIGHT = 22
_CELLS_IN_A_ROW = 3
_MOST_PIECES_SHOWN = 4

_TINTS = (
    (238, 150, 60),
    (86, 182, 120),
    (84, 156, 228),
    (236, 118, 116),
    (164, 124, 208),
    (230, 188, 56),
    (64, 182, 178),
)


def paint_position(
    canvas: Canvas,
    rect: Rect,
    puzzle: Puzzle[Any, Any],
    state: Hashable,
    largest: float = 200,
    theme: t.Theme | None = None,
    letters: bool = False,
) -> None:
    """Paint a position in the middle of `rect`, as large as fits.

    `largest` limits the size of a cell, in the canvas's units. `letters` names the pieces.
    """
    theme = theme or canvas.theme
    sprite = _thumbnail(puzzle, state, rect.size, canvas.px(largest), theme, letters)
    canvas.blit(sprite, rect.center)


def paint_level(
    canvas: Canvas,
    rect: Rect,
    level: Level,
    record: Record | None = None,
    largest: float = 22,
    with_pieces: bool = False,
) -> None:
    """Paint a level's board as it starts. An empty one is tinted, and may be shown `with_pieces`.

    The player's own solution is shown instead, once there is no star left to earn with it.
    A finished picture is shown as its figure.
    """
    try:
        puzzle = level.puzzle
        if level.figure and record and record.finished:
            canvas.blit(figure_sprite(level, rect.size), rect.center)
            return
    except BadInput:
        canvas.text(gettext("Broken level"), rect, t.SMALL, canvas.theme.bad, "centre")
        return
    solution = None
    if record and (record.unaided or level.has_record):
        solution = _players_solution(puzzle, record)
    state = solution or puzzle.start()
    theme = canvas.theme
    if not state:
        theme = _tinted(theme, level)
    if with_pieces and not state:
        rect = rect.copy()
        row = canvas.cut(rect, "bottom", _ROW_HEIGHT, t.GAP)
        canvas.blit(_row_of_pieces(puzzle, row.size, theme), row.center)
    paint_position(canvas, rect, puzzle, state, largest, theme)


@lru_cache(maxsize=256)
def read_solution(puzzle: Puzzle[Any, Any], picture: str) -> Any:
    """Return the pieces in a stored text picture, or none if it does not show this puzzle."""
    try:
        return puzzle.read_picture(picture)
    except BadInput:
        return ()


def png_bytes(puzzle: Puzzle[Any, Any], state: Any) -> bytes:
    """Return a position as a PNG file with a clear background. No display is needed.

    The steps of a morph are laid out in a grid. A solid is shown with its layers.
    """
    pygame.font.init()
    if puzzle.board.lattice.is_solid:
        drawing = scene_drawing(puzzle.scene(state))
        return _as_png(drawing_sprite(drawing, _LARGEST_EXPORT, _LARGEST_EXPORTED_CELL))
    form = puzzle.pieces.form
    frames = [
        _scene_sprite(scene, form, _LARGEST_EXPORT, _LARGEST_EXPORTED_CELL, t.LIGHT, letters=True)
        for scene in puzzle.story(state)
    ]
    pitch = Vector2(frames[0].get_size())
    if len(frames) > 1:
        pitch += Vector2(_BETWEEN_FRAMES)
    columns = ceil(sqrt(len(frames)))
    rows = ceil(len(frames) / columns)
    image = blank((pitch.x * columns, pitch.y * rows), t.LIGHT.frame)
    for number, frame in enumerate(frames):
        row, column = divmod(number, columns)
        image.blit(frame, (column * pitch.x, row * pitch.y))
    return _as_png(image)


def _as_png(image: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(image, file, "png")
    return file.getvalue()


def _scene_sprite(
    scene: Scene, form: Form, box: tuple[int, int], largest: int, theme: t.Theme, letters: bool
) -> Surface:
    """Draw a scene on its board, as large as fits `box`, with cells of up to `largest` pixels."""
    if scene.board.lattice.is_solid:
        empty = max(theme.cell, theme.frame, key=sum)  # the lighter, as its sides are shaded
        return solid_thumbnail(scene, empty, box, largest)
    view = view_of(scene.board, form, margins=False)
    room = view.size + Vector2(0.5 if view.slides else 0.1)  # a glued board has arrows on its edges
    width, height = box
    cell = max(1, min(largest, int(min(width / room.x, height / room.y))))
    sprite = blank((room.x * cell, room.y * cell), theme.frame)
    view.place(Vector2(sprite.get_size()) / 2, cell)
    view.paint_under(sprite, theme)
    draw_scene(sprite, view, scene, theme, letters)
    view.paint_over(sprite, theme)
    return sprite


@cached
def _thumbnail(
    puzzle: Puzzle[Any, Any],
    state: Hashable,
    box: tuple[int, int],
    largest: int,
    theme: t.Theme,
    letters: bool,
) -> Surface:
    """Draw a position without the notes in its cells, which would be too small to read."""
    scene = puzzle.scene(state)._replace(notes=())
    return _scene_sprite(scene, puzzle.pieces.form, box, largest, theme, letters)


def _tinted(theme: t.Theme, level: Level) -> t.Theme:
    """Return a theme whose empty board has a colour, always the same one for a level."""
    tint = _TINTS[crc32(level.id.encode()) % len(_TINTS)]
    return theme._replace(cell=t.mix(theme.card, tint, 0.42), frame=t.mix(theme.card, tint, 0.9))


def _loose_pieces(puzzle: Puzzle[Any, Any], cell: int) -> list[Surface]:
    """Draw the first few pieces of a puzzle as they lie in the tray."""
    pieces = islice(puzzle.pieces, _MOST_PIECES_SHOWN)
    if puzzle.board.lattice.is_solid:
        return [cubes_sprite(piece.shape, piece.colour, _LARGEST_EXPORT, cell) for piece in pieces]
    view = view_of(puzzle.board, puzzle.pieces.form, margins=False)
    view.place(Vector2(), cell)
    return [view.loose(piece, STAY, solid(cell, Style(piece.colour))) for piece in pieces]


@cached
def _row_of_pieces(puzzle: Puzzle[Any, Any], box: tuple[int, int], theme: t.Theme) -> Surface:
    """Draw the first few pieces of a puzzle side by side, as many as fit `box`."""
    width, height = box
    if legend := puzzle.legend():
        form = puzzle.pieces.form
        square = (height, height)
        legend = legend[:_MOST_PIECES_SHOWN]
        sprites = [_scene_sprite(scene, form, square, height, theme, False) for scene in legend]
    else:
        cell = max(2, height // _CELLS_IN_A_ROW)
        sprites = [_no_taller(sprite, height) for sprite in _loose_pieces(puzzle, cell)]
    gap = height // 5
    row = blank(box, theme.frame)
    used = 0
    for sprite in sprites:
        if used + sprite.get_width() <= width:
            row.blit(sprite, sprite.get_rect(midleft=(used, height // 2)))
            used += sprite.get_width() + gap
    return row.subsurface((0, 0, max(0, used - gap), height))


def _no_taller(sprite: Surface, height: int) -> Surface:
    """Scale a sprite down to `height` pixels, if it is taller."""
    if sprite.get_height() <= height:
        return sprite
    return pygame.transform.smoothscale_by(sprite, height / sprite.get_height())


@lru_cache(maxsize=256)
def _players_solution(puzzle: Puzzle[Any, Any], record: Record) -> Any:
    """Return the player's latest solution, or else the end of their best game, or else None."""
    if record.finds:
        return read_solution(puzzle, record.finds[-1])
    if not record.best:
        return None
    try:
        return puzzle.after(puzzle.start(), map(puzzle.parse_move, record.best.moves))
    except (BadInput, IllegalMove):  # the level has changed since
        return None
