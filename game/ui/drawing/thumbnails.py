"""Small pictures of levels and solutions, and exported ones."""

import io
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from math import ceil, sqrt
from typing import Any

import pygame
from pygame import Rect, Surface, Vector2

from game.errors import BadInput, IllegalMove
from game.formats.level_file import Level
from game.geometry.lattices import Form
from game.puzzles.protocol import Puzzle
from game.puzzles.scene import Scene
from game.storage.progress import Record
from game.ui.drawing.scene_drawing import draw_scene
from game.ui.drawing.views import view_of
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import blank

_EXPORT_PIXELS = 2400


def scene_sprite(
    scene: Scene, form: Form, box: tuple[int, int], largest: int, theme: t.Theme, letters: bool
) -> Surface:
    """As large as fits a box."""
    view = view_of(scene.board, form, margins=False)
    room = view.size + Vector2(0.5 if view.slides else 0.1)
    cell = max(1, min(largest, int(min(box[0] / room.x, box[1] / room.y))))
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
    scene = puzzle.scene(state)._replace(notes=())  # they would be specks
    return scene_sprite(scene, puzzle.pieces.form, box, largest, theme, letters)


def paint_position(
    canvas: Canvas,
    rect: Rect,
    puzzle: Puzzle[Any, Any],
    state: Hashable,
    largest: float = 200,
    theme: t.Theme | None = None,
    letters: bool = False,
) -> None:
    sprite = _thumbnail(
        puzzle, state, rect.size, canvas.px(largest), theme or canvas.theme, letters
    )
    canvas.blit(sprite, rect.center)


def paint_level(
    canvas: Canvas, rect: Rect, level: Level, record: Record | None = None, largest: float = 22
) -> None:
    """A level's board: with the player's solution if there is one, else as it starts."""
    try:
        puzzle = level.puzzle
    except BadInput:
        canvas.text("Broken level", rect, t.SMALL, canvas.theme.bad, "centre")
        return
    theme, state = canvas.theme, (record and _own_solution(puzzle, record)) or puzzle.start()
    bare = not state
    tinted = theme._replace(
        cell=t.mix(theme.card, theme.accent, 0.26), frame=t.mix(theme.card, theme.accent, 0.62)
    )
    paint_position(
        canvas, rect, puzzle, state or _sample(puzzle), largest, tinted if bare else theme
    )


@lru_cache(maxsize=256)
def _sample(puzzle: Puzzle[Any, Any]) -> Any:
    return puzzle.sample()


@lru_cache(maxsize=256)
def _own_solution(puzzle: Puzzle[Any, Any], record: Record) -> Any:
    if record.finds:
        return read_solution(puzzle, record.finds[-1])
    with suppress(BadInput, IllegalMove):
        moves = map(puzzle.parse_move, record.best.moves if record.best else ())
        return puzzle.after(puzzle.start(), moves)
    return None


@lru_cache(maxsize=256)
def read_solution(puzzle: Puzzle[Any, Any], picture: str) -> Any:
    """The pieces of a stored picture; none if it is not a picture of this level."""
    try:
        return puzzle.read_picture(picture)
    except BadInput:
        return ()


def png_bytes(puzzle: Puzzle[Any, Any], state: Any) -> bytes:
    """A picture on a clear background; of a morph, each step. It needs no display."""
    pygame.font.init()
    story, box = puzzle.story(state), (_EXPORT_PIXELS, _EXPORT_PIXELS)
    frames = [scene_sprite(scene, puzzle.pieces.form, box, 80, t.LIGHT, True) for scene in story]
    step, across = (
        Vector2(frames[0].get_size()) + Vector2(24 * (len(story) > 1)),
        ceil(sqrt(len(story))),
    )
    sprite = blank((step.x * across, step.y * ceil(len(frames) / across)), t.LIGHT.frame)
    sprite.blits([(f, (n % across * step.x, n // across * step.y)) for n, f in enumerate(frames)])
    pygame.image.save(sprite, buffer := io.BytesIO(), "png")
    return buffer.getvalue()
